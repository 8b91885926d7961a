"""A Bomber match on the screen: countdown, play, a moment's afterglow, scoreboard."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import cast

from bomber.rules.grid import Direction
from bomber.rules.match import Match
from bomber.rules.pieces import Event
from bomber.rules.ruleset import TICKS_PER_SECOND
from bomber.rules.view import View
from bomber.ui.controls import Controls, controls_for, key_names
from bomber.ui.field import BLINK_TICKS, LARGE, SMALL, draw_field, flame_phase
from bomber.ui.overlays import draw_countdown, draw_markers, draw_scoreboard
from bomber.ui.panel import PANEL_COLUMNS, PANEL_ROWS, draw_panel
from common.language import tr
from common.session import Session
from common.terminal.canvas import Canvas
from common.terminal.events import PRESS, Key
from common.ui.labels import seat_label
from common.ui.stage import Venue
from common.ui.widgets import Hint, draw_hints, hint, key_label, keys_label

_FOOTER_ROWS = 2
_BEATS_A_NUMBER = 40
_BEATS_BEFORE_SKIPPING = 45  # the bomb key of someone who has just been hit must not skip
_TICKS_A_BEAT_WHILE_SKIPPING = 40
_TICKS_BETWEEN_STATES = 2 * BLINK_TICKS  # a bot changes its mind faster than anyone can read
_SKIP_KEYS = ("enter", "space")


class Phase(Enum):
    COUNTDOWN = auto()
    PLAY = auto()
    AFTERGLOW = auto()
    SCOREBOARD = auto()
    FINISHED = auto()


_BEATS = {Phase.COUNTDOWN: 3 * _BEATS_A_NUMBER, Phase.AFTERGLOW: 60, Phase.SCOREBOARD: 180}


class BomberStage:
    def __init__(self, session: Session, venue: Venue) -> None:
        self._session, self._venue = session, venue
        self._match = cast(Match, session.match)
        self._controls: dict[int, Controls] = {}
        if not venue.is_replay:
            self._controls = controls_for(
                session.setup.humans, venue.bindings, venue.settings.glide
            )
            session.players.update(self._controls)
        self._states: dict[int, str] = {}
        self._facing: dict[int, Direction] = {}
        self._enter(Phase.SCOREBOARD if self._match.round_is_over else Phase.COUNTDOWN)

    @property
    def is_finished(self) -> bool:
        return self._phase == Phase.FINISHED

    def delay(self) -> float:
        return 1 / TICKS_PER_SECOND

    def beat(self) -> bool:
        self._beats += 1
        if self._phase == Phase.PLAY:
            return self._play()
        for controls in self._controls.values():
            controls.forget_taps()
        if self._beats >= _BEATS[self._phase]:
            self._leave_phase()
        return self._beats % 20 == 0

    def press(self, key: Key, now: float) -> bool:
        if self._may_skip() and key.name in _SKIP_KEYS and key.motion == PRESS:
            self._is_skipping = True
        has_releases = self._venue.terminal.reports_releases
        can_act = [each.press(key, now, has_releases) for each in self._controls.values()]
        return any(can_act) and self._phase == Phase.PLAY

    def drop_keys(self) -> None:
        for controls in self._controls.values():
            controls.drop_keys()

    def summary(self, seat: int) -> str:
        if self._match.terms.rounds > 1:
            return tr("bomber.summary_rounds", wins=self._match.wins(seat))
        fighter = self._match.view(seat).me
        return tr("bomber.summary", lives=fighter.lives, score=fighter.score)

    def draw(self, canvas: Canvas, hints: Sequence[Hint]) -> None:
        view = self._match.view(0)
        columns, rows = LARGE.of(view.grid)
        fits = columns + PANEL_COLUMNS <= canvas.width and rows + _FOOTER_ROWS <= canvas.height
        scale = LARGE if fits else SMALL
        columns, rows = scale.of(view.grid)
        height = max(rows, PANEL_ROWS)
        screen = canvas.centred(canvas.width, height + _FOOTER_ROWS)
        left = (canvas.width - columns - PANEL_COLUMNS) // 2
        field = screen.region(left, (height - rows) // 2, columns, rows)
        draw_field(field, view, scale, self._facing, self._venue.settings.may_flash)
        panel = screen.region(left + columns, 0, PANEL_COLUMNS, min(height, 30))
        draw_panel(panel, view, self._match, self._session.setup.players, self._states)
        draw_hints(
            screen, height, [hint("enter", "skip_round")] if self._may_skip() else self._key_hints()
        )
        draw_hints(screen, height + 1, hints)
        if self._phase == Phase.COUNTDOWN:
            draw_countdown(field, 3 - self._beats // _BEATS_A_NUMBER)
            draw_markers(field, view, scale, self._marker_texts())
        elif self._phase == Phase.SCOREBOARD:
            seconds = 1 + (_BEATS[self._phase] - self._beats - 1) // TICKS_PER_SECOND
            draw_scoreboard(canvas, self._match, self._session.setup.players, seconds)

    def _enter(self, phase: Phase) -> None:
        if phase == Phase.COUNTDOWN and self._venue.is_replay:
            phase = Phase.PLAY
        self._phase, self._beats = phase, 0
        self._beats_without_humans = 0
        self._is_skipping = False

    def _leave_phase(self) -> None:
        if self._phase == Phase.COUNTDOWN:
            self._enter(Phase.PLAY)
        elif self._phase == Phase.AFTERGLOW:
            self._enter(Phase.FINISHED if self._match.outcome else Phase.SCOREBOARD)
        else:
            self._session.advance()
            self._facing.clear()
            self.drop_keys()
            self._enter(Phase.COUNTDOWN)

    def _play(self) -> bool:
        before = self._match.view(0)
        events: Sequence[Event] = ()
        for _ in range(_TICKS_A_BEAT_WHILE_SKIPPING if self._is_skipping else 1):
            events = self._session.advance()
            if self._match.round_is_over:
                self._enter(Phase.AFTERGLOW)
                return True
        for event in events:
            if event.kind == "step" and event.seat is not None:
                came_from = before.fighters[event.seat].cell
                self._facing[event.seat] = before.grid.direction(came_from, event.cell) or "down"
        if not self._controls.keys() & self._match.due():
            self._beats_without_humans += 1
        after = self._match.view(0)
        if after.tick % _TICKS_BETWEEN_STATES == 0:
            self._note_states()
        is_blink = after.tick % BLINK_TICKS == 0
        return bool(events) or is_blink or self._is_skipping or _flames(before) != _flames(after)

    def _note_states(self) -> None:
        for seat, player in self._session.players.items():
            if state := getattr(player, "state", None):
                self._states[seat] = tr(f"bot_state.{state.name.lower()}")

    def _may_skip(self) -> bool:
        return not self._venue.is_replay and self._beats_without_humans > _BEATS_BEFORE_SKIPPING

    def _key_hints(self) -> list[Hint]:
        hints = []
        for seat, controls in self._controls.items():
            who = f"{seat_label(seat)} " if len(self._controls) > 1 else ""
            for key_set in controls.key_sets:
                walking, bomb = key_names(self._venue.bindings, key_set)
                hints += [Hint(walking, who + tr("hint.walk")), Hint(bomb, tr("hint.bomb"))]
        return hints

    def _marker_texts(self) -> dict[int, str]:
        texts = {}
        for seat, controls in self._controls.items():
            walking, bomb = key_names(self._venue.bindings, controls.key_sets[0])
            texts[seat] = f"{keys_label(walking)} + {key_label(bomb[0])}"
        return texts


def _flames(view: View) -> list[int]:
    return [flame_phase(view, flame) for flame in view.flames]
