"""From the menu to a stored score, through a real pty and with nothing installed."""

import json
import shutil
import subprocess
import sys

import pytest

from common.storage.saves import save_path, write_save
from tests.support.matches import ROOT, bot_session, play
from tests.support.terminal import DOWN, ENTER, ESC, LEFT, Terminal, run


def stored(*fields):
    return [
        tuple(row[field] for field in fields) for row in json.loads(run("scores", "--json").stdout)
    ]


def enter_name(terminal, name):
    terminal.wait_for("Your name").wait_for("[Z_", nudge="Z").send("\x7f", name, ENTER)
    terminal.wait_for(f"►   1  {name}")


def play_cards(terminal):
    """Matches whenever it can, and skips every animation."""
    while "Health " not in terminal.settle().text:
        text = terminal.text
        if "Enter match" in text:
            terminal.send(ENTER if "▲" in text else "l")
        elif "I am ready" in text:
            terminal.send(ENTER)
        elif "Space skip" in text:
            terminal.send("\x1b[3~")  # Delete, which means nothing else anywhere
        terminal.pump(0.2)


def test_bomber_for_two_from_the_menu_to_the_leaderboard():
    with Terminal() as terminal:
        terminal.choose("Bomber").wait_for("Player 2").send(DOWN, DOWN, LEFT, LEFT, ENTER)
        terminal.wait_for_play().send("d", LEFT)
        terminal.wait_until(
            lambda: [terminal.place_of(1), terminal.place_of(2)] == [(2, 1), (12, 9)]
        )
        terminal.wait_for("Out", nudge=ENTER)
        enter_name(terminal, "王小明")
        terminal.send(ESC).choose("Leaderboard").wait_for("narrow").wait_for("王小明")
        terminal.send(ESC).choose("Replays").wait_for("P1 won").send(ENTER).wait_for("speed")
        assert terminal.send("\x03").exit_code() == 130
    assert stored("game", "map", "opponent", "name") == [("bomber", "easy", "human", "王小明")]
    assert run("replay", "--check").returncode == 0


def test_bomber_against_the_computer_from_continue_to_the_leaderboard():
    """No script beats a bot in real time, so a stand-in plays all but the last tick of a win."""
    whole = (play(bot_session("bomber", "human", "easy", seed=seed)) for seed in range(9))
    won = next(session for session in whole if session.match.outcome.winner == 0)
    session = play(bot_session("bomber", "human", "easy", seed=won.setup.seed), won.tape.steps - 1)
    write_save(save_path(session), session)
    with Terminal() as terminal:
        terminal.choose("Continue").wait_for("Human v Easy").send(ENTER).choose("Resume")
        enter_name(terminal, "Ann")
        terminal.wait_for("You:", nudge=ENTER)
    assert stored("opponent", "name", "score") == [("easy", "Ann", won.match.score(0))]


@pytest.mark.parametrize(("keys", "opponent"), [(LEFT, "easy"), (LEFT * 2, "human")])
def test_cards_from_the_menu_to_the_leaderboard(keys, opponent):
    with Terminal() as terminal:
        terminal.choose("Fantasy").wait_for("Player 2").send(DOWN, DOWN, keys, ENTER)
        play_cards(terminal)
        while "Not ranked" in terminal.text:
            terminal.wait_for("Round 1/", nudge="r") if opponent == "easy" else terminal.wait_for(
                "ready", nudge="r"
            )
            play_cards(terminal)
        enter_name(terminal, "Ann Lee")
        assert terminal.send(ESC).choose("Quit").exit_code() == 0
        assert terminal.unrestored() == []
    assert stored("game", "map", "opponent", "name") == [("arena", "-", opponent, "Ann Lee")]


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_plays(tmp_path, source):
    copy, target = tmp_path / "source", tmp_path / "installed"
    shutil.copytree(
        ROOT,
        copy,
        ignore=shutil.ignore_patterns(".*", "tests", "build", "*.egg-info", "__pycache__"),
    )
    pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
    if source == "wheel":
        subprocess.run([*pip, "wheel", "--no-deps", "-w", tmp_path, copy], check=True)
        (package,) = tmp_path.glob("*.whl")
    else:
        for command in (
            "init -q",
            "add .",
            "-c user.name=t -c user.email=t@example.org commit -qm t",
        ):
            subprocess.run(["git", *command.split()], cwd=copy, check=True)
        package = f"git+{copy.as_uri()}"
    subprocess.run([*pip, "install", "--no-deps", "--target", target, package], check=True)
    shutil.rmtree(copy)
    assert {path.name.split("-")[0] for path in target.iterdir()} == {"bin", "blastdeck"}
    program, environment = [sys.executable, target / "bin/blastdeck"], {"PYTHONPATH": str(target)}
    with Terminal("--lang", "zh-TW", program=program, env=environment) as terminal:
        terminal.choose("瘋狂炸彈人").choose("開始").wait_for("3:00").send("p").choose("主選單")
        terminal.choose("奇幻卡牌競技場").choose("開始").wait_for("手牌").send("l", "y").wait_for(
            "放下"
        )
    tournament = [
        "simulate",
        "arena",
        "--players",
        "easy",
        "hard",
        "--games",
        2,
        "--jobs",
        2,
        "--json",
    ]
    assert (
        json.loads(run(*tournament, program=program, env=environment, cwd="/").stdout)["games"] == 2
    )
