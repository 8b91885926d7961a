"""Painting on Windows, where curses takes a Chinese character for one cell and the console two."""

from common.terminal.canvas import RIGHT_HALF, Canvas, Style
from common.terminal.device import Look
from common.terminal.painter import Painter


class ConsolePainter(Painter):
    """Sends each wide character by itself, so curses moves the cursor before the next one."""

    def __init__(self, most_colours: int) -> None:
        super().__init__("utf-8", most_colours)
        self._before: Canvas | None = None

    def paint(self, canvas: Canvas, look: Look) -> None:
        self._before = self._shown if look == self._look else None
        super().paint(canvas, look)

    def _paint_row(self, y: int, chars: list[str], styles: list[Style]) -> None:
        old_chars = self._before.chars[y] if self._before else []
        old_styles = self._before.styles[y] if self._before else []
        if RIGHT_HALF not in chars and RIGHT_HALF not in old_chars:
            super()._paint_row(y, chars, styles)
            return
        self._window.refresh()  # a pending clear would wipe what is sent below
        for x, (char, style) in enumerate(zip(chars, styles, strict=True)):
            is_wide = chars[x + 1 : x + 2] == [RIGHT_HALF]
            if char == RIGHT_HALF or (old_chars and (old_chars[x], old_styles[x]) == (char, style)):
                continue
            if is_wide:
                # No real cell holds this blank, so curses will repaint it when the character goes.
                self._write(x, y, "\xa0\xa0", style)
                self._window.refresh()
            self._write(x, y, char if char <= "\uffff" else "?", style)
            # Curses also joins two changes that have one unchanged cell between them.
            if is_wide or RIGHT_HALF in chars[x + 1 : x + 3]:
                self._window.refresh()
        self._window.refresh()
