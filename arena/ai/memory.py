"""What an attentive player can tell about the rival's hand from the public history.

Each of the rival's cards is held as the set of classes that it may still be, oldest card first.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest

from arena.rules.pieces import Event
from arena.rules.view import View

_PAIRED = ("match", "combo")
_FROM_HAND = ("match", "combo", "lay")
_TABLE_CHANGE = {"lay": 1, "flip": 1, "fill": 1, "match": -1, "combo": -1}


def rival_cards(view: View) -> list[set[str]]:
    """Winds the game back to the last reshuffle, or the deal, and follows the rival from there."""
    *earlier, recent = _split_at_reshuffles(view.history)
    table, held = _wind_back(view, recent)
    if earlier:
        cards = _held_at_reshuffle(view, earlier[-1], recent, table, held)
    else:
        cards = [set(view.hand)] * held
    for event, following in zip_longest(recent, recent[1:]):
        if event.seat == view.rival:
            if event.kind in _FROM_HAND:
                _remove(cards, event.card)
            if event.kind == "draw":
                cards += [set(view.hand)] * event.amount
            elif event.kind == "flip" and (following is None or following.kind != "combo"):
                cards = _without(cards, {event.card})
            elif event.kind == "lay":
                # The one guess: few players lay a card while they could match.
                cards = _without(cards, {card for card, count in table.items() if count})
        if event.kind in _TABLE_CHANGE:
            table[event.card] += _TABLE_CHANGE[event.kind]
    return cards


def _split_at_reshuffles(history: Sequence[Event]) -> list[list[Event]]:
    stretches: list[list[Event]] = [[]]
    for event in history:
        if event.kind == "reshuffle":
            stretches.append([])
        else:
            stretches[-1].append(event)
    return stretches


def _wind_back(view: View, events: list[Event]) -> tuple[Counter[str], int]:
    """The table, and the size of the rival's hand, as they were before `events`."""
    table, held = Counter(view.table), view.rival_hand_count
    for event in events:
        if event.kind in _TABLE_CHANGE:
            table[event.card] -= _TABLE_CHANGE[event.kind]
        if event.seat == view.rival:
            held += (event.kind in _FROM_HAND) - (event.amount if event.kind == "draw" else 0)
    return table, held


def _held_at_reshuffle(
    view: View, before: list[Event], since: list[Event], table: Counter[str], held: int
) -> list[set[str]]:
    """With the deck empty, whatever was not on the table or discarded was in someone's hand."""
    discards = Counter(2 * [event.card for event in before if event.kind in _PAIRED])
    in_hands = Counter(view.rules.full_deck()) - table - discards
    played = [e.card for e in since if e.kind in _FROM_HAND and e.seat == view.you]
    # The history does not name our own draws, so any card that we had since may have been ours.
    surely_theirs = in_hands - Counter(view.hand) - Counter(played)
    certain = [{card} for card in surely_theirs.elements()]
    return certain + [set(in_hands - surely_theirs)] * (held - len(certain))


def _remove(cards: list[set[str]], played: str) -> None:
    """The oldest card that fits is the likeliest one. If none fits, a guess was wrong."""
    if cards:
        cards.remove(next((card for card in cards if played in card), cards[-1]))


def _without(cards: list[set[str]], lacking: set[str]) -> list[set[str]]:
    """A card has to be something: evidence that rules out every class is not believed."""
    return [card - lacking or card for card in cards]
