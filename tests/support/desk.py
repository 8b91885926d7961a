"""The whole program in this process, on a make-believe terminal with a make-believe clock."""

from common.session import Session
from common.storage.settings import Preferences
from common.terminal.events import PRESS, Change, Click, Key, key_for
from common.ui.app import App
from common.ui.launcher import Launcher
from common.ui.match import MatchScene
from tests.support.matches import GAMES, setup_of


class Desk:
    """Plays the part of the terminal, and of someone sitting at it."""

    encoding = "utf-8"
    symbols_fit = True

    def __init__(self, size=(80, 24), releases=False, **settings):
        self.reports_releases = releases
        self.canvas = None
        self.paintings = 0
        self.now = 1000.0
        self._size = size
        self._pending = []
        self._until = self.now
        self.app = App(self, GAMES, Preferences(**settings), clock=lambda: self.now)
        self.app.push(Launcher(self.app))
        self.wait(0)

    def size(self):
        return self._size

    def read(self, timeout):
        events, self._pending = self._pending, []
        if not events:
            wanted = self._until if timeout is None else self.now + timeout + 1e-9
            self.now = max(self.now, min(self._until, wanted))
        return events

    def show(self, canvas, look):
        self.canvas, self.look = canvas, look
        self.paintings += 1

    def listen(self, held_keys):
        self.held_keys = held_keys

    def suspend(self):
        pass

    def start(self, game, *players, **options):
        self.session = Session(setup_of(game, *players, **options))
        self.app.go_home(MatchScene(self.app, self.session))
        return self.wait(0)

    def wait(self, seconds):
        self._until = self.now + seconds
        while self._pending or self.now < self._until:
            self.app.turn()
        self.app.turn()  # draws what the last turn changed
        return self

    def wait_for(self, text, seconds=30):
        for _ in range(seconds * 10):
            if text in self.text:
                return self
            self.wait(0.1)
        raise AssertionError(f"{text!r} did not appear:\n{self.text}")

    def send(self, *events):
        self._pending += events
        return self.wait(0)

    def press(self, *names, gap=0.2, motion=PRESS):
        for name in names:
            self.send(key_for(name, motion) if len(name) == 1 else Key(name, motion)).wait(gap)
        return self

    def choose(self, label):
        """Walks down a menu to a row and presses Enter."""
        for _ in range(20):
            if f"► {label}" in self.text:
                return self.press("enter")
            self.press("down", gap=0)
        raise AssertionError(f"no row {label!r}:\n{self.text}")

    def click(self, text):
        y, line = next((y, line) for y, line in enumerate(self.canvas.lines()) if text in line)
        return self.send(Click(line.index(text), y))

    def resize(self, columns, rows):
        self._size = columns, rows
        return self.send(Change("resized"))

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.canvas.lines())

    @property
    def cell(self):
        """Where the players of a Bomber match stand."""
        view = self.session.match.view(0)
        return [view.grid.xy(fighter.cell) for fighter in view.fighters]

    def blow_up(self, bomb_key="enter"):
        """Has one human sit on bombs until the round is over."""
        while not self.session.match.round_is_over:
            self.press(bomb_key, gap=0.5)
        return self

    def play_cards(self):
        """Plays the first legal move, again and again, to the end."""
        match = self.session.match
        while not match.outcome:
            view = match.view(match.due()[0])
            if self.app.top.wake_at() is not None:
                self.press("x", gap=0.01)
            elif "▲" not in self.text and "·" not in self.text:  # the curtain
                self.press("enter", gap=0)
            else:
                self.press("enter" if view.matches() else "l", gap=0)
        return self
