"""A win as the leaderboard keeps it, and the text that holds a list of them."""

import csv
import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from common.cells import clip, printable
from common.problem import Problem
from common.storage.textfile import check_version

VERSION = 1
TOP = 10
NAME_CELLS = 16
UNKNOWN = "-"

_TITLE = re.compile(r"\W*blastdeck leaderboard\s+(\d{1,9})", re.IGNORECASE)
_NUMBER = re.compile(r"(\d{1,12}|\d{1,3}(?:[,. \xa0\u202f']\d{3}){1,3})(?:[.,]0{1,2})?")
_EXPONENT = re.compile(r"\d(?:[.,]\d{1,12})?E\+?0?\d", re.IGNORECASE)
_DATE = re.compile(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)[T ]+(\d\d?):(\d\d)(?::(\d\d))?Z?", re.I)
_FORMULA_STARTS = ("=", "+", "-", "@", "'", '"')  # behind an apostrophe, a spreadsheet sees text
_SEPARATORS = "\t,;|"


class Result(NamedTuple):
    date: str
    game: str
    rules: str
    map: str
    opponent: str
    name: str
    score: int
    seconds: int


HEADER = [f"# blastdeck leaderboard {VERSION}", "\t".join(Result._fields)]


class Sheet(NamedTuple):
    results: list[Result]
    unreadable: dict[int, str]  # by line number
    is_ours: bool  # laid out as we write it, so a line of ours can simply be added


def clean_name(name: str) -> str:
    words = unicodedata.normalize("NFC", printable(name[:200])).split()
    return clip(" ".join(words), NAME_CELLS)[: 4 * NAME_CELLS].strip()


def best_first(results: list[Result]) -> list[Result]:
    return sorted(results, key=lambda result: (-result.score, result.seconds))


def format_result(result: Result) -> str:
    guard = "'" if result.name.startswith(_FORMULA_STARTS) else ""
    return "\t".join(map(str, result._replace(name=guard + result.name)))


def parse_sheet(text: str) -> Sheet:
    """Reads our own layout and what a spreadsheet makes of it: other separators, quotes, order."""
    separator, columns = "\t", list(Result._fields)
    results, unreadable = [], {}
    has_header, is_ours = False, True
    for number, line in enumerate(text.split("\n"), 1):
        if title := _TITLE.match(line):
            check_version(int(title[1]), VERSION)
        elif not line.strip(_SEPARATORS + ' "') or line.lower().startswith("sep="):
            continue
        elif result := _result(dict(zip(columns, _split(line, separator), strict=False))):
            results.append(result)
        elif header := _header(line):
            has_header, (separator, columns) = True, header
            is_ours = is_ours and line == HEADER[1]
        else:
            unreadable[number] = line
    is_our_start = "\n".join(HEADER).startswith(text.strip())  # empty, or cut off as it was made
    if not (has_header or results or is_our_start):
        raise Problem("scores.no_header", line=min(unreadable, default=1))
    return Sheet(results, {} if is_our_start else unreadable, is_ours and has_header)


def parse_original(text: str) -> Sheet:
    """The C++ original's lines: a name, a score and the seconds."""
    results, unreadable = [], {}
    for number, line in enumerate(text.split("\n"), 1):
        fields = dict(zip(("name", "score", "seconds"), line.rsplit(None, 2), strict=False))
        blanks = dict.fromkeys(("date", "rules", "map", "opponent"), UNKNOWN)
        if result := _result({**blanks, **fields, "game": "bomber"}):
            results.append(result)
        elif fields:
            unreadable[number] = line
    return Sheet(results, unreadable, is_ours=False)


def _split(line: str, separator: str) -> list[str]:
    if '"' not in line:
        return line.split(separator)
    try:
        # Line by line, so that one stray quote cannot swallow the lines after it.
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    except csv.Error:
        return []


def _header(line: str) -> tuple[str, list[str]] | None:
    for separator in _SEPARATORS if "opponent" in line.lower() else ():
        columns = [column.strip().lower() for column in _split(line, separator)]
        if set(Result._fields) <= set(columns):
            return separator, columns
    return None


def _result(fields: dict[str, str]) -> Result | None:
    try:
        date, *labels, name, score, seconds = [fields[key].strip() for key in Result._fields]
        numbers = _number(score), _number(seconds)
    except (KeyError, ValueError):
        return None
    if not labels[0]:  # a spreadsheet's row of totals has numbers, but no game
        return None
    game, rules, map_name, opponent = map(_label, labels)
    if name.startswith("'") and name[1:].startswith(_FORMULA_STARTS):
        name = name[1:]
    return Result(_date(date), game, rules, map_name, opponent, clean_name(name), *numbers)


@lru_cache(maxsize=64)  # the same few words on every line
def _label(text: str) -> str:
    return printable(text).lower() or UNKNOWN


def _number(text: str) -> int:
    if text.isdecimal() and len(text) <= 12:
        return int(text)
    if _EXPONENT.fullmatch(text):
        return round(float(text.replace(",", ".")))
    if not (found := _NUMBER.fullmatch(text)):
        raise ValueError(text)
    return int(found[1] if found[1].isdecimal() else re.sub(r"\D", "", found[1]))


def _date(text: str) -> str:
    """Year-first dates go back to ISO form. Others could be read two ways, so they stay text."""
    is_as_written = len(text) == 20 and text[10] + text[19] == "TZ"
    if not is_as_written and (found := _DATE.fullmatch(text)):
        return "{}-{:0>2}-{:0>2}T{:0>2}:{}:{}Z".format(*found.groups("00"))
    return printable(text) or UNKNOWN
