"""Each row of the weighted score, and the two levels that choose by it."""

from collections import Counter

import pytest

from arena.ai.bots import make_bot
from arena.ai.weights import weighted_score
from arena.rules.pieces import Move
from common.chance import Dice
from tests.arena.rules.positions import position, rules_named

ROWS = {
    "no shield": ("swordsman", (100, 31), 0, 30),
    "no shield, rival low": ("swordsman", (100, 30), 0, 75),
    "piercing, no shield, rival low": ("mage", (100, 30), 0, 50),
    "piercing a shield": ("mage", (100, 100), 40, 20),
    "piercing a shield, rival low": ("mage", (100, 30), 5, 20),
    "more than the shield": ("swordsman", (100, 100), 5, 15),
    "more than the shield, rival low": ("archer", (100, 30), 11, 1.5),
    "as much as the shield": ("swordsman", (100, 100), 15, 7.5),
    "less than the shield": ("archer", (100, 100), 20, 6),
    "heal, even at full health": ("priest", (100, 100), 0, 15),
    "heal, nearly low": ("priest", (31, 100), 0, 15),
    "heal, low": ("priest", (30, 100), 0, 45),
    "shield": ("elementalist", (31, 100), 0, 20 + 10),
    "shield, low": ("elementalist", (30, 100), 0, 20 + 25),
    "one extra action": ("thief", (100, 100), 0, 16 + 2),
    "two extra actions": ("merchant", (100, 100), 0, 5 + 4),
    "the terms add": ("bard", (30, 100), 0, 15 + 12.5),
}


def choice(level, *piles, **details):
    return make_bot(level, Dice(0)).decide(position(*piles, **details).view(0))


@pytest.mark.parametrize(("card", "health", "rival_shield", "score"), ROWS.values(), ids=ROWS)
def test_the_weighted_score(card, health, rival_shield, score):
    view = position(card, health=health, shield=(0, rival_shield)).view(0)
    assert weighted_score(view, card) == score


@pytest.mark.parametrize(("health", "score"), [(60, 45), (61, 15)])
def test_low_is_a_share_of_full_health(health, score):
    view = position("priest", health=(health, 200), rules=rules_named()._replace(health=200)).view(
        0
    )
    assert weighted_score(view, "priest") == score


def test_easy_picks_evenly_among_pairs_of_cards():
    view = position("swordsman bard bard mage", "swordsman bard bard").view(0)
    easy = make_bot("easy", Dice(0))
    moves = Counter(easy.decide(view) for _ in range(1000))
    assert set(moves) == {Move("match", "swordsman"), Move("match", "bard")}
    assert moves[Move("match", "bard")] == pytest.approx(800, abs=40)


def test_easy_lays_its_best_card_and_normal_its_worst():
    assert choice("easy", "archer bard alchemist") == Move("lay", "alchemist")
    assert choice("normal", "archer bard alchemist") == Move("lay", "bard")


@pytest.mark.parametrize(("health", "card"), [(100, "archer"), (30, "priest")])
def test_normal_matches_its_best_card(health, card):
    piles = "swordsman archer bard priest", "archer bard priest"
    assert choice("normal", *piles, health=(health, 100)) == Move("match", card)


def test_a_tie_goes_to_the_earlier_class():
    tied = "swordsman elementalist"
    assert choice("normal", tied, tied) == Move("match", "swordsman")
    assert choice("normal", tied) == choice("easy", tied) == Move("lay", "swordsman")
