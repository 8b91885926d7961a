"""The real program on a real pty, with pyte playing the terminal."""

import codecs
import fcntl
import os
import pty
import re
import select
import signal
import struct
import subprocess
import sys
import termios
import time
from contextlib import suppress

import pyte

from tests.support.matches import ROOT

UP, DOWN, RIGHT, LEFT, ENTER, ESC = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D", "\r", "\x1b"
# Without site-packages, as in a bare clone.
BLASTDECK = (sys.executable, "-S", str(ROOT / "main.py"))
PATIENCE = 60

_KITTY = re.compile(r"\x1b\[[<>?]\d*u")
_UNFINISHED = re.compile(r"\x1b(\[[0-9;<>?]*)?$")
_MODES_OFF = {"1049": "l", "25": "h", "1000": "l", "1006": "l", "1004": "l", "2004": "l"}


class Screen(pyte.Screen):
    """Adds the three sequences that ncurses sends to an xterm and pyte does not know."""

    def draw(self, data):
        self.last_char = data[-1]
        super().draw(data)

    def repeat(self, count=1):
        self.draw(self.last_char * max(1, count))

    def scroll_up(self, count=1):
        self._scroll(count, self.index, -1)

    def scroll_down(self, count=1):
        self._scroll(count, self.reverse_index, 0)

    def _scroll(self, count, step, edge):
        y, self.cursor.y = self.cursor.y, (self.margins or (0, self.lines - 1))[edge]
        for _ in range(max(1, count)):
            step()
        self.cursor.y = y


class Stream(pyte.Stream):
    csi = pyte.Stream.csi | {"b": "repeat", "S": "scroll_up", "T": "scroll_down"}
    events = pyte.Stream.events | {"repeat", "scroll_up", "scroll_down"}


class Terminal:
    """`kitty` answers the key protocol's question. `star_cells` is how wide it measures ★."""

    def __init__(
        self,
        *arguments,
        program=BLASTDECK,
        size=(80, 24),
        env=None,
        kitty=False,
        star_cells=1,
        cwd="/",
    ):
        self.raw = b""
        self.screen = Screen(*size)
        self._stream = Stream(self.screen)
        self._characters = codecs.getincrementaldecoder("utf-8")(errors="replace")
        self._unfinished = ""
        self._kitty, self._star_cells = kitty, star_cells
        self.master, self._slave = pty.openpty()
        self.resize(*size)
        self._as_found = termios.tcgetattr(self._slave)
        environment = {**os.environ, "TERM": "xterm-256color", **(env or {})}
        self.process = subprocess.Popen(
            [*program, *arguments],
            stdin=self._slave,
            stdout=self._slave,
            stderr=self._slave,
            env={name: value for name, value in environment.items() if value is not None},
            cwd=cwd,
            start_new_session=True,
            preexec_fn=_take_terminal,
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        for descriptor in (self.master, self._slave):
            if descriptor is not None:
                os.close(descriptor)

    def send(self, *keys):
        data = "".join(keys).encode()
        while data:
            self.pump(0)  # or both sides could wait for the other to read
            data = data[os.write(self.master, data[:512]) :]
        return self

    def pump(self, seconds):
        """Takes in whatever arrives within `seconds`. Returns whether anything did."""
        if self.master is None or not select.select([self.master], [], [], seconds)[0]:
            return False
        data = os.read(self.master, 65536)
        self.raw += data
        text = self._unfinished + self._characters.decode(data)
        cut = found.start() if (found := _UNFINISHED.search(text)) else len(text)
        text, self._unfinished = text[:cut], text[cut:]
        self._answer(text)
        self._stream.feed(_KITTY.sub("", text))
        return True

    def wait_until(self, condition, nudge=""):
        """`nudge` is sent now and then, for screens that ignore the first keys on purpose."""
        deadline, next_nudge = time.monotonic() + PATIENCE, 0
        while not condition():
            assert time.monotonic() < deadline, f"waited in vain:\n{self.text}"
            if nudge and time.monotonic() > next_nudge:
                self.send(nudge)
                next_nudge = time.monotonic() + 0.6
            if not self.pump(0.02):
                is_running = self.process.poll() is None
                assert is_running or self.pump(0) or condition(), f"it ended:\n{self.text}"
        return self

    def wait_for(self, text, nudge=""):
        return self.wait_until(lambda: text in self.text, nudge)

    def wait_for_play(self):
        """Until Bomber's countdown is over."""
        return self.wait_for("You:").wait_until(lambda: "You:" not in self.text)

    def choose(self, label):
        self.wait_for(label)
        while f"► {label}" not in self.text:
            before = self.text
            self.send(DOWN).wait_until(lambda before=before: self.text != before).settle()
        return self.send(ENTER)

    def settle(self):
        while self.pump(0.03):
            pass
        return self

    def exit_code(self):
        self.wait_until(lambda: self.process.poll() is not None)
        self.settle()
        return self.process.returncode

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))
        return self

    def hang_up(self):
        os.close(self.master)
        self.master = None

    @property
    def lines(self):
        rows = (self.screen.buffer[y] for y in range(self.screen.lines))
        return ["".join(row[x].data for x in range(self.screen.columns)) for row in rows]

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.lines)

    def place_of(self, seat):
        """The cell of a Bomber figure, on the easy map at 80 by 24."""
        for y, line in enumerate(self.lines):
            if found := re.search(rf"/P{seat}\\|P{seat}●", line[:60]):
                return found.start() // 4, y // 2
        return None

    def unrestored(self):
        """Whatever is not as the shell left it."""
        last = dict(re.findall(r"\x1b\[\?(?:\d+;)*(\d+)([hl])", self.raw.decode(errors="replace")))
        faults = [mode for mode, wanted in _MODES_OFF.items() if last.get(mode, wanted) != wanted]
        faults += ["key mode"] * (self.raw.count(b"\x1b[>15u") != self.raw.count(b"\x1b[<u"))
        faults += ["termios"] * (termios.tcgetattr(self._slave) != self._as_found)
        return faults + ["traceback"] * (b"Traceback" in self.raw)

    def _answer(self, text):
        with suppress(OSError):
            if "\x1b[6n" in text and self._star_cells:
                os.write(self.master, f"\x1b[1;{1 + self._star_cells}R".encode())
            if "\x1b[?u" in text and self._kitty:
                os.write(self.master, b"\x1b[?15u" if b"\x1b[>15u" in self.raw else b"\x1b[?0u")


def _take_terminal():
    fcntl.ioctl(0, termios.TIOCSCTTY, 0)
    for number in (signal.SIGINT, signal.SIGQUIT, signal.SIGHUP):  # a CI runner may ignore them
        signal.signal(number, signal.SIG_DFL)


def run(*arguments, program=(sys.executable, str(ROOT / "main.py")), **settings):
    """A command that needs no screen."""
    settings = {"capture_output": True, "stdin": subprocess.DEVNULL, "timeout": 120} | settings
    return subprocess.run([*program, *map(str, arguments)], text=True, **settings)
