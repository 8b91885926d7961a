"""The title and the main menu."""

import importlib
from collections.abc import Callable

from common.language import tr
from common.storage.folders import files_in, saves_folder
from common.terminal.canvas import Canvas
from common.terminal.events import Key
from common.ui.app import App
from common.ui.menu import MenuScene, Row
from common.ui.projector import Projector
from common.ui.themes import DIM
from common.ui.widgets import COLUMNS, ROWS, draw_hints, hint


class Launcher(MenuScene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._title = Projector(app, "title")
        self._has_saves = False

    def shown(self) -> None:
        had_saves, self._has_saves = self._has_saves, bool(files_in(saves_folder(), ".json"))
        last_game = self.app.settings.last.get("menu", {}).get("game", "")
        if self._has_saves != had_saves:
            self.index = 0
        if self.index == 0 and not self._has_saves and last_game in self.app.games:
            self.index = list(self.app.games).index(last_game)

    def covered(self) -> None:
        self._title.skip()

    def rows(self) -> list[Row]:
        def row(name: str, action: Callable[[], None]) -> Row:
            return Row(tr(f"menu.{name}"), action, note=tr(f"menu.{name}_note"))

        games = [
            Row(tr(f"game.{name}"), self._opener("setup", name), note=tr(f"tagline.{name}"))
            for name in self.app.games
        ]
        return [
            *([row("continue", self._opener("kept"))] if self._has_saves else []),
            *games,
            row("leaderboard", self._opener("leaderboard")),
            row("replays", self._opener("recent")),
            row("help", self._opener("help")),
            row("settings", self._opener("settings")),
            row("quit", self.app.pop),
        ]

    def press(self, key: Key) -> None:
        self._title.skip()
        if key.name == "q":
            self.app.pop()
        elif key.name == "?":
            self._opener("help")()
        else:
            super().press(key)

    def back(self) -> None:
        self.index = len(self.rows()) - 1  # one Esc too many must not end the program

    def wake_at(self) -> float | None:
        return self._title.wake_at()

    def update(self) -> None:
        self._title.update()

    def draw(self, canvas: Canvas) -> None:
        page = canvas.centred(COLUMNS, ROWS)
        self._title.draw(page.region(0, 0, COLUMNS, 12))
        self.draw_rows(page.region(27, 12, 26, 8))
        page.centre(21, self.selected().note, DIM)
        draw_hints(page, 23, [hint("up down", "move"), hint("enter", "choose"), hint("q", "quit")])

    def _opener(self, screen: str, *arguments: str) -> Callable[[], None]:
        """Screens are imported when first opened, which halves the time to this menu."""
        return lambda: importlib.import_module(f"common.ui.{screen}").show(self.app, *arguments)
