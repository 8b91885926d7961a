"""Before a match: who plays, on what and by which rules, with a preview."""

from functools import partial
from typing import Any

from common.chance import fresh_seed
from common.game import AnyGame, Option
from common.language import tr, tr_name
from common.problem import Problem
from common.session import Setup
from common.storage.rulebook import loose_rules_files, rulebook_for
from common.terminal.canvas import Canvas
from common.terminal.events import Key
from common.ui.app import App
from common.ui.bindings import HELP_KEY
from common.ui.choices import NOBODY, last_options, last_players, seat_choices
from common.ui.help import HelpScene
from common.ui.labels import player_label
from common.ui.match import start_match
from common.ui.menu import MenuScene, Row, cycled
from common.ui.themes import ALARM, DIM
from common.ui.widgets import COLUMNS, ROWS, draw_page, draw_paragraph, hint


class SetupScene(MenuScene):
    def __init__(self, app: App, game: AnyGame) -> None:
        super().__init__(app)
        self._game = game
        self._seats = last_players(app, game)
        self._options = last_options(app, game)
        self._terms: Any = None
        self._problem: Problem | None = None
        self._prepare()

    @property
    def _players(self) -> tuple[str, ...]:
        return tuple(name for name in self._seats if name != NOBODY)

    def rows(self) -> list[Row]:
        seats = [
            Row(
                tr("player.default_name", n=seat + 1),
                self._start,
                player_label(name),
                partial(self._change_seat, seat),
                tr(f"{self._game.name}_level.{name}"),
            )
            for seat, name in enumerate(self._seats)
        ]
        options = [
            Row(
                tr(f"option.{option.name}"),
                self._start,
                tr_name(f"{option.name}_name", self._options[option.name]),
                partial(self._change_option, option),
                self._note(option),
            )
            for option in self._game.options
        ]
        start = Row(tr("setup.start"), self._start, note=tr(f"tagline.{self._game.name}"))
        return [
            start,
            *seats,
            *options,
            Row(tr("menu.help"), self._help, note=tr("menu.help_note")),
        ]

    def press(self, key: Key) -> None:
        if key.name == HELP_KEY:
            self._help()
        else:
            super().press(key)

    def draw(self, canvas: Canvas) -> None:
        hints = [hint("up down", "move"), hint("left right", "change"), hint("enter", "start")]
        hints += [hint(HELP_KEY, "help"), hint("escape", "back")]
        body = draw_page(canvas, tr(f"game.{self._game.name}"), hints)
        self.draw_rows(body.region(0, 1, 30, 10), label_cells=14)
        draw_paragraph(body.region(2, 12, 28, 8), 0, self.selected().note, DIM)
        preview = canvas.centred(COLUMNS, ROWS).region(35, 1, 44, 21)
        if self._problem:
            draw_paragraph(preview, 2, str(self._problem), ALARM)
        else:
            self._game.preview(preview, self._terms)

    def _note(self, option: Option) -> str:
        key = f"{option.name}_{self._options[option.name]}"
        note = tr_name(f"{self._game.name}_option", key)
        return tr(f"option.{option.name}_note") if note == key else note

    def _change_seat(self, seat: int, step: int) -> None:
        others = self._seats[:seat] + self._seats[seat + 1 :]
        self._seats[seat] = cycled(seat_choices(self._game, seat, others), self._seats[seat], step)
        self._prepare()

    def _change_option(self, option: Option, step: int) -> None:
        self._options[option.name] = cycled(option.choices(), self._options[option.name], step)
        self._prepare()

    def _prepare(self) -> None:
        try:
            self._terms, self._problem = self._game.prepare(self._options, len(self._players)), None
        except Problem as problem:
            self._problem = problem

    def _help(self) -> None:
        if not self._problem:
            self.app.push(HelpScene(self.app, self._game, self._terms))

    def _start(self) -> None:
        self._prepare()  # the player may have been editing a file while looking at its preview
        if self._problem:
            return
        seats = {f"p{seat + 1}": name for seat, name in enumerate(self._seats)}
        self.app.remember(self._game.name, seats | self._options)
        self.app.remember("menu", {"game": self._game.name})
        start_match(self.app, Setup(self._game, self._terms, self._players, fresh_seed()))


def show(app: App, game: str) -> None:
    # A rules file that no game takes for its own would otherwise be missing without a word.
    for path in loose_rules_files():
        try:
            rulebook_for(path, [load().rulebook for load in app.games.values()])
        except Problem as problem:
            app.warn(str(problem))
    app.push(SetupScene(app, app.games[game]()))
