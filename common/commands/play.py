"""The commands that open the game screen."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from common.commands.dispatch import complain
from common.game import Games
from common.storage.settings import Preferences
from common.terminal.device import open_terminal
from common.ui.app import App
from common.ui.launcher import Launcher
from common.ui.scene import Scene

if TYPE_CHECKING:
    from common.commands.parser import Request


def run(request: "Request", games: Games, preferences: Preferences) -> None:
    """Goes straight into a match."""
    from common.commands.parser import requested_setup
    from common.session import Session
    from common.ui.match import MatchScene

    setup = requested_setup(request, games)
    open_screen(games, preferences, lambda app: MatchScene(app, Session(setup)))


def open_screen(games: Games, preferences: Preferences, *on_top: Callable[[App], Scene]) -> None:
    """Shows the menu, and perhaps another scene on top of it."""
    app = None
    try:
        with open_terminal() as terminal:
            app = App(terminal, games, preferences)
            app.run(Launcher, *on_top)
    finally:
        for warning in app.unseen_warnings if app else ():
            complain(warning)
