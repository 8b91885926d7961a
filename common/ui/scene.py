"""One screen, or a box on top of one. The loop calls a scene; a scene never waits."""

from typing import TYPE_CHECKING

from common.terminal.canvas import Canvas
from common.terminal.events import RELEASE, Event, Key

if TYPE_CHECKING:
    from common.ui.app import App


class Scene:
    is_overlay = False  # the scene below shows around it
    wants_held_keys = False

    def __init__(self, app: "App") -> None:
        self.app = app

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def handle(self, event: Event) -> None:
        if isinstance(event, Key) and event.motion != RELEASE:
            self.press(event)
            self.app.redraw()

    def press(self, key: Key) -> None:
        """A key went down, or repeated."""

    def wake_at(self) -> float | None:
        """When `update` is next needed. A still scene says None, and costs nothing."""
        return None

    def update(self) -> None:
        """Time has passed; it is `app.now`."""

    def shown(self) -> None:
        """It has come to the top."""

    def covered(self) -> None:
        """Another scene has come on top of it."""

    def interrupt(self) -> None:
        """The player cannot see the screen now, so whatever runs should pause."""

    def close(self) -> None:
        """It is going away, perhaps with the whole program: the last chance to store anything."""
