"""The settings screen."""

from functools import partial
from typing import get_args

from common.language import tr
from common.storage.settings import Settings
from common.terminal.canvas import Canvas, Style
from common.ui.app import App
from common.ui.labels import seat_label
from common.ui.menu import MenuScene, Row, cycled
from common.ui.rebinding import RebindingScene
from common.ui.themes import DIM, seat_badge
from common.ui.widgets import draw_page, draw_paragraph, hint

_FIELDS = ("language", "theme", "symbols", "animation", "glide")


class SettingsScene(MenuScene):
    def rows(self) -> list[Row]:
        rows = [
            Row(
                tr(f"settings.{field}"),
                value=tr(f"setting_value.{str(getattr(self.app.settings, field)).lower()}"),
                change=partial(self._change, field),
                note=tr(f"settings.{field}_note"),
            )
            for field in _FIELDS
        ]
        for game in (load() for load in self.app.games.values()):
            if game.actions:
                label = tr("settings.keys", game=tr(f"game.{game.name}"))
                rebind = partial(self.app.push, RebindingScene(self.app, game))
                rows.append(Row(label, rebind, note=tr("settings.keys_note")))
        return rows

    def draw(self, canvas: Canvas) -> None:
        hints = [hint("up down", "move"), hint("left right", "change"), hint("enter", "choose")]
        body = draw_page(canvas, tr("menu.settings"), [*hints, hint("escape", "back")])
        self.draw_rows(body.region(15, 1, 46, 8), label_cells=22)
        draw_paragraph(body.region(15, 9, 46, 6), 0, self.selected().note, DIM)
        _draw_sample(body.region(15, 16, 46, 1))

    def _change(self, field: str, step: int) -> None:
        options = get_args(Settings.__annotations__[field]) or (False, True)
        self.app.change_settings(
            **{field: cycled(options, getattr(self.app.settings, field), step)}
        )


def _draw_sample(canvas: Canvas) -> None:
    x = canvas.text(0, 0, tr("settings.sample"), DIM) + 1
    for seat in range(4):
        x = canvas.text(x + 1, 0, f" {seat_label(seat)} ", seat_badge(seat))
    for symbol, colour in (("★", "green"), ("♥", "red"), ("♠", "text"), ("███░", "cyan")):
        x = canvas.text(x + 2, 0, symbol, Style(colour))


def show(app: App) -> None:
    app.push(SettingsScene(app))
