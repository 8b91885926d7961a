"""A live match of any game: its clock, pause, help, saving and the way to the result."""

import gc
from pathlib import Path

from common.language import tr
from common.session import Session, Setup
from common.terminal.canvas import Canvas
from common.terminal.events import RELEASE, Change, Event, Key, comes_from_input_method
from common.ui.app import App
from common.ui.bindings import HELP_KEY, PAUSE_KEYS
from common.ui.help import HelpScene
from common.ui.keeper import Keeper
from common.ui.menu import Dialog, Row, confirm
from common.ui.result import ResultScene
from common.ui.scene import Scene
from common.ui.stage import Metronome, venue_for
from common.ui.widgets import hint

_ONE_TICK = 1 / 60


class MatchScene(Scene):
    def __init__(self, app: App, session: Session, resumed_from: Path | None = None) -> None:
        super().__init__(app)
        self.session = session
        game = session.setup.game
        self.wants_held_keys = game.real_time
        self._is_resumed = resumed_from is not None
        self._keeper = Keeper(app, session, resumed_from)
        self._stage = game.stage(session, venue_for(app, game))
        self._metronome = Metronome(app, self._stage)
        self._running_since: float | None = None
        self._saved_at = (session.tape.steps, session.hinted)
        self._last_key_at = 0.0
        self._is_handed_over = False

    def shown(self) -> None:
        self.session.seat_bots(live=True)
        self._running_since = self.app.now
        self._metronome.restart()

    def covered(self) -> None:
        self._count_time()
        self._running_since = None
        self._stage.drop_keys()

    def interrupt(self) -> None:
        self._keeper.save()
        self.app.push(PauseMenu(self.app, self))

    def close(self) -> None:
        try:
            self._count_time()
            self._keeper.save()
            if not self._is_handed_over:
                self._keeper.store_win()
        finally:
            self.session.close()

    def handle(self, event: Event) -> None:
        if event == Change("focus_lost"):
            self._stage.drop_keys()
        if not isinstance(event, Key):
            return
        # A repeat counts too: after a pause, a terminal may call the next press one.
        is_down = event.motion != RELEASE
        if is_down:
            self._last_key_at = self.app.now
        if comes_from_input_method(event):
            self.app.warn(tr("terminal.input_method"), once=False)
        if event.name in PAUSE_KEYS and is_down:
            self.interrupt()
        elif event.name == HELP_KEY and is_down:
            self.show_help()
        elif self._stage.press(event, self.app.now):
            self.app.redraw()
            self._play(early=_ONE_TICK)

    def wake_at(self) -> float | None:
        return self._metronome.next_beat()

    def update(self) -> None:
        self._play()

    def draw(self, canvas: Canvas) -> None:
        self._stage.draw(canvas, [hint("p", "pause"), hint(HELP_KEY, "help")])

    def show_help(self) -> None:
        self.app.push(HelpScene(self.app, self.session.setup.game, self.session.setup.terms))

    def restart(self) -> None:
        def start_again() -> None:
            self._keeper.discard()
            setup = self.session.setup
            start_match(self.app, setup._replace(seed=setup.rematch().seed))

        if self._is_resumed:
            confirm(self.app, tr("pause.restart_kept"), start_again)
        else:
            start_again()

    def _play(self, early: float = 0.0) -> None:
        session = self.session
        self._metronome.run(early)
        self._count_time()
        for forfeit in session.forfeits.values():
            self.app.warn(str(forfeit))
        if session.match.outcome and not self._keeper.recording:
            self._keeper.finish()
            session.close()
        progress = (session.tape.steps, session.hinted)
        if not session.setup.game.real_time and progress != self._saved_at:
            self._saved_at = progress
            self._keeper.save()
        if self._stage.is_finished:
            self._is_handed_over = True
            rematch = session.setup.rematch()
            result = ResultScene(
                self.app, self._keeper, self._stage, lambda: start_match(self.app, rematch)
            )
            result.guard.saw_key(self._last_key_at)
            self.app.go_home(result)

    def _count_time(self) -> None:
        if self._running_since is not None and not self._keeper.recording:
            self.session.seconds += self.app.now - self._running_since
            self._running_since = self.app.now


class PauseMenu(Dialog):
    def __init__(self, app: App, match: MatchScene) -> None:
        super().__init__(app, tr("pause.title"), "", answers=())
        self._match = match

    def rows(self) -> list[Row]:
        return [
            Row(tr("pause.resume"), self.app.pop),
            Row(tr("pause.restart"), self._match.restart),
            Row(tr("pause.help"), self._match.show_help),
            Row(tr("pause.menu"), self.app.go_home),
        ]

    def press(self, key: Key) -> None:
        if key.name in PAUSE_KEYS:
            self.app.pop()
        elif key.name == HELP_KEY:
            self._match.show_help()
        else:
            super().press(key)


def start_match(app: App, setup: Setup) -> None:
    # Frees old bots and Python's spare objects, which otherwise pile up from match to match.
    gc.collect()
    app.go_home(MatchScene(app, Session(setup)))
