"""A grid of character cells to draw on. Only the painter ever puts it on a screen."""

import copy
from functools import lru_cache
from typing import NamedTuple

from common.cells import char_width, printable, width

RIGHT_HALF = ""  # stands in the second cell of a wide character


class Style(NamedTuple):
    """Colours go by name, and the theme decides their shade."""

    ink: str = "text"
    paper: str = "night"
    bold: bool = False
    solid: bool = False  # drawn in reverse video where there is no colour


PLAIN = Style()


class Hotspot(NamedTuple):
    columns: range
    rows: range
    key: str


class Canvas:
    """Whatever falls outside is cut off, so no size can make drawing fail."""

    def __init__(self, width: int, height: int, style: Style = PLAIN) -> None:
        self.width, self.height = width, height
        self.chars = [[" "] * width for _ in range(height)]
        self.styles = [[style] * width for _ in range(height)]
        self.hotspots: list[Hotspot] = []
        self._left = self._top = 0

    def region(self, x: int, y: int, width: int, height: int) -> "Canvas":
        """A window onto the same cells, with its own corner and edges."""
        x, y = max(0, x), max(0, y)
        part = copy.copy(self)
        part._left, part._top = self._left + x, self._top + y
        part.width = max(0, min(width, self.width - x))
        part.height = max(0, min(height, self.height - y))
        return part

    def centred(self, width: int, height: int) -> "Canvas":
        return self.region((self.width - width) // 2, (self.height - height) // 2, width, height)

    def text(self, x: int, y: int, text: str, style: Style = PLAIN) -> int:
        """Returns the column after the text. Control characters are dropped here, for everyone."""
        cells = _cells(text)
        self._put(x, y, cells, [style] * len(cells))
        return x + len(cells)

    def centre(self, y: int, text: str, style: Style = PLAIN) -> None:
        self.text(max(0, (self.width - width(text)) // 2), y, text, style)

    def right(self, end: int, y: int, text: str, style: Style = PLAIN) -> None:
        self.text(end - width(text), y, text, style)

    def fill(self, style: Style = PLAIN) -> None:
        for y in range(self.height):
            self.text(0, y, " " * self.width, style)

    def paste(self, x: int, y: int, picture: "Canvas") -> None:
        for row, (chars, styles) in enumerate(zip(picture.chars, picture.styles, strict=True)):
            self._put(x, y + row, chars, styles)

    def hotspot(self, x: int, y: int, width: int, height: int, key: str) -> None:
        """A click here counts as pressing `key`."""
        x, y = x + self._left, y + self._top
        self.hotspots.append(Hotspot(range(x, x + width), range(y, y + height), key))

    def key_at(self, x: int, y: int) -> str | None:
        under = (spot for spot in reversed(self.hotspots) if x in spot.columns and y in spot.rows)
        return next((spot.key for spot in under), None)

    def lines(self) -> list[str]:
        return ["".join(row) for row in self.chars]

    def _put(self, x: int, y: int, cells: list[str], styles: list[Style]) -> None:
        first, last = max(0, -x), min(len(cells), self.width - x)
        if first >= last or not 0 <= y < self.height:
            return
        row, start, end = self.chars[self._top + y], self._left + x + first, self._left + x + last
        # Half a wide character cannot be shown, whether it is ours or one that we cover.
        if row[start] == RIGHT_HALF:
            row[start - 1] = " "
        if end < len(row) and row[end] == RIGHT_HALF:
            row[end] = " "
        row[start:end] = cells[first:last]
        self.styles[self._top + y][start:end] = styles[first:last]
        if cells[first] == RIGHT_HALF:
            row[start] = " "
        if last < len(cells) and cells[last] == RIGHT_HALF:
            row[end - 1] = " "


@lru_cache(maxsize=1024)
def _cells(text: str) -> list[str]:
    cells: list[str] = []
    for char in printable(text):
        if size := char_width(char):
            cells += [char, RIGHT_HALF][:size]
        elif cells:  # an accent rides on its letter
            cells[-2 if cells[-1] == RIGHT_HALF else -1] += char
    return cells
