"""The keyboard as one or two players."""

from bomber.rules.grid import DIRECTIONS, Direction
from bomber.rules.pieces import Command
from bomber.rules.ruleset import TICKS_PER_SECOND
from bomber.rules.view import View
from bomber.ui.steering import Steering
from common.terminal.events import PRESS, RELEASE, Key
from common.ui.bindings import Bindings

ACTIONS: Bindings = {
    "p1_up": ("w",),
    "p1_left": ("a",),
    "p1_down": ("s",),
    "p1_right": ("d",),
    "p1_bomb": ("space", "f"),
    "p2_up": ("up",),
    "p2_left": ("left",),
    "p2_down": ("down",),
    "p2_right": ("right",),
    "p2_bomb": ("enter",),
}
KEY_SETS = ("p1", "p2")


class Controls:
    """One human's seat."""

    def __init__(self, bindings: Bindings, key_sets: tuple[str, ...], glide: bool) -> None:
        self.key_sets = key_sets
        self._directions: dict[str, Direction] = {
            key: direction
            for each in key_sets
            for direction in DIRECTIONS
            for key in bindings[f"{each}_{direction}"]
        }
        self._bomb_keys = [key for each in key_sets for key in bindings[f"{each}_bomb"]]
        self._glide = glide
        self._now = 0.0
        self._can_step = True
        self.drop_keys()

    def drop_keys(self) -> None:
        self._steering = Steering(self._glide)
        self._steps_before_bomb: int | None = None

    def forget_taps(self) -> None:
        """During the countdown keys may be held, but nothing is saved up."""
        self._steering.taps.clear()
        self._steps_before_bomb = None
        self._now += 1 / TICKS_PER_SECOND

    def press(self, key: Key, now: float, has_releases: bool) -> bool:
        """Takes every key, the rival's too. Returns whether this seat can act on it at once."""
        self._now = now
        direction = self._directions.get(key.name)
        if key.motion == RELEASE:
            if direction and has_releases:
                self._steering.key_up(direction)
            return False
        if direction and has_releases:
            self._steering.key_down(direction, key.motion != PRESS, self._can_step)
        elif direction:
            self._steering.key_typed(direction, now, self._can_step)
        else:
            self._steering.other_key_typed(now)
        if key.name in self._bomb_keys:
            # Typed after a tap that still waits, the bomb is meant for the cell after that step.
            self._steps_before_bomb = 0 if has_releases else len(self._steering.taps)
            return True
        return bool(direction and self._can_step and self._steering.taps)

    def decide(self, view: View) -> Command | None:
        taps = self._steering.taps
        wants_bomb = self._steps_before_bomb is not None and not (self._steps_before_bomb and taps)
        move = self._steering.next_step(view.is_open, self._now) if view.can_step else None
        if wants_bomb:
            self._steps_before_bomb = None
        elif move and self._steps_before_bomb:
            self._steps_before_bomb -= 1
        self._can_step = not move and view.tick + 1 >= view.me.ready_at
        self._now += 1 / TICKS_PER_SECOND  # between keys, the ticks are our clock
        bomb = wants_bomb and view.can_drop
        return Command(move, bomb) if move or bomb else None


def controls_for(seats: list[int], bindings: Bindings, glide: bool) -> dict[int, Controls]:
    """A lone human may use either set of keys."""
    key_sets = [KEY_SETS] if len(seats) == 1 else [(each,) for each in KEY_SETS]
    return {
        seat: Controls(bindings, sets, glide) for seat, sets in zip(seats, key_sets, strict=False)
    }


def key_names(bindings: Bindings, key_set: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """A set's keys for walking, in the order W A S D, and for the bomb."""
    walking = (bindings[f"{key_set}_{each}"][0] for each in ("up", "left", "down", "right"))
    return tuple(walking), bindings[f"{key_set}_bomb"]
