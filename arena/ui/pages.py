"""The two screens that stand in for the table: the whole log, and the hot-seat curtain."""

from collections.abc import Sequence

from arena.rules.view import View
from arena.ui.status import draw_status
from arena.ui.tabletop import draw_log
from arena.ui.words import log_lines
from common.language import tr
from common.terminal.canvas import Canvas
from common.ui.themes import DIM, seat_badge
from common.ui.widgets import COLUMNS, ROWS, Hint, draw_page, hint

LOG_ROWS = ROWS - 4
SCROLLS = {
    "up": 1,
    "down": -1,
    "wheel_up": 3,
    "wheel_down": -3,
    "page_up": LOG_ROWS - 1,
    "page_down": 1 - LOG_ROWS,
}


def scrolled(view: View, lines_back: int, key: str) -> int:
    furthest = max(0, len(log_lines(view.rules, view.history)) - LOG_ROWS)
    return max(0, min(lines_back + SCROLLS.get(key, 0), furthest))


def draw_whole_log(canvas: Canvas, view: View, lines_back: int) -> None:
    lines = log_lines(view.rules, view.history)
    end = len(lines) - lines_back
    first = max(0, end - LOG_ROWS)
    title = tr("arena.log_title", first=first + 1, last=end, total=len(lines))
    body = draw_page(canvas, title, [hint("up down", "scroll"), hint("tab", "back")])
    draw_log(body, lines[first:end])


def draw_curtain(canvas: Canvas, view: View, players: Sequence[str], hints: Sequence[Hint]) -> None:
    """Shows nothing of either hand."""
    body = draw_page(canvas, tr("game.arena"), [hint("enter", "ready"), *hints])
    call = tr("arena.curtain", n=view.turn + 1)
    for y, text in enumerate(("", call, "")):
        body.region(14, y, 48, 1).fill(seat_badge(view.turn))
        body.centre(y, text, seat_badge(view.turn))
    body.centre(4, tr("arena.look_away", n=2 - view.turn), DIM)
    for seat, name in enumerate(players):
        draw_status(canvas.centred(COLUMNS, ROWS).region(0, 8 + seat, COLUMNS, 1), view, seat, name)
    turns = [at for at, event in enumerate(view.history) if event.kind == "turn"]
    if len(turns) > 1:
        last_turn = log_lines(view.rules, view.history[turns[-2] : turns[-1]])
        draw_log(body.region(0, 9, body.width, 11), last_turn[-11:])
