"""Another program, talked to in lines, that can neither block us nor outlive us."""

import os
import queue
import shlex
import shutil
import subprocess
import sys
import threading
import time
from contextlib import suppress
from typing import IO

from common.problem import Problem, system_reason
from common.terminal.signals import kill_group

LINE_LIMIT = 64 * 1024
_SLICE = 0.05
_GRACE = 0.2  # seconds in which it may leave by itself once its input has closed


def find_program(command: str) -> list[str]:
    """The command's words, once it is clear that there is such a program."""
    try:
        # POSIX quoting would eat the backslashes of a Windows path.
        words = shlex.split(command, posix=sys.platform != "win32")
    except ValueError:
        words = []
    if not words:
        raise Problem("bot.bad_command", command=command)
    if sys.platform == "win32":
        words = [word.strip('"') for word in words]
    if not (shutil.which(words[0]) or os.path.isfile(words[0])):
        raise Problem("bot.missing", program=words[0])
    return words


class LineProcess:
    """Each pipe has a thread, because Windows cannot wait on a pipe with a time limit."""

    def __init__(self, command: str) -> None:
        try:
            self._child = subprocess.Popen(
                find_program(command),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                start_new_session=True,
            )
        except OSError as error:
            reason = system_reason(error)
            raise Problem("bot.cannot_start", command=command, reason=reason) from error
        self._closed = False
        self._complaints = b""
        self._outgoing: queue.Queue[bytes] = queue.Queue()
        self._incoming: queue.Queue[bytes] = queue.Queue(maxsize=16)
        self._threads = [
            threading.Thread(target=self._write, args=[self._child.stdin], daemon=True),
            threading.Thread(target=self._read, args=[self._child.stdout], daemon=True),
            threading.Thread(target=self._overhear, args=[self._child.stderr], daemon=True),
        ]
        for thread in self._threads:
            thread.start()

    def send(self, line: str) -> None:
        self._outgoing.put(line.encode() + b"\n")

    def receive(self, patience: float) -> bytes | None:
        """The next line; empty once its output has closed; None if nothing came in time."""
        deadline = time.monotonic() + patience
        while True:
            # In slices: a signal that lands on another thread does not end a wait in this one.
            with suppress(queue.Empty):
                return self._incoming.get(timeout=min(patience, _SLICE))
            if time.monotonic() >= deadline:
                return None

    def last_complaint(self) -> str:
        """The last line on its standard error. Complete after `close`."""
        return self._complaints.decode(errors="replace").strip().rpartition("\n")[2]

    def close(self, politely: bool = True) -> None:
        if self._closed:
            return
        self._closed = True
        self._outgoing.put(b"")
        try:
            with suppress(subprocess.TimeoutExpired):
                self._child.wait(_GRACE if politely else 0)
        finally:
            kill_group(self._child.pid)
            self._child.kill()
            self._child.wait()
        for thread in self._threads:
            thread.join(_GRACE)
            self.receive(0)  # makes room, should the reader be stuck on a full queue

    def _write(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:
            while line := self._outgoing.get():
                pipe.write(line)
                pipe.flush()

    def _read(self, pipe: IO[bytes]) -> None:
        with pipe:
            while not self._closed:
                line = pipe.readline(LINE_LIMIT)
                self._incoming.put(line)
                if not line:
                    return

    def _overhear(self, pipe: IO[bytes]) -> None:
        with pipe:
            while chunk := os.read(pipe.fileno(), 65536):
                self._complaints = (self._complaints + chunk)[-2000:]
