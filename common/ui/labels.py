"""What players, matches and results are called, on the screen and on the command line."""

from datetime import datetime

from common.cells import printable, shorten
from common.game import HUMAN, OUTSIDE
from common.language import tr, tr_name
from common.session import Session
from common.storage.results import Result

RESULT_COLUMNS = ("place", "name", "score", "time", "map", "rules", "opponent", "date")


def seat_label(seat: int) -> str:
    return tr("player.seat", n=seat + 1)


def player_label(name: str) -> str:
    """The name may come from a file that someone sent."""
    known = tr_name("player", "outside" if name.startswith(OUTSIDE) else name)
    return shorten(printable(known), 16)


def clock(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(int(seconds), 60))


def local_time(date: str) -> str:
    """An ISO date on the player's own clock. Anything else stays as it is."""
    try:
        return f"{datetime.fromisoformat(date).astimezone():%Y-%m-%d %H:%M}"
    except (ValueError, OverflowError, OSError):
        return date


def verdict(session: Session) -> str:
    outcome, players = session.match.outcome, session.setup.players
    assert outcome is not None
    if outcome.winner is None:
        return tr("result.draw")
    if players[outcome.winner] == HUMAN:
        return tr("result.human_wins", n=outcome.winner + 1)
    who = player_label(players[outcome.winner])
    return tr("result.computer_wins", seat=seat_label(outcome.winner), level=who)


def result_cells(place: int, result: Result) -> list[object]:
    """In the order of RESULT_COLUMNS."""
    return [
        place,
        result.name,
        result.score,
        clock(result.seconds),
        tr_name("map_name", result.map),
        tr_name("rules_name", result.rules),
        player_label(result.opponent),
        local_time(result.date)[:10],
    ]
