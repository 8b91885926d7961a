import errno
import os

import pytest

from bomber.rules.grid import DIRECTIONS
from bomber.rules.pieces import Command
from common.playback import verify
from common.problem import Failure, Problem
from common.storage.recordings import (
    add_to_recent,
    read_recording,
    record,
    recording_files,
    write_recording,
)
from common.storage.saves import resume, write_save
from tests.support.matches import GAMES, bot_session, play, with_stand_ins, write


class Restless:
    def decide(self, view):
        return Command(DIRECTIONS[view.tick // 10 % 4]) if view.tick % 5 == 0 else None


def finished_duel():
    return record(play(bot_session("arena", "easy", "normal")))


@pytest.mark.parametrize(
    ("game", "options"), [("arena", {}), ("bomber", {"map": "hard", "rules": "arcade"})]
)
def test_a_saved_match_goes_on_and_its_whole_recording_holds(home, game, options):
    session = play(bot_session(game, "human", "easy", **options), steps=12)
    write_save(home / "save.json", session)
    resumed = resume(home / "save.json", GAMES)
    assert (resumed.match.snapshot(), resumed.dice) == (session.match.snapshot(), session.dice)
    recording = record(play(with_stand_ins(resumed)))
    write_recording(home / "recording.json", recording)
    assert read_recording(home / "recording.json") == recording
    assert verify(recording, GAMES).match.snapshot() == resumed.match.snapshot()


def test_a_save_keeps_its_rules_when_the_file_changes(home):
    path = write(home / "rules/mine.toml", 'base = "duel"\nhealth = 40')
    write_save(home / "save.json", bot_session("arena", "human", "easy", rules="mine"))
    path.unlink()
    assert resume(home / "save.json", GAMES).setup.terms.rules.health == 40


def test_a_recording_plays_its_own_maps_whatever_the_generator_makes_now(monkeypatch):
    recording = record(play(bot_session("bomber", "idle", "idle", map="hard", rounds="2")))
    monkeypatch.delattr("bomber.rules.match.generate")
    assert verify(recording, GAMES).match.outcome == ("draws", None)
    assert len(recording.dealt) == 3


def test_three_minutes_of_four_restless_players_stay_under_50_kb(home):
    write(home / "rules/open.toml", 'base = "classic"\nclosing_walls = false')
    session = bot_session("bomber", *["idle"] * 4, map="hard", rules="open")
    session.players = dict.fromkeys(range(4), Restless())
    write_recording(home / "long.json", record(play(session)))
    assert session.match.length == 180
    assert (home / "long.json").stat().st_size < 50_000


@pytest.mark.parametrize("what", ["rules", "command", "checkpoint", "outcome", "length"])
def test_drift_is_reported(what):
    recording = finished_duel()
    if what == "rules":
        recording.terms["rules"]["second_player_shield"] = 4
    elif what == "command":
        recording.tape.tracks[0] = "0z" + recording.tape.tracks[0][2:]
    elif what == "checkpoint":
        recording.tape.checkpoints[1] = "0"
    elif what == "length":
        recording.tape.steps += 1
    else:
        recording = recording._replace(outcome=("knockout", 1 - recording.outcome.winner))
    with pytest.raises(Failure, match="no longer plays out"):
        verify(recording, GAMES)


def test_no_file_ever_starts_a_program(home):
    marker = home / "started"
    recording = finished_duel()._replace(players=(f"cmd:touch {marker}", "easy"))
    assert verify(recording, GAMES).match.outcome == recording.outcome
    session = bot_session("arena", "human", "easy")
    session.setup = session.setup._replace(players=("human", f"cmd:touch {marker}"))
    write_save(home / "save.json", session)
    with pytest.raises(Problem, match="not one of"):
        resume(home / "save.json", GAMES)
    assert not marker.exists()


def test_only_the_automatic_list_is_cut_to_fifty(home):
    recording = finished_duel()
    write_recording(home / "replays/favourite.json", recording)
    write(
        home / "replays/20000101-000000-000000-arena.json",
        '{"format": "blastdeck recording", "version": 2}',
    )
    for seed in range(53):
        add_to_recent(recording._replace(seed=seed))
    *recent, newer, favourite = recording_files()
    assert [read_recording(path).seed for path in recent] == list(range(52, 2, -1))
    assert (newer.name[:4], favourite.name) == ("2000", "favourite.json")


def test_a_save_that_fails_leaves_the_one_before(home, monkeypatch):
    session = bot_session("arena", "human", "easy")
    write_save(home / "save.json", session)

    def full_disk(_):
        raise OSError(errno.ENOSPC, "full")

    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(Problem, match="the disk is full"):
        write_save(home / "save.json", play(session, steps=3))
    assert resume(home / "save.json", GAMES).tape.steps == 0
    assert os.listdir(home) == ["save.json"]
