"""The back end for Windows: windows-curses draws, and we read the console's input records.

Curses would drop the key releases that they hold.
"""

import ctypes
import os
import struct
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from ctypes import wintypes

from common.problem import Failure
from common.terminal.canvas import Canvas
from common.terminal.console_keys import ConsoleKeys
from common.terminal.console_painter import ConsolePainter
from common.terminal.device import Look
from common.terminal.events import Change, Click, Event, Key
from common.terminal.signals import ENDING, Stopped, handling

assert sys.platform == "win32"

_STD_INPUT, _STD_OUTPUT = -10, -11
# Window and mouse input on. Ctrl-C becomes a key, and a click no longer freezes us to select.
_INPUT_MODE = 0x0008 | 0x0010 | 0x0080
_KEY, _MOUSE, _SIZE, _FOCUS = 0x01, 0x02, 0x04, 0x10
_WHEELED = 0x04
_RECORD_BYTES, _BATCH = 20, 256
_CLOSE_EVENT, _HANG_UP = 2, 1
_LONGEST_WAIT = 0.25  # seconds; no signal can interrupt the wait
_DOUBLE_WIDTH_CODE_PAGES = (932, 936, 949, 950)

_kernel = ctypes.WinDLL("kernel32")
_kernel.GetStdHandle.restype = wintypes.HANDLE
_timer = ctypes.WinDLL("winmm")


def _handle(which: int) -> wintypes.HANDLE:
    return wintypes.HANDLE(_kernel.GetStdHandle(which))


@contextmanager
def open_console() -> Iterator["Console"]:
    mode = wintypes.DWORD()
    # NUL passes for a terminal here, and curses would then exit without a word.
    for stream in (_STD_OUTPUT, _STD_INPUT):
        if not _kernel.GetConsoleMode(_handle(stream), ctypes.byref(mode)):
            raise Failure("terminal.none")
    received: list[int] = []
    tidied = threading.Event()

    def on_close(event: int) -> bool:
        if event >= _CLOSE_EVENT:  # Windows ends the process once we return, so save first
            received.append(_HANG_UP)
            tidied.wait(4)
        return event >= _CLOSE_EVENT

    callback = ctypes.WINFUNCTYPE(wintypes.BOOL, wintypes.DWORD)(on_close)
    with ExitStack() as undo:
        undo.enter_context(handling(ENDING, lambda number, _: received.append(number)))
        _kernel.SetConsoleCtrlHandler(callback, True)
        undo.callback(_kernel.SetConsoleCtrlHandler, callback, False)
        undo.callback(tidied.set)
        _timer.timeBeginPeriod(1)  # or every wait is rounded up to 16 ms, a whole tick
        undo.callback(_timer.timeEndPeriod, 1)
        undo.callback(_kernel.FlushConsoleInputBuffer, _handle(_STD_INPUT))
        undo.callback(_kernel.SetConsoleMode, _handle(_STD_INPUT), mode)
        # Wine accepts the escape sequences behind colours 16 to 255, and then prints them as text.
        is_wine = hasattr(ctypes.WinDLL("ntdll"), "wine_get_version")
        painter = ConsolePainter(most_colours=16 if is_wine else 256)
        undo.callback(painter.give_screen_back)
        painter.take_screen()
        yield Console(painter, received)


class Console:
    encoding = "utf-8"

    def __init__(self, painter: ConsolePainter, signals: list[int]) -> None:
        self.reports_releases = False
        # The old console draws ★ two cells wide in these code pages. Windows Terminal does not.
        is_east_asian = _kernel.GetConsoleOutputCP() in _DOUBLE_WIDTH_CODE_PAGES
        self.symbols_fit = not is_east_asian or "WT_SESSION" in os.environ
        self._painter, self._signals = painter, signals
        self._keys = ConsoleKeys()
        self._input = _handle(_STD_INPUT)
        self._records = ctypes.create_string_buffer(_RECORD_BYTES * _BATCH)
        self._take_input()

    def size(self) -> tuple[int, int]:
        return self._painter.size()

    def show(self, canvas: Canvas, look: Look) -> None:
        self._painter.paint(canvas, look)

    def listen(self, held_keys: bool) -> None:
        """The console always reports both releases and the mouse."""

    def suspend(self) -> None:
        """Windows has no job control, so Ctrl-Z only pauses."""

    def read(self, timeout: float | None) -> list[Event]:
        wait = _LONGEST_WAIT if timeout is None else min(timeout, _LONGEST_WAIT)
        has_input = _kernel.WaitForSingleObject(self._input, int(wait * 1000 + 0.999)) == 0
        if self._signals:
            raise Stopped(self._signals[0])
        count = wintypes.DWORD()
        if has_input and not _kernel.ReadConsoleInputW(
            self._input, self._records, _BATCH, ctypes.byref(count)
        ):
            raise Stopped(_HANG_UP)
        raw, now = self._records.raw, time.monotonic()
        events = [self._event(raw[at * _RECORD_BYTES :], now) for at in range(count.value)]
        self.reports_releases = self._keys.reports_releases
        return [event for event in events if event]

    def _take_input(self) -> None:
        _kernel.SetConsoleMode(self._input, _INPUT_MODE)
        # Wine delivers no key until someone has looked for one.
        _kernel.PeekConsoleInputW(self._input, self._records, 1, ctypes.byref(wintypes.DWORD()))

    def _event(self, record: bytes, now: float) -> Event | None:
        kind = record[0]
        if kind == _KEY:
            is_down, _, virtual_key, _, char = struct.unpack_from("<i4H", record, 4)
            return self._keys.translate(bool(is_down), virtual_key, chr(char), now)
        if kind == _MOUSE:
            x, y, buttons, _, flags = struct.unpack_from("<2hi2I", record, 4)
            if flags & _WHEELED:
                return Key("wheel_up" if buttons > 0 else "wheel_down")
            return Click(x, y) if buttons & 1 and not flags & 1 else None
        if kind == _SIZE:
            self._painter.resize(0, 0)  # asks the console for its size
            self._take_input()
            return Change("resized")
        if kind == _FOCUS and not record[4]:
            self._keys.forget()
            return Change("focus_lost")
        return None
