"""A list of matches in files, and the one that the menu's Replays opens."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from common.cells import pad, shorten
from common.language import tr, tr_name
from common.problem import Problem, about
from common.session import Setup
from common.storage.recordings import Recording, read_recording, recording_files
from common.terminal.canvas import Canvas
from common.ui.app import App
from common.ui.labels import local_time, player_label, seat_label
from common.ui.menu import MenuScene, Row, tell
from common.ui.replay import watch
from common.ui.themes import DIM
from common.ui.widgets import Hint, draw_page, draw_paragraph, hint


class MatchList(MenuScene):
    """A file that cannot be read keeps its row, which says what is wrong with it."""

    def __init__(self, app: App, title: str, hints: list[Hint], empty: str) -> None:
        super().__init__(app)
        self.entries: dict[Path, Row] = {}
        self._title, self._hints, self._empty = title, hints, empty

    def add(
        self, path: Path, read: Callable[[Path], Recording], choose: Callable[[Recording], None]
    ) -> None:
        try:
            recording = read(path)
            with about(path):
                note = _terms(recording.setup(self.app.games))
            self.entries[path] = Row(_describe(recording), partial(choose, recording), note=note)
        except Problem as problem:
            label = tr("replay.unreadable", name=path.name)
            self.entries[path] = Row(
                label, partial(tell, self.app, str(problem)), note=str(problem)
            )

    def rows(self) -> list[Row]:
        return list(self.entries.values()) or [Row(tr("dialog.back"), self.back, note=self._empty)]

    def draw(self, canvas: Canvas) -> None:
        hints = [hint("up down", "move"), *self._hints, hint("escape", "back")]
        body = draw_page(canvas, self._title, hints)
        note = self.selected().note
        self.draw_rows(body.region(0, 0, body.width, 16))
        draw_paragraph(body, 17 if self.entries else 7, note, DIM, centred=True)


def _terms(setup: Setup) -> str:
    listing = setup.game.listing(setup.terms)
    names = {"map": listing.map, "rules": listing.rules}
    named = [option.name for option in setup.game.options if option.name in names]
    return "    ".join(
        f"{tr(f'option.{each}')}  {tr_name(f'{each}_name', names[each])}" for each in named
    )


def _describe(recording: Recording) -> str:
    players = tr("player.versus").join(map(player_label, recording.players[:4]))
    ending = ""
    if recording.outcome:
        winner = recording.outcome.winner
        ending = tr("ending.draw") if winner is None else tr("ending.won", seat=seat_label(winner))
    columns = (
        (local_time(recording.date), 16),
        (tr_name("game", recording.game), 18),
        (players, 27),
    )
    return " ".join([*(pad(shorten(text, cells), cells) for text, cells in columns), ending])


def show(app: App) -> None:
    scene = MatchList(app, tr("menu.replays"), [hint("enter", "watch")], tr("replay.none"))
    for path in recording_files():
        scene.add(path, read_recording, partial(watch, app))
    app.push(scene)
