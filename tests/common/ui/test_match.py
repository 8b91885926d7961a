"""Pausing, keeping, ranking and replaying, as a player meets them."""

import gc
import shutil
import weakref

import pytest

from common.playback import verify
from common.storage.leaderboard import add_result, read_leaderboard
from common.storage.recordings import read_recording, recording_files
from common.storage.results import Result
from common.storage.saves import resume, save_files
from common.terminal.events import Paste
from tests.support.desk import Desk
from tests.support.matches import GAMES, write
from tests.support.screens import visit


def names():
    return [result.name for result in read_leaderboard().results]


def hot_seat(desk=None):
    return (desk or Desk()).start("bomber", "human", "human")


def test_pause_and_a_small_window_stop_the_clock_and_q_does_not_quit():
    desk = hot_seat().wait(3).press("q").press("p", gap=0)
    steps = desk.session.tape.steps
    assert not desk.held_keys
    assert desk.wait(5).press("escape", gap=0).session.tape.steps == steps
    assert desk.held_keys
    assert "80x24" in desk.resize(40, 10).press("enter").wait(5).text
    assert "Paused" in desk.resize(80, 24).wait(5).text
    assert desk.session.tape.steps == steps


def test_the_game_does_not_fast_forward_after_a_stall():
    desk = hot_seat().wait(3)
    steps = desk.session.tape.steps
    desk.now += 10
    assert desk.wait(1).session.tape.steps - steps in range(60, 66)


def test_restart_starts_afresh_and_leaves_no_save():
    desk = hot_seat().wait(3).press("p").choose("Restart")
    assert desk.app.top.session.tape.steps == 0
    assert save_files() == []


def test_a_rematch_of_the_card_game_swaps_who_starts():
    assert "Player 2, your turn" in visit("duel_won").press("enter", "enter").text


def test_rematches_do_not_pile_up_in_memory():
    desk = Desk().start("bomber", "human", "normal")
    first_bot = weakref.ref(desk.session.players[1])
    del desk.session
    gc.disable()
    try:
        desk.press("p").choose("Restart").press("p").choose("Restart")
        assert first_bot() is None
    finally:
        gc.enable()


def test_the_win_is_stored_with_its_terms_and_time_without_pauses():
    desk = hot_seat().wait(3).press("p").wait(100).press("p").blow_up().wait(5)
    desk.press(*"Ann L", "x", "backspace").send(Paste("ee\x1b\n")).press("enter")
    (result,) = read_leaderboard().results
    assert result[1:] == ("bomber", "classic", "easy", "human", "Ann Lee", 0, 10)
    assert "►   1  Ann Lee" in desk.text
    assert "[Ann Lee_" in hot_seat().blow_up().wait(5).text


def test_a_win_below_the_top_ten_still_shows_its_place():
    for score in range(1, 13):
        add_result(Result("-", "bomber", "classic", "easy", "human", "Bo", score, 1))
    add_result(Result("-", "bomber", "classic", "easy", "hard", "Elsewhere", 99, 1))
    text = visit("name_prompt").press("enter").text
    assert "►  13  Player 1" in text
    assert "Elsewhere" not in text


def test_the_leaderboard_narrows():
    desk = visit("top_ten").press("up", "right")
    assert "Ann Lee" not in desk.text
    assert "王小明" in desk.text
    assert "No wins" in desk.press("down", "right").text


@pytest.mark.parametrize("key", ["enter", "d"])
@pytest.mark.parametrize(("gap", "presses"), [(0.03, 300), (0.2, 18)])
def test_keys_left_over_from_the_round_answer_nothing(key, gap, presses):
    desk = hot_seat().blow_up().press(*[key] * presses, gap=gap).wait(2)
    assert "[Player 1_" in desk.text
    assert names() == []


@pytest.mark.parametrize("seconds", [0, 1.5, 6])
def test_leaving_before_the_name_is_given_stores_the_win_once(seconds):
    desk = hot_seat().blow_up().wait(seconds)
    desk.app.go_home()
    assert names() == ["Player 1"]
    assert (len(recording_files()), save_files()) == (1, [])


