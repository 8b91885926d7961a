"""Signals that would end the program, turned into something that cleans up on the way out."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from types import FrameType

# Not here: SIGSEGV, SIGBUS, SIGFPE and SIGILL. After a real fault a handler would run for ever.
_ENDING_NAMES = (
    "SIGINT SIGTERM SIGHUP SIGQUIT SIGBREAK SIGABRT SIGALRM SIGUSR1 SIGUSR2 SIGXCPU SIGVTALRM "
    "SIGPROF SIGPOLL SIGPWR SIGSYS SIGTRAP SIGSTKFLT"
)
_REAL_TIME = range(getattr(signal, "SIGRTMIN", 1), getattr(signal, "SIGRTMAX", 0) + 1)
ENDING: list[int] = [
    *(getattr(signal, name) for name in _ENDING_NAMES.split() if hasattr(signal, name)),
    *_REAL_TIME,
]
INTERRUPT = int(signal.SIGINT)

Handler = Callable[[int, FrameType | None], None] | signal.Handlers


class Stopped(BaseException):
    """The program was told to end: by Ctrl-C, a signal or a terminal that went away."""

    def __init__(self, number: int = INTERRUPT) -> None:
        self.exit_code = 128 + number


@contextmanager
def handling(numbers: list[int], handler: Handler) -> Iterator[None]:
    before = {number: signal.signal(number, handler) for number in numbers}
    try:
        yield
    finally:
        for number, previous in before.items():
            signal.signal(number, signal.SIG_DFL if previous is None else previous)


@contextmanager
def stopping_cleanly() -> Iterator[None]:
    """Inside, the first ending signal raises Stopped. Later ones let the clean-up finish."""
    received: list[int] = []

    def stop(number: int, _frame: FrameType | None) -> None:
        received.append(number)
        if len(received) == 1:
            raise Stopped(number)

    # Whoever started us under `nohup` wants a hang-up to stay ignored.
    wanted = [n for n in ENDING if n == INTERRUPT or signal.getsignal(n) != signal.SIG_IGN]
    with handling(wanted, stop):
        yield


def ignoring_ctrl_c() -> AbstractContextManager[None]:
    """A child started inside inherits that, until it sets a handler of its own."""
    return handling([INTERRUPT], signal.SIG_IGN)


def kill_group(leader: int) -> None:
    """Ends whatever a child in a session of its own has started. Windows has no such groups."""
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(leader, signal.SIGKILL)
