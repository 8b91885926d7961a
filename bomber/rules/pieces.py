"""The small values that a round is made of.

Times are tick numbers within the round, not countdowns, so a piece changes only when something
happens to it.
"""

from typing import Literal, NamedTuple

from bomber.rules.grid import Direction
from bomber.rules.ruleset import Item


class Command(NamedTuple):
    """The bomb is dropped before the step. What cannot be done now is ignored."""

    move: Direction | None = None
    bomb: bool = False


class Fighter(NamedTuple):
    cell: int
    lives: int
    capacity: int  # bombs at a time
    range: int
    step_ticks: int
    kick: bool = False
    score: int = 0
    ready_at: int = 0  # the first tick on which it can step again
    safe_until: int = 0  # the first tick on which a flame hurts it again


class Bomb(NamedTuple):
    cell: int
    owner: int
    range: int
    explodes_at: int
    sliding: Direction | None = None
    slides_at: int = 0


class Flame(NamedTuple):
    cell: int
    owner: int
    until: int  # the first tick on which it is out


class FallingWall(NamedTuple):
    cell: int
    lands_at: int


class Event(NamedTuple):
    """`seat` did it or suffered it. For a hit, `by` lists the owners of the flames."""

    kind: Literal[
        "drop", "step", "kick", "slide", "pickup", "explosion", "crate", "hit", "out", "wall",
        "core", "round_over", "new_round",
    ]  # fmt: skip
    cell: int | None = None
    seat: int | None = None
    item: Item | None = None
    by: tuple[int, ...] = ()
