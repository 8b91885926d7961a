"""The grid as sets of cells.

A set of cells is one int in which bit n stands for cell n. A shift then moves every cell of a set
at once, so a whole ring of a breadth-first search costs a few operations. The border is wall, so
nothing that stands on the floor is ever shifted round an edge.
"""

from collections.abc import Iterable, Iterator

from bomber.rules.grid import CRATE, FLOOR, Grid

Cells = int

EVERYWHERE: Cells = -1


def cells_of(cells: Iterable[int]) -> Cells:
    found = 0
    for cell in cells:
        found |= 1 << cell
    return found


def each(cells: Cells) -> Iterator[int]:
    while cells:
        cell = cells.bit_length() - 1
        yield cell
        cells ^= 1 << cell


class Terrain:
    def __init__(self, grid: Grid, crates_stop_blasts: bool) -> None:
        self.grid = grid
        self.width = grid.width
        self.floor = _tiles(grid, FLOOR)
        self.crates = _tiles(grid, CRATE)
        self.land = self.floor | self.crates
        self._shields = self.crates if crates_stop_blasts else 0
        self._blasts: dict[tuple[int, int], Cells] = {}

    def around(self, cells: Cells) -> Cells:
        """The cells and their neighbours."""
        return cells | cells << 1 | cells >> 1 | cells << self.width | cells >> self.width

    def within(self, steps: int, start: Cells, over: Cells) -> Cells:
        """All that is at most so many steps from `start`."""
        for _ in range(steps):
            grown = start | self.around(start) & over
            if grown == start:
                break
            start = grown
        return start

    def connected(self, start: Cells, over: Cells) -> Cells:
        return self.within(len(self.grid.tiles), start, over)

    def distance(self, one: int, other: int) -> int:
        """Rows plus columns, as if nothing stood between."""
        width = self.width
        return abs(one % width - other % width) + abs(one // width - other // width)

    def exits(self, cell: int) -> int:
        return (self.around(1 << cell) & self.floor).bit_count() - 1

    def blast(self, cell: int, reach: int, broken: Cells = 0) -> Cells:
        """What a bomb there sets on fire, once the crates in `broken` are gone."""
        fire = self._blasts.get((cell, reach))
        if fire is None:
            fire = self._blasts[cell, reach] = self._cross(cell, reach, self._shields)
        if fire & broken & self._shields:
            return self._cross(cell, reach, self._shields & ~broken)
        return fire

    def _cross(self, cell: int, reach: int, shields: Cells) -> Cells:
        fire = up = down = left = right = 1 << cell
        land, width = self.land, self.width
        for _ in range(reach):
            up = (up & ~shields) >> width & land
            down = (down & ~shields) << width & land
            left = (left & ~shields) >> 1 & land
            right = (right & ~shields) << 1 & land
            fire |= up | down | left | right
        return fire


def _tiles(grid: Grid, kind: str) -> Cells:
    digits = {ord(tile): "1" if tile == kind else "0" for tile in set(grid.tiles)}
    return int(grid.tiles.translate(digits)[::-1], 2)
