"""Continue: the matches that were left unfinished."""

from functools import partial
from pathlib import Path

from common.language import tr
from common.problem import Problem
from common.storage.recordings import Recording
from common.storage.saves import delete_save, read_save, resume, save_files
from common.terminal.events import Key
from common.ui.app import App
from common.ui.match import MatchScene
from common.ui.menu import confirm, tell
from common.ui.recent import MatchList
from common.ui.widgets import hint


class KeptMatches(MatchList):
    def __init__(self, app: App) -> None:
        hints = [hint("enter", "continue"), hint("x", "delete")]
        super().__init__(app, tr("menu.continue"), hints, tr("kept.none"))
        for path in save_files():
            self.add(path, lambda path: read_save(path).recording, partial(self._resume, path))

    def press(self, key: Key) -> None:
        if key.name in ("x", "delete") and self.entries:
            path = list(self.entries)[self.index]
            confirm(self.app, tr("kept.delete"), lambda: self._delete(path))
        else:
            super().press(key)

    def _resume(self, path: Path, _recording: Recording) -> None:
        try:
            scene = MatchScene(self.app, resume(path, self.app.games), resumed_from=path)
        except Problem as problem:
            tell(self.app, str(problem))
        else:
            self.app.go_home(scene)
            scene.interrupt()

    def _delete(self, path: Path) -> None:
        with self.app.attempt("unsaved.cleanup"):
            delete_save(path)
            del self.entries[path]


def show(app: App) -> None:
    app.push(KeptMatches(app))
