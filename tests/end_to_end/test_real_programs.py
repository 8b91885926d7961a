"""The game in kitty, in tmux and under Wine. Run with `-m real`; see docs/terminals.md."""

import json
import os
import shlex
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

from common.storage.recordings import read_recording, recording_files
from common.storage.saves import read_save, save_files
from tests.support.matches import ROOT, write
from tests.support.terminal import BLASTDECK, ENTER, LEFT, Terminal, run

pytestmark = pytest.mark.real

HOT_SEAT = ("bomber", "--players", "human", "human")


def need(*programs):
    if missing := [name for name in programs if not shutil.which(name)]:
        pytest.skip(f"not installed: {', '.join(missing)}")


def eventually(look, seconds=60):
    deadline = time.monotonic() + seconds
    while not (found := look()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.1)
    return found


@contextmanager
def running(*command, **settings):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **settings) as process:
        try:
            yield process
        finally:
            process.terminate()


@pytest.fixture
def display(monkeypatch):
    need("Xvfb", "xdotool")
    with running("Xvfb", "-displayfd", "1", "-nolisten", "tcp", stdout=subprocess.PIPE) as server:
        monkeypatch.setenv("DISPLAY", f":{int(server.stdout.readline())}")
        monkeypatch.setenv("LIBGL_ALWAYS_SOFTWARE", "1")
        yield


@pytest.fixture
def windows_python(monkeypatch, home):
    need("wine")
    if not os.environ.get("BLASTDECK_WINDOWS_PYTHON"):
        pytest.skip("BLASTDECK_WINDOWS_PYTHON does not name a python.exe with windows-curses")
    monkeypatch.setenv("WINEDEBUG", "-all")
    monkeypatch.setenv("BLASTDECK_HOME", str(home))
    return [os.environ["BLASTDECK_WINDOWS_PYTHON"], str(ROOT / "main.py")]


def xdotool(script):
    return subprocess.run(["xdotool", *script.split()], capture_output=True, text=True).stdout


def check_two_overlapping_holds(home, *command):
    """Player 1 holds throughout. Player 2 joins in later, and lets go earlier."""
    floor = ["#1" + "." * 26 + "#", *["#" + "." * 27 + "#"] * 3, "#" + "." * 26 + "2#"]
    lane = write(home / "lane.txt", "\n".join(["#" * 29, *floor, "#" * 29]))
    with running(*command, *HOT_SEAT, "--map", lane) as window:
        windows = eventually(lambda: xdotool("search --onlyvisible --name .")).split()
        xdotool(f"windowfocus --sync {windows[-1]}")
        # Pausing saves, which shows that the game is up.
        eventually(lambda: xdotool("keydown p sleep 0.1 keyup p sleep 0.5") or save_files())
        xdotool("keydown space sleep 0.1 keyup space sleep 3")  # resumes; then the countdown runs
        xdotool("keydown d sleep 0.5 keydown Left sleep 1")
        xdotool("keyup Left sleep 1 keyup d sleep 1.5 key ctrl+c")
        window.wait(30)
    first, second = (
        each["cell"] % 29 for each in read_save(save_files()[0]).snapshot["board"]["fighters"]
    )
    assert first - 1 in range(14, 19)  # 2.5 s at six cells a second; the wall is at 26
    assert 27 - second in range(5, 9)


def test_two_overlapping_holds_in_kitty(display, home):
    need("kitty")
    size = [
        "-o",
        "remember_window_size=no",
        "-o",
        "initial_window_width=90c",
        "-o",
        "initial_window_height=26c",
    ]
    check_two_overlapping_holds(home, "kitty", "--config", "NONE", *size, *BLASTDECK)


def test_two_overlapping_holds_in_wines_console(display, home, windows_python):
    check_two_overlapping_holds(home, "wine", "wineconsole", *windows_python)


def play_both_games(press, screen):
    """Both as hot-seat from the menu, to a stored win."""

    def until(text, *keys):
        eventually(lambda: text in screen() or (press(*keys), time.sleep(0.4 * bool(keys)))[1], 120)

    until("Quit")
    press("Enter", "s", "s", "Left", "Left", "Enter")
    until("Out", "Enter")
    until("Your name")
    until("rematch", "Enter")
    until("Quit", "Escape")
    press("s", "Enter", "s", "s", "Left", "Left", "Enter")
    while "Health " not in (text := screen()):
        if "Enter match" in text or "I am ready" in text:
            press("Enter" if "▲" in text or "ready" in text else "l", "x")
        time.sleep(0.1)
    until("rematch", "Enter")
    press("C-c")
    assert [read_recording(path).game for path in recording_files()] == ["arena", "bomber"]


def test_both_games_in_tmux(tmp_path):
    need("tmux")

    def tmux(*arguments):
        command = ["tmux", "-u", "-f", os.devnull, "-S", tmp_path / "socket", *arguments]
        return subprocess.run(command, capture_output=True, text=True).stdout

    tmux("new-session", "-d", "-x", "80", "-y", "24", shlex.join(BLASTDECK))
    try:
        play_both_games(lambda *keys: tmux("send-keys", *keys), lambda: tmux("capture-pane", "-p"))
    finally:
        tmux("kill-server")
    assert "bomber" in run("scores", "--json").stdout


def test_both_games_under_wine(windows_python):
    codes = {"Enter": ENTER, "Left": LEFT, "Escape": "\x1b", "C-c": "\x03"}
    with Terminal(program=["wine", *windows_python], size=(90, 26)) as terminal:
        play_both_games(
            lambda *keys: terminal.send(*(codes.get(key, key) for key in keys)),
            lambda: terminal.settle().text,
        )
        assert terminal.exit_code() == 130
    piped = run("scores", "--lang", "zh-TW", program=["wine", *windows_python], encoding="utf-8")
    assert "瘋狂炸彈人" in piped.stdout and "Player 1" in piped.stdout


def test_a_tournament_under_wine_equals_the_one_here(windows_python):
    arguments = [
        "simulate",
        "bomber",
        "--players",
        "hard",
        "easy",
        "--map",
        "hard",
        "--games",
        2,
        "--seed",
        1,
        "--jobs",
        2,
        "--json",
    ]
    there = run(*arguments, program=["wine", *windows_python]).stdout
    assert json.loads(there) == json.loads(
        run(*arguments, program=[sys.executable, ROOT / "main.py"]).stdout
    )
