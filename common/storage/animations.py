"""Animations: text files of frames, each under a separator line that gives its time."""

import re
from pathlib import Path
from typing import NamedTuple

from common.cells import printable, width
from common.colours import COLOURS
from common.problem import Problem, about
from common.schema import one_of
from common.storage.shelf import Shelf
from common.storage.textfile import check_version, read_text

VERSION = 1
SIZE_LIMIT = 512 * 1024
MOST_COLUMNS, MOST_ROWS = 78, 12
SHORTEST_MS, LONGEST_MS = 10, 10_000
EMPTY_ROW = "."  # blank lines mean nothing, so that an editor may add or drop them

ANIMATIONS = Shelf("animations", ".txt")

_SEPARATOR = re.compile(r"\s*---\s+(\S+?)\s*ms\s*", re.IGNORECASE)
_LIKE_A_SEPARATOR = re.compile(r"---\s*-?[\d.]+\s*[a-z]*", re.IGNORECASE)
_PAINT = re.compile(r"\s*(ink|solid)\s+(\S+)\s+(.+)", re.IGNORECASE)
_TITLE = re.compile(r"\W*blastdeck animation\s+(\d{1,9})", re.IGNORECASE)


class Paint(NamedTuple):
    colour: str
    solid: bool  # the whole cell takes the colour


class Frame(NamedTuple):
    milliseconds: int
    rows: tuple[str, ...]


class Animation(NamedTuple):
    paints: dict[str, Paint]  # by character
    frames: tuple[Frame, ...]


def read_animation(path: Path) -> Animation:
    with about(path):
        return parse_animation(read_text(path, SIZE_LIMIT))


def parse_animation(text: str) -> Animation:
    paints: dict[str, Paint] = {}
    frames: list[Frame] = []
    for number, raw in enumerate(text.split("\n"), 1):
        line = printable(raw.expandtabs()).rstrip()
        try:
            if len(line) > 10 * MOST_COLUMNS:
                raise Problem("animation.too_wide", limit=MOST_COLUMNS)
            if separator := _SEPARATOR.fullmatch(line):
                frames.append(Frame(_milliseconds(separator[1]), ()))
            elif _LIKE_A_SEPARATOR.fullmatch(line):
                raise Problem("animation.bad_time", low=SHORTEST_MS, high=LONGEST_MS)
            elif line and frames:
                frames[-1] = _with_row(frames[-1], line)
            elif title := _TITLE.match(line):
                check_version(int(title[1]), VERSION)
            elif paint := _PAINT.fullmatch(line):
                how = Paint(one_of(paint[2], COLOURS), paint[1].lower() == "solid")
                paints.update(dict.fromkeys("".join(paint[3].split()), how))
        except Problem as problem:
            problem.line = number
            raise
    if not any(frame.rows for frame in frames):
        raise Problem("animation.no_frames")
    return Animation(paints, tuple(frames))


def format_animation(animation: Animation) -> str:
    lines = [f"# blastdeck animation {VERSION}"]
    for paint in dict.fromkeys(animation.paints.values()):
        chars = "".join(char for char, each in animation.paints.items() if each == paint)
        lines.append(f"{'solid' if paint.solid else 'ink'} {paint.colour} {chars}")
    for frame in animation.frames:
        lines += [f"--- {frame.milliseconds} ms", *(row or EMPTY_ROW for row in frame.rows)]
    return "\n".join(lines) + "\n"


def _milliseconds(text: str) -> int:
    if not (text.isdecimal() and SHORTEST_MS <= int(text) <= LONGEST_MS):
        raise Problem("animation.bad_time", low=SHORTEST_MS, high=LONGEST_MS)
    return int(text)


def _with_row(frame: Frame, line: str) -> Frame:
    if width(line) > MOST_COLUMNS:
        raise Problem("animation.too_wide", limit=MOST_COLUMNS)
    if len(frame.rows) == MOST_ROWS:
        raise Problem("animation.too_tall", limit=MOST_ROWS)
    return frame._replace(rows=(*frame.rows, "" if line == EMPTY_ROW else line))
