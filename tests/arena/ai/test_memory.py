"""What the public history tells about the rival's hand, and the odds that follow."""

from collections import Counter

import pytest

from arena.ai.bots import make_bot
from arena.ai.memory import rival_cards
from arena.ai.odds import Odds
from arena.rules.match import Match, Terms
from common.chance import Dice
from tests.arena.rules.positions import play, position, rules_named, views_of

EVERY_CLASS = set(rules_named().classes)


def test_a_flip_without_a_combo_rules_its_class_out():
    game = position("archer mage", "archer", deck="thief bard")
    play(game, "match archer")
    assert rival_cards(game.view(1)) == [EVERY_CLASS - {"thief"}]
    assert Odds(game.view(1)).rival_holds("thief") == 0


def test_a_flip_with_a_combo_does_not():
    game = position("archer thief thief", "archer", deck="thief bard")
    play(game, "match archer")
    assert rival_cards(game.view(1)) == [EVERY_CLASS]


def test_a_lay_rules_out_the_table_but_not_for_cards_drawn_after_it():
    game = position("mage " * 6, "bard priest", deck="thief archer swordsman alchemist")
    play(game, "lay mage")
    assert rival_cards(game.view(1)) == [EVERY_CLASS - {"bard", "priest"}] * 5 + [EVERY_CLASS] * 2


def test_with_no_history_every_unseen_card_is_as_likely():
    odds = Odds(position("mage", "mage mage", discards="mage mage").view(0))
    # One mage is among the 49 unseen cards, and the rival holds one card.
    assert odds.rival_holds("mage") == pytest.approx(1 / 49)
    assert odds.drawing("mage", 1) == pytest.approx(1 / 49)
    assert odds.drawing("mage", 0) == 0


def test_what_is_remembered_is_true_of_a_rival_who_matches_whenever_it_can():
    hands_known_in_full = 0
    for seed in range(40):
        game = Match.start(Terms(rules_named()), seed)
        for view in views_of(game, make_bot("easy", Dice(seed)).decide):
            cards, truth = rival_cards(view), +Counter(game.view(view.rival).hand)
            certain = Counter(min(classes) for classes in cards if len(classes) == 1)
            assert len(cards) == truth.total()
            assert certain <= truth
            assert set(truth) <= set().union(*cards)
            hands_known_in_full += certain == truth
    assert hands_known_in_full >= 40  # a reshuffle gives the whole hand away
