"""What the player picked for a game last time, as far as it still makes sense."""

from common.game import HUMAN, LEVELS, MOST_HUMANS, AnyGame
from common.ui.app import App

NOBODY = "none"


def seat_choices(game: AnyGame, seat: int, others: list[str]) -> list[str]:
    optional = [NOBODY] if seat >= game.seats.start else []
    return optional + [HUMAN] * (others.count(HUMAN) < MOST_HUMANS) + list(LEVELS)


def last_players(app: App, game: AnyGame) -> list[str]:
    """One entry for each seat that the game could fill."""
    last = app.settings.last.get(game.name, {})
    defaults = [HUMAN, "normal"] + [NOBODY] * game.seats.stop
    players: list[str] = []
    for seat in range(game.seats[-1]):
        wanted, allowed = last.get(f"p{seat + 1}", "").lower(), seat_choices(game, seat, players)
        players.append(wanted if wanted in allowed else defaults[seat])
    return players


def last_options(app: App, game: AnyGame) -> dict[str, str]:
    last = app.settings.last.get(game.name, {})
    wanted = {option: last.get(option.name, "").casefold() for option in game.options}
    return {
        option.name: value if value in option.choices() else option.default
        for option, value in wanted.items()
    }
