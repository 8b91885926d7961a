"""The contract between a game's screen and the scenes that run it, live or as a replay."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from common.game import AnyGame
from common.language import tr
from common.problem import Problem
from common.storage.settings import Settings
from common.terminal.canvas import Canvas
from common.terminal.device import Terminal
from common.terminal.events import Key
from common.ui.app import App
from common.ui.bindings import Bindings, bind
from common.ui.widgets import Hint

LONGEST_CATCH_UP = 0.05  # seconds; time lost beyond that is let go, so nothing fast-forwards


class Venue(NamedTuple):
    """What a stage may know of the world outside its match."""

    settings: Settings
    bindings: Bindings
    terminal: Terminal
    is_replay: bool


class Stage(Protocol):
    """Shows a session, in beats: a tick, a number of a countdown, a frame of an animation."""

    @property
    def is_finished(self) -> bool:
        """The match is over and its end has been shown."""

    def delay(self) -> float | None:
        """Seconds from the last beat to the next. None while it waits for a key."""

    def beat(self) -> bool:
        """Returns whether the picture has changed."""

    def press(self, key: Key, now: float) -> bool:
        """Gets repeats and releases too. Returns whether the next beat is wanted at once."""

    def drop_keys(self) -> None:
        """No key counts as held any more."""

    def draw(self, canvas: Canvas, hints: Sequence[Hint]) -> None:
        """`hints` are the scene's own keys, for the end of the footer."""

    def summary(self, seat: int) -> str:
        """How the seat stands, in a few words for the result screen."""


class Metronome:
    """Gives a stage its beats on time."""

    def __init__(self, app: App, stage: Stage) -> None:
        self.speed = 1.0
        self._app, self._stage = app, stage
        self._last_beat = app.now

    def restart(self) -> None:
        self._last_beat = self._app.now

    def next_beat(self) -> float | None:
        delay = None if self._stage.is_finished else self._stage.delay()
        return None if delay is None else self._last_beat + delay / self.speed

    def run(self, early: float = 0.0) -> None:
        """A beat played `early` keeps its place in the schedule, so no time is gained."""
        now = self._app.now
        while (due := self.next_beat()) is not None and due <= now + early:
            self._last_beat = max(due, now - LONGEST_CATCH_UP)
            if self._stage.beat():
                self._app.redraw()


def bindings_in_force(app: App, game: AnyGame) -> Bindings:
    try:
        return bind(game, app.settings.keys.get(game.name, {}))
    except Problem as problem:
        app.warn(tr("keys.ignored", cause=problem))
        return game.actions


def venue_for(app: App, game: AnyGame, is_replay: bool = False) -> Venue:
    return Venue(app.settings, bindings_in_force(app, game), app.terminal, is_replay)
