"""Reads text however an editor saved it, and writes it all or not at all."""

import codecs
import os
import re
import stat
from contextlib import suppress
from pathlib import Path

from common.problem import Problem, about

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_text(path: Path, limit: int) -> str:
    with about(path):
        text = decode(read_bytes(path, limit))
        if not text.strip():
            raise Problem("file.empty")
        return text


def read_bytes(path: Path, limit: int) -> bytes:
    # Opening a pipe or a device could wait for ever.
    if not stat.S_ISREG(path.stat().st_mode):
        raise Problem("file.not_a_file")
    with path.open("rb") as file:
        data = file.read(limit + 1)
    if len(data) > limit:
        raise Problem("file.too_large", limit=limit // 1024)
    return data


def decode(data: bytes) -> str:
    """The text in `data`, with plain newlines and no byte order mark."""
    for encoding in _likely_encodings(data):
        with suppress(UnicodeError):
            text = data.decode(encoding)
            if "\0" not in text:
                return tidy(text)
    raise Problem("file.not_text")


def tidy(text: str) -> str:
    # Ctrl-Z is how old DOS tools end a file.
    return re.sub(r"\r+\n?", "\n", text.replace("\ufeff", "").rstrip("\x1a"))


def is_wide_encoding(data: bytes) -> bool:
    return _likely_encodings(data)[0] != "utf-8"


def _likely_encodings(data: bytes) -> list[str]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return [encoding]
    start = data[:400]
    if start.count(0) > len(start) // 4:  # UTF-16 without its mark
        return ["utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"]
    # "Renée" from a Western Windows is valid Big5 too, but has none of its everyday characters.
    if re.search(rb"[\xa1-\xc6][\x40-\x7e\xa1-\xfe]|[\xa1-\xfe]{2}", data):
        return ["utf-8", "cp950", "cp1252"]
    return ["utf-8", "cp1252"]


def check_version(found: int, supported: int) -> None:
    if found > supported:
        raise Problem("file.newer", found=found, supported=supported)


def write_atomically(path: Path, data: bytes) -> None:
    """Afterwards `path` holds either all of `data` or just what it held before."""
    with about(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        target = Path(os.path.realpath(path))  # a link stays a link
        draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
        try:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
