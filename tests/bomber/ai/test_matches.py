"""Whole matches: a short ladder, and what must hold under any rules."""

from collections import Counter

import pytest

from bomber.ai.bots import make_bot
from bomber.rules.layout import LARGEST, SMALLEST
from common.chance import Dice
from common.game import KNOCKOUT, LEVELS
from tests.bomber.sparring.bouts import Bout, terms_for
from tests.bomber.sparring.opponents import SCRIPTS
from tests.bomber.sparring.spar import spar
from tests.bomber.sparring.timing import pillar_map

SEED = 5
ODD_RULES = [
    {"fuse_seconds": 0.1, "flame_seconds": 0.05, "safe_seconds": 0},
    {"fuse_seconds": 12, "flame_seconds": 10, "bombs": 8, "range": 8},
    {"step_ticks": 2, "fastest_step_ticks": 1, "slide_ticks": 1, "fuse_seconds": 0.5},
    {"step_ticks": 60, "slide_ticks": 60, "drop_percent": 0, "points": {}},
    {"closing_start_seconds": 0, "closing_end_seconds": 0, "closing_warning_seconds": 0},
    {"closing_start_seconds": 1, "closing_end_seconds": 4, "core_height": 1},
]


@pytest.mark.parametrize(("better", "worse"), [("normal", "easy"), ("hard", "normal")])
def test_each_level_beats_the_one_below_and_looks_purposeful(better, worse):
    totals = spar(terms_for("medium", 2), [better, worse], games=4, seed=SEED)
    assert totals[0]["knockouts"] >= 3
    both = sum(totals, Counter())
    assert both["jitters"] < both["steps"] / 200
    assert both["loitering"] < both["ticks"] / 100


@pytest.mark.parametrize("rules", ["classic", "arcade"])
@pytest.mark.parametrize("level", LEVELS)
def test_it_knocks_out_an_idle_player_unhurt(level, rules):
    bout = Bout(terms_for("medium", 2, rules, closing_walls=False), [level, "idle"], SEED)
    hit = {event.seat for _, events in bout.ticks() for event in events if event.kind == "hit"}
    assert hit == {1}
    assert bout.match.outcome == (KNOCKOUT, 0)


def test_every_command_has_an_effect():
    terms = terms_for("easy", 4, "arcade", time_limit_seconds=40, drops={"kick": 1, "bomb": 1})
    bout = Bout(terms, ["hard", "normal", "easy", "normal"], SEED)
    for commands, events in bout.ticks():
        for seat, command in commands.items():
            done = {event.kind for event in events if event.seat == seat}
            contested = len(commands) > 1  # another may have taken the cell on this very tick
            assert command.move or command.bomb
            assert contested or not command.move or done & {"step", "kick"}
            assert contested or not command.bomb or "drop" in done


@pytest.mark.parametrize("size", [SMALLEST, LARGEST])
@pytest.mark.parametrize("changes", ODD_RULES)
def test_odd_rules_and_sizes_do_not_make_it_hurt_itself(changes, size):
    terms = terms_for("easy", 2, "arcade", time_limit_seconds=8, **changes)
    for level in LEVELS:
        bout = Bout(terms._replace(layout=pillar_map(*size)), [level, "idle"], SEED).finish()
        assert bout.match.tallies(0) == {"self_hits": 0}


def test_the_same_seed_gives_the_same_match():
    terms = terms_for("easy", 2, time_limit_seconds=15)
    first, second = (list(Bout(terms, ["hard", "easy"], SEED).ticks()) for _ in range(2))
    assert first == second


def test_one_bot_plays_every_round():
    terms = terms_for("easy", 2)._replace(rounds=2)
    bout = Bout(terms, ["normal", "idle"], SEED).finish()
    assert bout.match.results == ((KNOCKOUT, 0), (KNOCKOUT, 0))


@pytest.mark.parametrize("level", LEVELS)
def test_a_fresh_bot_can_take_over_at_any_moment(level):
    bout = Bout(terms_for("easy", 2, time_limit_seconds=20), [level, "idle"], SEED)
    drops = 0
    for tick, (_, events) in enumerate(bout.ticks()):
        drops += sum(event.kind == "drop" for event in events)
        if tick % 97 == 0:
            bout.players[0] = make_bot(level, Dice(tick))
    assert drops
    assert bout.match.tallies(0) == {"self_hits": 0}


@pytest.mark.parametrize("script", SCRIPTS)
def test_each_sparring_opponent_scores(script):
    bout = Bout(terms_for("easy", 2, time_limit_seconds=15), [script, "idle"], SEED).finish()
    assert bout.match.score(0) > 0
