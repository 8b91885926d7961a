"""A duel as the shared layer drives it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from string import ascii_lowercase
from typing import Annotated, Any, NamedTuple

from arena.rules.duel import Duel, apply, deal
from arena.rules.pieces import Event, Move
from arena.rules.ruleset import Rules
from arena.rules.view import View
from common.chance import Dice, derive
from common.game import FORFEIT, IllegalCommand, Outcome
from common.problem import Problem
from common.schema import Between, Json, dump


class Terms(NamedTuple):
    rules: Rules
    first: Annotated[int, Between(0, 1)] = 0
    rules_name: str = ""
    built_in: bool = False


@dataclass
class State:
    dealt: list[str]
    duel: Duel


class Match:
    def __init__(self, terms: Terms, state: State) -> None:
        self.terms = terms
        self._state = state
        self._duel = state.duel
        self._letters = dict(zip(terms.rules.classes, ascii_lowercase, strict=False))

    @staticmethod
    def start(terms: Terms, seed: int, cards: list[str] | None = None) -> "Match":
        """`cards` is the shuffled deck, dealt from its end."""
        if cards is None:
            cards = terms.rules.full_deck()
            Dice(derive(seed, "deal")).shuffle(cards)
        elif sorted(cards) != sorted(terms.rules.full_deck()):
            raise Problem("file.damaged").at("dealt")
        duel = deal(terms.rules, cards, terms.first, Dice(derive(seed, "rules")))
        return Match(terms, State(cards, duel))

    @property
    def outcome(self) -> Outcome | None:
        return self._duel.outcome

    @property
    def length(self) -> float:
        return self._duel.round

    def due(self) -> list[int]:
        return [] if self.outcome else [self._duel.turn]

    def view(self, seat: int) -> View:
        duel, rules = self._duel, self.terms.rules
        return View(
            seat,
            duel.turn,
            duel.round,
            rules,
            rules.actions - duel.actions_used,
            tuple(duel.health),
            tuple(duel.shield),
            dict(duel.hands[seat]),
            dict(duel.table),
            dict(duel.discards),
            len(duel.deck),
            sum(duel.hands[1 - seat].values()),
            tuple(duel.history),
        )

    def advance(self, commands: Mapping[int, Move], forfeits: Collection[int] = ()) -> list[Event]:
        turn = self._duel.turn
        if turn in forfeits:
            self._duel.outcome = Outcome(FORFEIT, 1 - turn)
            return []
        if turn not in commands:
            raise IllegalCommand("there is no passing")
        return apply(self._duel, self.terms.rules, commands[turn])

    def score(self, seat: int) -> int:
        duel, rules = self._duel, self.terms.rules
        has_won = duel.outcome is not None and duel.outcome.winner == seat
        not_begun = rules.round_limit - duel.round if has_won else 0
        return rules.points_per_health * duel.health[seat] + rules.points_per_round * not_begun

    def tallies(self, seat: int) -> dict[str, int]:
        return {}

    def encode(self, command: Move) -> str:
        letter = self._letters[command.card]
        return letter if command.kind == "match" else letter.upper()

    def decode(self, letter: str) -> Move:
        for card, known in self._letters.items():
            if known == letter.lower():
                return Move("match" if letter.islower() else "lay", card)
        raise IllegalCommand(letter)

    def dealt(self) -> list[Any]:
        return list(self._state.dealt)

    def essence(self) -> object:
        duel = self._duel
        piles = [[pile[card] for card in self._letters] for pile in (*duel.hands, duel.table)]
        return duel.round, duel.turn, duel.actions_used, duel.health, duel.shield, piles

    def snapshot(self) -> Json:
        return dict(dump(self._state))
