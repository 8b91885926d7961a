"""The closing walls and the end of time."""

from itertools import pairwise

import pytest

from bomber.rules.match import Match
from common.game import Outcome
from tests.bomber.rules.matches import MAPS, terms_for
from tests.bomber.rules.sketch import DROP, Sketch, rows

START, END, TIME_OUT = 90 * 60, 135 * 60, 180 * 60

ROOM = """
    .......
    .+...#.
    ..1.2..
    .#...+.
    .......
"""


def closing(picture=ROOM, at=0, **details):
    game = Sketch(picture, closing_walls=True, **details)
    game.board.tick = at
    return game


def mirrored(picture):
    return [row[::-1] for row in picture]


def test_at_a_minute_and_a_half_the_core_is_cleared_and_two_walls_land():
    game = closing()
    game.tick(times=START)
    assert game.picture == rows(ROOM)
    game.tick()
    assert game.picture in (
        rows("#...... ....... ..1.2.. ....... ......#"),
        rows("......# ....... ..1.2.. ....... #......"),
    )


def test_two_arms_spiral_inward_one_way_or_the_other():
    halfway = rows(
        """
        #########
        ####....#
        #.......#
        #...1...#
        #.......#
        #....####
        #########
        """
    )
    seen = []
    for seed in range(8):
        game = closing("......... " * 3 + "....1.... " + "......... " * 3, START, seed=seed)
        # 14 pairs of walls make the outer ring and 10 the inner; the 17th lands 16/23 of the way.
        game.tick(times=1879)
        seen.append(game.picture)
    assert all(picture in (halfway, mirrored(halfway)) for picture in seen)
    assert halfway in seen and mirrored(halfway) in seen


@pytest.mark.parametrize(("name", "core_width"), list(zip(MAPS, (7, 7, 3), strict=True)))
def test_the_walls_land_evenly_and_leave_a_clear_core_three_high(name, core_width):
    grid = Match.start(terms_for(name), seed=1).view(0).grid
    game = closing(" ".join(row[1:-1] for row in grid.rows()[1:-1]), START)
    landings = [tick for tick in range(START, END + 60) if game.tick()]
    gaps = [later - earlier for earlier, later in pairwise(landings)]
    assert (landings[0], landings[-1]) == (START, END)
    assert max(gaps) - min(gaps) <= 1
    left = [row for row in game.picture if row.strip("#")]
    assert left == [("." * core_width).center(grid.width - 2, "#")] * 3
    assert game.picture[len(game.picture) // 2 - 1] == left[0]


def test_a_wall_is_shown_a_second_ahead():
    game = closing(at=START - 61)
    assert game.view().closing == ()
    game.tick()
    assert [wall.lands_at for wall in game.view().closing] == [START, START]


def test_a_wall_knocks_out_even_a_safe_player_and_nobody_scores():
    game = closing("1.....3 ....... ...2... ....... .......", START)
    game.give(0, safe_until=TIME_OUT).give(2, safe_until=TIME_OUT).tick()
    assert game.lives in ([0, 3, 3], [3, 3, 0])
    assert game.scores == [0, 0, 0]


def test_a_wall_buries_bombs_and_items():
    game = closing("1.....2 ....... ....... ....... *.....*", START - 1)
    game.tick(DROP, DROP)
    game.tick()
    assert (len(game.board.bombs), len(game.board.items)) == (1, 1)


def test_the_walls_can_be_turned_off():
    game = Sketch(ROOM, closing_walls=False)
    assert game.tick(times=END + 1) == []


@pytest.mark.parametrize(
    ("lives", "scores", "winner"),
    [
        ((2, 3, 1), (900, 0, 0), 1),
        ((2, 2, 1), (50, 20, 900), 0),
        ((2, 2, 0), (20, 20, 900), None),
    ],
    ids=["lives first", "then score", "else a draw"],
)
def test_at_three_minutes(lives, scores, winner):
    game = Sketch("1.2.3")
    for seat in range(3):
        game.give(seat, lives=lives[seat], score=scores[seat])
    game.board.tick = TIME_OUT - 2
    game.tick()
    assert game.verdict is None
    game.tick()
    assert game.verdict == Outcome("time", winner)
