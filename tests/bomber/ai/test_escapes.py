"""Getting out of the way: of chains, lanes, walls and kicked bombs, and how soon."""

import pytest

from bomber.ai.attention import Attention
from bomber.ai.skills import SKILLS
from bomber.ai.states import State
from common.chance import Dice
from common.game import LEVELS
from tests.bomber.ai.scene import BOT, RIVAL, Scene

CROSSING = """
    #########
    ###.###2#
    ###.#####
    #1...*###
    ###.#####
    #########
"""
ROOM = """
    ###########
    #1......#2#
    #.......###
    #.......###
    ###########
"""


def test_it_takes_the_shortest_way_out():
    scene = Scene("########### #....1..#2# #.####.#### ###########").bomb(5, 1, 100, reach=8)
    assert scene.play(11).where("step") == [(6, 1), (6, 2)]


@pytest.mark.parametrize("level", LEVELS)
def test_it_sees_that_a_chain_brings_a_blast_forward(level):
    scene = Scene("########### #......*#2# #.##1###### #.......### ###########", level)
    scene.bomb(1, 3, fuse=28, reach=2).bomb(1, 1, fuse=140, reach=8, owner=BOT)
    # By its own fuse, the second bomb would leave ample time to fetch the star.
    scene.play(200)
    assert scene.unhurt
    assert scene.when("pickup")[0] > 28 + 30


def test_it_crosses_a_lane_that_it_can_clear_in_time():
    scene = Scene(CROSSING).bomb(3, 1, fuse=20).play(60)
    assert scene.when("step")[:4] == [0, 10, 20, 30]
    assert scene.where("pickup") == [(5, 3)]
    assert scene.unhurt


def test_it_waits_at_a_lane_that_it_cannot_clear_in_time():
    scene = Scene(CROSSING).bomb(3, 1, fuse=19).play(90)
    assert scene.story()[:3] == ["FETCH_ITEMS", "WAIT_EXPLOSION", "FETCH_ITEMS"]
    assert scene.where("pickup") == [(5, 3)]
    assert scene.unhurt


def test_it_slips_out_between_a_dying_flame_and_a_blast():
    scene = Scene("######### #.1..#2## #########").bomb(1, 1, fuse=25, reach=2)
    scene.flame(3, 1, until=13).play(70)
    assert scene.story()[:2] == ["WAIT_EXPLOSION", "ESCAPE"]
    assert scene.unhurt


def test_with_no_way_out_it_waits_where_the_fire_comes_last():
    scene = Scene("########## #.1....#2# ##########")
    scene.bomb(1, 1, fuse=40, reach=2).bomb(6, 1, fuse=60, reach=3).play(55)
    assert scene.story() == ["WAIT_EXPLOSION"]
    assert scene.unhurt


def notice_delays(level, owner):
    scene, delays = Scene(ROOM).bomb(3, 1, owner=owner), []
    views = [scene.view._replace(tick=tick) for tick in range(150)]
    for seed in range(200):
        attention = Attention(SKILLS[level], Dice(seed))
        delays.append(next(view.tick for view in views if attention.bombs(view)))
    return delays


@pytest.mark.parametrize(("level", "quickest", "slowest"), [("normal", 18, 36), ("hard", 9, 9)])
def test_reaction_times(level, quickest, slowest):
    assert set(notice_delays(level, RIVAL)) == set(range(quickest, slowest + 1))


def test_easy_notices_one_bomb_in_five_only_at_the_last_moment():
    delays = notice_delays("easy", RIVAL)
    assert 25 <= delays.count(120) <= 55
    assert all(30 <= delay <= 60 for delay in delays if delay != 120)


@pytest.mark.parametrize("level", LEVELS)
def test_its_own_bombs_it_knows_at_once(level):
    assert set(notice_delays(level, BOT)) == {0}


@pytest.mark.parametrize(("level", "duration"), [("easy", 30), ("normal", 18), ("hard", 9)])
def test_a_bomb_changes_nothing_until_it_is_noticed(level, duration):
    calm, bombed = Scene(CROSSING, level), Scene(CROSSING, level).bomb(1, 3)
    assert calm.play(duration).states == bombed.play(duration).states
    assert calm.events == bombed.events


def test_it_stops_short_of_a_bomb_that_it_has_not_noticed():
    scene = Scene(CROSSING).change(BOT, kick=True).bomb(2, 3)
    assert scene.bot.decide(scene.view) is None


@pytest.mark.parametrize("level", LEVELS)
def test_it_leaves_a_cell_on_which_a_wall_is_announced(level):
    scene = Scene("######## #1..#2## ########", level).wall(1, 1, 40).wall(2, 1, 45).play(100)
    assert scene.states[0] is State.ESCAPE
    assert scene.position == (3, 1)
    assert scene.unhurt


@pytest.mark.parametrize("level", LEVELS)
def test_it_would_rather_burn_than_be_crushed(level):
    scene = Scene("####### #1.#2## #######", level).wall(1, 1, 40).flame(2, 1, until=80).play(90)
    assert scene.when("hit")
    assert not scene.when("out")


@pytest.mark.parametrize("level", LEVELS)
def test_it_moves_in_ahead_of_the_closing_walls(level):
    picture = """
        ###########
        #1.......2#
        #.#######.#
        #.#.....#.#
        #.#.....+.#
        #.#.......#
        #.#####.###
        #.......###
        ###########
    """
    rules = {"closing_walls": True, "closing_start_seconds": 5, "closing_end_seconds": 25}
    scene = Scene(picture, level, **rules).change(RIVAL, lives=0).play(26 * 60)
    assert scene.unhurt


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("crates_stop", [False, True])
def test_it_digs_in_ahead_of_the_closing_walls(level, crates_stop):
    picture = """
        ###########
        #1.......2#
        #.#######.#
        #.#.....#.#
        #.+.....#.#
        #.#.....#.#
        #.#######.#
        #.........#
        ###########
    """
    rules = {"closing_walls": True, "closing_start_seconds": 8, "closing_end_seconds": 25}
    scene = Scene(picture, level, drop_percent=0, crates_stop_blasts=crates_stop, **rules)
    assert scene.change(RIVAL, lives=0).play(26 * 60).unhurt


@pytest.mark.parametrize("level", LEVELS)
def test_it_dodges_a_kicked_bomb_before_it_arrives(level):
    scene = Scene("############# #1........#2# #.########### #############", level)
    scene.bomb(9, 1, fuse=35, reach=8, sliding="left").play(80)
    assert scene.unhurt


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("kick", [True, False])
def test_when_shut_in_it_kicks_the_bomb_away(level, kick):
    scene = Scene("############ #1.......#2# ############", level).change(BOT, kick=kick)
    scene.bomb(2, 1, fuse=80, owner=BOT).play(115)
    assert bool(scene.when("kick")) is scene.unhurt is kick
