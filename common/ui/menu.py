"""A list of rows to choose from, and the small boxes made of one."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from common.cells import pad, shorten, width, wrap
from common.language import tr
from common.terminal.canvas import PLAIN, Canvas
from common.terminal.events import Key
from common.ui.app import App
from common.ui.scene import Scene
from common.ui.themes import CHOSEN, DIM, STRONG
from common.ui.widgets import draw_box, draw_hints, draw_paragraph, hint

T = TypeVar("T")

STEPS = {"up": -1, "w": -1, "wheel_up": -1, "down": 1, "s": 1, "tab": 1, "wheel_down": 1}
TURNS = {"left": -1, "a": -1, "right": 1, "d": 1}


class Row(NamedTuple):
    label: str
    choose: Callable[[], None] | None = None
    value: str = ""
    change: Callable[[int], None] | None = None  # is given -1 or 1
    note: str = ""


def cycled(options: Sequence[T], current: T, step: int) -> T:
    at = options.index(current) + step if current in options else 0
    return options[at % len(options)]


class MenuScene(Scene):
    """Rows are asked for each time, so they always show the present values and language."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.index = 0

    def rows(self) -> list[Row]:
        raise NotImplementedError

    def back(self) -> None:
        self.app.pop()

    def selected(self) -> Row:
        rows = self.rows()
        self.index = min(self.index, len(rows) - 1)
        return rows[self.index]

    def press(self, key: Key) -> None:
        name, _, place = key.name.partition("@")  # a click says which row it was on
        if place.isdecimal():
            self.index = int(place)
        row = self.selected()
        if name in STEPS:
            self.index = (self.index + STEPS[name]) % len(self.rows())
        elif name in TURNS and row.change:
            row.change(TURNS[name])
        elif name in ("enter", "space") and row.choose:
            row.choose()
        elif name in ("enter", "space") and row.change:
            row.change(1)
        elif name == "escape":
            self.back()

    def draw_rows(self, canvas: Canvas, label_cells: int = 0) -> None:
        """Values stand `label_cells` from the left. A long list scrolls."""
        rows = self.rows()
        first = max(0, min(self.index - canvas.height // 2, len(rows) - canvas.height))
        for y, row in enumerate(rows[first : first + canvas.height]):
            index = first + y
            is_chosen = index == self.index
            label = shorten(f"{'►' if is_chosen else ' '} {row.label}", canvas.width)
            canvas.text(0, y, pad(label, canvas.width), CHOSEN if is_chosen else PLAIN)
            canvas.hotspot(0, y, canvas.width, 1, f"{'right' if row.change else 'enter'}@{index}")
            if row.value:
                cells = canvas.width - label_cells - 5
                canvas.text(
                    label_cells + 2, y, shorten(row.value, cells), CHOSEN if is_chosen else STRONG
                )
            if row.change:
                canvas.text(label_cells, y, "◄", CHOSEN if is_chosen else DIM)
                canvas.text(canvas.width - 2, y, "►", CHOSEN if is_chosen else DIM)
                canvas.hotspot(label_cells - 1, y, 3, 1, f"left@{index}")


class Dialog(MenuScene):
    """A box with some text and a few answers. Whatever the answer, it closes first."""

    is_overlay = True

    def __init__(self, app: App, title: str, text: str, answers: Sequence[Row]) -> None:
        super().__init__(app)
        self._title, self._text, self._answers = title, text, answers

    def rows(self) -> list[Row]:
        return [Row(row.label, self._closing_first(row.choose)) for row in self._answers]

    def draw(self, canvas: Canvas) -> None:
        columns = max(40, min(64, width(self._text)))
        lines = len(wrap(self._text, columns)) + 1 if self._text else 0
        box = draw_box(canvas, columns, lines + len(self.rows()) + 3, self._title)
        draw_paragraph(box, 1, self._text)
        self.draw_rows(box.region((columns - 28) // 2, lines + 1, 28, len(self.rows())))
        hints = [hint("up down", "move"), hint("enter", "choose"), hint("escape", "back")]
        draw_hints(box, box.height - 1, hints)

    def _closing_first(self, action: Callable[[], None] | None) -> Callable[[], None]:
        def choose() -> None:
            self.app.pop()
            if action:
                action()

        return choose


def tell(app: App, text: str) -> None:
    app.push(Dialog(app, tr("dialog.problem"), text, [Row(tr("dialog.ok"))]))


def confirm(app: App, question: str, action: Callable[[], None]) -> None:
    answers = [Row(tr("dialog.no")), Row(tr("dialog.yes"), action)]
    app.push(Dialog(app, tr("dialog.sure"), question, answers))
