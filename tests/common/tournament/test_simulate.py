import json
import re
import sys

import pytest

from common.game import Outcome
from common.storage.recordings import read_recording
from common.tournament.schedule import Report
from common.tournament.standings import standings, wilson_interval
from tests.support.matches import ROOT, setup_of
from tests.support.terminal import Terminal, run


def test_standings_by_hand():
    def report(entrants, reason, winner, length, self_hits):
        return Report(
            0, entrants, Outcome(reason, winner), length, [{"self_hits": n} for n in self_hits], {}
        )

    reports = [
        report([0, 1], "knockout", 0, 60, [0, 2]),
        report([1, 0], "time", 1, 180, [1, 0]),
        report([0, 1], "knockout", None, 30, [0, 0]),
        report([1, 0], "knockout", 0, 50, [0, 1]),
    ]
    common = {"knockouts": 1, "forfeits": 0}
    assert standings(setup_of("bomber", "hard", "easy"), reports) == {
        "game": "bomber",
        "games": 4,
        "seed": 1,
        "draws": 1,
        "mean_length": 80,
        "endings": {"knockout": 3, "time": 1},
        "first_seat_score": 0.625,
        "players": [
            {
                "name": "hard",
                "wins": 2,
                "score": 0.625,
                "ci95": [0.2194, 0.9081],
                "self_hits": 1,
                **common,
            },
            {
                "name": "easy",
                "wins": 1,
                "score": 0.375,
                "ci95": [0.0919, 0.7806],
                "self_hits": 3,
                **common,
            },
        ],
    }
    assert wilson_interval(0.7575, 200) == pytest.approx((0.69, 0.81), abs=0.005)


@pytest.mark.parametrize(("game", "games"), [("arena", 41), ("bomber", 3)])
def test_one_seed_gives_one_result_on_any_number_of_cores(game, games):
    arguments = [
        "simulate",
        game,
        "--players",
        "Normal",
        "easy",
        "--games",
        games,
        "--seed",
        5,
        "--json",
    ]
    alone, shared = (run(*arguments, "--jobs", jobs).stdout for jobs in (1, 3))
    assert alone == shared
    assert json.loads(alone)["games"] == games + 1


def test_each_deal_is_played_from_every_seat_and_recorded(tmp_path):
    done = run(
        "simulate", "arena", "--players", "hard", "easy", "--games", 4, "--record", tmp_path / "out"
    )
    assert "95% range" in done.stdout
    paths = sorted((tmp_path / "out").iterdir())
    first, second, third, _ = map(read_recording, paths)
    assert (first.players, second.players) == (("hard", "easy"), ("easy", "hard"))
    assert first.dealt == second.dealt != third.dealt
    assert run("replay", paths[0], "--check").returncode == 0


def test_ctrl_c_prints_what_there_is_so_far():
    arguments = [
        "simulate",
        "arena",
        "--players",
        "easy",
        "easy",
        "--games",
        "50000",
        "--jobs",
        "2",
    ]
    with Terminal(*arguments, program=[sys.executable, ROOT / "main.py"]) as terminal:
        assert (
            terminal.wait_until(lambda: re.search("[1-9]%", terminal.text)).send("\x03").exit_code()
            == 130
        )
        assert "of 50000 games" in terminal.text
        assert "Mean length" in terminal.text
        assert terminal.unrestored() == []
