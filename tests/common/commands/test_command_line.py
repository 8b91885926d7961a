import json
import os
import shutil
import subprocess
import sys

import pytest

from common.storage.folders import user_folder
from common.storage.leaderboard import add_result
from common.storage.results import Result
from tests.support.matches import ROOT, write
from tests.support.terminal import BLASTDECK, run

SAMPLES = ROOT / "tests/samples/v1"
WIN = Result("2026-12-25T10:00:00Z", "bomber", "classic", "easy", "normal", "[red]Ann", 610, 90)


@pytest.mark.parametrize(
    ("arguments", "code", "words"),
    [
        ([], 1, "needs a terminal"),
        (["arena"], 1, "needs a terminal"),
        (["chess"], 2, "blastdeck --help"),
        (["--lang", "fr"], 2, "en, zh-TW"),
        (["bomber", "--theme=neon"], 2, "monochrome"),
        (["bomber", "--map", "moon"], 2, "easy, medium, hard"),
        (["bomber", "--map", "moon.txt"], 2, "moon.txt: no such file"),
        (["bomber", "--rounds", "6"], 2, "1, 2, 3, 4, 5"),
        (["bomber", "--players", "human"], 2, "2/3/4 players"),
        (["bomber", "--players", *["human"] * 3], 2, "at most 2 humans"),
        (["bomber", "--map", SAMPLES / "map.txt", "--players", *["easy"] * 3], 2, "2 spawns"),
        (["arena", "--players", "idle", "easy"], 2, "easy, normal, hard"),
        (["simulate", "arena", "--players", "human", "easy"], 2, '"human" is not one of'),
        (["simulate", "arena", "--players", "easy", "easy", "--games", "0"], 2, "not between"),
        (["simulate", "arena", "--players", "easy", "cmd:'"], 2, "not a command"),
        (["replay"], 1, "no recording yet"),
        (["replay", SAMPLES / "arena-save.json"], 2, "not a Blastdeck recording"),
        (["check", "map", SAMPLES / "settings.toml", "--lang", "ZH-tw"], 2, "找不到地圖"),
        (["check", "rules", SAMPLES / "settings.toml"], 2, "cannot tell which game"),
        (["scores"], 1, "pip install rich"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_error_is_one_line_that_names_the_cause(arguments, code, words):
    done = run(*arguments, program=BLASTDECK)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (code, "", 1)
    assert words in done.stderr


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--version"], "blastdeck 1."),
        (["--ascii", "bomber", "--help"], "--rounds"),
        (["--help", "--lang", "zh-TW"], "顯示排行榜"),
        (["scores", "--json"], "[]"),
        (["check", "map", SAMPLES / "map.txt"], "#1.+*h..#"),
        (["check", "rules", SAMPLES / "bomber-rules.toml"], "crates_stop_blasts = true"),
        (["check", "rules", SAMPLES / "arena-rules.toml"], "[cards.dragon]"),
        (["check", "animation", SAMPLES / "animation.txt"], "--- 200 ms"),
        (["replay", "--check", SAMPLES / "bomber-recording.json"], "plays out as recorded"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_commands_that_need_nothing_installed(home, arguments, words):
    done = run(*arguments, program=BLASTDECK)
    assert (done.returncode, done.stderr) == (0, "")
    assert words in done.stdout
    assert list(home.iterdir()) == []


def test_replay_takes_the_latest_match_and_fails_on_drift(home):
    text = (SAMPLES / "arena-recording.json").read_text()
    write(home / "replays/20260101-000000-000000-arena.json", text)
    assert run("replay", "--check").returncode == 0
    write(
        home / "replays/20260102-000000-000000-arena.json",
        text.replace('"health":100', '"health":99'),
    )
    assert run("replay", "--check").returncode == 1


def test_names_in_a_recording_never_reach_the_terminal_as_control_codes(tmp_path):
    recording = json.loads((SAMPLES / "arena-recording.json").read_text())
    sent = write(tmp_path / "sent.json", json.dumps(recording | {"players": ["\x1b[2J"] * 2}))
    assert run("replay", "--check", sent).stdout.endswith(", [2J)\n")


def test_scores_as_json_and_as_a_table(home):
    other = WIN._replace(game="arena", name="王小明", score=900)
    add_result(WIN)
    add_result(other)
    with (home / "leaderboard.txt").open("a") as file:
        file.write("oops\n")
    done = run("scores", "--json")
    assert json.loads(done.stdout) == [other._asdict(), WIN._asdict()]
    assert "line 5" in done.stderr
    table = run("scores", "Bomber", "--ascii").stdout
    assert "[red]Ann" in table and "1:30" in table and table.isascii()


def test_import(tmp_path):
    original = write(tmp_path / "old.txt", "Ann 610 90\n")
    assert [run("scores", "--import", original).stdout[:10] for _ in range(2)] == [
        "Imported 1",
        "Imported 0",
    ]


@pytest.mark.parametrize("arguments", [["scores"], ["scores", "--json"], ["--help"]])
def test_a_closed_pipe_ends_quietly(arguments):
    add_result(WIN)
    reader, writer = os.pipe()
    os.close(reader)
    done = run(*arguments, capture_output=False, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, "")


def test_editing_the_built_in_files_takes_them_off_the_leaderboard(tmp_path):
    for name in ("arena", "bomber", "common", "data"):
        shutil.copytree(ROOT / name, tmp_path / name)
    path = tmp_path / "data/rules/arena/duel.toml"
    path.write_text(path.read_text().replace("damage = 15", "damage = 99"))
    script = "import arena; print(arena.load().prepare({'rules': 'duel'}, 2).built_in)"
    assert run("-c", script, program=[sys.executable], cwd=tmp_path).stdout == "False\n"


@pytest.mark.parametrize(
    ("platform", "variable", "folder"),
    [
        ("linux", "XDG_DATA_HOME", "/set/blastdeck"),
        ("linux", "OTHER", "/me/.local/share/blastdeck"),
        ("darwin", "OTHER", "/me/Library/Application Support/blastdeck"),
        ("win32", "APPDATA", "/set/blastdeck"),
    ],
)
def test_the_users_folder(monkeypatch, platform, variable, folder):
    monkeypatch.setattr(os, "environ", {"HOME": "/me", variable: "/set"})
    monkeypatch.setattr(sys, "platform", platform)
    assert str(user_folder()) == folder
