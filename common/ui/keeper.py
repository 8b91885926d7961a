"""Sees to it that nothing of a live match is lost: its save, its recording and its win."""

from pathlib import Path

from common.game import HUMAN, LEVELS
from common.language import tr
from common.session import Session
from common.storage.leaderboard import add_result
from common.storage.recordings import Recording, add_to_recent, record
from common.storage.results import Result, clean_name
from common.storage.saves import claim_finish, delete_save, save_path, write_save
from common.ui.app import App


def why_unranked(session: Session) -> str | None:
    """The key of the reason, or None for a win that counts."""
    setup, outcome = session.setup, session.match.outcome
    if outcome is None or outcome.winner not in setup.humans:
        return "unranked.no_human_win"
    if len(setup.players) > 2:
        return "unranked.players"
    if not set(setup.players) <= {HUMAN, *LEVELS}:
        return "unranked.opponent"
    if session.hinted:
        return "unranked.hints"
    return setup.game.listing(setup.terms).unranked


class Keeper:
    def __init__(self, app: App, session: Session, resumed_from: Path | None) -> None:
        self.session = session
        self.recording: Recording | None = None  # once the match is over
        self.unranked: str | None = None
        self.win: Result | None = None
        self.win_is_stored = False
        self._app = app
        self._path = resumed_from or save_path(session)
        self._was_saved = resumed_from is not None
        self._may_save = bool(session.setup.humans) and not session.setup.has_outside_bot
        self._win_is_pending = False

    def save(self) -> None:
        if self._may_save and not self.session.match.outcome:
            with self._app.attempt("unsaved.match"):
                write_save(self._path, self.session)
                self._was_saved = True

    def discard(self) -> None:
        self._may_save = False
        if self._was_saved:
            with self._app.attempt("unsaved.cleanup"):
                delete_save(self._path)

    def finish(self) -> None:
        """The match has just ended. A win now waits for its name."""
        self.recording = record(self.session)
        with self._app.attempt("unsaved.recording"):
            add_to_recent(self.recording)
        self.unranked = why_unranked(self.session)
        if self._was_saved and not self.unranked:
            with self._app.attempt("unsaved.cleanup"):
                self.unranked = None if claim_finish(self.session) else "unranked.again"
        self.discard()
        if not self.unranked:
            self.win, self._win_is_pending = self._result(self.recording.date), True

    def store_win(self, name: str = "") -> None:
        """Stores a waiting win, once. Without a name, it goes under the one offered."""
        if not (self.win and self._win_is_pending):
            return
        self._win_is_pending = False
        offered, self.win = self.win.name, self.win._replace(name=clean_name(name) or self.win.name)
        with self._app.attempt("unsaved.win"):
            add_result(self.win)
            self.win_is_stored = True
        if self.win.name != offered:
            self._app.remember("names", {f"p{self._winner() + 1}": self.win.name})

    def _winner(self) -> int:
        outcome = self.session.match.outcome
        assert outcome is not None and outcome.winner is not None
        return outcome.winner

    def _result(self, date: str) -> Result:
        game, terms, players, _ = self.session.setup
        match, seat = self.session.match, self._winner()
        listing = game.listing(terms)
        last_name = clean_name(self._app.settings.last.get("names", {}).get(f"p{seat + 1}", ""))
        return Result(
            date=date,
            game=game.name,
            rules=listing.rules,
            map=listing.map,
            opponent=players[1 - seat],
            name=last_name or tr("player.default_name", n=seat + 1),
            score=match.score(seat),
            seconds=round(match.length if game.real_time else self.session.seconds),
        )
