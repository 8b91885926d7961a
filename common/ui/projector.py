"""Plays animations, one after the other, and rests on the last frame."""

from itertools import accumulate, groupby

from common.cells import width
from common.language import tr
from common.problem import Problem
from common.storage.animations import ANIMATIONS, Animation, read_animation
from common.terminal.canvas import PLAIN, Canvas, Style
from common.ui.app import App


class Projector:
    def __init__(self, app: App, *names: str) -> None:
        self._app = app
        animations = [_load(app, name) for name in names]
        self._frames = [(each, frame) for each in animations for frame in each.frames]
        seconds = (frame.milliseconds / 1000 * app.settings.pace for _, frame in self._frames)
        self._starts = list(accumulate(seconds, initial=app.now))
        self._index = 0 if app.settings.may_flash else len(self._frames) - 1

    @property
    def is_done(self) -> bool:
        return self._index == len(self._frames) - 1

    def wake_at(self) -> float | None:
        return None if self.is_done else self._starts[self._index + 1]

    def update(self) -> None:
        while not self.is_done and self._app.now >= self._starts[self._index + 1]:
            self._index += 1
            self._app.redraw()

    def skip(self) -> None:
        self._index = len(self._frames) - 1

    def draw(self, canvas: Canvas) -> None:
        animation, frame = self._frames[self._index]
        # Sized by all frames together, or a picture that grows would wander.
        columns = max(width(row) for each in animation.frames for row in each.rows)
        screen = canvas.centred(columns, max(len(each.rows) for each in animation.frames))
        for y, row in enumerate(frame.rows):
            x = 0
            for paint, run in groupby(row, animation.paints.get):
                style = (
                    Style(paint.colour, paint.colour if paint.solid else "night")
                    if paint
                    else PLAIN
                )
                x = screen.text(x, y, "".join(run), style)


def _load(app: App, name: str) -> Animation:
    try:
        return read_animation(ANIMATIONS.find(name))
    except Problem as problem:
        app.warn(tr("animation.replaced", cause=problem))
        return read_animation(ANIMATIONS.built_in()[name])
