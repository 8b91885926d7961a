"""The states of a bot's machine, most urgent first."""

from enum import Enum, auto


class State(Enum):
    ESCAPE = auto()  # a blast or a wall will reach it, and there is a way out
    WAIT_EXPLOSION = auto()  # there is no way out yet, or pending blasts bar its way
    ATTACK_PLAYER = auto()  # a rival is near, or it has had enough of idling
    FETCH_ITEMS = auto()  # an item or a crate is worth the walk
    IDLE = auto()  # it patrols
