"""What the loop needs from a terminal, and which back end gives it."""

import os
import sys
from collections.abc import Mapping
from contextlib import AbstractContextManager
from typing import NamedTuple, Protocol

from common.problem import Failure
from common.terminal.canvas import Canvas
from common.terminal.events import Event


class Shade(NamedTuple):
    full: int  # of 256 colours
    basic: int  # of the 16 ANSI colours


class Look(NamedTuple):
    palette: Mapping[str, Shade] | None  # None: no colour
    ascii_only: bool


class Terminal(Protocol):
    encoding: str
    reports_releases: bool
    symbols_fit: bool  # ★ and the box characters are one cell wide

    def size(self) -> tuple[int, int]: ...

    def read(self, timeout: float | None) -> list[Event]:
        """Waits for input, but no longer than `timeout`. Raises Stopped when it is time to go."""

    def show(self, canvas: Canvas, look: Look) -> None: ...

    def listen(self, held_keys: bool) -> None:
        """Asks for key releases, for play, or else for the mouse and ordinary typing."""

    def suspend(self) -> None:
        """Ctrl-Z. Returns once the player is back."""


def open_terminal() -> AbstractContextManager[Terminal]:
    """Takes over the terminal, and gives it back as it was however the block is left."""
    if not (os.isatty(0) and os.isatty(1)):
        raise Failure("terminal.none")
    try:
        import curses  # noqa: F401 - only to see that it is there
    except ImportError:
        key = "terminal.no_windows_curses" if sys.platform == "win32" else "terminal.no_curses"
        raise Failure(key, python=sys.executable) from None
    if sys.platform == "win32":
        from common.terminal.windows import open_console as back_end
    else:
        from common.terminal.posix import open_tty as back_end
    return back_end()
