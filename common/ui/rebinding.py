"""Choosing other keys for a game's actions."""

from functools import partial

from common.game import AnyGame
from common.language import tr
from common.problem import Problem
from common.terminal.canvas import Canvas
from common.terminal.events import Key
from common.ui.app import App
from common.ui.bindings import Bindings, action_label, bind
from common.ui.menu import MenuScene, Row
from common.ui.stage import bindings_in_force
from common.ui.themes import ALARM
from common.ui.widgets import draw_page, draw_paragraph, hint, key_label


class RebindingScene(MenuScene):
    def __init__(self, app: App, game: AnyGame) -> None:
        super().__init__(app)
        self._game = game
        self._asking_for: str | None = None
        self._refusal = ""

    def rows(self) -> list[Row]:
        bindings = bindings_in_force(self.app, self._game)
        rows = []
        for action in self._game.actions:
            keys = " / ".join(map(key_label, bindings[action]))
            value = tr("keys.press") if action == self._asking_for else keys
            rows.append(Row(action_label(action), partial(self._ask, action), value))
        return [*rows, Row(tr("keys.reset"), partial(self._store, {}))]

    def press(self, key: Key) -> None:
        self._refusal = ""
        if self._asking_for is None:
            super().press(key)
        elif key.name == "escape":
            self._asking_for = None
        else:
            self._rebind(self._asking_for, key.name)

    def draw(self, canvas: Canvas) -> None:
        hints = [hint("up down", "move"), hint("enter", "rebind"), hint("escape", "back")]
        title = tr("settings.keys", game=tr(f"game.{self._game.name}"))
        body = draw_page(canvas, title, [hint("escape", "cancel")] if self._asking_for else hints)
        self.draw_rows(body.region(15, 1, 46, 12), label_cells=22)
        draw_paragraph(body, 15, self._refusal, ALARM, centred=True)

    def _ask(self, action: str) -> None:
        self._asking_for = action

    def _rebind(self, action: str, key: str) -> None:
        bindings = bindings_in_force(self.app, self._game)
        own = {each: keys for each, keys in bindings.items() if keys != self._game.actions[each]}
        own.pop(action, None)  # goes last, so that a clash names the other action
        try:
            bind(self._game, own | {action: (key,)})
        except Problem as problem:
            self._refusal = str(problem)
        else:
            self._store(own | {action: (key,)})
            self._asking_for = None

    def _store(self, own: Bindings) -> None:
        self.app.change_settings(keys=self.app.settings.keys | {self._game.name: dict(own)})
