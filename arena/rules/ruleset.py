"""The cards and every figure of the game, as a rules file gives them."""

from typing import Annotated, Literal, NamedTuple

from common.cells import width
from common.colours import Colour
from common.problem import Problem
from common.schema import Between

MOST_CLASSES = 9
LABEL_CELLS = 6
NAME_CELLS = 20

Strength = Annotated[int, Between(0, 999)]
Count = Annotated[int, Between(0, 99)]
Positive = Annotated[int, Between(1, 99)]


class Card(NamedTuple):
    """A class of card. Without names of its own, it is called what data/lang/ calls its key."""

    copies: Count = 6
    damage: Strength = 0
    piercing: bool = False
    heal: Strength = 0
    shield: Strength = 0
    actions: Annotated[int, Between(0, 9)] = 0
    colour: Colour = "white"
    emblem: str = ""
    name: str = ""
    short: str = ""
    name_zh: str = ""
    short_zh: str = ""

    def check(self) -> None:
        limits = dict.fromkeys(("emblem", "short", "short_zh"), LABEL_CELLS)
        for field, limit in (limits | dict.fromkeys(("name", "name_zh"), NAME_CELLS)).items():
            if width(getattr(self, field)) > limit:
                raise Problem("value.too_wide", limit=limit).at(field)


class Rules(NamedTuple):
    health: Annotated[int, Between(1, 999)]
    second_player_shield: Strength
    actions: Annotated[int, Between(1, 9)]
    round_limit: Positive
    starting_hand: Positive
    starting_table: Count
    table_minimum: Count
    refill_below: Positive
    refill_cards: Count
    empty_deck: Literal["reshuffle", "end"]
    points_per_health: Strength
    points_per_round: Strength
    cards: dict[str, Card]

    @property
    def classes(self) -> list[str]:
        """The classes in play, in the file's order. `copies = 0` takes one out."""
        return [key for key, card in self.cards.items() if card.copies]

    def full_deck(self) -> list[str]:
        return [key for key, card in self.cards.items() for _ in range(card.copies)]

    def check(self) -> None:
        if len(self.classes) > MOST_CLASSES:
            problem = Problem("value.many_classes", found=len(self.classes), limit=MOST_CLASSES)
            raise problem.at("cards", self.classes[MOST_CLASSES])
        needed = 2 * self.starting_hand + self.starting_table
        if len(self.full_deck()) < needed:
            problem = Problem("value.few_cards", found=len(self.full_deck()), needed=needed)
            raise problem.at("starting_hand")
