"""The walls that close in late in a round."""

from bomber.rules.grid import WALL, Grid
from bomber.rules.pieces import FallingWall
from bomber.rules.ruleset import Rules, ticks


def ring_of(grid: Grid, cell: int) -> int:
    """How far the cell is from the edge: the border is ring 0."""
    x, y = grid.xy(cell)
    return min(x, y, grid.width - 1 - x, grid.height - 1 - y)


def closing_rings(grid: Grid, rules: Rules) -> int:
    return max(0, (min(grid.width, grid.height) - 2 - rules.core_height) // 2)


def core(grid: Grid, rules: Rules) -> list[int]:
    """The cells that stay. They are cleared of walls and crates when the closing starts."""
    rings = closing_rings(grid, rules)
    return [cell for cell in range(len(grid.tiles)) if ring_of(grid, cell) > rings]


def schedule(grid: Grid, rules: Rules, clockwise: bool) -> list[FallingWall]:
    """Every wall to come, soonest first.

    The spiral has two arms, half a turn apart, so opposite corners are treated alike.
    """
    if not rules.closing_walls:
        return []
    pairs = []
    for ring in range(1, closing_rings(grid, rules) + 1):
        right, bottom = grid.width - 1 - ring, grid.height - 1 - ring
        arm = [(x, ring) for x in range(ring, right)] + [(right, y) for y in range(ring, bottom)]
        for x, y in arm:
            cell = grid.cell(x if clockwise else grid.width - 1 - x, y)
            both = (cell, len(grid.tiles) - 1 - cell)
            if pair := [each for each in both if grid.tiles[each] != WALL]:
                pairs.append(pair)
    start, end = ticks(rules.closing_start_seconds), ticks(rules.closing_end_seconds)
    return [
        FallingWall(cell, start + (end - start) * place // max(1, len(pairs) - 1))
        for place, pair in enumerate(pairs)
        for cell in pair
    ]
