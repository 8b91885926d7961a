"""leaderboard.txt: read whatever became of it, and only ever add to it."""

import re
from collections import Counter
from itertools import count
from pathlib import Path

from common.problem import Problem, about
from common.storage.appending import append_lines, locked
from common.storage.folders import user_folder
from common.storage.results import (
    HEADER,
    Result,
    Sheet,
    format_result,
    parse_original,
    parse_sheet,
)
from common.storage.textfile import (
    decode,
    is_wide_encoding,
    read_bytes,
    read_text,
    tidy,
    write_atomically,
)

SIZE_LIMIT = 32 * 1024 * 1024

# A stray byte with more text after it. At a line's end it is only a character cut off by a crash.
_NOT_UTF8 = re.compile("[\udc80-\udcff][^\udc80-\udcff\r\n]")


def leaderboard_path() -> Path:
    return user_folder() / "leaderboard.txt"


def read_leaderboard() -> Sheet:
    with about(leaderboard_path()):
        return parse_sheet(_decode(_stored_bytes())[0])


def add_result(result: Result) -> None:
    with locked(leaderboard_path()):
        _add([result])


def import_original(path: Path) -> tuple[int, Sheet]:
    """Returns how many results were new, and all that the file held."""
    offered = parse_original(read_text(path, SIZE_LIMIT))
    if not offered.results:
        with about(path):
            raise Problem("scores.nothing_to_import", line=min(offered.unreadable))
    with locked(leaderboard_path()):
        # Counted, not a set: the original may well hold the same win twice.
        new = list((Counter(offered.results) - Counter(read_leaderboard().results)).elements())
        if new:
            _add(new)
    return len(new), offered


def skipped_lines(sheet: Sheet, path: Path) -> Problem | None:
    if not sheet.unreadable:
        return None
    problem = Problem("scores.skipped", line=min(sheet.unreadable), count=len(sheet.unreadable))
    problem.path = path
    return problem


def _stored_bytes() -> bytes:
    try:
        return read_bytes(leaderboard_path(), SIZE_LIMIT)
    except FileNotFoundError:
        return b""


def _decode(data: bytes) -> tuple[str, bool]:
    """The text, and whether it is UTF-8."""
    if is_wide_encoding(data) or _NOT_UTF8.search(data.decode(errors="surrogateescape")):
        return decode(data), False
    return tidy(data.decode(errors="replace")), True


def _add(results: list[Result]) -> None:
    path, data = leaderboard_path(), _stored_bytes()
    text, is_utf8 = _decode(data)
    lines = [format_result(result) for result in results]
    is_untouched = text.startswith("\n".join([*HEADER, ""])) and text.count("opponent") == 1
    if is_utf8 and (is_untouched or parse_sheet(text).is_ours):
        append_lines(path, lines)
        return
    sheet = parse_sheet(text)
    if sheet.results or sheet.unreadable:
        names = (path.with_name(f"leaderboard.backup{number}.txt") for number in count(1))
        write_atomically(next(name for name in names if not name.exists()), data)
    kept = [*map(format_result, sheet.results), *sheet.unreadable.values()]
    write_atomically(path, "\n".join([*HEADER, *kept, *lines, ""]).encode())