@pytest.mark.parametrize(
    ("players", "options", "reason"),
    [
        (("human", "human"), {"rounds": "2"}, "only one-round"),
        (("human", "human"), {"rules": "frail"}, "only the built-in"),
        (("human", "human"), {"map": "medium"}, "only the built-in"),
        (("human", "idle"), {}, "only a human's win"),
    ],
)
def test_the_result_screen_says_why_a_match_is_not_ranked(home, players, options, reason):
    write(home / "rules/frail.toml", 'base = "classic"\nlives = 1')
    write(home / "maps/medium.txt", "#######\n#1...2#\n" + "#.....#\n" * 4 + "#######")
    desk = Desk().start("bomber", *players, **options)
    while not desk.session.match.outcome:
        desk.blow_up().wait(5)
    assert reason in desk.text
    desk.app.go_home()
    assert names() == []


@pytest.mark.parametrize(
    ("players", "reason"),
    [(("human", "idle"), "the opponent must"), (("human", "idle", "idle"), "two players")],
)
def test_wins_against_idle_or_several_are_not_ranked(home, players, reason):
    write(home / "rules/brief.toml", 'base = "classic"\ntime_limit_seconds = 1')
    write(home / "maps/gift.txt", "#######\n#1*.32#\n" + "#.....#\n" * 4 + "#######")
    desk = Desk().start("bomber", *players, rules="brief", map="gift").wait(2.1).press("d").wait(6)
    assert "Player 1 wins" in desk.text
    assert reason in desk.text


def test_a_kept_match_goes_on_paused_is_recorded_whole_and_ranks_only_once(home):
    first = hot_seat().wait(2.1).press("d", "s", "enter", "p").choose("Menu")
    (path,) = save_files()
    shutil.copy(path, home / "copy")
    for _ in range(2):
        desk = Desk().choose("Continue").press("enter")
        assert "Paused" in desk.text
        desk.session = desk.press("enter").app.top.session
        assert desk.session.match.snapshot() == first.session.match.snapshot()
        desk.blow_up().wait(5).press("enter", gap=0)
        assert not path.exists()
        shutil.copy(home / "copy", path)
    assert names() == ["Player 1"]
    assert verify(read_recording(recording_files()[0]), GAMES).match.outcome.winner == 0


def test_a_new_match_leaves_kept_ones_alone_and_deleting_asks():
    for _ in range(2):
        hot_seat().press("p").choose("Menu")
    desk = Desk().choose("Continue").press("x", "enter")
    assert len(save_files()) == 2
    desk.press("x").choose("Yes").press("enter").choose("Restart")
    assert "Give up this kept match" in desk.text
    assert len(save_files()) == 1


def test_the_card_game_is_saved_after_every_move():
    desk = visit("duel").press("enter", gap=0)
    assert resume(save_files()[0], GAMES).match.snapshot() == desk.session.match.snapshot()
    assert desk.session.tape.steps == 1


def test_a_match_without_a_human_is_not_kept():
    Desk().start("arena", "easy", "easy").wait(3).press("p").choose("Menu")
    assert save_files() == []


def test_an_unwritable_folder_never_stops_play_and_the_player_is_told(home, monkeypatch):
    monkeypatch.setenv("BLASTDECK_HOME", str(write(home / "file", "") / "inside"))
    desk = hot_seat().press("p")
    assert "This match was not saved" in desk.text
    desk.press("p").blow_up().wait(5)
    assert "The replay was not saved" in desk.text
    assert "Your win was not saved" in desk.press("enter").text
    assert "could not be added" in desk.wait(20).text


def test_a_replay_pauses_steps_changes_speed_and_restarts():
    desk = visit("replays").press("enter", gap=1.5).press("space")
    assert "Time 0:04" in desk.wait(5).text
    assert "Time 0:03" in desk.press(*["right"] * 4).text
    assert "Time 0:05" in desk.press("r", "down", "down", gap=0).wait(3).text
    assert "A draw!" in desk.press(*["up"] * 5, gap=0).wait(1).text
    assert "Replays" in desk.press("escape").text


def test_the_result_screen_plays_its_replay_and_comes_back():
    desk = visit("duel_won").press("enter", "v", *["up"] * 3).wait_for("wins!", seconds=60)
    assert "Discards" in desk.text
    assert "rematch" in desk.press("escape").text


def test_an_unreadable_recording_keeps_its_row_and_its_file(home):
    path = write(home / "replays/sent.json", "{")
    assert "not JSON" in " ".join(Desk().choose("Replays").press("enter").text.split())
    assert path.read_text() == "{"
