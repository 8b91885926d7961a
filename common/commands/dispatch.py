"""From the command line to an exit code. Whatever goes wrong ends here, as a line or two."""

import errno
import importlib
import io
import os
import sys
from contextlib import suppress

from common.commands.flags import overrides, split_flags
from common.game import Games
from common.language import tr, use_language
from common.problem import Problem
from common.storage.folders import user_folder
from common.storage.settings import Preferences
from common.terminal.environment import system_language
from common.terminal.signals import Stopped, stopping_cleanly


def run(games: Games, arguments: list[str]) -> int:
    _prepare_output()
    use_language(system_language())
    try:
        with stopping_cleanly():
            _dispatch(games, arguments)
            if sys.stdout:
                sys.stdout.flush()
    except Problem as problem:
        complain(str(problem))
        return problem.exit_code
    except Stopped as stopped:
        return stopped.exit_code
    except Exception as error:
        if not _is_closed_pipe(error):
            complain(_report_bug(error))
            return 1
        # Python flushes once more as it exits, and would complain then.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    return 0


def complain(text: str) -> None:
    with suppress(OSError):
        print(f"blastdeck: {text}", file=sys.stderr)


def _dispatch(games: Games, arguments: list[str]) -> None:
    flags, rest = split_flags(arguments)
    preferences = Preferences(**overrides(flags))
    if preferences.current.language != "auto":
        use_language(preferences.current.language)
    if not rest:
        from common.commands.play import open_screen

        open_screen(games, preferences)
        return
    # The parser needs both games and a command needs its own libraries; the menu needs neither.
    from common.commands.parser import parse

    if request := parse(games, rest):
        module = "play" if request.command in games else request.command
        importlib.import_module(f"common.commands.{module}").run(request, games, preferences)


def _prepare_output() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # On Windows a pipe gets the legacy code page, which may have no Chinese.
            encoding = "utf-8" if sys.platform == "win32" else stream.encoding
            stream.reconfigure(encoding=encoding, errors="replace")


def _is_closed_pipe(error: Exception) -> bool:
    # Windows reports one as an invalid argument.
    windows_style = sys.platform == "win32" and getattr(error, "errno", None) == errno.EINVAL
    return isinstance(error, BrokenPipeError) or windows_style


def _report_bug(error: Exception) -> str:
    import tempfile
    import traceback

    from common.cells import printable
    from common.problem import system_reason
    from common.version import VERSION

    if isinstance(error, OSError) and error.errno == errno.ENOSPC:  # a full disk is no bug
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        return system_reason(error)
    summary = printable(repr(error))[:120]
    report = f"blastdeck {VERSION} on {sys.platform}, Python {sys.version}\n"
    report += "".join(traceback.format_exception(error))
    with suppress(OSError):
        user_folder().mkdir(parents=True, exist_ok=True)
    for folder in (user_folder(), None):  # None is the system's temporary folder
        with suppress(OSError):
            descriptor, path = tempfile.mkstemp(".txt", "crash-", folder)
            with open(descriptor, "w", encoding="utf-8", errors="replace") as file:
                file.write(report)
            return tr("cli.bug", error=summary, path=path)
    return tr("cli.bug_unsaved", error=summary)
