"""How to play: pages of text, each with a small picture that the game draws."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

from common.game import AnyGame
from common.language import tr
from common.problem import Problem
from common.terminal.canvas import Canvas
from common.terminal.events import Key
from common.ui.app import App
from common.ui.bindings import HELP_KEY
from common.ui.choices import last_options
from common.ui.menu import STEPS, TURNS, Dialog, Row, tell
from common.ui.scene import Scene
from common.ui.stage import venue_for
from common.ui.widgets import draw_page, draw_paragraph, hint

PICTURE_ROWS = 10


class HelpPage(NamedTuple):
    title: str
    text: str
    draw_picture: Callable[[Canvas], None]  # on 76 by PICTURE_ROWS cells


def help_page(
    section: str,
    figures: Mapping[str, object],
    name: str,
    more: list[str],
    draw_picture: Callable[[Canvas], None],
) -> HelpPage:
    """The paragraph `name` and those in `more`, with the figures of the rules filled in."""
    text = "\n".join(tr(f"{section}.{key}", **figures) for key in (name, *more))
    return HelpPage(tr(f"{section}.{name}_title"), text, draw_picture)


class HelpScene(Scene):
    def __init__(self, app: App, game: AnyGame, terms: Any) -> None:
        super().__init__(app)
        self.pages = game.help_pages(terms, venue_for(app, game))
        self._index = 0

    def press(self, key: Key) -> None:
        is_last = self._index == len(self.pages) - 1
        goes_on = key.name in ("enter", "space")
        if key.name in ("escape", "q", HELP_KEY) or (goes_on and is_last):
            self.app.pop()
        else:
            step = (STEPS | TURNS).get(key.name, goes_on)
            self._index = max(0, min(self._index + step, len(self.pages) - 1))

    def draw(self, canvas: Canvas) -> None:
        page = self.pages[self._index]
        title = f"{page.title}  {self._index + 1}/{len(self.pages)}"
        hints = [hint("left", "previous"), hint("right", "next"), hint("escape", "back")]
        body = draw_page(canvas, title, hints)
        page.draw_picture(body.region(0, 0, body.width, PICTURE_ROWS))
        draw_paragraph(body, PICTURE_ROWS + 1, page.text)


def show(app: App) -> None:
    answers = [Row(tr(f"game.{name}"), partial(_show_for, app, name)) for name in app.games]
    app.push(Dialog(app, tr("menu.help"), "", answers))


def _show_for(app: App, name: str) -> None:
    game = app.games[name]()
    try:
        app.push(HelpScene(app, game, game.prepare(last_options(app, game), game.seats.start)))
    except Problem as problem:
        tell(app, str(problem))
