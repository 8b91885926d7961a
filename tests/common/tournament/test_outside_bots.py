import json
import sys
import time
from pathlib import Path

import pytest

from common.playback import verify
from common.session import Session
from common.storage.recordings import record
from common.tournament import outside
from tests.support.matches import GAMES, ROOT, bot_session, play, setup_of, write
from tests.support.terminal import Terminal, run

PRELUDE = """
import json, os, subprocess, sys, time
child = subprocess.Popen(["sleep", "600"], stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
open(sys.argv[0] + ".pids", "a").write(f"{os.getpid()} {child.pid} ")
"""


@pytest.fixture
def bot(tmp_path):
    """Makes a player of a script, and afterwards sees that it and its child are gone."""
    script = tmp_path / "bot.py"
    yield lambda body: f"cmd:{sys.executable} {write(script, PRELUDE + body)}"
    pids = Path(f"{script}.pids").read_text().split()
    deadline = time.monotonic() + 10
    while any(map(is_running, pids)) and time.monotonic() < deadline:
        time.sleep(0.01)
    assert pids and not any(map(is_running, pids))


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except (FileNotFoundError, ProcessLookupError):
        return False


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("time.sleep(600)", "no answer within"),
        ("raise KeyError('oops')", "it exited; its last error was: KeyError: 'oops'"),
        ("while True: sys.stdout.write('x' * 9999)", "endless line: xxx"),
        ("while True: print('hello \\x1b[2J')", "not a legal answer: hello [2J"),
        ("print('[' * 30000, flush=True); time.sleep(600)", "not a legal answer: [[["),
        ('print(\'{"move": ["up"]}\', flush=True); time.sleep(600)', 'answer: {"move": ["up"]}'),
    ],
    ids=["hangs", "exits", "floods", "babbles", "nests", "illegal"],
)
def test_a_broken_bot_forfeits_with_a_message(bot, monkeypatch, game, body, message):
    if "no answer" in message:
        monkeypatch.setattr(outside, "FIRST_ANSWER_SECONDS", 1)
    session = play(bot_session(game, bot(body), "easy"))
    session.close()
    assert session.match.outcome == ("forfeit", 1)
    assert message in str(session.forfeits[0])
    assert verify(record(session), GAMES).match.outcome == ("forfeit", 1)


def test_a_missing_bot_is_bad_usage():
    done = run("simulate", "arena", "--players", "easy", "cmd:no-such-bot x")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert 'no program "no-such-bot"' in done.stderr


def overheard(bot, tmp_path, game, answer, steps):
    body = f"""
log = open({str(tmp_path / "log")!r}, "w", buffering=1)
for line in sys.stdin:
    log.write(line)
    view = json.loads(line)
    if view["type"] == "observe":
        sys.stderr.write("chatter" * 20000)
        print(json.dumps({answer}), flush=True)
"""
    play(
        bot_session(game, bot(body), "idle" if game == "bomber" else "easy", seed=7), steps
    ).close()
    return [json.loads(line) for line in (tmp_path / "log").read_text().splitlines()]


def test_what_a_bomber_bot_is_told_and_when(bot, tmp_path):
    answer = '{"move": "right", "bomb": view["tick"] == 0}'
    start, *views = overheard(bot, tmp_path, "bomber", answer, steps=31)
    assert start.items() >= {"type": "start", "protocol": 1, "game": "bomber", "you": 0}.items()
    assert (start["rules"]["fuse_seconds"], start["seed"] != 7) == (2.5, True)
    assert [view["tick"] for view in views] == [0, 10, 20, 25, 30]  # a crate stops it at tick 20
    view = views[1]
    assert view["grid"][1] == "#...+.....+...#"
    assert view["players"][0] == {
        "x": 2,
        "y": 1,
        "lives": 3,
        "bombs": 0,
        "range": 3,
        "score": 0,
        "safe": 0,
        "wait": 0,
        "step_ticks": 10,
        "kick": False,
    }
    assert view["bombs"] == [{"x": 1, "y": 1, "fuse": 141, "range": 3, "owner": 0, "sliding": None}]
    assert {"x": 7, "y": 1, "kind": "star"} in view["items"]
    assert view["flames"] == view["closing"] == []


def test_what_an_arena_bot_is_told(bot, tmp_path):
    _, view = overheard(bot, tmp_path, "arena", 'view["legal"][0]', steps=1)
    counts = [
        view[key] for key in ("you", "round", "actions_left", "deck_count", "rival_hand_count")
    ]
    assert (counts, view["health"], view["shield"]) == ([0, 1, 5, 26, 10], [100, 100], [0, 5])
    assert [sum(view[pile].values()) for pile in ("hand", "table", "discards")] == [10, 8, 0]
    matches = [{"match": card} for card in view["hand"] if card in view["table"]]
    assert view["legal"] == matches + [{"lay": card} for card in view["hand"]]


def test_in_live_play_a_slow_bot_stands_still_and_the_game_goes_on(bot, tmp_path):
    session = Session(setup_of("bomber", bot("time.sleep(600)"), "idle"))
    session.seat_bots(live=True)
    while not (tmp_path / "bot.py.pids").exists():
        time.sleep(0.01)
    play(session, steps=100).close()
    assert (session.tape.steps, session.tape.tracks[0], session.forfeits) == (100, "", {})


def test_its_chatter_never_reaches_the_screen_and_ctrl_c_ends_it(bot, home):
    with Terminal(
        "bomber", "--players", "human", bot("sys.stderr.write('CHATTER'); time.sleep(600)")
    ) as terminal:
        assert terminal.wait_for("2:59").send("\x03").exit_code() == 130
        assert b"CHATTER" not in terminal.raw
    assert not (home / "saves").exists()


def test_ctrl_c_ends_the_bots_of_every_worker(bot, tmp_path):
    pids = tmp_path / "bot.py.pids"
    with Terminal(
        "simulate", "arena", "--jobs", "2", "--json", "--players", bot("time.sleep(600)"), "easy"
    ) as terminal:
        terminal.wait_until(lambda: pids.exists() and len(pids.read_text().split()) == 4)
        assert terminal.send("\x03").exit_code() == 130
        assert b"Traceback" not in terminal.raw


@pytest.mark.parametrize(("game", "rival", "games"), [("bomber", "idle", 2), ("arena", "easy", 6)])
def test_the_manuals_example_bots_play_and_win(game, rival, games):
    example = f"cmd:{sys.executable} {ROOT}/docs/examples/{game}_bot.py"
    done = run(
        "simulate", game, "--players", example, rival, "--games", games, "--seed", 1, "--json"
    )
    ours = json.loads(done.stdout)["players"][0]
    assert (ours["forfeits"], done.stderr) == (0, "")
    assert ours["wins"] >= 2
