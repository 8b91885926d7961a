"""Tables and progress bars, by rich. It is slow to import, so only those who print them do."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from common.cells import printable
from common.problem import Failure


def require_rich() -> None:
    try:
        import rich  # noqa: F401 - only to see that it is there
    except ImportError:
        raise Failure("cli.no_rich", python=sys.executable) from None


def print_table(
    title: str, headings: Sequence[str], rows: Sequence[Sequence[object]], ascii_only: bool
) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    lines = box.ASCII2 if ascii_only else box.ROUNDED
    table = Table(title=Text(title, "bold"), box=lines, collapse_padding=True)
    for heading, sample in zip(headings, rows[0], strict=True):
        is_number = isinstance(sample, int | float)
        table.add_column(heading, justify="right" if is_number else "left", overflow="fold")
    for row in rows:
        table.add_row(*(Text(printable(str(cell))) for cell in row))  # Text reads no markup
    is_piped = not sys.stdout.isatty() and "COLUMNS" not in os.environ
    console = Console(width=200 if is_piped else None)
    with console.capture() as rendered:  # rich would answer a closed pipe with exit code 1
        console.print(table)
    print(rendered.get(), end="")


@contextmanager
def progress_bar(label: str, total: int) -> Iterator[Callable[[], None]]:
    """Gives a function to call after each step. Shown only if standard error is a screen."""
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task(label, total=total)
        yield lambda: progress.advance(task)
