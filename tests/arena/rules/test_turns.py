"""The deal, the two moves, and what happens between turns."""

import pytest

from arena.rules.match import Match, Terms
from arena.rules.pieces import Event, Move
from common.game import IllegalCommand
from common.problem import Problem
from tests.arena.rules.positions import kinds, play, position, rules_named, words


@pytest.mark.parametrize(
    ("name", "first", "shield"), [("duel", 0, (0, 5)), ("duel", 1, (5, 0)), ("classic", 0, (0, 0))]
)
def test_the_deal(name, first, shield):
    game = Match.start(Terms(rules_named(name), first), seed=1)
    view = game.view(0)
    assert (sum(view.hand.values()), view.rival_hand_count) == (10, 10)
    assert (sum(view.table.values()), view.deck_count, words(view.discards)) == (8, 26, "")
    assert (view.health, view.shield) == ((100, 100), shield)
    assert (game.due(), view.round, view.actions_left) == ([first], 1, 5)


def test_a_recorded_deal_stands_in_for_the_seed():
    terms = Terms(rules_named())
    original = Match.start(terms, seed=1)
    assert Match.start(terms, 2, original.dealt()).view(0) == original.view(0)


def test_a_recorded_deal_must_hold_the_right_cards():
    with pytest.raises(Problem) as refusal:
        Match.start(Terms(rules_named()), 1, ["mage"] * 54)
    assert refusal.value.key == "file.damaged"


def test_a_match_discards_the_pair_and_flips_a_card():
    game = position("archer archer mage", "archer archer", deck="thief bard")
    events = play(game, "match archer")
    view = game.view(0)
    assert kinds(events) == ["match", "damage", "flip"]
    assert (words(view.hand), words(view.table)) == ("archer mage", "archer thief")
    assert (view.turn, view.actions_left, view.deck_count) == (0, 4, 1)
    assert words(game.view(1).discards) == "archer archer"


def test_a_combo_is_free_and_flips_nothing_further():
    game = position("archer mage thief", "archer", deck="mage thief bard")
    events = play(game, "match archer")
    view = game.view(0)
    assert kinds(events) == ["match", "damage", "flip", "combo", "damage"]
    assert (words(view.hand), words(view.table)) == ("thief", "")
    assert words(view.discards) == "archer archer mage mage"
    assert (view.health[1], view.actions_left, view.deck_count) == (78, 4, 2)


def test_the_card_just_matched_cannot_combo():
    game = position("archer mage", "archer", deck="archer bard")
    assert "combo" not in kinds(play(game, "match archer"))


def test_laying_has_no_effect_and_ends_the_turn_even_with_a_match_open():
    game = position("swordsman mage", "swordsman mage bard bard", used=2)
    play(game, "lay swordsman")
    view = game.view(1)
    assert words(view.table) == "swordsman swordsman mage bard bard"
    assert (view.health, view.turn, view.actions_left) == ((100, 100), 1, 5)


def test_the_fifth_action_ends_the_turn():
    game = position("archer " * 6, "archer " * 6, deck="bard " * 20)
    turns = []
    for _ in range(5):
        play(game, "match archer")
        turns += game.due()
    assert turns == [0, 0, 0, 0, 1]


@pytest.mark.parametrize(
    ("card", "flip", "left"), [("thief", "bard", 1), ("archer", "merchant", 2)]
)
def test_a_refund_on_the_fifth_action_keeps_the_turn(card, flip, left):
    game = position(f"{card} merchant mage", card, deck=f"{flip} bard", used=4)
    play(game, f"match {card}")
    assert (game.due(), game.view(0).actions_left) == ([0], left)


def test_an_empty_hand_ends_the_turn():
    game = position("archer", "archer")
    play(game, "match archer")
    assert game.due() == [1]


@pytest.mark.parametrize(
    ("name", "kept", "refilled"),
    [
        ("duel", 0, 7),
        ("duel", 6, 7),
        ("duel", 7, 7),
        ("duel", 9, 9),
        ("classic", 0, 2),
        ("classic", 4, 6),
        ("classic", 5, 5),
    ],
)
def test_the_refill(name, kept, refilled):
    game = position("mage " * (kept + 1), rules=rules_named(name))
    play(game, "lay mage")
    assert game.view(1).rival_hand_count == refilled
    assert game.view(0).rival_hand_count == 1  # only the mover draws


def test_the_hand_is_refilled_before_the_table_and_neither_combos():
    game = position("mage " * 6, "bard bard", deck="thief archer priest mage swordsman")
    events = play(game, "lay mage")
    view = game.view(0)
    assert kinds(events) == ["lay", "draw", "fill", "fill", "turn"]
    assert words(view.hand) == "archer thief mage mage mage mage mage"
    assert words(view.table) == "mage mage bard bard priest"


@pytest.mark.parametrize(("first", "rounds"), [(0, [1, 2]), (1, [2, 2])])
def test_a_round_is_one_turn_each(first, rounds):
    game = position("mage", "bard " * 5, deck="bard " * 20, first=first)
    assert [play(game, move)[-1] for move in ("lay mage", "lay priest")] == [
        Event("turn", 1, amount=rounds[0]),
        Event("turn", 0, amount=rounds[1]),
    ]


def test_the_legal_moves():
    view = position("archer mage mage", "mage bard").view(0)
    assert view.legal() == [Move("match", "mage"), Move("lay", "archer"), Move("lay", "mage")]


@pytest.mark.parametrize(
    "commands",
    [
        {},
        {1: Move("lay", "priest")},
        {0: Move("match", "archer")},
        {0: Move("match", "bard")},
        {0: Move("lay", "bard")},
        {0: Move("lay", "dragon")},
    ],
    ids=["pass", "out of turn", "not on the table", "match not held", "lay not held", "unknown"],
)
def test_an_illegal_move_changes_nothing(commands):
    game = position("archer mage", "mage bard")
    before = game.snapshot()
    with pytest.raises(IllegalCommand):
        game.advance(commands)
    assert game.snapshot() == before


def test_every_move_has_a_letter_of_its_own():
    game = position("mage")
    moves = [Move(kind, card) for kind in ("match", "lay") for card in rules_named().classes]
    assert [game.decode(game.encode(move)) for move in moves] == moves
    with pytest.raises(IllegalCommand):
        game.decode("z")
