"""Games of cards set up in the middle. A pile is written as words: "mage mage bard"."""

from functools import cache

from arena.content import RULEBOOK
from arena.rules.duel import Duel
from arena.rules.match import Match, State, Terms
from arena.rules.pieces import Move
from common.chance import Dice


@cache
def rules_named(name="duel"):
    return RULEBOOK.read(RULEBOOK.built_in()[name])


def position(
    hand,
    table="",
    *,
    rival="priest",
    deck="bard " * 12,
    discards="",
    health=(100, 100),
    shield=(0, 0),
    used=0,
    round=1,
    first=0,
    history=(),
    rules=None,
):
    """Seat 0 holds `hand` and is to move. The first word of `deck` is its top card."""
    rules = rules or rules_named()

    def pile(text):
        assert set(text.split()) <= set(rules.classes)
        return {card: text.split().count(card) for card in rules.classes}

    duel = Duel(
        deck=deck.split()[::-1],
        hands=[pile(hand), pile(rival)],
        table=pile(table),
        discards=pile(discards),
        health=list(health),
        shield=list(shield),
        first=first,
        turn=0,
        round=round,
        actions_used=used,
        history=list(history),
        outcome=None,
        dice=Dice(1),
    )
    return Match(Terms(rules, first), State([], duel))


def play(game, move):
    """Plays a move such as "match mage" for whoever is due, and returns the events."""
    return game.advance({game.due()[0]: Move(*move.split())})


def words(pile):
    return " ".join(card for card, count in pile.items() for _ in range(count))


def kinds(events):
    return [event.kind for event in events]


def views_of(game, choose):
    """Plays to the end with `choose(view)`, and yields each view before its move."""
    while not game.outcome:
        view = game.view(game.due()[0])
        yield view
        game.advance({view.you: choose(view)})
