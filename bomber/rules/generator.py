"""Makes a new map from chance: one quarter is drawn and mirrored, so no spawn is better."""

from bomber.rules.grid import CRATE, FLOOR, WALL, Grid
from bomber.rules.layout import Layout
from common.chance import Dice

SIZE = 21
_MIDDLE = SIZE // 2
_CLEAR_CORNER = 3
_CRATE_SHARE = 0.30
# Walls lean towards a pillar grid, which gives corners to hide behind without making a maze.
_PILLAR_CHANCE = 0.72
_STRAY_WALL_CHANCE = 0.09
_LOOSE_ITEMS = "*br"
_FIRST_BOMB_RANGES = (2, 3)


def generate(dice: Dice) -> Layout:
    while True:
        layout = _draw(dice)
        grid, spawn = layout.grid(), layout.spawns()[0]
        all_open = len(grid.tiles) - grid.tiles.count(WALL)
        if len(grid.region(spawn, FLOOR + CRATE)) == all_open and all(
            has_safe_opening(grid, spawn, reach) for reach in _FIRST_BOMB_RANGES
        ):
            return layout


def has_safe_opening(grid: Grid, spawn: int, reach: int) -> bool:
    """Whether a first bomb can break a crate in the way while its owner hides."""
    home = grid.region(spawn, FLOOR)
    for spot in home:
        fire = set(grid.blast(spot, reach, crates_stop=True))
        breaks_a_crate = any(grid.tiles[cell] == CRATE for cell in fire)
        if breaks_a_crate and home - fire:
            return True
    return False


def _draw(dice: Dice) -> Layout:
    quarter = {(1, 1): "1"}
    free = []
    for y in range(1, _MIDDLE + 1):
        for x in range(1, _MIDDLE + 1):
            is_pillar = x % 2 == 0 and y % 2 == 0
            if max(x, y) <= _CLEAR_CORNER:
                quarter.setdefault((x, y), FLOOR)
            elif not dice.chance(_PILLAR_CHANCE if is_pillar else _STRAY_WALL_CHANCE):
                quarter[x, y] = FLOOR
                free.append((x, y))
    dice.shuffle(free)
    crates = round(len(quarter) * _CRATE_SHARE)
    quarter.update(zip(free, CRATE * crates + _LOOSE_ITEMS, strict=False))
    last = SIZE - 1
    rows = [
        [quarter.get((min(x, last - x), min(y, last - y)), WALL) for x in range(SIZE)]
        for y in range(SIZE)
    ]
    rows[-2][-2], rows[1][-2], rows[-2][1] = "234"
    return Layout("", tuple("".join(row) for row in rows))
