"""The panel beside the board: the clock, the players and what the items are."""

import math
from collections.abc import Mapping, Sequence

from bomber.rules.match import Match
from bomber.rules.ruleset import ITEMS, TICKS_PER_SECOND, Item
from bomber.rules.view import View
from bomber.ui.sprites import ITEM_SYMBOLS, item_style
from common.language import tr
from common.terminal.canvas import PLAIN, Canvas, Style
from common.ui.labels import clock, player_label, seat_label
from common.ui.themes import ACCENT, ALARM, DIM, STRONG, seat_badge, seat_ink

PANEL_COLUMNS = 20
PANEL_ROWS = 21
_WARNING_SECONDS = 10


def draw_panel(
    canvas: Canvas, view: View, match: Match, players: Sequence[str], states: Mapping[int, str]
) -> None:
    inside = canvas.region(1, 0, PANEL_COLUMNS - 1, canvas.height)
    _draw_clock(inside, view, match)
    seats = len(view.fighters)
    legend = items_in_play(view)
    spacing = 4 if 2 + 4 * seats + len(legend) <= inside.height else 3
    top = 3 if 3 + spacing * seats + len(legend) <= inside.height else 2
    for seat in range(seats):
        rows = inside.region(0, top + seat * spacing, inside.width, 3)
        _draw_player(rows, view, seat, players[seat], states.get(seat, ""))
        if match.terms.rounds > 1:
            rows.right(rows.width, 2, wins_track(match, seat), ACCENT)
    for y, item in enumerate(legend, inside.height - len(legend)):
        inside.text(0, y, f" {ITEM_SYMBOLS[item]} ", item_style(item, "night"))
        inside.text(4, y, tr(f"item.{item}", points=view.rules.points.get(item, 0)), DIM)


def items_in_play(view: View) -> list[Item]:
    return [item for item in ITEMS if view.rules.drops.get(item) or item in view.items.values()]


def wins_track(match: Match, seat: int) -> str:
    return ("●" * match.wins(seat)).ljust(match.terms.rounds, "○")


def _draw_clock(canvas: Canvas, view: View, match: Match) -> None:
    rules, played = view.rules, view.tick / TICKS_PER_SECOND
    left = math.ceil(rules.time_limit_seconds - played)
    end = canvas.text(0, 0, tr("bomber.time"), DIM)
    canvas.text(end + 1, 0, clock(left), ALARM if left <= _WARNING_SECONDS else STRONG)
    if match.terms.rounds > 1:
        canvas.right(canvas.width, 0, tr("bomber.round", n=view.round), DIM)
    until_walls = rules.closing_start_seconds - played
    if rules.closing_walls and 0 < until_walls <= _WARNING_SECONDS:
        canvas.text(0, 1, tr("bomber.walls_in", n=math.ceil(until_walls)), ACCENT)
    elif rules.closing_walls and until_walls <= 0 and played < rules.closing_end_seconds:
        canvas.text(0, 1, tr("bomber.walls_closing"), ALARM)


def _draw_player(canvas: Canvas, view: View, seat: int, player: str, state: str) -> None:
    fighter = view.fighters[seat]
    x = canvas.text(0, 0, f" {seat_label(seat)} ", seat_badge(seat))
    canvas.text(x + 1, 0, player_label(player), seat_ink(seat))
    canvas.right(canvas.width, 0, str(fighter.score), STRONG)
    if not fighter.lives:
        canvas.text(0, 1, tr("bomber.out"), DIM)
        return
    heart = ITEM_SYMBOLS["heart"]
    canvas.text(
        0,
        1,
        heart * fighter.lives if fighter.lives <= 4 else f"{heart}{fighter.lives}",
        Style("red"),
    )
    gear = [f"♠{view.spare_bombs(seat)}/{fighter.capacity}", f"❁{fighter.range}"]
    if speed := view.rules.step_ticks - fighter.step_ticks:
        gear.append(f"»{speed}")
    canvas.text(5, 1, " ".join(gear + ["¬"] * fighter.kick), PLAIN)
    canvas.text(0, 2, state, DIM)
