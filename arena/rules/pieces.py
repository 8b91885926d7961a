"""The small values that a duel is made of."""

from typing import Literal, NamedTuple


class Move(NamedTuple):
    kind: Literal["match", "lay"]
    card: str


class Event(NamedTuple):
    """Something that both players saw. `seat` is whose turn it was.

    turn       `amount` is the round
    match      `card` from the hand met one on the table; combo: the same, after a flip
    lay        `card` went from the hand to the table
    flip       `card` went from the deck to the table after a match; fill: after a turn
    damage     the rival lost `amount` health and `absorbed` shield
    heal       `amount` is what was really gained; shield and refund likewise
    draw       `amount` cards went from the deck to the hand
    reshuffle  `amount` discards became the deck
    """

    kind: Literal[
        "turn", "match", "combo", "lay", "flip", "fill", "damage", "heal", "shield", "refund",
        "draw", "reshuffle",
    ]  # fmt: skip
    seat: int
    card: str = ""
    amount: int = 0
    absorbed: int = 0
