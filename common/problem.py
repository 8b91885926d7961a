"""The one kind of error that is meant for a player's eyes."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from common.cells import printable, shorten
from common.language import tr, tr_name


class Problem(Exception):
    """Something the player can put right. It holds a key, and becomes a sentence when shown.

    Whoever knows more adds it on the way up: the `field` of a table, the `line`, the `path`.
    """

    exit_code = 2

    def __init__(self, key: str, /, line: int | None = None, **values: object) -> None:
        super().__init__(key)
        self.key = key
        self.values = values
        self.line = line
        self.path: Path | None = None
        self.field: tuple[str, ...] = ()

    def at(self, *field: str) -> "Problem":
        self.field = (*field, *self.field)
        return self

    def __str__(self) -> str:
        values = {name: shorten(str(value)[:400], 200) for name, value in self.values.items()}
        text = tr(self.key, **values)
        if self.field:
            text = tr("file.in_field", field=shorten(".".join(self.field), 60), cause=text)
        if self.path and self.line:
            text = tr("file.in_line", path=self.path, line=self.line, cause=text)
        elif self.path:
            text = tr("file.in_file", path=self.path, cause=text)
        return printable(text)


class Failure(Problem):
    """The request was sound, but running it failed."""

    exit_code = 1


@contextmanager
def about(path: Path) -> Iterator[None]:
    """Names `path` in any problem raised inside, and turns the system's errors into problems."""
    try:
        yield
    except Problem as problem:
        problem.path = problem.path or path
        raise
    except OSError as error:
        refusal = Problem("file.system", reason=system_reason(error))
        refusal.path = path
        raise refusal from error


def system_reason(error: OSError) -> str:
    code = errno.errorcode.get(error.errno or 0, "")
    known = tr_name("errno", code)
    return known if known != code else error.strerror or str(error)
