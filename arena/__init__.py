"""Fantasy Card Arena: match cards against a shared table to win a duel."""

from common.game import AnyGame


def load() -> AnyGame:
    from arena.game import Arena  # on demand, so that the menu opens without it

    return Arena()
