"""A duel on the screen: whose hand is shown, when the computer moves, and what a key means."""

from collections.abc import Sequence
from typing import cast

from arena.rules.match import Match
from arena.rules.view import View
from arena.ui.controls import Controls
from arena.ui.pages import SCROLLS, draw_curtain, draw_whole_log, scrolled
from arena.ui.tabletop import Tabletop, draw_message
from arena.ui.unfolding import Unfolding
from arena.ui.words import card_name, describe_outcome
from common.language import tr
from common.session import Session
from common.terminal.canvas import Canvas, Style
from common.terminal.events import RELEASE, Key
from common.ui.stage import Venue
from common.ui.themes import ALARM
from common.ui.widgets import Hint, draw_hints, hint

_THINKING_SECONDS = 0.3
_AFTERGLOW_SECONDS = 0.8
_LOG_KEYS = ("tab", "page_up", "wheel_up")


class ArenaStage:
    def __init__(self, session: Session, venue: Venue) -> None:
        self.is_finished = False
        self._session, self._settings = session, venue.settings
        self._match = cast(Match, session.match)
        self._humans = [] if venue.is_replay else session.setup.humans
        self._controls = Controls()
        session.players.update(dict.fromkeys(self._humans, self._controls))
        self._unfolding = Unfolding(self._match.view(next(iter(session.setup.humans), 0)))
        self._has_curtain = len(self._humans) == 2
        self._is_hurrying = False
        self._log_lines_back: int | None = None  # set while the whole log is open
        self._settle()

    @property
    def _view(self) -> View:
        return self._unfolding.shown

    @property
    def _awaits_human(self) -> bool:
        return (
            not (self._unfolding.event or self._match.outcome) and self._view.turn in self._humans
        )

    def delay(self) -> float | None:
        if self._log_lines_back is not None:
            return None
        if self._unfolding.event:
            return self._unfolding.frame_seconds() * self._settings.pace
        if self._match.outcome:
            return _AFTERGLOW_SECONDS
        if self._awaits_human:
            return 0.0 if self._controls.move else None
        return 0.0 if self._is_hurrying else _THINKING_SECONDS * self._settings.pace

    def beat(self) -> bool:
        if self._unfolding.event:
            self._unfolding.advance()
        elif self._match.outcome:
            self.is_finished = True
        else:
            events = self._session.advance()
            self._unfolding.begin(events, self._match.view(self._view.you))
            self._is_hurrying = self._is_hurrying and bool(events)
            if self._is_hurrying:
                self._unfolding.skip()
        self._settle()
        return True

    def press(self, key: Key, now: float) -> bool:
        name = key.name
        if key.motion == RELEASE or name.startswith("ctrl+"):
            return False
        if self._log_lines_back is not None:
            back = scrolled(self._view, self._log_lines_back, name)
            self._log_lines_back = back if name in SCROLLS else None
        elif name in _LOG_KEYS:
            self._log_lines_back = 0
        elif not self._awaits_human:
            self._skip_ahead(name)
        elif not self._has_curtain:
            self._controls.press(name, self._view)
            self._session.hinted |= self._controls.advice is not None
        elif name == "enter":
            self._has_curtain = False
            self._unfolding = Unfolding(self._match.view(self._view.turn))
            self._settle()
        return True

    def drop_keys(self) -> None:
        self._controls.is_asking = False
        self._log_lines_back = None

    def summary(self, seat: int) -> str:
        health = self._match.view(seat).health[seat]
        outcome = self._match.outcome
        if outcome and outcome.winner == seat:
            return tr("arena.summary_winner", health=health, score=self._match.score(seat))
        return tr("arena.summary", health=health)

    def draw(self, canvas: Canvas, hints: Sequence[Hint]) -> None:
        players = self._session.setup.players
        if self._log_lines_back is not None:
            draw_whole_log(canvas, self._view, self._log_lines_back)
        elif self._has_curtain:
            draw_curtain(canvas, self._view, players, hints)
        else:
            tabletop = Tabletop(canvas)
            chosen = self._controls.chosen if self._awaits_human else None
            tabletop.draw(self._unfolding, players, chosen, self._settings.may_flash)
            if chosen:
                self._draw_prompt(tabletop.message, chosen)
            draw_hints(tabletop.screen, tabletop.screen.height - 1, self._hints(hints))

    def _skip_ahead(self, name: str) -> None:
        was_own_move = self._view.turn in self._humans
        self._unfolding.skip()
        # With a human waiting, the key skips the computer's whole turn.
        self._is_hurrying = len(self._humans) == 1 and not was_own_move
        self._settle()
        # Walking along one's cards need not wait for an animation. Playing one unseen must.
        if name in ("left", "right") and self._awaits_human and not self._has_curtain:
            self._controls.press(name, self._view)

    def _settle(self) -> None:
        if self._awaits_human:
            self._is_hurrying = False
            self._has_curtain |= self._view.turn != self._view.you
            self._controls.settle_on(self._view)

    def _draw_prompt(self, canvas: Canvas, chosen: str) -> None:
        controls, view = self._controls, self._view
        card, name = view.rules.cards[chosen], card_name(view.rules, chosen)
        style = Style(card.colour, bold=True)
        if controls.is_asking:
            draw_message(canvas, tr("arena.still_open"), tr("arena.lay_anyway", card=name), ALARM)
        elif controls.advice and controls.advice.move.card == chosen:
            move, reason = controls.advice
            draw_message(canvas, tr(f"advice.{move.kind}", card=name), tr(f"advice.{reason}"))
        elif view.table[chosen]:
            draw_message(canvas, name, describe_outcome(card, view.preview(chosen)), style)
        else:
            draw_message(
                canvas, name, tr("arena.no_match"), ALARM if controls.was_refused else style
            )

    def _hints(self, scene_hints: Sequence[Hint]) -> list[Hint]:
        if self._controls.is_asking:
            return [hint("enter", "lay"), hint("n", "keep")]
        if self._awaits_human:
            cards = [hint("left right", "card"), hint("enter", "match"), hint("l", "lay")]
            return [*cards, hint("h", "hint"), hint("tab", "log"), *scene_hints]
        return (
            [hint("space", "skip"), hint("tab", "log"), *scene_hints]
            if self._humans
            else [*scene_hints]
        )
