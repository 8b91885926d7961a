"""What only the hard bot does."""

from bomber.ai.states import State
from tests.bomber.ai.scene import BOT, RIVAL, Scene

POCKET = """
    #########
    #.......#
    #.#.#.#.#
    #..1....#
    #.#.#####
    #.#*#####
    #2#######
    #########
"""


def test_a_blast_that_it_can_still_escape_does_not_distract_it():
    picture = "########### #.1...*.#2# ##.##.##### ###########"
    hard, normal = (
        Scene(picture, level).bomb(1, 1, 100, 8).play(1) for level in ("hard", "normal")
    )
    assert (hard.states, normal.states) == ([State.FETCH_ITEMS], [State.ESCAPE])
    assert hard.play(140).where("pickup") == [(6, 1)]
    assert hard.unhurt


def test_it_keeps_out_of_a_dead_end_that_an_armed_rival_could_seal():
    def enters(level, bombs):
        scene = Scene(POCKET, level).change(RIVAL, score=100, capacity=bombs)
        scene.change(RIVAL, cell=scene.cell(1, 3))
        return (3, 5) in scene.play(30).where("step")

    assert enters("normal", bombs=1)
    assert enters("hard", bombs=0)
    assert not enters("hard", bombs=1)


def test_it_seals_a_rival_in_rather_than_take_the_nearest_shot():
    scene = Scene("######### #.1.....# #.#.#.#.# #.#2#...# #########", "hard").play(5)
    assert scene.where("drop") == [(3, 1)]
    assert scene.when("drop") == [1]  # on the tick after its step, before the rival can follow


def chain_scene(fuse):
    picture = """
        #########
        #...1...#
        #.##.#.##
        #.##.####
        #.##.####
        #.##2####
        #.##.####
        #.##.####
        #.......#
        #########
    """
    scene = Scene(picture, "hard")
    return scene.change(BOT, capacity=3, range=8).bomb(1, 1, fuse, reach=4, owner=BOT)


def test_it_joins_a_chain_that_leaves_the_rival_no_time():
    scene = chain_scene(fuse=24).play(25)
    assert scene.when("drop")[0] == 0
    assert scene.when("hit", RIVAL) == [24]
    assert scene.play(40).unhurt


def test_it_never_joins_a_chain_that_gives_less_than_fair_warning():
    assert not chain_scene(fuse=23).play(24).when("hit", RIVAL)


def test_it_kicks_a_bomb_at_a_rival_who_cannot_dodge():
    scene = Scene("########## #..1....2# #.#...#### #.....#### ##########", "hard")
    scene.change(BOT, kick=True, cell=scene.cell(4, 1)).bomb(5, 1, fuse=30, reach=1, owner=BOT)
    assert scene.play(61).when("kick")[0] == 0
    assert scene.when("hit", RIVAL)
    assert scene.unhurt
