"""One game of cards: where every card is, and what a move does to that."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from arena.rules.effects import resolve
from arena.rules.pieces import Event, Move
from arena.rules.ruleset import Rules
from common.chance import Dice
from common.game import KNOCKOUT, IllegalCommand, Outcome

ROUNDS = "rounds"
DECK = "deck"

Pile = dict[str, int]


@dataclass
class Duel:
    deck: list[str]  # the top card is the last
    hands: list[Pile]
    table: Pile
    discards: Pile
    health: list[int]
    shield: list[int]
    first: int
    turn: int
    round: int
    actions_used: int
    history: list[Event]
    outcome: Outcome | None
    dice: Dice


def deal(rules: Rules, cards: list[str], first: int, dice: Dice) -> Duel:
    deck = list(cards)

    def take(count: int) -> Pile:
        pile = dict.fromkeys(rules.classes, 0)
        for _ in range(count):
            pile[deck.pop()] += 1
        return pile

    hands = [take(rules.starting_hand), take(rules.starting_hand)]
    return Duel(
        deck=deck,
        hands=hands,
        table=take(rules.starting_table),
        discards=take(0),
        health=[rules.health] * 2,
        shield=[0 if seat == first else rules.second_player_shield for seat in range(2)],
        first=first,
        turn=first,
        round=1,
        actions_used=0,
        history=[Event("turn", first, amount=1)],
        outcome=None,
        dice=dice,
    )


def apply(duel: Duel, rules: Rules, move: Move) -> list[Event]:
    hand = duel.hands[duel.turn]
    if duel.outcome or not hand.get(move.card):
        raise IllegalCommand(move)
    if move.kind == "match" and not duel.table[move.card]:
        raise IllegalCommand(move)
    events = list(_match(duel, rules, move.card) if move.kind == "match" else _lay(duel, move.card))
    turn_is_over = move.kind == "lay" or duel.actions_used >= rules.actions
    # A loop, because with every card on the table the next hand may be empty too.
    while not duel.outcome and (turn_is_over or not any(duel.hands[duel.turn].values())):
        events += _end_turn(duel, rules)
        turn_is_over = False
    _end_if_deck_is_spent(duel, rules)
    duel.history += events
    return events


def _lay(duel: Duel, card: str) -> Iterator[Event]:
    duel.hands[duel.turn][card] -= 1
    duel.table[card] += 1
    yield Event("lay", duel.turn, card)


def _match(duel: Duel, rules: Rules, card: str) -> Iterator[Event]:
    duel.actions_used += 1
    yield from _fire(duel, rules, card, "match")
    if duel.outcome:
        return
    yield from _restock(duel, rules)
    if duel.deck:
        flipped = duel.deck.pop()
        duel.table[flipped] += 1
        yield Event("flip", duel.turn, flipped)
        if duel.hands[duel.turn][flipped]:
            yield from _fire(duel, rules, flipped, "combo")


def _fire(duel: Duel, rules: Rules, key: str, how: Literal["match", "combo"]) -> Iterator[Event]:
    seat, rival, card = duel.turn, 1 - duel.turn, rules.cards[key]
    duel.hands[seat][key] -= 1
    duel.table[key] -= 1
    duel.discards[key] += 2
    yield Event(how, seat, key)
    effect = resolve(
        card,
        missing_health=rules.health - duel.health[seat],
        rival_health=duel.health[rival],
        rival_shield=duel.shield[rival],
        actions_used=duel.actions_used,
    )
    if card.damage:
        duel.shield[rival] -= effect.absorbed
        duel.health[rival] -= effect.damage
        yield Event("damage", seat, key, effect.damage, effect.absorbed)
        if duel.health[rival] == 0:
            duel.outcome = Outcome(KNOCKOUT, seat)
            return
    if card.heal:
        duel.health[seat] += effect.heal
        yield Event("heal", seat, key, effect.heal)
    if card.shield:
        duel.shield[seat] += effect.shield
        yield Event("shield", seat, key, effect.shield)
    if card.actions:
        duel.actions_used -= effect.refund
        yield Event("refund", seat, key, effect.refund)


def _end_turn(duel: Duel, rules: Rules) -> Iterator[Event]:
    yield from _refill_hand(duel, rules)
    for _ in range(rules.table_minimum - sum(duel.table.values())):
        yield from _restock(duel, rules)
        if duel.deck:
            card = duel.deck.pop()
            duel.table[card] += 1
            yield Event("fill", duel.turn, card)
    _end_if_deck_is_spent(duel, rules)
    round_is_over = duel.turn != duel.first
    if not duel.outcome and round_is_over and duel.round == rules.round_limit:
        duel.outcome = _on_health(duel, ROUNDS)
    if not duel.outcome:
        duel.round += round_is_over
        duel.turn, duel.actions_used = 1 - duel.turn, 0
        yield Event("turn", duel.turn, amount=duel.round)


def _refill_hand(duel: Duel, rules: Rules) -> Iterator[Event]:
    hand = duel.hands[duel.turn]
    short = rules.refill_below - sum(hand.values())
    wanted = (rules.refill_cards or short) if short > 0 else 0
    while wanted:
        yield from _restock(duel, rules)
        drawn = min(wanted, len(duel.deck))
        if not drawn:
            return
        for _ in range(drawn):
            hand[duel.deck.pop()] += 1
        wanted -= drawn
        yield Event("draw", duel.turn, amount=drawn)


def _restock(duel: Duel, rules: Rules) -> Iterator[Event]:
    """Comes before every card taken from the deck."""
    if not duel.deck and rules.empty_deck == "reshuffle" and any(duel.discards.values()):
        duel.deck = [card for card in rules.classes for _ in range(duel.discards[card])]
        duel.discards = dict.fromkeys(rules.classes, 0)
        duel.dice.shuffle(duel.deck)
        yield Event("reshuffle", duel.turn, amount=len(duel.deck))


def _end_if_deck_is_spent(duel: Duel, rules: Rules) -> None:
    if not duel.outcome and not duel.deck and rules.empty_deck == "end":
        duel.outcome = _on_health(duel, DECK)


def _on_health(duel: Duel, reason: str) -> Outcome:
    is_even = duel.health[0] == duel.health[1]
    return Outcome(reason, None if is_even else duel.health.index(max(duel.health)))
