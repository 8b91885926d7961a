"""Walking, dropping and kicking."""

import pytest

from bomber.rules.pieces import Command
from tests.bomber.rules.sketch import DOWN, DROP, LEFT, RIGHT, UP, Sketch, kinds, rows

STAY = Command()


@pytest.mark.parametrize(("rules", "reach"), [("classic", 3), ("arcade", 2)])
def test_what_players_start_with(rules, reach):
    for each in Sketch("1.2", rules).fighters:
        assert (each.lives, each.capacity, each.range, each.kick) == (3, 1, reach, False)


@pytest.mark.parametrize(
    ("command", "after"),
    [(UP, ".1. ... ..."), (DOWN, "... ... .1."), (LEFT, "... 1.. ..."), (RIGHT, "... ..1 ...")],
)
def test_a_step_shows_at_once(command, after):
    game = Sketch("... .1. ...")
    game.tick(command)
    assert game.picture == rows(after)


def test_the_next_step_comes_ten_ticks_later():
    game = Sketch("1...")
    game.tick(RIGHT, times=10)
    assert game.picture == [".1.."]
    game.tick(RIGHT)
    assert game.picture == ["..1."]


@pytest.mark.parametrize("obstacle", "#+o")
def test_an_obstacle_blocks_the_way_and_costs_no_wait(obstacle):
    game = Sketch(f".1{obstacle}.")
    assert not game.view().is_open("right")
    assert game.tick(RIGHT) == []
    game.tick(LEFT)
    assert game.picture == [f"1.{obstacle}."]


def test_players_do_not_block_each_other():
    game = Sketch("12.")
    game.tick(RIGHT, times=11)
    assert game.picture == [".21"]


def test_you_walk_off_your_bomb_but_not_back_on():
    game = Sketch("1..")
    game.tick(Command("right", bomb=True))
    game.tick(LEFT, times=20)
    assert game.picture == ["o1."]


def test_a_bomb_can_be_dropped_between_steps():
    game = Sketch("1..")
    game.tick(RIGHT)
    assert kinds(game.tick(Command("right", bomb=True))) == ["drop"]


@pytest.mark.parametrize(("capacity", "after"), [(1, "o..1"), (2, "oo.1")])
def test_only_so_many_bombs_at_a_time(capacity, after):
    game = Sketch("1...").give(0, capacity=capacity)
    game.tick(Command("right", bomb=True), times=21)
    assert game.picture == [after]


def test_a_bomb_comes_back_once_it_has_gone_off():
    game = Sketch("A....1")
    assert "drop" not in kinds(game.tick(DROP))
    assert "drop" in kinds(game.tick(DROP))


def test_one_bomb_to_a_cell():
    game = Sketch("1.").give(0, capacity=3)
    assert kinds(game.tick(DROP, times=3)) == ["drop"]
    assert not game.view().can_drop


def test_a_new_bomb_blocks_a_step_of_the_same_tick():
    game = Sketch("12.")
    game.tick(RIGHT, Command("right", bomb=True))
    assert game.picture == ["1o2"]


def test_chance_settles_two_drops_on_one_cell():
    owners = []
    for seed in range(200):
        game = Sketch("1.2", seed=seed)
        game.tick(RIGHT, LEFT)
        game.tick(DROP, DROP)
        (bomb,) = game.board.bombs
        owners.append(bomb.owner)
    assert 80 <= owners.count(0) <= 120


def test_a_player_who_is_out_does_nothing():
    assert Sketch("1.2").give(0, lives=0).tick(Command("right", bomb=True)) == []


def kicker(picture, **details):
    return Sketch(picture, "arcade", **details).give(0, kick=True)


def test_a_kicked_bomb_slides_a_cell_every_four_ticks_and_the_kicker_stays():
    game = kicker("1o....")
    game.tick(RIGHT)
    assert game.picture == ["1.o..."]
    game.tick(times=3)
    assert game.picture == ["1.o..."]
    game.tick()
    assert game.picture == ["1..o.."]


@pytest.mark.parametrize("obstacle", "#+o2")
def test_a_sliding_bomb_stops_before_an_obstacle(obstacle):
    game = kicker(f"1o..{obstacle}.")
    game.tick(RIGHT)
    game.tick(times=40)
    assert game.picture == [f"1..o{obstacle}."]


def test_a_bomb_that_has_stopped_stays_when_the_way_clears():
    game = kicker("1o.2. .....")
    game.tick(RIGHT)
    game.tick(times=10)
    game.tick(STAY, DOWN, times=20)
    assert game.picture == rows("1.o.. ...2.")


@pytest.mark.parametrize("obstacle", "#+o2")
def test_a_bomb_with_no_room_cannot_be_kicked(obstacle):
    game = kicker(f"1o{obstacle}.")
    assert not game.view().is_open("right")
    assert game.tick(RIGHT) == []


def test_a_sliding_bomb_passes_over_items():
    game = kicker("1o*..")
    game.tick(RIGHT)
    game.tick(times=20)
    assert game.picture == ["1.*.o"]


def test_a_bomb_that_slides_into_a_flame_goes_off_for_its_owner():
    game = kicker("1o...# ###.## ###B#2")
    game.tick(RIGHT)
    explosions = [event for event in game.tick(times=4) if event.kind == "explosion"]
    assert [event.seat for event in explosions] == [1]
    assert game.picture[0] == "1.xxx#"


def test_chance_settles_two_bombs_sliding_for_one_cell():
    endings = set()
    for seed in range(20):
        game = kicker("1o.o2", seed=seed).give(1, kick=True)
        game.tick(RIGHT, LEFT)
        endings.update(game.picture)
    assert endings == {"1.oo2", "1oo.2"}


def test_chance_settles_two_kicks_at_one_bomb():
    endings = set()
    for seed in range(20):
        game = kicker(".2. 1o. ...", seed=seed).give(1, kick=True)
        game.tick(RIGHT, DOWN)
        endings.add(" ".join(game.picture))
    assert endings == {".2. 1.o ...", ".2. 1.. .o."}
