"""The back end for Linux and macOS: curses draws, and we read the keys ourselves.

Through curses a lone Esc would take a second, and a terminal that has gone would spin a core.
"""

import curses
import os
import select
import signal
import termios
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from common.problem import Failure
from common.terminal.canvas import Canvas
from common.terminal.decoder import Decoder
from common.terminal.device import Look
from common.terminal.environment import adopt_character_set
from common.terminal.events import Change, Event
from common.terminal.painter import Painter
from common.terminal.sequences import Reply
from common.terminal.signals import ENDING, Stopped, handling

STDIN, STDOUT = 0, 1

# Each mode is a pair: how to switch it on, and off.
_PASTE_AND_FOCUS = ("\x1b[?2004h\x1b[?1004h", "\x1b[?1004l\x1b[?2004l")
_MOUSE = ("\x1b[?1000h\x1b[?1006h", "\x1b[?1006l\x1b[?1000l")
_ASK_KEY_MODE = "\x1b[?u"
_KEY_RELEASES = ("\x1b[>15u" + _ASK_KEY_MODE, "\x1b[<u")
_RELEASES_OF_ALL_KEYS = 2 | 8
_MEASURE_A_STAR = "\r★\x1b[6n\r\x1b[K"
_STRAGGLERS = 0.03  # seconds in which answers and releases may still be on their way


@contextmanager
def open_tty() -> Iterator["Tty"]:
    _choose_terminfo()
    received: list[int] = []
    with ExitStack() as undo:
        # A handler only takes a note, so no signal can cut a save or a clean-up short.
        watched = [*ENDING, signal.SIGWINCH, signal.SIGTSTP, signal.SIGCONT]
        undo.enter_context(handling(watched, lambda number, _: received.append(number)))
        alarm, bell = os.pipe()
        undo.callback(os.close, alarm)
        undo.callback(os.close, bell)
        os.set_blocking(bell, False)
        undo.callback(signal.set_wakeup_fd, signal.set_wakeup_fd(bell, warn_on_full_buffer=False))
        tty = Tty(received, alarm)
        undo.callback(tty.leave)
        tty.enter()
        yield tty


def _choose_terminfo() -> None:
    for stale in ("LINES", "COLUMNS"):  # curses would believe them over the window
        os.environ.pop(stale, None)
    for name in filter(None, (os.environ.get("TERM"), "xterm-256color", "xterm", "vt100")):
        with suppress(curses.error):
            curses.setupterm(name, STDOUT)
            if not curses.tigetstr("cup"):
                break
            os.environ["TERM"] = name
            return
    raise Failure("terminal.too_simple", term=os.environ.get("TERM", ""))


class Tty:
    def __init__(self, signals: list[int], alarm: int) -> None:
        self.encoding = adopt_character_set()
        self.reports_releases = False
        self.symbols_fit = self.encoding == "utf-8"
        self._signals, self._alarm = signals, alarm
        self._as_found = termios.tcgetattr(STDIN)
        self._speaks_ansi = (curses.tigetstr("cup") or b"").startswith(b"\x1b[")
        self._decoder = Decoder(self.encoding)
        self._painter = Painter(self.encoding)
        self._last_input = 0.0
        self._mode: tuple[str, str] | None = None
        self._has_played = self._is_ours = self._measuring = False

    def enter(self) -> None:
        self._is_ours = True
        # After this, modes land on our screen and not on the shell's.
        self._painter.take_screen()
        curses.noecho()
        curses.nonl()
        curses.raw()  # Ctrl-C, Ctrl-Z, Ctrl-S and Ctrl-\ become mere keys
        self._fit_window()
        self._measuring = self.symbols_fit and self.size()[0] > 4
        measure = _MEASURE_A_STAR if self._measuring else ""
        self._send(_PASTE_AND_FOCUS[0] + measure + _ASK_KEY_MODE)

    def leave(self) -> None:
        if not self._is_ours:
            return
        self._is_ours = False
        self._switch(None)
        self._send(_PASTE_AND_FOCUS[1])
        time.sleep(_STRAGGLERS)
        self._painter.give_screen_back()
        with suppress(termios.error):  # the terminal may be gone
            termios.tcsetattr(STDIN, termios.TCSAFLUSH, self._as_found)

    def size(self) -> tuple[int, int]:
        return self._painter.size()

    def show(self, canvas: Canvas, look: Look) -> None:
        with suppress(curses.error):
            self._painter.paint(canvas, look)

    def listen(self, held_keys: bool) -> None:
        self._has_played |= held_keys
        self._switch(_KEY_RELEASES if held_keys else _MOUSE)

    def suspend(self) -> None:
        self._stop(0)  # the whole job, as the terminal itself would

    def read(self, timeout: float | None) -> list[Event]:
        give_up_in = None
        if (patience := self._decoder.patience) is not None:
            give_up_in = max(0.0, self._last_input + patience - time.monotonic())
        wait = min((each for each in (timeout, give_up_in) if each is not None), default=None)
        ready = select.select([STDIN, self._alarm], [], [], wait)[0]
        if self._alarm in ready:
            os.read(self._alarm, 4096)
        decoded: list[Event | Reply] = [*self._answer_signals()]
        if STDIN in ready and not decoded:
            decoded += self._decoder.feed(self._read_bytes())
        elif wait == give_up_in and not ready:
            decoded += self._decoder.give_up()
        return [self._learn(each) if isinstance(each, Reply) else each for each in decoded]

    def _read_bytes(self) -> bytes:
        self._last_input = time.monotonic()
        try:
            if data := os.read(STDIN, 4096):
                return data
        except BlockingIOError:
            return b""
        except OSError:
            pass
        raise Stopped(signal.SIGHUP)

    def _answer_signals(self) -> Iterator[Change]:
        while self._signals:
            self._stop_if_told_to()
            number = self._signals.pop(0)
            if number == signal.SIGWINCH:
                self._fit_window()
                yield Change("resized")
                continue
            if number == signal.SIGTSTP:
                self._stop(os.getpid())
            else:  # after SIGSTOP, which gave the shell no chance to get its modes back
                self.leave()
                self.enter()
            yield Change("resumed")

    def _stop(self, whom: int) -> None:
        self.leave()
        with handling([signal.SIGTSTP], signal.SIG_DFL):
            os.kill(whom, signal.SIGTSTP)
        self._stop_if_told_to()  # `kill %1` wakes us only to end us
        self._signals[:] = [number for number in self._signals if number in ENDING]
        self.enter()

    def _stop_if_told_to(self) -> None:
        for number in self._signals:
            if number in ENDING:
                raise Stopped(number)

    def _learn(self, reply: Reply) -> Change:
        if reply.to == "key_mode":
            # Before play nothing is switched on, and any answer shows that the protocol is known.
            granted = reply.value & _RELEASES_OF_ALL_KEYS == _RELEASES_OF_ALL_KEYS
            self.reports_releases = granted or not self._has_played
        elif self._measuring:
            self._measuring, self.symbols_fit = False, reply.value <= 2
        return Change("learned")

    def _fit_window(self) -> None:
        with suppress(OSError):
            columns, rows = os.get_terminal_size(STDOUT)
            self._painter.resize(columns or 80, rows or 24)  # a serial line has no size

    def _switch(self, mode: tuple[str, str] | None) -> None:
        if mode != self._mode:
            self._send((self._mode[1] if self._mode else "") + (mode[0] if mode else ""))
            self._mode = mode

    def _send(self, codes: str) -> None:
        if self._speaks_ansi:
            with suppress(OSError):
                os.write(STDOUT, codes.encode())
