"""Where the closing walls will not come for a while.

A wall is announced only just before it lands, which is too late for someone in a dead end. But
anyone who knows the rules can tell roughly when each ring's turn comes, and move in ahead of it.
"""

from bomber.ai.terrain import EVERYWHERE, Cells, Terrain
from bomber.rules.closing import closing_rings, ring_of
from bomber.rules.grid import Grid
from bomber.rules.ruleset import Rules, ticks

HEAD_START = ticks(3.0)


class Haven:
    def __init__(self, grid: Grid, rules: Rules) -> None:
        closing = closing_rings(grid, rules) if rules.closing_walls else 0
        self._rings = [0] * (closing + 2)  # the border, the rings that close, the core
        for cell in range(len(grid.tiles)):
            self._rings[min(ring_of(grid, cell), closing + 1)] |= 1 << cell
        self._core = self._rings.pop()
        start, end = ticks(rules.closing_start_seconds), ticks(rules.closing_end_seconds)
        sizes = [ring.bit_count() for ring in self._rings[1:]]
        self._leave_at = [
            start + (end - start) * sum(sizes[:ring]) // sum(sizes) - HEAD_START
            for ring in range(closing)
        ]

    def cells(self, terrain: Terrain, tick: int) -> Cells:
        """The floor inside the rings that are due, as far as it has an open way to the core."""
        due = sum(tick >= leave_at for leave_at in self._leave_at)
        if not due:
            return EVERYWHERE
        inside = sum(self._rings[due + 1 :])
        return terrain.connected(self._core, inside & terrain.floor)
