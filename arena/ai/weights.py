"""The weighted score: what a card is worth, judged from health and shield alone."""

from arena.rules.view import View

LOW_HEALTH_PERCENT = 30

OPEN_DAMAGE = 2.0  # nothing stands in its way
FINISHING_BONUS = 3.0  # on top, against a rival who is low and has no shield
DAMAGE_PAST_SHIELD = 1.5
BLOCKED_DAMAGE = 0.5
HEAL, URGENT_HEAL = 1.0, 3.0
SHIELD, URGENT_SHIELD = 1.0, 2.5
EXTRA_ACTION = 2.0


def is_low(view: View, seat: int) -> bool:
    return view.health[seat] * 100 <= view.rules.health * LOW_HEALTH_PERCENT


def weighted_score(view: View, key: str) -> float:
    card, urgent = view.rules.cards[key], is_low(view, view.you)
    return (
        _damage_score(view, card.damage, card.piercing)
        + card.heal * (URGENT_HEAL if urgent else HEAL)
        + card.shield * (URGENT_SHIELD if urgent else SHIELD)
        + card.actions * EXTRA_ACTION
    )


def _damage_score(view: View, damage: int, piercing: bool) -> float:
    shield = view.shield[view.rival]
    if not shield:
        return damage * (OPEN_DAMAGE + (FINISHING_BONUS if is_low(view, view.rival) else 0))
    if piercing:
        return damage * OPEN_DAMAGE
    if damage > shield:
        return (damage - shield) * DAMAGE_PAST_SHIELD
    return damage * BLOCKED_DAMAGE
