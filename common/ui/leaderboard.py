"""The top ten, narrowed by game, map, rules and opponent."""

from functools import partial

from common.cells import shorten, width
from common.language import tr, tr_name
from common.problem import Problem
from common.storage.leaderboard import leaderboard_path, read_leaderboard, skipped_lines
from common.storage.results import TOP, Result, best_first
from common.terminal.canvas import PLAIN, Canvas, Style
from common.ui.app import App
from common.ui.labels import RESULT_COLUMNS, result_cells
from common.ui.menu import MenuScene, Row, cycled
from common.ui.themes import ACCENT, ALARM, CHOSEN, DIM
from common.ui.widgets import draw_page, draw_paragraph, hint

ALL = ""
_NAMES = {"game": "game", "map": "map_name", "rules": "rules_name", "opponent": "player"}
_CELLS = (5, 16, 6, 6, 7, 7, 8, 10)  # for RESULT_COLUMNS
_NUMBERS = ("place", "score", "time")


class LeaderboardScene(MenuScene):
    def __init__(self, app: App, wanted: dict[str, str], marked: Result | None = None) -> None:
        super().__init__(app)
        self._wanted = dict.fromkeys(_NAMES, ALL) | wanted
        self._marked = marked
        self._problem: Problem | None = None
        self._results: list[Result] = []
        try:
            sheet = read_leaderboard()
            self._results = best_first(sheet.results)
            if skipped := skipped_lines(sheet, leaderboard_path()):
                app.warn(str(skipped))
        except Problem as problem:
            self._problem = problem
        self._listed = self._narrowed()

    def rows(self) -> list[Row]:
        return [
            Row(
                tr(f"column.{field}"),
                value=tr_name(section, self._wanted[field]) or tr("scores.all"),
                change=partial(self._change, field),
            )
            for field, section in _NAMES.items()
        ]

    def draw(self, canvas: Canvas) -> None:
        hints = [hint("up down", "move"), hint("left right", "narrow"), hint("escape", "back")]
        body = draw_page(canvas, tr("menu.leaderboard"), hints)
        self.draw_rows(body.region(18, 0, 40, 4), label_cells=14)
        self.draw_table(body.region(0, 6, body.width, 13))

    def draw_table(self, canvas: Canvas) -> None:
        if self._problem:
            draw_paragraph(canvas, 3, str(self._problem), ALARM, centred=True)
            return
        _draw_line(canvas, 0, [tr(f"column.{column}") for column in RESULT_COLUMNS], DIM)
        if not self._listed:
            canvas.centre(4, tr("scores.empty"), DIM)
        places = list(range(min(TOP, len(self._listed))))
        mine = self._listed.index(self._marked) if self._marked in self._listed else None
        if mine is not None and mine >= TOP:
            places.append(mine)
        for y, place in enumerate(places, 1):
            style = CHOSEN if place == mine else ACCENT if place == 0 else PLAIN
            _draw_line(canvas, y, result_cells(place + 1, self._listed[place]), style)
            if place == mine:
                canvas.text(0, y, "►", style)

    def _change(self, field: str, step: int) -> None:
        if field == "game":
            game = cycled(list(self.app.games), self._wanted[field], step)
            self._wanted = dict.fromkeys(_NAMES, ALL) | {field: game}
        else:
            game = self._wanted["game"]
            present = {getattr(result, field) for result in self._results if result.game == game}
            self._wanted[field] = cycled([ALL, *sorted(present)], self._wanted[field], step)
        self._listed = self._narrowed()

    def _narrowed(self) -> list[Result]:
        listed = self._results
        for field, value in self._wanted.items():
            if value != ALL:
                listed = [result for result in listed if getattr(result, field) == value]
        return listed


def _draw_line(canvas: Canvas, y: int, cells: list[object] | list[str], style: Style) -> None:
    canvas.text(0, y, " " * canvas.width, style)
    x = 0
    for column, room, cell in zip(RESULT_COLUMNS, _CELLS, cells, strict=True):
        text = shorten(str(cell), room)
        canvas.text(x + (room - width(text) if column in _NUMBERS else 0), y, text, style)
        x += room + (2 if column in _NUMBERS and column != "score" else 1)


def show(app: App) -> None:
    last_game = app.settings.last.get("menu", {}).get("game", "")
    app.push(
        LeaderboardScene(
            app, {"game": last_game if last_game in app.games else next(iter(app.games))}
        )
    )
