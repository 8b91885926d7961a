"""What a card really does. The rules, the preview and the bots all ask here."""

from typing import NamedTuple

from arena.rules.ruleset import Card


class Effect(NamedTuple):
    absorbed: int  # by the rival's shield
    damage: int  # to the rival's health
    heal: int
    shield: int
    refund: int


def resolve(
    card: Card, *, missing_health: int, rival_health: int, rival_shield: int, actions_used: int
) -> Effect:
    absorbed = 0 if card.piercing else min(card.damage, rival_shield)
    return Effect(
        absorbed,
        min(card.damage - absorbed, rival_health),
        min(card.heal, missing_health),
        card.shield,
        min(card.actions, actions_used),
    )
