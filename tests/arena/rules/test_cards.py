"""What each card does when it fires."""

from collections import Counter

import pytest

from arena.rules.effects import Effect
from arena.rules.pieces import Event
from tests.arena.rules.positions import play, position, rules_named

# Own health, own shield, the rival's health and actions left, after a third action at 50 health.
OUTCOMES = {
    "swordsman": (50, 0, 35, 2),
    "archer": (50, 0, 38, 2),
    "thief": (50, 0, 42, 3),
    "mage": (50, 0, 40, 2),
    "elementalist": (50, 10, 40, 2),
    "bard": (55, 5, 50, 2),
    "merchant": (50, 5, 50, 4),
    "priest": (65, 0, 50, 2),
    "alchemist": (55, 0, 40, 2),
}


def ready_to_match(card, **details):
    """A spare card keeps the turn going, and the flip is of a class that is not held."""
    spare, flip = [other for other in OUTCOMES if other != card][:2]
    return position(f"{card} {spare}", card, deck=f"{flip} " * 3, **details)


def fire(card, **details):
    game = ready_to_match(card, **details)
    events = play(game, f"match {card}")
    return game.view(0), events[1:-1]  # between the match and the flip


@pytest.mark.parametrize("name", ["duel", "classic"])
def test_the_deck_is_six_each_of_nine_classes_in_a_fixed_order(name):
    assert list(Counter(rules_named(name).full_deck()).items()) == [(c, 6) for c in OUTCOMES]


@pytest.mark.parametrize("name", ["duel", "classic"])
@pytest.mark.parametrize("card", OUTCOMES)
def test_each_class(card, name):
    view, _ = fire(card, health=(50, 50), used=2, rules=rules_named(name))
    assert (view.health[0], view.shield[0], view.health[1], view.actions_left) == OUTCOMES[card]


@pytest.mark.parametrize(
    ("shield", "shield_after", "health_after"), [(10, 0, 95), (15, 0, 100), (20, 5, 100)]
)
def test_damage_wears_down_the_shield_first(shield, shield_after, health_after):
    view, _ = fire("swordsman", shield=(0, shield))
    assert (view.shield[1], view.health[1]) == (shield_after, health_after)


@pytest.mark.parametrize("card", ["swordsman", "archer", "thief", "elementalist", "alchemist"])
def test_a_thick_shield_stops_every_other_attack(card):
    assert fire(card, shield=(0, 20))[0].health[1] == 100


def test_the_mage_goes_past_the_shield_and_leaves_it_whole():
    view, _ = fire("mage", shield=(0, 20))
    assert (view.shield[1], view.health[1]) == (20, 90)


def test_healing_stops_at_full_health():
    view, events = fire("priest", health=(96, 100))
    assert view.health[0] == 100
    assert events == [Event("heal", 0, "priest", 4)]


def test_shield_has_no_cap_and_outlasts_the_turn():
    game = position("elementalist archer", "elementalist", shield=(200, 0))
    for move in ("match elementalist", "lay archer", "lay priest"):
        play(game, move)
    assert game.view(0).shield == (210, 0)


def test_a_refund_cannot_give_back_more_than_was_used():
    view, events = fire("merchant")
    assert view.actions_left == 5
    assert events == [Event("shield", 0, "merchant", 5), Event("refund", 0, "merchant", 1)]


def test_effects_are_logged_in_order_with_what_they_really_did():
    _, events = fire("alchemist", health=(98, 100), shield=(0, 7))
    assert events == [
        Event("damage", 0, "alchemist", amount=3, absorbed=7),
        Event("heal", 0, "alchemist", amount=2),
    ]


def test_a_preview_gives_the_real_outcome():
    game = position("swordsman", health=(90, 4), shield=(0, 10))
    assert game.view(0).preview("swordsman") == Effect(10, 4, 0, 0, 0)
    assert game.view(0).preview("priest") == Effect(0, 0, 10, 0, 0)
    assert game.view(0).preview("merchant") == Effect(0, 0, 0, 5, 1)
