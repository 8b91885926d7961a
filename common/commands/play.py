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


def open_screen(
    games: Games, preferences: Preferences, first: Callable[[App], Scene] | None = None
) -> None:
    """Shows the menu, with the `first` scene on top of it."""
    app = None
    try:
        with open_terminal() as terminal:
            app = App(terminal, games, preferences)
            app.push(Launcher(app))
            if first:
                app.push(first(app))
            app.run()
    finally:
        for warning in app.unseen_warnings if app else ():
            complain(warning)
