"""What `hard` plays, and the reason that it gives."""

import pytest

from arena.ai.counting import advise
from arena.ai.kills import sure_kill
from tests.arena.rules.positions import position, rules_named

SEVEN_CARDS = "bard " * 6 + "thief"


def advice(*piles, **details):
    (kind, card), reason = advise(position(*piles, **details).view(0))
    return kind, card, reason


def matching(cards, **details):
    """The advice when each of `cards` has a match on the table."""
    return advice(cards, cards, **details)


def test_it_wins_now_rather_than_make_a_stronger_match():
    assert matching("swordsman mage", health=(50, 10), shield=(0, 10)) == ("match", "mage", "kill")


@pytest.mark.parametrize(
    ("cards", "used", "shield", "reach", "first"),
    [
        ("swordsman archer priest", 0, 0, 27, "swordsman"),
        ("swordsman archer mage", 3, 5, 22, "swordsman"),
        ("swordsman archer mage mage", 3, 50, 20, "mage"),
        ("swordsman archer thief", 4, 0, 23, "thief"),
        ("swordsman archer mage merchant", 4, 0, 27, "merchant"),
        ("swordsman archer thief thief", 3, 0, 43, "swordsman"),
    ],
    ids=["two blows", "through shield", "past shield", "thief", "merchant", "free actions"],
)
def test_a_sure_kill_is_found_up_to_its_exact_reach(cards, used, shield, reach, first):
    def kill(health):
        game = position(cards, cards, used=used, health=(50, health), shield=(0, shield))
        return sure_kill(game.view(0))

    assert (kill(reach), kill(reach + 1)) == (first, None)


@pytest.mark.parametrize(("deck", "first"), [("bard", None), ("bard bard", "archer")])
def test_no_kill_is_sure_if_the_deck_ends_the_game_first(deck, first):
    cards = "archer archer"
    game = position(cards, cards, deck=deck, health=(50, 24), rules=rules_named("classic"))
    assert sure_kill(game.view(0)) == first


@pytest.mark.parametrize(("health", "card"), [(95, "archer"), (60, "priest")])
def test_it_counts_only_the_healing_it_can_use(health, card):
    assert matching("archer priest", health=(health, 100)) == ("match", card, "strongest")


def test_it_holds_a_refund_until_it_pays():
    assert matching("swordsman merchant") == ("match", "swordsman", "strongest")
    assert matching("swordsman merchant", used=4) == ("match", "merchant", "refund")


def test_in_danger_it_looks_after_itself_first():
    assert matching("swordsman priest", health=(20, 100)) == ("match", "priest", "survive")


def test_a_weak_match_is_still_worth_its_flip():
    assert advice("merchant mage", "merchant", used=4) == ("match", "merchant", "flip")


def test_it_keeps_healing_that_would_be_wasted_unless_the_game_is_ending():
    piles, gone = ("priest archer archer", "priest"), "priest " * 4 + "archer " * 4
    assert advice(*piles, discards=gone) == ("lay", "archer", "save")
    assert advice(*piles, discards=gone, health=(70, 100)) == ("match", "priest", "strongest")
    assert advice(*piles, discards=gone, round=15) == ("match", "priest", "flip")


def test_it_lays_one_of_two_to_match_it_next_turn():
    assert advice("swordsman swordsman merchant") == ("lay", "swordsman", "twin")


def test_it_lays_a_class_that_the_rival_cannot_hold():
    gone = "archer " * 5
    assert advice("archer thief", rival=SEVEN_CARDS, discards=gone) == ("lay", "archer", "safe")


def test_otherwise_it_lays_what_helps_the_rival_least():
    assert advice("swordsman merchant", rival=SEVEN_CARDS) == ("lay", "merchant", "cheap")
