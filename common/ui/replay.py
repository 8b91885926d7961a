"""Watching a recording: pause, step, faster, slower and from the start."""

from common.language import tr
from common.playback import rewind, verify
from common.problem import Problem
from common.storage.recordings import Recording
from common.terminal.canvas import Canvas
from common.terminal.events import Key
from common.ui.app import App
from common.ui.labels import verdict
from common.ui.menu import tell
from common.ui.scene import Scene
from common.ui.stage import Metronome, venue_for
from common.ui.widgets import Hint, hint

SPEEDS = (0.25, 0.5, 1, 2, 4, 8)
_SHORTEST_FRAME = 1 / 60  # at speed, several beats share one picture
_FASTER = {"up": 1, "+": 1, "=": 1, "down": -1, "-": -1}


class ReplayScene(Scene):
    """Give it a recording that `verify` has passed."""

    def __init__(self, app: App, recording: Recording) -> None:
        super().__init__(app)
        self._recording = recording
        self._speed = SPEEDS.index(1)
        self._rewind()

    def _rewind(self) -> None:
        self._session = rewind(self._recording, self.app.games)
        game = self._session.setup.game
        self._stage = game.stage(self._session, venue_for(self.app, game, is_replay=True))
        self._metronome = Metronome(self.app, self._stage)
        self._is_paused = False

    def interrupt(self) -> None:
        self._is_paused = True

    def press(self, key: Key) -> None:
        if key.name in ("space", "enter", "p"):
            self._is_paused = not self._is_paused
            self._metronome.restart()
        elif key.name in ("right", "."):
            self._step()
        elif key.name in _FASTER:
            self._speed = max(0, min(self._speed + _FASTER[key.name], len(SPEEDS) - 1))
        elif key.name in ("r", "left", "home"):
            self._rewind()
        elif key.name in ("escape", "q"):
            self.app.pop()
        self._metronome.speed = SPEEDS[self._speed]

    def _step(self) -> None:
        self._is_paused = True
        while not self._stage.is_finished and not self._stage.beat():
            pass  # on to the next thing that can be seen

    def wake_at(self) -> float | None:
        due = None if self._is_paused else self._metronome.next_beat()
        return due and max(due, self.app.now + _SHORTEST_FRAME)

    def update(self) -> None:
        if not self._is_paused and not self._stage.is_finished:
            self._metronome.run()
            if self._stage.is_finished:
                self.app.redraw()

    def draw(self, canvas: Canvas) -> None:
        leaving = [hint("r", "restart"), hint("escape", "back")]
        if self._stage.is_finished:
            self._stage.draw(canvas, [Hint((), verdict(self._session)), *leaving])
            return
        playing = [
            hint("space", "play" if self._is_paused else "pause"),
            hint("right", "step"),
            Hint(("up", "down"), tr("hint.speed", speed=SPEEDS[self._speed])),
        ]
        self._stage.draw(canvas, playing + leaving)


def watch(app: App, recording: Recording) -> None:
    try:
        verify(recording, app.games)
    except Problem as problem:
        tell(app, str(problem))
    else:
        app.push(ReplayScene(app, recording))
