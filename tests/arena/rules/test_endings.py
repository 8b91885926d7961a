"""Knock-outs, the last round, the empty deck and the winner's score."""

import pytest

from arena.rules.pieces import Event, Move
from common.game import IllegalCommand, Outcome
from tests.arena.rules.positions import kinds, play, position, rules_named, words

ON_HEALTH = [((60, 50), 0), ((50, 60), 1), ((50, 50), None)]


def test_a_knockout_ends_the_game_at_once():
    game = position("alchemist mage", "alchemist mage", health=(50, 4))
    events = play(game, "match alchemist")
    assert events == [Event("match", 0, "alchemist"), Event("damage", 0, "alchemist", 4)]
    assert (game.outcome, game.view(0).health, game.due()) == (Outcome("knockout", 0), (50, 0), [])
    with pytest.raises(IllegalCommand):
        game.advance({0: Move("match", "mage")})


def test_a_combo_can_knock_out():
    game = position("priest mage", "priest", deck="mage bard", health=(50, 10), shield=(0, 30))
    play(game, "match priest")
    assert game.outcome == Outcome("knockout", 0)


@pytest.mark.parametrize(("health", "winner"), ON_HEALTH)
def test_after_round_fifteen_health_decides_and_shield_does_not(health, winner):
    game = position("mage", deck="bard " * 30, health=health, shield=(0, 40), round=15)
    play(game, "lay mage")
    assert game.outcome is None
    play(game, "lay priest")
    assert (game.outcome, game.length) == (Outcome("rounds", winner), 15)


def test_duel_shuffles_the_discards_into_a_new_deck():
    game = position("archer mage", "archer", deck="", discards="bard bard")
    events = play(game, "match archer")
    view = game.view(0)
    assert Event("reshuffle", 0, amount=4) in events
    assert (view.deck_count, words(view.discards), game.outcome) == (3, "", None)
    assert words(view.table) in ("archer", "bard")


def test_duel_reshuffles_in_the_middle_of_a_refill():
    game = position("mage " * 5, "priest " * 5, deck="thief", discards="bard " * 4)
    play(game, "lay mage")
    assert words(game.view(0).hand) == "thief mage mage mage mage bard bard"


def test_duel_skips_the_draw_when_there_are_no_discards_either():
    game = position("mage mage", deck="")
    assert kinds(play(game, "lay mage")) == ["lay", "turn"]
    assert game.outcome is None


def test_duel_passes_over_a_player_with_no_cards():
    game = position("mage mage", rival="", deck="")
    play(game, "lay mage")
    assert (game.due(), game.view(0).round) == ([0], 2)


@pytest.mark.parametrize(("health", "winner"), ON_HEALTH)
def test_classic_ends_on_health_when_a_refill_takes_the_last_card(health, winner):
    game = position("mage", deck="bard", health=health, rules=rules_named("classic"))
    play(game, "lay mage")
    assert game.outcome == Outcome("deck", winner)


def test_classic_lets_the_last_flip_combo_before_it_ends():
    classic = rules_named("classic")
    game = position("archer mage thief", "archer", deck="mage", health=(80, 100), rules=classic)
    play(game, "match archer")
    assert (game.outcome, game.view(0).health) == (Outcome("deck", 0), (80, 78))


def test_classic_goes_on_while_one_card_is_left():
    game = position("archer mage", "archer", deck="bard bard", rules=rules_named("classic"))
    play(game, "match archer")
    assert game.outcome is None


def test_classic_counts_a_knockout_by_the_last_card_as_a_knockout():
    classic = rules_named("classic")
    game = position("archer mage", "archer", deck="mage", health=(80, 22), rules=classic)
    play(game, "match archer")
    assert game.outcome == Outcome("knockout", 0)


def test_the_winners_score():
    game = position("mage", "mage", health=(63, 10), round=6)
    play(game, "match mage")
    assert game.score(0) == 630 + 180  # rounds 7 to 15 were not begun


def test_a_forfeit_gives_the_rival_the_game():
    game = position("mage")
    game.advance({}, forfeits=[0])
    assert game.outcome == Outcome("forfeit", 1)
