"""From one player's direction keys to steps, with key releases and without."""

from collections import deque
from collections.abc import Callable

from bomber.rules.grid import OPPOSITE, Direction

HOLD_GAP = 0.1  # seconds; keys that come faster than this are the keyboard repeating
HOLD_PRESSES = 3
HOLD_SILENCE = 0.15  # ends a hold
# A hold that is overdue by this many repeats takes no step while it waits to be ended. A step
# takes about as long as HOLD_SILENCE, so most holds would otherwise run one cell too far.
OVERDUE_REPEATS = 2.2


class Steering:
    def __init__(self, glide: bool) -> None:
        self._always_glides = glide
        self.taps: deque[Direction] = deque()
        self._held: list[Direction] = []  # really down, the newest last
        self._gliding: Direction | None = None
        self._repeating: Direction | None = None
        self._presses = 0
        self._pressed_at = self._gap = 0.0

    def key_down(self, direction: Direction, is_repeat: bool, can_step: bool) -> None:
        """For terminals that will also report the release."""
        if direction not in self._held:
            self._held.append(direction)
            self._gliding = self._repeating = None
            if not is_repeat:
                self._tap(direction, can_step)  # a press too short for any tick still counts

    def key_up(self, direction: Direction) -> None:
        if direction in self._held:
            self._held.remove(direction)
        # On Windows a hold may have begun before the console's releases were trusted.
        self._gliding = self._repeating = None

    def key_typed(self, direction: Direction, now: float, can_step: bool) -> None:
        """For terminals that report only presses, and repeat only the last key."""
        is_repeat = direction == self._repeating and now - self._pressed_at < HOLD_GAP
        self._presses = self._presses + 1 if is_repeat else 1
        # Repeats that arrive in a bunch say nothing about the keyboard's rate.
        self._gap = max(now - self._pressed_at, 0.8 * self._gap) if is_repeat else 0.0
        self._repeating, self._pressed_at = direction, now
        if self._gliding == OPPOSITE[direction]:
            self._gliding = None
            self.taps.clear()
        elif self._presses < HOLD_PRESSES:
            if direction != self._gliding:
                self._gliding = direction if self._always_glides else None
                self._tap(direction, can_step)
        elif not self._always_glides:
            self._gliding = None
            if not can_step:
                self.taps.clear()  # those were the start of this hold
        else:
            self._gliding = direction

    def other_key_typed(self, now: float) -> None:
        """It silences a held key, which may well still be down."""
        if self._is_holding(now, HOLD_SILENCE):
            self._gliding = self._repeating
        self._repeating = None

    def next_step(self, is_open: Callable[[Direction], bool], now: float) -> Direction | None:
        while self.taps:
            if is_open(tap := self.taps.popleft()):
                return tap
        if self._gliding and not is_open(self._gliding):
            self._gliding = None
        silence = min(HOLD_SILENCE, max(0.05, OVERDUE_REPEATS * self._gap))
        hold = self._repeating if self._is_holding(now, silence) else None
        wishes = (*reversed(self._held), hold, self._gliding)
        return next((wish for wish in wishes if wish and is_open(wish)), None)

    def _is_holding(self, now: float, silence: float) -> bool:
        return self._presses >= HOLD_PRESSES and now - self._pressed_at < silence

    def _tap(self, direction: Direction, can_step: bool) -> None:
        """One tap may wait its turn. A newer one takes its place, so no backlog builds up."""
        if len(self.taps) > can_step:
            self.taps.pop()
        self.taps.append(direction)
