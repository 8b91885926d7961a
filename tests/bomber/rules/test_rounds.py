"""Rounds, forfeits and what a match keeps count of."""

import pytest

from bomber.rules.grid import DIRECTIONS
from bomber.rules.layout import Layout
from bomber.rules.match import Match, Terms
from bomber.rules.pieces import Command
from common.game import IllegalCommand, Outcome
from common.problem import Problem
from common.schema import load
from tests.bomber.rules.matches import terms_for
from tests.bomber.rules.sketch import DROP, RIGHT, bordered, kinds, rules_named

APART = "1b+#2b+ ####### 3..#4.."


def quick_match(rounds=1, seats=2, picture=APART):
    """One life, a fuse of six ticks and a round of one second."""
    rules = rules_named()._replace(lives=1, fuse_seconds=0.1, time_limit_seconds=1)
    return Match.start(Terms(rules, bordered(picture), seats, rounds), seed=1)


def play_round(match, first_commands):
    if match.round_is_over:
        assert kinds(match.advance({})) == ["new_round"]
    match.advance(first_commands)
    while not match.round_is_over:
        match.advance({})


def play_rounds(match, winners):
    """The loser sits on its own bomb; in a draw both do."""
    for winner in winners:
        assert match.outcome is None
        play_round(match, {seat: DROP for seat in range(2) if seat != winner})


@pytest.mark.parametrize(
    ("rounds", "winners", "outcome"),
    [
        (1, [1], Outcome("knockout", 1)),
        (1, [None], Outcome("knockout", None)),
        (2, [0, 1, 1], Outcome("knockout", 1)),
        (5, [0, 1] * 4 + [0], Outcome("knockout", 0)),
        (2, [None, None, 0, None, None, 0], Outcome("knockout", 0)),
        (2, [None] * 3, Outcome("draws", None)),
        (3, [1, None, None, None], Outcome("draws", 1)),
        (3, [1, 0, None, None, None], Outcome("draws", None)),
    ],
)
def test_when_a_match_ends(rounds, winners, outcome):
    match = quick_match(rounds)
    play_rounds(match, winners)
    assert match.outcome == outcome
    assert [match.wins(0), match.wins(1)] == [winners.count(0), winners.count(1)]
    assert match.due() == []
    with pytest.raises(IllegalCommand):
        match.advance({})


def test_a_new_round_resets_the_players_the_map_and_the_clock():
    match = quick_match(rounds=2)
    fresh = match.view(0)
    play_round(match, {0: RIGHT, 1: DROP})
    assert match.view(0).me.capacity == 2
    match.advance({})
    assert match.view(0) == fresh._replace(round=2)


def test_a_time_out_compares_only_that_rounds_score():
    match = quick_match(rounds=2)
    play_round(match, {0: RIGHT})
    play_round(match, {})
    assert match.results == (Outcome("time", 0), Outcome("time", None))
    assert match.length == 2


def test_the_hard_map_is_new_each_round_and_a_recording_brings_its_own():
    terms = terms_for("hard", rounds=2, time_limit_seconds=1)
    match = Match.start(terms, seed=1)
    first = match.view(0).grid
    play_round(match, {})
    match.advance({})
    assert match.view(0).grid != first
    recorded = load(list[Layout], match.dealt())
    replay = Match.start(terms, 2, recorded[:1])
    assert (replay.view(0).grid, len(replay.dealt())) == (first, 1)
    assert quick_match().dealt() == []


def test_a_forfeit_ends_a_match_of_two_whatever_the_round_wins():
    match = quick_match(rounds=3)
    play_rounds(match, [0, 0])
    match.advance({})
    match.advance({}, forfeits=[0])
    assert match.outcome == Outcome("forfeit", 1)


def test_two_forfeits_at_once_draw():
    match = quick_match()
    match.advance({}, forfeits=[0, 1])
    assert match.outcome == Outcome("forfeit", None)


def test_with_more_players_the_others_play_on_and_the_seat_stays_empty():
    match = quick_match(rounds=2, seats=3)
    match.advance({}, forfeits=[2])
    play_rounds(match, [0])
    match.advance({})
    assert (match.outcome, match.due()) == (None, [0, 1])


@pytest.mark.parametrize(("droppers", "counts"), [([0], [1, 0]), ([0, 1], [0, 0])])
def test_a_self_hit_is_a_life_lost_to_ones_own_bombs_alone(droppers, counts):
    match = quick_match(picture="1.2")
    play_round(match, dict.fromkeys(droppers, DROP))
    assert [match.tallies(seat)["self_hits"] for seat in range(2)] == counts


def test_a_map_needs_a_spawn_for_every_player():
    with pytest.raises(Problem) as refusal:
        quick_match(seats=3, picture="1.2")
    assert refusal.value.key == "map.too_many_players"


def test_every_command_has_a_letter_of_its_own():
    match = quick_match()
    commands = [Command(move, bomb) for move in (None, *DIRECTIONS) for bomb in (False, True)]
    assert [match.decode(match.encode(command)) for command in commands] == commands
    with pytest.raises(IllegalCommand):
        match.decode("z")
