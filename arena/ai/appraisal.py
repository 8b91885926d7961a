"""What `hard` thinks each move is worth, in points of health.

The weights were fitted in simulated duels. Those that stand for a fixed amount are given in
average cards, so they keep their meaning under other rules; the rest are factors.
"""

from arena.ai.odds import Odds
from arena.ai.weights import LOW_HEALTH_PERCENT
from arena.rules.view import View

TEMPO = 2.2  # average cards: any match flips a card and makes room for a fresh one
TIMELY_REFUND = 1.5  # average cards
DEFENCE_IN_DANGER = 0.55
HEALING_KEPT = 1.45

LATER_TEMPO = 0.6  # average cards: as TEMPO, for the match that a laid card brings either player
SPARE_COPY = 0.7  # average cards: a hand full of one class seldom matches
FOLLOW_UP = 1.45
GIFT_NOW = 1.3
GIFT_LATER = 0.8  # the card stays on the table, and the rival goes on drawing
GIFT_IN_DANGER = 2.1


class Appraisal:
    def __init__(self, view: View) -> None:
        self.view = view
        self.odds = Odds(view)
        self.average_card = sum(map(self.face_value, view.hand)) / len(view.hand)

    def face_value(self, key: str) -> int:
        card = self.view.rules.cards[key]
        return card.damage + card.heal + card.shield

    def in_danger(self) -> bool:
        view = self.view
        left = view.health[view.you] + view.shield[view.you]
        return left * 100 <= view.rules.health * LOW_HEALTH_PERCENT

    def wasted_healing(self, key: str, seat: int) -> int:
        missing = self.view.rules.health - self.view.health[seat]
        return max(0, self.view.rules.cards[key].heal - missing)

    def usable(self, key: str, seat: int) -> int:
        """All that the card would do for `seat` now."""
        return self.face_value(key) - self.wasted_healing(key, seat)

    def refund_pays(self, key: str) -> bool:
        """Whether the turn would otherwise end with a match still open."""
        view = self.view
        pairs = sum(min(held, view.table[card]) for card, held in view.hand.items())
        return view.actions_left == 1 and pairs > 1 and view.preview(key).refund > 0

    def match(self, key: str) -> float:
        view, effect = self.view, self.view.preview(key)
        worth = self.usable(key, view.you) + TEMPO * self.average_card
        if self.refund_pays(key):
            worth += TIMELY_REFUND * self.average_card
        if self.in_danger():
            worth += DEFENCE_IN_DANGER * (effect.heal + effect.shield)
        return worth

    def keep(self, key: str) -> float:
        """The gain from leaving a match for later, unless the rival takes it away first."""
        still_open = 1 - self.odds.rival_holds(key)
        return HEALING_KEPT * self.wasted_healing(key, self.view.you) * still_open

    def lay(self, key: str) -> float:
        twins = self.view.hand[key] - 1
        held_next_turn = 1 if twins else self.odds.drawing(key, self._draws_after_laying())
        ours = held_next_turn * (1 - self.odds.rival_holds(key))
        gain = self.face_value(key) + LATER_TEMPO * self.average_card
        return FOLLOW_UP * ours * gain + SPARE_COPY * self.average_card * twins - self.gift(key)

    def gift(self, key: str) -> float:
        """What the rival stands to gain if the card is laid."""
        view = self.view
        usable = self.usable(key, view.rival)
        if_held = GIFT_NOW * (usable + LATER_TEMPO * self.average_card)
        if self.in_danger():
            if_held += GIFT_IN_DANGER * view.rules.cards[key].damage
        return self.odds.rival_holds(key) * if_held + GIFT_LATER * usable

    def _draws_after_laying(self) -> int:
        rules = self.view.rules
        short = rules.refill_below - (sum(self.view.hand.values()) - 1)
        return (rules.refill_cards or short) if short > 0 else 0
