"""Bomber: drop bombs, break crates and be the last one standing."""

from common.game import AnyGame


def load() -> AnyGame:
    from bomber.game import Bomber  # on demand, so that the menu opens without it

    return Bomber()
