"""A map: its text form, and what makes one playable."""

import unicodedata
from typing import NamedTuple

from bomber.rules.grid import CRATE, FLOOR, WALL, Grid
from bomber.rules.ruleset import Item
from common.cells import printable
from common.problem import Problem

SMALLEST = (7, 7)
LARGEST = (29, 21)
SPAWNS = "1234"
ITEM_LETTERS: dict[str, Item] = {
    "*": "star",
    "h": "heart",
    "b": "bomb",
    "r": "range",
    "s": "speed",
    "k": "kick",
}
_CHARACTERS = {WALL, CRATE, FLOOR, *SPAWNS, *ITEM_LETTERS}


class Layout(NamedTuple):
    title: str
    rows: tuple[str, ...]

    def grid(self) -> Grid:
        tiles = (char if char in (WALL, CRATE) else FLOOR for char in "".join(self.rows))
        return Grid(len(self.rows[0]), "".join(tiles))

    def spawns(self) -> list[int]:
        text = "".join(self.rows)
        return [text.index(digit) for digit in SPAWNS if digit in text]

    def items(self) -> dict[int, Item]:
        letters = enumerate("".join(self.rows))
        return {cell: ITEM_LETTERS[char] for cell, char in letters if char in ITEM_LETTERS}

    def check(self) -> None:
        """A problem's `line` counts the rows of the grid from 1."""
        width, height = len(self.rows[0]) if self.rows else 0, len(self.rows)
        for line, row in enumerate(self.rows, 1):
            for column, char in enumerate(row, 1):
                if char not in _CHARACTERS:
                    raise Problem("map.unknown_character", line, char=repr(char), column=column)
            if len(row) != width:
                raise Problem("map.ragged", line, found=len(row), expected=width)
            border = row if line in (1, height) else row[:1] + row[-1:]
            if border.strip(WALL):
                raise Problem("map.open_border", line)
        if not (SMALLEST[0] <= width <= LARGEST[0] and SMALLEST[1] <= height <= LARGEST[1]):
            smallest, largest = ("{}x{}".format(*size) for size in (SMALLEST, LARGEST))
            raise Problem("map.size", 1, size=f"{width}x{height}", low=smallest, high=largest)
        self._check_spawns(width)

    def _check_spawns(self, width: int) -> None:
        text, spawns = "".join(self.rows), self.spawns()
        if len(spawns) < 2:
            raise Problem("map.few_spawns")
        connected = self.grid().region(spawns[0], FLOOR + CRATE)
        for spawn in spawns:
            digit = text[spawn]
            if text.count(digit) > 1:
                raise Problem("map.spawn_twice", text.rindex(digit) // width + 1, spawn=digit)
            if spawn not in connected:
                line = spawn // width + 1
                raise Problem("map.walled_off", line, spawn=digit, other=text[spawns[0]])


def parse_layout(text: str) -> Layout:
    lines = [(number, line.strip()) for number, line in enumerate(text.split("\n"), 1)]
    lines = [(number, line) for number, line in lines if line]
    # NFKC reads the full-width ＃ and １ that a Chinese keyboard types.
    rows = [unicodedata.normalize("NFKC", line).lower().replace(" ", FLOOR) for _, line in lines]
    top = next((index for index, row in enumerate(rows) if not row.strip(WALL)), None)
    if top is None:
        raise Problem("map.no_grid")
    layout = Layout(printable(" ".join(line for _, line in lines[:top])), tuple(rows[top:]))
    try:
        if top == len(rows) - 1 and top and rows[top - 1].startswith(WALL):
            # Only the bottom border is whole: the gap must be in the top one.
            first = next(index for index, row in enumerate(rows) if len(row) == len(rows[top]))
            raise Problem("map.open_border", first - top + 1)
        layout.check()
    except Problem as problem:
        if problem.line is not None:
            problem.line = lines[top + problem.line - 1][0]
        raise
    return layout


def format_layout(layout: Layout) -> str:
    return "\n".join(filter(None, (layout.title, *layout.rows))) + "\n"
