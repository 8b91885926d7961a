"""The chances that matter when a card is left on the table."""

from arena.ai.memory import rival_cards
from arena.rules.view import View


class Odds:
    """Shares out the cards that cannot be seen between the rival's hand and the deck."""

    def __init__(self, view: View) -> None:
        self._view = view
        unseen = {
            card: view.rules.cards[card].copies - held - view.table[card] - view.discards[card]
            for card, held in view.hand.items()
        }
        self._known: set[str] = set()
        doubtful = []
        for classes in rival_cards(view):
            if len(classes) == 1 and unseen[card := min(classes)]:
                self._known.add(card)
                unseen[card] -= 1
            else:
                # In the rules' order: a set's own order, and so its rounding, differs between runs.
                doubtful.append([card for card in unseen if card in classes])
        expected = dict.fromkeys(unseen, 0.0)
        for options in doubtful:
            copies = sum(unseen[card] for card in options)
            for card in options if copies else ():
                expected[card] += unseen[card] / copies
        self._unplaced = unseen
        self._expected = {card: min(expected[card], unseen[card]) for card in unseen}

    def rival_holds(self, card: str) -> float:
        """The chance that the rival holds at least one."""
        if card in self._known:
            return 1.0
        copies = self._unplaced[card]
        return 1 - (1 - self._expected[card] / copies) ** copies if copies else 0.0

    def drawing(self, card: str, draws: int) -> float:
        """Roughly the chance of getting at least one in so many draws."""
        deck = {each: self._unplaced[each] - self._expected[each] for each in self._unplaced}
        source = deck if self._view.deck_count else self._view.discards
        total = sum(source.values())
        return 1 - (1 - source[card] / total) ** draws if total else 0.0
