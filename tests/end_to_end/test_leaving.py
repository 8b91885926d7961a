"""However the program ends or stops, the terminal comes back and the match is kept."""

import os
import signal
import sys

import pytest

from common.storage.leaderboard import read_leaderboard
from common.storage.saves import save_files, save_path, write_save
from tests.support.matches import ROOT, bot_session, play
from tests.support.terminal import BLASTDECK, DOWN, ENTER, Terminal

WITH_A_BUG = f"""
import sys
sys.path.insert(0, {str(ROOT)!r})
import main, bomber.ui.stage
bomber.ui.stage.BomberStage.beat = lambda self: 1 / 0
sys.exit(main.main())
"""


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("", "Quit"),
        (ENTER, "First to"),
        (ENTER + "?", "1/4"),
        (DOWN * 2 + ENTER, "narrow"),
        (DOWN * 3 + ENTER, "no recording"),
        (DOWN * 5 + ENTER, "Glide"),
        (ENTER * 2, "You:"),
        (ENTER * 2 + "p", "Paused"),
        (DOWN + ENTER * 2, "Discards"),
    ],
    ids=lambda value: value if value[:1].isalnum() else "",
)
def test_ctrl_c_on_any_screen(keys, words):
    with Terminal(kitty=True) as terminal:
        terminal.wait_for("Quit").send(keys).wait_for(words)
        assert "termios" in terminal.unrestored()
        assert terminal.send("\x03").exit_code() == 130
        assert terminal.unrestored() == []


def test_ctrl_c_as_the_kitty_protocol_sends_it():
    with Terminal("bomber", kitty=True) as terminal:
        assert terminal.wait_for("You:").send("\x1b[99;5u\x1b[99;5:3u").exit_code() == 130
        assert terminal.unrestored() == []
        assert terminal.raw.index(b"\x1b[?1049h") < terminal.raw.index(b"\x1b[>15u")
        assert terminal.raw.index(b"\x1b[<u") < terminal.raw.index(b"\x1b[?1049l")


@pytest.mark.parametrize("name", ["INT", "TERM", "HUP", "QUIT", "USR1", "ALRM", "ABRT"])
def test_a_signal_restores_the_terminal_and_keeps_the_match(name):
    number = getattr(signal, f"SIG{name}")
    with Terminal("bomber", kitty=True) as terminal:
        terminal.wait_for("You:").process.send_signal(number)
        assert terminal.exit_code() == 128 + number
        assert terminal.unrestored() == []
    assert len(save_files()) == 1


@pytest.mark.parametrize(("game", "words"), [("bomber", "You:"), ("arena", "Discards")])
def test_when_the_terminal_goes_away_the_program_ends_and_the_menu_offers_continue(game, words):
    with Terminal(game) as terminal:
        terminal.wait_for(words).hang_up()
        assert terminal.process.wait(30) == 128 + signal.SIGHUP
    with Terminal() as terminal:
        terminal.choose("Continue").wait_for("Human v Normal").send(ENTER).wait_for("Paused")


def test_a_terminal_that_closes_at_the_name_prompt_stores_the_win():
    whole = play(bot_session("arena", "human", "human"))
    session = play(bot_session("arena", "human", "human"), whole.tape.steps - 1)
    write_save(save_path(session), session)
    view = session.match.view(session.match.due()[0])
    move = session.players[view.you].decide(view)
    with Terminal() as terminal:
        terminal.choose("Continue").wait_for("Human v").send(ENTER).choose("Resume").wait_for(
            "ready"
        )
        terminal.send(ENTER, str(view.rules.classes.index(move.card) + 1), "x").wait_for(
            "Your name"
        )
        terminal.hang_up()
        terminal.process.wait(30)
    assert [result.name for result in read_leaderboard().results] == [f"Player {view.you + 1}"]


def test_a_bug_restores_the_terminal_keeps_the_match_and_names_its_traceback(home):
    with Terminal("-c", WITH_A_BUG, "bomber", program=[sys.executable], kitty=True) as terminal:
        assert terminal.exit_code() == 1
        assert terminal.unrestored() == []
        (report,) = home.glob("crash-*.txt")
        assert str(report).encode() in terminal.raw
    assert "ZeroDivisionError" in report.read_text()
    assert len(save_files()) == 1


def test_ctrl_z_suspends_and_fg_returns_to_a_paused_game():
    with Terminal(program=["sh", "-i"], env={"PS1": "ready> ", "ENV": None}, kitty=True) as shell:
        shell.wait_for("ready>").send(" ".join(BLASTDECK), " bomber\n").wait_for("You:")
        shell.send("\x1a").wait_for("Stopped")
        assert shell.settle().unrestored() == []
        shell.send("fg\n").wait_for("Paused").send(ENTER).wait_for("2:59")
        shell.send("\x03").wait_until(lambda: shell.unrestored() == [])


def test_after_a_stall_the_game_is_paused_where_it_was():
    with Terminal("bomber") as terminal:
        terminal.wait_for("You:").process.send_signal(signal.SIGSTOP)
        os.waitpid(terminal.process.pid, os.WUNTRACED)
        terminal.process.send_signal(signal.SIGCONT)
        assert "3:00" in terminal.wait_for("Paused").text
