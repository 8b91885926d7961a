"""The danger map and the timetable, held against the rules themselves."""

import pytest

from bomber.ai.terrain import cells_of, each
from bomber.ai.timetable import Timetable
from bomber.rules.grid import FLOOR
from bomber.rules.tick import step
from common.chance import Dice
from tests.bomber.ai.scene import Scene

YARD = """
    #########
    #1..+...#
    #.#+#.#.#
    #...+.+.#
    #+#.#.#.#
    #..+...2#
    #########
"""
CORRIDOR = """
    #########
    #1......#
    #######2#
    #########
"""


def burning(danger, tick):
    spans = (cells for cells, begin, end in danger.fires if begin <= tick < end)
    return {cell for cells in spans for cell in each(cells)}


@pytest.mark.parametrize("crates_stop", [False, True])
def test_the_forecast_is_what_the_rules_then_do(crates_stop):
    for seed in range(25):
        dice, scene = Dice(seed), Scene(YARD, crates_stop_blasts=crates_stop)
        floor = [cell for cell, tile in enumerate(scene.board.grid.tiles) if tile == FLOOR]
        dice.shuffle(floor)
        for cell in floor[:6]:
            scene.bomb(*scene.board.grid.xy(cell), dice.between(1, 90), dice.between(1, 5))
        danger = scene.danger()
        for tick in range(125):
            step(scene.board, scene.rules, {})
            assert burning(danger, tick) == {flame.cell for flame in scene.board.flames}
        crates_left = [cell for cell, tile in enumerate(scene.board.grid.tiles) if tile == "+"]
        assert danger.terrain.crates & ~danger.broken == cells_of(crates_left)


def test_a_sliding_bomb_is_expected_where_it_will_stop():
    scene = Scene(CORRIDOR).bomb(2, 1, fuse=60, reach=1, sliding="right")
    assert scene.danger().goes_off_at == {scene.cell(7, 1): 60}


def test_a_bomb_sliding_at_a_player_may_stop_there_or_pass():
    scene = Scene(CORRIDOR).change(0, cell=9 + 5).bomb(2, 1, fuse=60, sliding="right")
    assert scene.danger().goes_off_at.keys() == {scene.cell(4, 1), scene.cell(7, 1)}


@pytest.mark.parametrize(("fuse", "survives"), [(29, False), (30, True)])
def test_the_timetable_is_exact_to_the_tick(fuse, survives):
    # The fourth step, on tick 30, is the one that leaves the blast.
    scene = Scene(CORRIDOR).bomb(1, 1, fuse)
    table = Timetable(scene.danger(), start=0, pace=10, safe_until=0)
    assert table.moves(1 << scene.cell(1, 1)) == (1 << scene.cell(2, 1) if survives else 0)


@pytest.mark.parametrize(("safe_until", "survives"), [(39, False), (40, True)])
def test_a_flame_does_not_count_while_the_player_is_safe(safe_until, survives):
    scene = Scene(CORRIDOR).bomb(1, 1, fuse=10)
    table = Timetable(scene.danger(), start=0, pace=60, safe_until=safe_until)
    assert bool(table.moves(1 << scene.cell(1, 1))) is survives
