"""The board's tiles. A cell is one number: y * width + x."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, get_args

WALL, CRATE, FLOOR = "#", "+", "."

Direction = Literal["up", "down", "left", "right"]
DIRECTIONS: tuple[Direction, ...] = get_args(Direction)
OPPOSITE: dict[Direction, Direction] = {
    "up": "down",
    "down": "up",
    "left": "right",
    "right": "left",
}


class Grid(NamedTuple):
    """Its border is all wall, so the neighbours of any other cell exist."""

    width: int
    tiles: str

    @property
    def height(self) -> int:
        return len(self.tiles) // self.width

    def cell(self, x: int, y: int) -> int:
        return y * self.width + x

    def xy(self, cell: int) -> tuple[int, int]:
        return cell % self.width, cell // self.width

    def rows(self) -> list[str]:
        return [self.tiles[at : at + self.width] for at in range(0, len(self.tiles), self.width)]

    def beside(self, cell: int, direction: Direction) -> int:
        return self.neighbours(cell)[DIRECTIONS.index(direction)]

    def direction(self, origin: int, target: int | None) -> Direction | None:
        """Which way `target` lies, if it is next to `origin`."""
        return next((each for each in DIRECTIONS if self.beside(origin, each) == target), None)

    def neighbours(self, cell: int) -> tuple[int, int, int, int]:
        """In the order of DIRECTIONS."""
        return cell - self.width, cell + self.width, cell - 1, cell + 1

    def with_tile(self, cell: int, tile: str) -> "Grid":
        return Grid(self.width, self.tiles[:cell] + tile + self.tiles[cell + 1 :])

    def blast(self, centre: int, reach: int, crates_stop: bool) -> Iterator[int]:
        """The cells that a bomb at `centre` sets on fire, crates included."""
        yield centre
        for stride in self.neighbours(0):
            for cell in range(centre + stride, centre + stride * (reach + 1), stride):
                if self.tiles[cell] == WALL:
                    break
                yield cell
                if crates_stop and self.tiles[cell] == CRATE:
                    break

    def region(self, start: int, over: str) -> set[int]:
        """All that can be reached from `start` over the given kinds of tile."""
        found, frontier = {start}, [start]
        while frontier:
            for cell in self.neighbours(frontier.pop()):
                if cell not in found and self.tiles[cell] in over:
                    found.add(cell)
                    frontier.append(cell)
        return found
