"""Adding lines to a file that other running copies of the game add to as well."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from common.problem import Problem, about

if sys.platform == "win32":
    import msvcrt

    def _try_lock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _try_lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


LOCK_PATIENCE = 5  # seconds


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keeps other processes out of `path`. The system frees the lock if we are killed."""
    with about(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        # A file of its own, because `path` may be replaced while the lock is held.
        with path.with_name(f".{path.name}.lock").open("ab") as lock:
            size, deadline = -1, 0.0
            while _is_taken(lock.fileno()):
                # While the file grows the others are at work, and our turn will come.
                if (seen := path.stat().st_size if path.exists() else 0) != size:
                    size, deadline = seen, time.monotonic() + LOCK_PATIENCE
                elif time.monotonic() > deadline:
                    raise Problem("file.busy")
                time.sleep(0.005)
            yield


def _is_taken(descriptor: int) -> bool:
    try:
        _try_lock(descriptor)
    except (BlockingIOError, PermissionError):
        return True
    except OSError:
        pass  # a network drive without locks: appending is still safer than refusing
    return False


def append_lines(path: Path, lines: list[str]) -> None:
    """Adds all of `lines` or none. Call it under the lock."""
    with path.open("a+b", buffering=0) as file:
        size = file.seek(0, os.SEEK_END)
        file.seek(max(0, size - 1))
        # What a crash left half-written must not swallow the next line.
        data = b"\n" if file.read(1) not in (b"", b"\n") else b""
        data += "".join(f"{line}\n" for line in lines).encode()
        try:
            while data:
                data = data[file.write(data) :]
            os.fsync(file.fileno())
        except OSError:
            with suppress(OSError):
                file.truncate(size)
            raise
