"""The one loop: draw what changed, sleep until a key or a timer, tell the scene on top."""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from common.cells import wrap
from common.game import Games
from common.language import tr, use_language
from common.problem import Problem
from common.storage.settings import Preferences, Settings
from common.terminal.canvas import Canvas, Style
from common.terminal.device import Terminal
from common.terminal.environment import system_language
from common.terminal.events import RELEASE, Change, Click, Event, Key
from common.terminal.signals import Stopped
from common.terminal.symbols import can_encode
from common.ui.scene import Scene
from common.ui.themes import look_for
from common.ui.widgets import COLUMNS, ROWS, draw_paragraph

WARNING_SECONDS = 7


class App:
    def __init__(
        self,
        terminal: Terminal,
        games: Games,
        preferences: Preferences,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.terminal, self.games = terminal, games
        self.now = clock()
        self._clock = clock
        self.unseen_warnings: list[str] = []
        self._preferences = preferences
        self._scenes: list[Scene] = []
        self._canvas = Canvas(0, 0)
        self._needs_drawing = True
        self._warned: set[str] = set()
        self._banner: list[str] = []
        self._banner_until: float | None = None
        self._choose_language()
        if preferences.problem:
            self.warn(tr("settings.unreadable", cause=preferences.problem))

    @property
    def settings(self) -> Settings:
        return self._preferences.current

    @property
    def top(self) -> Scene:
        return self._scenes[-1]

    def change_settings(self, **changes: Any) -> None:
        with self.attempt("unsaved.settings"):
            self._preferences.change(**changes)
        self._choose_language()

    def remember(self, screen: str, choices: dict[str, str]) -> None:
        known = self.settings.last
        self.change_settings(last=known | {screen: known.get(screen, {}) | choices})

    def push(self, scene: Scene) -> None:
        if self._scenes:
            self.top.covered()
        self._scenes.append(scene)
        scene.shown()
        self.redraw()

    def pop(self) -> None:
        self._close_above(len(self._scenes) - 1)
        if self._scenes:
            self.top.shown()

    def go_home(self, then: Scene | None = None) -> None:
        """Closes all but the menu, and opens `then` on top of that."""
        self._close_above(1)
        if then:
            self.push(then)
        else:
            self.top.shown()

    def redraw(self) -> None:
        self._needs_drawing = True

    def warn(self, text: str, once: bool = True) -> None:
        """Says something in a banner, which does not stop play."""
        if text not in (self._warned if once else self._banner):
            self._warned.add(text)
            self.unseen_warnings.append(text)
            self._banner = [*self._banner[-2:], text]
            self._banner_until = self.now + WARNING_SECONDS
            self.redraw()

    @contextmanager
    def attempt(self, key: str) -> Iterator[None]:
        """A problem inside becomes a warning, in the words of `key`, and the game goes on."""
        try:
            yield
        except Problem as problem:
            self.warn(tr(key, cause=problem))

    def run(self, *openers: Callable[["App"], Scene]) -> None:
        """Opens these scenes, the last on top, and returns once all are closed."""
        try:
            for opener in openers:
                self.push(opener(self))
            while self._scenes:
                self.turn()
        finally:
            self._close_above(0)

    def turn(self) -> None:
        """Once around the loop."""
        if not self._fits():
            self.top.interrupt()
        if self._needs_drawing:
            self._draw()
        alarms = [self.top.wake_at() if self._fits() else None, self._banner_until]
        soonest = min((alarm for alarm in alarms if alarm is not None), default=None)
        events = self.terminal.read(None if soonest is None else max(0, soonest - self._clock()))
        self.now = self._clock()
        for event in events:
            if self._scenes:
                self._route(event)
        if self._banner_until and self.now >= self._banner_until:
            self._banner, self._banner_until = [], None
            self.redraw()
        if self._scenes and self._fits():
            self.top.update()

    def _route(self, event: Event) -> None:
        match event:
            case Key("ctrl+c", motion) if motion != RELEASE:
                raise Stopped
            case Key("ctrl+z", motion) if motion != RELEASE:
                self.top.interrupt()
                self.terminal.suspend()
                self.redraw()
            case Change(what):
                if what == "resumed":
                    self.top.interrupt()
                self.top.handle(event)
                self.redraw()
            case Click(x, y) if key := self._canvas.key_at(x, y):
                self._route(Key(key))
            case _ if self._fits():
                self.top.handle(event)

    def _fits(self) -> bool:
        columns, rows = self.terminal.size()
        return columns >= COLUMNS and rows >= ROWS

    def _draw(self) -> None:
        self._needs_drawing = False
        self._canvas = canvas = Canvas(*self.terminal.size())
        if self._fits():
            bottom = max(at for at, scene in enumerate(self._scenes) if not scene.is_overlay)
            for scene in self._scenes[bottom:]:
                canvas.hotspots.clear()  # only the top scene takes clicks
                scene.draw(canvas)
            self._draw_banner(canvas)
        else:
            need, have = f"{COLUMNS}x{ROWS}", f"{canvas.width}x{canvas.height}"
            text = tr("terminal.too_small", need=need, have=have)
            text = text if len(wrap(text, canvas.width)) <= canvas.height else need
            top = max(0, (canvas.height - len(wrap(text, canvas.width))) // 2)
            draw_paragraph(canvas, top, text, centred=True)
        self.terminal.listen(self.top.wants_held_keys)
        self.terminal.show(canvas, look_for(self.settings, self.terminal.symbols_fit))

    def _draw_banner(self, canvas: Canvas) -> None:
        lines = [line for text in self._banner for line in wrap(text, canvas.width - 2)]
        for y, line in enumerate(lines):
            canvas.text(0, y, f" {line}".ljust(canvas.width), Style("black", "orange", solid=True))
        self.unseen_warnings.clear()

    def _close_above(self, depth: int) -> None:
        with ExitStack() as closing:  # one that fails must not keep the others from saving
            for scene in self._scenes[depth:]:
                closing.callback(scene.close)
            del self._scenes[depth:]
        self.redraw()

    def _choose_language(self) -> None:
        wanted = self.settings.language
        use_language(system_language() if wanted == "auto" else wanted)
        if not can_encode(tr("language.sample"), self.terminal.encoding):
            use_language("en")
            self.warn(tr("terminal.no_chinese", encoding=self.terminal.encoding))
