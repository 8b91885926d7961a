"""What is laid over the board before a round and between rounds."""

from collections.abc import Mapping

from bomber.rules.match import Match
from bomber.rules.view import View
from bomber.ui.field import Scale
from bomber.ui.panel import wins_track
from common.cells import width
from common.language import tr
from common.terminal.canvas import Canvas, Style
from common.ui.labels import player_label, seat_label
from common.ui.themes import ACCENT, DIM, STRONG, seat_badge, seat_ink
from common.ui.widgets import draw_box

_DIGITS = {
    3: ("######", "    ##", " #####", "    ##", "######"),
    2: ("######", "    ##", "######", "##    ", "######"),
    1: ("####  ", "  ##  ", "  ##  ", "  ##  ", "######"),
}


def draw_countdown(field: Canvas, number: int) -> None:
    box = field.centred(10, 7 if field.height > 10 else 5)
    box.fill()
    digit = box.centred(6, 5)
    for y, row in enumerate(_DIGITS[number]):
        for x, char in enumerate(row):
            if char != " ":
                digit.text(x, y, str(number), Style("accent", "accent"))


def draw_markers(field: Canvas, view: View, scale: Scale, keys: Mapping[int, str]) -> None:
    """Points at each human's figure, and names their keys."""
    for seat, names in keys.items():
        x, y = view.grid.xy(view.fighters[seat].cell)
        is_above = y > view.grid.height // 2  # on the side that faces the middle
        row = y * scale.rows - 1 if is_above else (y + 1) * scale.rows
        arrow, text = "▼" if is_above else "▲", tr("bomber.you", keys=names)
        if x <= view.grid.width // 2:
            label, left = f" {arrow} {text} ", x * scale.columns + scale.columns // 2 - 2
        else:
            label = f" {text} {arrow} "
            left = x * scale.columns + scale.columns // 2 + 2 - width(label)
        field.text(max(0, min(left, field.width - width(label))), row, label, seat_badge(seat))


def draw_scoreboard(canvas: Canvas, match: Match, players: tuple[str, ...], seconds: int) -> None:
    winner = match.results[-1].winner
    box = draw_box(canvas, 36, len(players) + 6, tr("bomber.round", n=len(match.results)))
    if winner is None:
        box.centre(1, tr("result.draw"), STRONG)
    else:
        box.centre(1, tr("bomber.takes_round", seat=seat_label(winner)), seat_ink(winner))
    for seat, name in enumerate(players):
        x = box.text(3, 3 + seat, f" {seat_label(seat)} ", seat_badge(seat))
        box.text(x + 1, 3 + seat, player_label(name))
        box.text(22, 3 + seat, " ".join(wins_track(match, seat)), ACCENT)
    box.centre(box.height - 2, tr("bomber.next_round", goal=match.terms.rounds, n=seconds), DIM)
