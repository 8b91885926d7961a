"""TOML as people type it: any letter case, and mistakes reported with their line."""

import json
import re
import tomllib
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from common.problem import Problem, about
from common.schema import Json, load_field
from common.storage.textfile import check_version, read_text

SIZE_LIMIT = 64 * 1024
LINE_LIMIT = 1000  # tomllib needs quadratic time for a long dotted key
DEPTH_LIMIT = 8


@contextmanager
def open_toml(path: Path, version: int) -> Iterator[Json]:
    """Gives the file's table. A problem with a field, raised inside, gets that field's line."""
    text = read_text(path, SIZE_LIMIT)
    with about(path):
        try:
            table = parse_toml(text)
            check_version(load_field("version", int, table.pop("version", version)), version)
            yield table
        except Problem as problem:
            if problem.path is None:
                problem.line = problem.line or _line_of(problem.field, text)
            raise


def parse_toml(text: str) -> Json:
    lines = [_plain_spelling(line).strip() for line in text.split("\n")]
    for number, line in enumerate(lines, 1):
        if len(line) > LINE_LIMIT:
            raise Problem("file.long_line", line=number, limit=LINE_LIMIT)
    switch = r"(?im)=\s*(true|false)\s*(?=#|$)"
    try:
        table = tomllib.loads(re.sub(switch, lambda found: found[0].lower(), "\n".join(lines)))
    except RecursionError:
        raise Problem("file.too_deep") from None
    except ValueError as error:
        place = re.search(r"at line (\d+)", str(error))
        number = int(place[1]) if place else len(text.rstrip().split("\n"))
        key = "file.twice" if re.search("twice|overwrite", str(error)) else "file.not_toml"
        raise Problem(key, line=number, text=lines[min(number, len(lines)) - 1]) from None
    return _lower_keys(table, DEPTH_LIMIT)


def _plain_spelling(line: str) -> str:
    """Up to the first quote, a full-width ＝ or a no-break space counts as the plain one."""
    bare = re.split("[\"']", line, maxsplit=1)[0]
    return unicodedata.normalize("NFKC", bare) + line[len(bare) :]


def _lower_keys(table: Json, depth: int) -> Json:
    if depth == 0:
        raise Problem("file.too_deep")
    lowered: Json = {}
    for key, value in table.items():
        if key.lower() in lowered:
            raise Problem("file.twice", text=key).at(key.lower())
        lowered[key.lower()] = _lower_keys(value, depth - 1) if isinstance(value, dict) else value
    return lowered


def _line_of(field: tuple[str, ...], text: str) -> int | None:
    """The line that sets `field`, or else the one that opens the nearest table around it."""
    section: tuple[str, ...] = ()
    best, best_depth = None, 0
    for number, line in enumerate(text.lower().split("\n"), 1):
        written = re.split(r"[=\]#]", line)[0].strip()
        names = tuple(name.strip(" \t[\"'") for name in written.split("."))
        if written.startswith("["):
            section, names = names, ()
        here = section + names
        if here == field[: len(here)] and len(here) > best_depth:
            best, best_depth = number, len(here)
    return best


def format_toml(table: Json, section: tuple[str, ...] = ()) -> str:
    """Writes tables of numbers, text, switches and lists of those."""
    lines = [
        f"{_format_key(key)} = {_format_value(value)}\n"
        for key, value in table.items()
        if not isinstance(value, dict)
    ]
    if section and lines:
        lines.insert(0, f"\n[{'.'.join(map(_format_key, section))}]\n")
    for key, value in table.items():
        if isinstance(value, dict):
            lines.append(format_toml(value, (*section, key)))
    return "".join(lines)


def _format_key(key: str) -> str:
    return key if re.fullmatch(r"[A-Za-z0-9_-]+", key) else _format_value(key)


def _format_value(value: Any) -> str:
    # JSON and TOML write these values alike, but TOML wants more characters escaped.
    text = json.dumps(value, ensure_ascii=False)
    text = re.sub("[\ud800-\udfff]", "?", text)
    return "".join(char if char.isprintable() else f"\\U{ord(char):08x}" for char in text)
