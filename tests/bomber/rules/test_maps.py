"""The three maps and the generator's promises."""

import pytest

from bomber.rules.generator import generate, has_safe_opening
from common.chance import Dice
from tests.bomber.rules.matches import terms_for
from tests.bomber.rules.sketch import DROP, Sketch, bordered

LAYOUTS = {
    "easy": lambda: [terms_for("easy").layout],
    "medium": lambda: [terms_for("medium").layout],
    "hard": lambda: [generate(Dice(seed)) for seed in range(25)],
}
each_map = pytest.mark.parametrize("name", LAYOUTS)


def cells_of(layout, chars):
    rows = enumerate(layout.rows)
    return {(x, y) for y, row in rows for x, char in enumerate(row) if char in chars}


def steps_from(start, over):
    """A search of the tests' own, so that the generator is not the judge of its promises."""
    steps, queue = {start: 0}, [start]
    for x, y in queue:
        for near in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
            if near in over and near not in steps:
                steps[near] = steps[x, y] + 1
                queue.append(near)
    return steps


@pytest.mark.parametrize(
    ("name", "width", "height", "crate_share"),
    [("easy", 15, 11, 0.14), ("medium", 19, 15, 0.27), ("hard", 21, 21, 0.30)],
)
def test_size_spawns_crates_and_items(name, width, height, crate_share):
    for layout in LAYOUTS[name]():
        layout.check()
        assert [len(row) for row in layout.rows] == [width] * height
        right, bottom = width - 2, height - 2
        assert (layout.rows[1][1], layout.rows[bottom][right]) == ("1", "2")
        assert cells_of(layout, "34") == {(right, 1), (1, bottom)}
        floor = width * height - len(cells_of(layout, "#"))
        assert len(cells_of(layout, "+")) / floor == pytest.approx(crate_share, abs=0.04)
        assert 3 <= len(layout.items()) <= 12


@each_map
def test_no_spawn_is_better(name):
    for layout in LAYOUTS[name]():
        rows = [row.translate(str.maketrans("234", "111")) for row in layout.rows]
        assert rows == rows[::-1] == [row[::-1] for row in rows]


def test_medium_has_the_full_pillar_grid_and_easy_few_pillars():
    pillars = {(x, y) for x in range(2, 17, 2) for y in range(2, 13, 2)}
    easy, medium = (terms_for(name).layout for name in ("easy", "medium"))
    assert {(x, y) for x, y in cells_of(medium, "#") if 0 < x < 18 and 0 < y < 14} == pillars
    assert sum(row[1:-1].count("#") for row in easy.rows[1:-1]) <= 12  # a full grid has 24


@each_map
def test_no_floor_is_sealed_off(name):
    for layout in LAYOUTS[name]():
        floor = cells_of(layout, ".+1234*hbrsk")
        assert set(steps_from((1, 1), floor)) == floor


def first_bomb_works(layout, rules, spot):
    """Whether a bomb at `spot` opens new ground, with a place to hide that is near enough."""
    floor = cells_of(layout, ".1234*hbrsk")
    game = Sketch(" ".join(row[1:-1] for row in layout.rows[1:-1]), rules)
    game.give(0, cell=game.board.grid.cell(*spot)).tick(DROP)
    game.tick(times=150)
    fire = {game.board.grid.xy(flame.cell) for flame in game.board.flames}
    home = steps_from(spot, floor)
    can_hide = any(steps < 15 and cell not in fire for cell, steps in home.items())
    return can_hide and len(steps_from(spot, floor | fire)) > len(home)


@each_map
@pytest.mark.parametrize("rules", ["classic", "arcade"])
def test_a_first_bomb_opens_a_way_and_can_be_survived(name, rules):
    for layout in LAYOUTS[name]():
        home = steps_from((1, 1), cells_of(layout, ".1234*hbrsk"))  # the other spawns mirror it
        assert any(first_bomb_works(layout, rules, spot) for spot in home)


def test_a_generated_spawn_has_a_clear_three_by_three():
    for layout in LAYOUTS["hard"]():
        assert [row[1:4] for row in layout.rows[1:4]] == ["1..", "...", "..."]


def test_one_seed_gives_one_map():
    assert LAYOUTS["hard"]() == LAYOUTS["hard"]()
    assert len(set(LAYOUTS["hard"]())) == 25


@pytest.mark.parametrize(
    ("picture", "is_safe"),
    [("1.+ .##", True), ("1.+ ###", False), ("1.# .##", False)],
    ids=["a corner to hide in", "nowhere to hide", "no crate"],
)
def test_what_the_generator_takes_for_a_safe_opening(picture, is_safe):
    layout = bordered(picture)
    assert has_safe_opening(layout.grid(), layout.spawns()[0], reach=3) == is_safe
