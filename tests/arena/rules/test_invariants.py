"""What holds in every game, however it is played."""

import json
from collections import Counter
from itertools import islice

import pytest

from arena.rules.match import Match, State, Terms
from common.chance import Dice
from common.schema import load
from tests.arena.rules.positions import play, position, rules_named, views_of

pytestmark = pytest.mark.parametrize("name", ["duel", "classic"])


def at_random(seed):
    """Any legal move, but mostly matches, so that the deck runs out."""
    dice = Dice(seed)
    return lambda view: dice.weighted({m: 9 if m.kind == "match" else 1 for m in view.legal()})


def test_no_card_is_ever_made_or_lost_and_no_figure_leaves_its_range(name):
    rules = rules_named(name)
    for seed in range(60):
        game = Match.start(Terms(rules, first=seed % 2), seed)
        for view in views_of(game, at_random(seed)):
            piles = (view.hand, game.view(view.rival).hand, view.table, view.discards)
            seen = sum(map(Counter, piles), Counter())
            assert seen.total() + view.deck_count == 54
            assert max(seen.values()) <= 6
            assert all(count >= 0 for pile in piles for count in pile.values())
            assert all(0 < health <= 100 for health in view.health)
            assert min(view.shield) >= 0 and 1 <= view.actions_left <= 5 and view.round <= 15
        duel = load(State, game.snapshot()).duel
        cards = sum(map(Counter, (*duel.hands, duel.table, duel.discards)), Counter(duel.deck))
        assert cards == Counter(rules.full_deck())


def test_one_seed_gives_one_game(name):
    def played(seed):
        return list(views_of(Match.start(Terms(rules_named(name)), seed), at_random(0)))

    assert played(1) == played(1) != played(2)


@pytest.mark.parametrize("moves_before", [0, 3, 7])
def test_a_restored_game_goes_on_as_the_original_does(name, moves_before):
    terms = Terms(rules_named(name))
    for seed in range(5):
        game = Match.start(terms, seed)
        list(islice(views_of(game, at_random(seed)), moves_before + 1))
        restored = Match(terms, load(State, json.loads(json.dumps(game.snapshot()))))
        assert list(views_of(restored, at_random(0))) == list(views_of(game, at_random(0)))
        assert restored.snapshot() == game.snapshot()


def test_a_view_shows_neither_the_rivals_cards_nor_what_they_drew(name):
    def seen_by_rival(hand, deck):
        game = position(f"mage {hand}", "bard " * 5, deck=deck * 9, rules=rules_named(name))
        play(game, "lay mage")
        return game.view(1)

    assert seen_by_rival("thief", "archer ") == seen_by_rival("priest", "merchant ")
