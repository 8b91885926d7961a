"""What a seat may know: not the rival's hand, and not the order of the deck."""

from collections.abc import Mapping
from typing import NamedTuple

from arena.rules.effects import Effect, resolve
from arena.rules.pieces import Event, Move
from arena.rules.ruleset import Rules


class View(NamedTuple):
    """`hand`, `table` and `discards` count every class in play, in the rules' order."""

    you: int
    turn: int
    round: int
    rules: Rules
    actions_left: int
    health: tuple[int, ...]
    shield: tuple[int, ...]
    hand: Mapping[str, int]
    table: Mapping[str, int]
    discards: Mapping[str, int]
    deck_count: int
    rival_hand_count: int
    history: tuple[Event, ...]

    @property
    def rival(self) -> int:
        return 1 - self.you

    def matches(self) -> list[str]:
        return [card for card, held in self.hand.items() if held and self.table[card]]

    def legal(self) -> list[Move]:
        lays = [Move("lay", card) for card, held in self.hand.items() if held]
        return [Move("match", card) for card in self.matches()] + lays

    def preview(self, card: str) -> Effect:
        """What matching `card` now would do. The match is counted before any refund."""
        return resolve(
            self.rules.cards[card],
            missing_health=self.rules.health - self.health[self.you],
            rival_health=self.health[self.rival],
            rival_shield=self.shield[self.rival],
            actions_used=self.rules.actions - self.actions_left + 1,
        )
