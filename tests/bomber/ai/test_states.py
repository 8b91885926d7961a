"""Each state of the machine, and the ways from one to another."""

import pytest

from bomber.ai.states import State
from common.game import LEVELS
from tests.bomber.ai.scene import BOT, RIVAL, Scene

# Where the rival is walled in, it is there only so that the round goes on.
HALL = """
    ###########
    #1......#2#
    #.#.#.#.###
    #.......###
    ###########
"""
STAR = """
    ###########
    #1.....*#2#
    #.#########
    ###########
"""
CRATE = """
    ###########
    #1..+...#2#
    #.#########
    ###########
"""
FAR_RIVAL = """
    #################
    #1.............2#
    #.#.#.#.#.#.#.#.#
    #################
"""


@pytest.mark.parametrize("level", LEVELS)
def test_with_nothing_to_do_it_patrols(level):
    scene = Scene(HALL, level).play(100)
    assert scene.story() == ["IDLE"]
    assert len(set(scene.where("step"))) >= 4


@pytest.mark.parametrize("level", LEVELS)
def test_it_fetches_an_item_and_is_then_idle(level):
    scene = Scene(STAR, level).play(150)
    assert scene.where("pickup") == [(7, 1)]
    assert scene.story() == ["FETCH_ITEMS", "IDLE"]


def test_it_bombs_a_crate_hides_waits_and_takes_what_is_left():
    scene = Scene(CRATE, drop_percent=100).play(240)
    assert scene.story()[:4] == ["FETCH_ITEMS", "ESCAPE", "WAIT_EXPLOSION", "FETCH_ITEMS"]
    assert scene.where("pickup") == [(4, 1)]
    assert scene.unhurt


@pytest.mark.parametrize("level", LEVELS)
def test_it_drops_no_bomb_that_it_could_not_escape(level):
    scene = Scene("####### #1.+.2# #######", level).play(300)
    assert not scene.when("drop")


@pytest.mark.parametrize(("lives", "first"), [(1, (1, 1)), (4, (6, 1))])
def test_a_life_comes_first_only_when_it_is_needed(lives, first):
    scene = Scene("########## #h..1.*#2# ##########").change(BOT, lives=lives).play(40)
    assert scene.where("pickup")[0] == first


@pytest.mark.parametrize(("x", "state"), [(7, State.ATTACK_PLAYER), (8, State.IDLE)])
def test_it_attacks_a_rival_within_six_steps(x, state):
    scene = Scene(FAR_RIVAL)
    assert scene.change(RIVAL, cell=scene.cell(x, 1)).play(1).states == [state]


def test_near_means_by_path():
    scene = Scene("####### #1#2..# #.###.# #.....# #######").play(1)
    assert scene.states == [State.IDLE]


@pytest.mark.parametrize("crates_stop", [False, True])
def test_after_two_idle_seconds_it_digs_its_way_to_the_rival(crates_stop):
    picture = "############## #1...+......2# #.#.##.#.#.#.# ##############"
    scene = Scene(picture, drop_percent=0, crates_stop_blasts=crates_stop).play(800)
    assert scene.states[0] is State.IDLE
    assert 120 <= scene.states.index(State.ATTACK_PLAYER) <= 130  # it may finish a step first
    assert scene.when("hit", RIVAL)
    assert scene.unhurt


def test_an_attack_leads_to_an_escape_a_wait_and_another_attack():
    scene = Scene("####### #1.2..# #.##### #######").play(200)
    assert scene.story()[:4] == ["ATTACK_PLAYER", "ESCAPE", "WAIT_EXPLOSION", "ATTACK_PLAYER"]


def test_a_rival_who_comes_and_goes_interrupts_the_fetching():
    scene = Scene(FAR_RIVAL).change(BOT, ready_at=50)
    scene.board.items[scene.cell(9, 2)] = "star"
    for x in (15, 6, 15):
        scene.change(RIVAL, cell=scene.cell(x, 1)).play(1)
    assert scene.story() == ["FETCH_ITEMS", "ATTACK_PLAYER", "FETCH_ITEMS"]


def test_an_item_that_appears_ends_the_idling():
    scene = Scene(HALL).play(5)
    scene.board.items[scene.cell(7, 3)] = "star"
    assert scene.play(1).story() == ["IDLE", "FETCH_ITEMS"]


def test_an_attack_ends_when_the_rival_is_gone():
    scene = Scene(FAR_RIVAL)
    for x in (15, 7, 15):
        scene.change(RIVAL, cell=scene.cell(x, 1)).play(1)
    assert scene.story() == ["IDLE", "ATTACK_PLAYER", "IDLE"]


def test_a_bomb_ends_the_patrol_until_it_is_in_cover():
    scene = Scene(HALL).play(1).bomb(1, 1, fuse=100).play(140)
    assert scene.story()[:3] == ["IDLE", "ESCAPE", "IDLE"]
    assert scene.unhurt


def test_the_state_is_current_between_two_steps():
    scene = Scene(STAR).play(3)
    scene.bomb(1, 1, fuse=100).play(1)
    assert not scene.view.can_step
    assert scene.story() == ["FETCH_ITEMS", "ESCAPE"]


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize(
    ("score", "state"), [(0, State.FETCH_ITEMS), (200, State.ATTACK_PLAYER)], ids=["less", "more"]
)
def test_it_gathers_while_it_has_fewer_points(level, score, state):
    scene = Scene("############ #*...1....2# #.#.#.#.#.## ############", level)
    scene.change(BOT, score=score).change(RIVAL, score=100)
    assert scene.play(1).states == [state]


def test_easy_walks_at_half_pace():
    assert Scene(STAR, "easy").play(70).when("step") == [10, 30, 50]
    assert Scene(STAR, "normal").play(30).when("step") == [0, 10, 20]


def test_easy_rests_after_an_attack_and_normal_does_not():
    drops = {
        level: len(Scene("######## #1.2...# #.#.#.## ########", level).play(340).when("drop"))
        for level in ("easy", "normal")
    }
    assert drops["easy"] == 1 < drops["normal"]
