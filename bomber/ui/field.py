"""Draws a view's board."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from bomber.rules.grid import CRATE, WALL, Direction, Grid
from bomber.rules.pieces import Bomb, Flame
from bomber.rules.ruleset import TICKS_PER_SECOND, ticks
from bomber.rules.view import View
from bomber.ui import sprites
from bomber.ui.sprites import Sprite
from common.terminal.canvas import Canvas

BLINK_TICKS = 15  # whatever blinks, blinks on this beat, so few frames need drawing


class Scale(NamedTuple):
    columns: int
    rows: int

    def of(self, grid: Grid) -> tuple[int, int]:
        return grid.width * self.columns, grid.height * self.rows


LARGE, SMALL = Scale(4, 2), Scale(2, 1)


def draw_field(
    canvas: Canvas, view: View, scale: Scale, facing: Mapping[int, Direction], may_flash: bool
) -> None:
    canvas.paste(0, 0, _terrain(view.grid, scale))
    for cell, sprite in _pieces(view, facing, may_flash):
        draw_sprite(canvas, *view.grid.xy(cell), sprite, scale)


def draw_sprite(canvas: Canvas, x: int, y: int, sprite: Sprite, scale: Scale) -> None:
    rows = (sprite.top, sprite.bottom) if scale == LARGE else (sprite.small,)
    for offset, row in enumerate(rows):
        canvas.text(x * scale.columns, y * scale.rows + offset, row, sprite.style)


@lru_cache(maxsize=2)
def _terrain(grid: Grid, scale: Scale) -> Canvas:
    canvas = Canvas(*scale.of(grid))
    for cell, tile in enumerate(grid.tiles):
        sprite = {WALL: sprites.WALL, CRATE: sprites.CRATE}.get(tile, sprites.FLOOR)
        draw_sprite(canvas, *grid.xy(cell), sprite, scale)
    return canvas


def _pieces(
    view: View, facing: Mapping[int, Direction], may_flash: bool
) -> Iterator[tuple[int, Sprite]]:
    """From the bottom layer to the top."""
    beat = view.tick // BLINK_TICKS
    blink = may_flash and beat % 2 == 0
    for cell, item in view.items.items():
        yield cell, sprites.item(item)
    for wall in view.closing:
        yield wall.cell, sprites.falling_wall(is_lit=not may_flash or blink)
    for flame in view.flames:
        yield flame.cell, sprites.FLAMES[flame_phase(view, flame) if may_flash else 1]
    for seat, fighter in enumerate(view.fighters):
        if not fighter.lives and view.tick < fighter.safe_until:  # has only just been hit
            yield fighter.cell, sprites.fallen(seat)
    for bomb in view.bombs:
        seconds = _seconds_left(view, bomb)
        yield bomb.cell, sprites.bomb(seconds, is_lit=seconds == 1 or (may_flash and beat % 4 < 2))
    # Two on one cell take turns to be seen.
    seats = list(range(len(view.fighters)))
    turn = beat // 2 % len(seats)
    for seat in seats[turn:] + seats[:turn]:
        if view.fighters[seat].lives:
            yield view.fighters[seat].cell, _figure(view, seat, facing.get(seat), blink)


def _figure(view: View, seat: int, facing: Direction | None, blink: bool) -> Sprite:
    """A figure never hides the danger on its own cell."""
    fighter, figure = view.fighters[seat], sprites.fighter(seat, facing)
    if view.tick < fighter.safe_until:
        figure = sprites.safe(figure, seat, is_dimmed=blink)
    for bomb in view.bombs:
        if bomb.cell == fighter.cell:
            figure = sprites.on_bomb(figure, seat, _seconds_left(view, bomb))
    if any(wall.cell == fighter.cell for wall in view.closing):
        figure = sprites.under_wall(figure, seat)
    return figure


def flame_phase(view: View, flame: Flame) -> int:
    """From flaring to fading."""
    burn_time = ticks(view.rules.flame_seconds)
    age = burn_time - 1 - (flame.until - view.tick)
    return age * len(sprites.FLAMES) // burn_time


def _seconds_left(view: View, bomb: Bomb) -> int:
    return (bomb.explodes_at - view.tick) // TICKS_PER_SECOND + 1
