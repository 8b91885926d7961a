"""What holds on every tick, however a match is played."""

import json

import pytest

from bomber.rules.grid import DIRECTIONS
from bomber.rules.match import Match, State
from bomber.rules.pieces import Command
from common.chance import Dice
from common.schema import load
from tests.bomber.rules.matches import MAPS, terms_for

pytestmark = [
    pytest.mark.parametrize("name", MAPS),
    pytest.mark.parametrize("rules", ["classic", "arcade"]),
]


def hectic(name, rules):
    """Four fast players with many lives and bombs, and a round squeezed into twelve seconds."""
    return terms_for(
        name,
        rules,
        seats=4,
        rounds=2,
        lives=20,
        max_lives=20,
        bombs=3,
        step_ticks=2,
        fastest_step_ticks=1,
        fuse_seconds=0.5,
        closing_start_seconds=6,
        closing_end_seconds=11,
        time_limit_seconds=12,
    )


def random_play(match, seed, ticks=900, seat_order=list):
    """Yields the events and the view after each tick."""
    dice = Dice(seed)
    for _ in range(ticks):
        if match.outcome:
            return
        commands = [(s, Command(dice.choice(DIRECTIONS), dice.chance(0.1))) for s in match.due()]
        yield match.advance(dict(seat_order(commands))), match.view(0)


def test_nothing_is_ever_inside_a_wall_or_over_its_cap(name, rules):
    for seed in range(2):
        for _, view in random_play(Match.start(hectic(name, rules), seed), seed):
            standing = [fighter for fighter in view.fighters if fighter.lives]
            cells = [piece.cell for piece in (*standing, *view.bombs, *view.flames)]
            assert {view.grid.tiles[cell] for cell in (*cells, *view.items)} <= {"."}
            assert len({bomb.cell for bomb in view.bombs}) == len(view.bombs)
            for seat, each in enumerate(view.fighters):
                assert 0 <= each.lives <= 20 and each.capacity <= 8 and each.range <= 8
                assert view.spare_bombs(seat) >= 0


def test_one_seed_gives_one_match_in_whatever_order_the_commands_come(name, rules):
    def played(seed, seat_order):
        return list(random_play(Match.start(hectic(name, rules), seed), 0, seat_order=seat_order))

    assert played(1, list) == played(1, reversed) != played(2, list)


@pytest.mark.parametrize("ticks_before", [200, 450])
def test_a_restored_match_goes_on_as_the_original_does(name, rules, ticks_before):
    match = Match.start(hectic(name, rules), seed=1)
    list(random_play(match, 1, ticks_before))
    restored = Match(match.terms, load(State, json.loads(json.dumps(match.snapshot()))))
    assert list(random_play(restored, 2, 600)) == list(random_play(match, 2, 600))
    assert (restored.snapshot(), restored.outcome) == (match.snapshot(), match.outcome)
