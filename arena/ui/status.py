"""A player's line: health, shield, and actions or cards in hand."""

import math

from arena.rules.pieces import Event
from arena.rules.view import View
from arena.ui.words import EFFECT_INKS
from common.language import tr
from common.terminal.canvas import Canvas, Style
from common.ui.labels import player_label, seat_label
from common.ui.themes import ACCENT, DIM, LINE, STRONG, seat_badge, seat_ink

_HEALTH_CELLS, _SHIELD_CELLS = 20, 8
_LOW = 0.3


def draw_status(
    canvas: Canvas,
    view: View,
    seat: int,
    player: str,
    event: Event | None = None,
    is_lit: bool = False,
) -> None:
    """`view` is from after `event`, whose gains and losses are shown beside the bars."""
    canvas.text(0, 0, f" {seat_label(seat)} ", seat_badge(seat))
    canvas.text(5, 0, player_label(player), seat_ink(seat))
    health, shield, refund = _changes(event, seat)
    full = view.rules.health
    ink = "red" if view.health[seat] <= _LOW * full else "green"
    canvas.text(13, 0, "♥", Style("red"))
    _draw_gauge(
        canvas,
        15,
        view.health[seat],
        full,
        _HEALTH_CELLS,
        "white" if health and is_lit else ink,
        health,
    )
    canvas.right(48, 0, tr("face.shield"), Style("cyan"))
    _draw_gauge(
        canvas,
        49,
        view.shield[seat],
        0.4 * full,
        _SHIELD_CELLS,
        "white" if shield and is_lit else "cyan",
        shield,
    )
    if seat == view.turn:
        pips = ("●" * view.actions_left).ljust(view.rules.actions, "○")
        canvas.right(canvas.width, 0, pips, STRONG if refund and is_lit else ACCENT)
        canvas.right(
            canvas.width - len(pips) - 1, 0, tr("arena.actions") if len(pips) < 7 else "", DIM
        )


def _changes(event: Event | None, seat: int) -> tuple[int, int, int]:
    if event is None or event.kind not in EFFECT_INKS:
        return 0, 0, 0
    if event.kind == "damage":
        return (-event.amount, -event.absorbed, 0) if event.seat != seat else (0, 0, 0)
    gain = event.amount if event.seat == seat else 0
    return (
        gain * (event.kind == "heal"),
        gain * (event.kind == "shield"),
        gain * (event.kind == "refund"),
    )


def _draw_gauge(
    canvas: Canvas, x: int, value: int, full: float, cells: int, ink: str, change: int
) -> None:
    filled = min(cells, math.ceil(cells * value / full))
    x = canvas.text(x, 0, "█" * filled, Style(ink))
    x = canvas.text(x, 0, "░" * (cells - filled), LINE)
    x = canvas.text(x + 1, 0, str(value), STRONG)
    if change:
        canvas.text(x + 1, 0, f"{change:+}", Style("green" if change > 0 else "red", bold=True))
