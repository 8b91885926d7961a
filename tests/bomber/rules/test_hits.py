"""Who is hurt, who scores, and the order within a tick."""

import pytest

from common.game import Outcome
from tests.bomber.rules.sketch import DOWN, DROP, LEFT, RIGHT, Sketch, kinds


@pytest.mark.parametrize("rules", ["classic", "arcade"])
def test_a_hit_costs_a_life_on_the_spot_and_scores_for_the_owner(rules):
    game = Sketch("A.2..1", rules)
    game.tick(times=40)
    assert (game.lives, game.scores, game.picture) == ([3, 2], [100, 0], ["..2..1"])


def test_hitting_yourself_scores_for_nobody():
    game = Sketch("A.1..2")
    game.tick()
    assert (game.lives, game.scores) == ([2, 3], [0, 0])


def test_one_blast_scores_for_each_victim():
    game = Sketch("A23.1")
    game.tick()
    assert (game.lives, game.scores) == ([3, 2, 2], [200, 0, 0])


@pytest.mark.parametrize(("waited", "lives"), [(29, 2), (30, 3)])
def test_stepping_into_a_flame_hurts_until_it_is_out(waited, lives):
    game = Sketch("A...1")
    game.tick(times=waited)
    game.tick(LEFT)
    assert game.lives == [lives]


def test_a_hit_gives_two_seconds_of_safety():
    game = Sketch("A2..1", flame_seconds=5)
    game.tick(times=120)
    assert (game.lives, game.scores) == ([3, 2], [100, 0])
    game.tick()
    assert (game.lives, game.scores) == ([3, 1], [200, 0])


def test_in_a_chain_each_flame_belongs_to_its_own_bomb():
    game = Sketch("A..o# 1##2# ####3")  # the waiting bomb is player 3's
    game.give(0, safe_until=99).tick()
    assert (game.lives, game.scores) == ([3, 2, 3], [0, 0, 100])


@pytest.mark.parametrize(
    ("bombs", "scores"),
    [("A3B", [100, 100, 0]), ("A3A", [100, 0, 0]), ("A3C", [100, 0, 0])],
    ids=["two rivals", "one rival twice", "a rival and itself"],
)
def test_overlapping_flames_cost_one_life_and_score_once_for_each_rival(bombs, scores):
    game = Sketch(f"{bombs}#12")
    game.tick()
    assert (game.lives, game.scores) == ([3, 3, 2], scores)


def test_the_last_one_standing_wins():
    game = Sketch("A2#13").give(1, lives=1)
    assert kinds(game.tick())[-2:] == ["hit", "out"]
    assert game.verdict is None
    assert game.give(2, lives=0).verdict == Outcome("knockout", 0)


def test_the_last_two_out_on_one_tick_draw():
    game = Sketch("1A2", lives=1)
    game.tick()
    assert game.verdict == Outcome("knockout", None)


def test_a_step_comes_before_the_blast_of_the_same_tick():
    game = Sketch("A.1 ...")
    game.tick(DOWN)
    assert game.lives == [3]


def test_a_heart_is_taken_before_the_hit_of_the_same_tick():
    game = Sketch("A..h1", lives=1)
    game.tick(LEFT)
    assert game.lives == [1]


def test_the_whole_order_of_a_tick():
    picture = ".1*A+.. ....... ..2.... ....... ......."
    game = Sketch(picture, closing_walls=True, closing_start_seconds=0)
    order = ["drop", "step", "pickup", "explosion", "crate", "hit", "core", "wall", "wall"]
    assert kinds(game.tick(RIGHT, DROP)) == order
