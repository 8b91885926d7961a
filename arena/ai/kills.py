"""Finds a knock-out that needs no luck."""

from arena.rules.ruleset import Card
from arena.rules.view import View


def sure_kill(view: View) -> str | None:
    """The match that wins now, or else one that starts a run of matches that must win this turn.

    Flips cannot spoil such a run: a combo only fires one of its cards early, and for free.
    """
    rival_health, matches = view.health[view.rival], view.matches()
    for card in matches:
        if view.preview(card).damage == rival_health:
            return card
    return next((card for card in matches if _sure_damage(view, card) >= rival_health), None)


def _sure_damage(view: View, first: str) -> int:
    """The most health that this turn is certain to take, if it goes on with `first`."""
    cards, effect = view.rules.cards, view.preview(first)
    pairs = [
        cards[key]
        for key, held in view.hand.items()
        for _ in range(min(held, view.table[key]) - (key == first))
    ]
    actions = view.actions_left - 1 + effect.refund
    # Every match flips a card, and under some rules the last flip ends the game.
    flips = view.deck_count - 1 if view.rules.empty_deck == "end" else len(pairs)
    shield = view.shield[view.rival] - effect.absorbed
    through_shield = _best_run(pairs, actions, flips) - shield
    past_shield = _best_run([card for card in pairs if card.piercing], actions, flips)
    return effect.damage + max(through_shield, past_shield)


def _best_run(pairs: list[Card], actions: int, most_matches: int) -> int:
    """A card that refunds its action is free, as long as it is played before the last one."""
    if not actions:
        return 0
    free = [card.damage for card in pairs if card.actions]
    paid = sorted((card.damage for card in pairs if not card.actions), reverse=True)[:actions]
    return sum(sorted(free + paid, reverse=True)[: max(0, most_matches)])
