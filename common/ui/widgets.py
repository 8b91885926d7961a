"""Pieces of screen that more than one scene draws."""

from collections.abc import Sequence
from typing import NamedTuple

from common.cells import width, wrap
from common.language import tr, tr_name
from common.terminal.canvas import PLAIN, Canvas, Style
from common.ui.themes import ACCENT, DIM, LINE, STRONG

COLUMNS, ROWS = 80, 24  # every screen fits into this
SINGLE, DOUBLE = "┌─┐│└┘", "╔═╗║╚╝"


class Hint(NamedTuple):
    """One entry of a footer. If it names a single key, a click on it presses that key."""

    keys: tuple[str, ...]
    text: str


def hint(keys: str, what: str) -> Hint:
    return Hint(tuple(keys.split()), tr(f"hint.{what}"))


def key_label(name: str) -> str:
    label = tr_name("key", name)
    return label.upper() if len(label) == 1 else label


def keys_label(keys: Sequence[str]) -> str:
    labels = [key_label(key) for key in keys]
    return ("" if all(len(label) == 1 for label in labels) else "/").join(labels)


def draw_hints(canvas: Canvas, y: int, hints: Sequence[Hint]) -> None:
    labels = [keys_label(each.keys) for each in hints]
    sizes = [width(label) + 1 + width(each.text) for label, each in zip(labels, hints, strict=True)]
    gap = max(1, min(3, (canvas.width - sum(sizes)) // max(1, len(hints) - 1)))
    x = max(0, (canvas.width - sum(sizes) - gap * (len(hints) - 1)) // 2)
    for label, each, size in zip(labels, hints, sizes, strict=True):
        if len(each.keys) == 1:
            canvas.hotspot(x, y, size, 1, each.keys[0])
        canvas.text(canvas.text(x, y, label, ACCENT) + 1, y, each.text, DIM)
        x += size + gap


def draw_frame(canvas: Canvas, style: Style = LINE, pieces: str = SINGLE) -> None:
    top_left, across, top_right, side, bottom_left, bottom_right = list(pieces)
    inner = canvas.width - 2
    canvas.text(0, 0, top_left + across * inner + top_right, style)
    for y in range(1, canvas.height - 1):
        canvas.text(0, y, side + " " * inner + side, style)
    canvas.text(0, canvas.height - 1, bottom_left + across * inner + bottom_right, style)


def draw_box(canvas: Canvas, columns: int, rows: int, title: str = "") -> Canvas:
    """A framed box in the middle, over whatever is there. Returns its inside."""
    box = canvas.centred(columns + 4, rows + 2)
    draw_frame(box, Style("accent"), DOUBLE)
    if title:
        box.centre(0, f" {title} ", ACCENT)
    return box.region(2, 1, columns, rows)


def draw_page(canvas: Canvas, title: str, hints: Sequence[Hint]) -> Canvas:
    """A title above and the keys below. Returns the 76 by 20 cells between them."""
    page = canvas.centred(COLUMNS, ROWS)
    page.text(0, 0, "─" * COLUMNS, LINE)
    page.centre(0, f" {title} ", STRONG)
    page.text(0, ROWS - 2, "─" * COLUMNS, LINE)
    draw_hints(page, ROWS - 1, hints)
    return page.region(2, 2, COLUMNS - 4, ROWS - 4)


def draw_paragraph(
    canvas: Canvas, y: int, text: str, style: Style = PLAIN, centred: bool = False
) -> int:
    """Returns the row below it."""
    for line in wrap(text, canvas.width):
        canvas.text((canvas.width - width(line)) // 2 if centred else 0, y, line, style)
        y += 1
    return y
