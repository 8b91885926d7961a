"""Puts a canvas on the screen through curses, touching only the rows that changed."""

import curses
from contextlib import suppress
from itertools import groupby

from common.terminal.canvas import Canvas, Style
from common.terminal.device import Look
from common.terminal.symbols import Symbols

_BRIGHT = 8
_ANSI_ORDER = ("BLACK", "RED", "GREEN", "YELLOW", "BLUE", "MAGENTA", "CYAN", "WHITE")


class Painter:
    def __init__(self, encoding: str, most_colours: int = 256) -> None:
        self._window = curses.initscr()
        self._encoding = encoding
        self._look: Look | None = None
        self._shown: Canvas | None = None
        self._symbols = Symbols(False, encoding)
        self._attributes: dict[Style, int] = {}
        self._pairs: dict[tuple[int, int], int] = {}
        self._colours = 0
        with suppress(curses.error):
            if curses.has_colors():
                curses.start_color()
                # Beyond 32,767 a number is an RGB value, and only the first eight keep their names.
                self._colours = min(curses.COLORS, most_colours) if curses.COLORS < 2**15 else 8
                curses.use_default_colors()
        self._window.leaveok(True)
        self._window.idcok(False)
        curses.typeahead(-1)  # or curses stops drawing whenever a key is waiting

    def take_screen(self) -> None:
        self.forget()
        self._window.erase()
        self._window.refresh()
        with suppress(curses.error):
            curses.curs_set(0)

    def give_screen_back(self) -> None:
        with suppress(curses.error):
            self._window.erase()  # for terminals that have no second screen to switch back from
            self._window.refresh()
        with suppress(curses.error):
            curses.curs_set(1)
        with suppress(curses.error):
            curses.endwin()

    def forget(self) -> None:
        """The screen can no longer be trusted, so the next painting starts afresh."""
        self._shown = None
        self._window.clear()

    def size(self) -> tuple[int, int]:
        height, width = self._window.getmaxyx()
        return width, height

    def resize(self, width: int, height: int) -> None:
        with suppress(curses.error):
            curses.resize_term(height, width)
        self.forget()

    def paint(self, canvas: Canvas, look: Look) -> None:
        if look != self._look:
            if self._look:
                self.forget()
            self._look, self._attributes, self._pairs = look, {}, {}
            self._symbols = Symbols(look.ascii_only, self._encoding)
        shown, self._shown = self._shown, canvas
        for y, (chars, styles) in enumerate(zip(canvas.chars, canvas.styles, strict=True)):
            if not shown or chars != shown.chars[y] or styles != shown.styles[y]:
                self._paint_row(y, chars, styles)
        self._window.refresh()

    def _paint_row(self, y: int, chars: list[str], styles: list[Style]) -> None:
        x = 0
        for style, run in groupby(styles):
            end = x + len(list(run))
            self._write(x, y, "".join(chars[x:end]), style)
            x = end

    def _write(self, x: int, y: int, text: str, style: Style) -> None:
        if style not in self._attributes:
            self._attributes[style] = self._attribute(style)
        with suppress(curses.error):  # raised after the bottom-right cell has been written
            self._window.addstr(y, x, text.translate(self._symbols), self._attributes[style])

    def _attribute(self, style: Style) -> int:
        bold = curses.A_BOLD if style.bold else 0
        colourless = bold | (curses.A_REVERSE if style.solid else 0)
        if not self._look or not self._look.palette or self._colours < 8:
            return colourless
        ink, paper = self._look.palette[style.ink], self._look.palette[style.paper]
        colours = ink.full, paper.full
        if self._colours < 256:
            front, back = (shade.basic % min(self._colours, 16) for shade in (ink, paper))
            if style.ink != style.paper and front == back:
                front = 0 if back else 7  # two shades that became one colour
            elif style.ink != style.paper and front != ink.basic:
                bold = curses.A_BOLD  # how eight colours make a bright one
            colours = _native(front), _native(back)
        if colours not in self._pairs:
            if len(self._pairs) + 1 >= min(curses.COLOR_PAIRS, 256):
                return colourless
            self._pairs[colours] = len(self._pairs) + 1
            curses.init_pair(self._pairs[colours], *colours)
        return curses.color_pair(self._pairs[colours]) | bold


def _native(ansi: int) -> int:
    """Windows numbers the basic colours in another order."""
    return int(getattr(curses, f"COLOR_{_ANSI_ORDER[ansi % _BRIGHT]}")) + ansi // _BRIGHT * _BRIGHT
