"""Whatever terminal and environment people have, the game plays or says why not."""

import re

import pytest

from tests.support.desk import Desk
from tests.support.terminal import DOWN, ENTER, ESC, LEFT, Terminal

HOT_SEAT = ("bomber", "--players", "human", "human")
COLOUR = rb"\x1b\[(?:[34][0-7]|[34]8;5;\d+)m"


def colours(terminal):
    # Curses resets to white on black, which is no colour of ours.
    return set(re.findall(COLOUR, terminal.raw)) - {b"\x1b[37m", b"\x1b[40m"}


@pytest.mark.parametrize(
    ("environment", "depth"),
    [
        ({"TERM": "xterm-256color"}, 256),
        ({"TERM": "no-such-terminal"}, 256),
        ({"TERM": None}, 256),
        ({"TERM": "xterm", "LINES": "5", "COLUMNS": "5"}, 8),
        ({"TERM": "linux"}, 8),
        ({"TERM": "vt100"}, 0),
        ({"NO_COLOR": "1"}, 0),
    ],
    ids=str,
)
def test_any_term_and_colour_depth(environment, depth):
    with Terminal("bomber", env=environment) as terminal:
        terminal.wait_for("help").settle()
        assert terminal.place_of(2) == (13, 9)
        assert terminal.lines[0].startswith("#" * 60)  # walls need no colour
        used = colours(terminal)
        assert (256 if any(b";5;" in code for code in used) else 8 if used else 0) == depth
        assert terminal.send("\x03").exit_code() == 130
        assert terminal.unrestored() == []


def test_no_cell_is_left_to_a_light_or_dark_background():
    with Terminal() as terminal:
        buffer = terminal.wait_for("quit").settle().screen.buffer
        assert "default" not in {buffer[y][x].bg for y in range(23) for x in range(80)}


def test_a_terminal_without_a_cursor_is_told_so_in_one_line():
    with Terminal(env={"TERM": "dumb"}) as terminal:
        assert terminal.exit_code() == 1
        assert b"TERM=dumb" in terminal.raw and terminal.raw.count(b"\n") == 1


@pytest.mark.parametrize(
    ("environment", "words"),
    [
        ({"LANG": "zh_TW.UTF-8"}, "► 瘋狂炸彈人"),
        ({"LC_ALL": "xx_XX.UTF-8"}, "► Bomber"),
        ({"LC_ALL": "C"}, "> Bomber"),
        ({"LC_ALL": "zh_TW.NoSuchSet"}, "has no Chinese"),
        ({"LANG": None}, "► Bomber"),
    ],
    ids=str,
)
def test_any_locale_installed_or_not(environment, words):
    with Terminal(env=environment) as terminal:
        assert terminal.wait_for(words).send("q").exit_code() == 0


def test_where_symbols_are_two_cells_wide_ascii_is_chosen_and_chinese_stays():
    with Terminal("arena", "--lang", "zh-TW", star_cells=2) as terminal:
        terminal.wait_for("+------+").wait_for("說明").settle()
        assert "桌面" in terminal.text
        assert not set(terminal.text) & set("─│┌♥█●▲")


@pytest.mark.parametrize("language", ["en", "zh-TW"])
def test_curses_shows_exactly_what_was_drawn(language):
    desk = Desk(language=language).start("arena", "human", "normal", seed=3)
    with Terminal("arena", "--seed", "3", "--lang", language) as terminal:
        for key, name in ((LEFT, "left"), ("p", "p"), ("?", "?"), (ESC, "escape"), ("p", "p")):
            terminal.wait_until(lambda: terminal.text == desk.text).send(key)
            desk.press(name)
        terminal.wait_until(lambda: terminal.text == desk.text)


@pytest.mark.parametrize(
    ("arguments", "words"), [((), "Quit"), (("bomber",), "Paused"), (("arena",), "Paused")]
)
def test_any_size_down_to_one_cell_and_back(arguments, words):
    with Terminal(*arguments, size=(70, 20)) as terminal:
        terminal.wait_for("70x20. Make it at least 80x24")
        for size in ((1, 1), (200, 2), (2, 60), (160, 50)):
            terminal.resize(*size).settle()
        terminal.resize(79, 24).wait_for("79x24").resize(80, 24).wait_for(words)
        assert terminal.send("\x03").exit_code() == 130


def test_stray_keys_pastes_unknown_sequences_and_caps_lock():
    stray = "".join(chr(code) for code in range(32) if chr(code) not in "\x03\x1a\x1b\r\n")
    with Terminal(*HOT_SEAT) as terminal:
        terminal.wait_for_play().send(stray, "q\x1b[200~pss \x1b[201~\x1b[?62;1c\x1b]0;ps\x07", "D")
        terminal.wait_until(lambda: terminal.place_of(1) == (2, 1))
        assert "Paused" not in terminal.text and "●" not in terminal.text
        terminal.send("s" * 20_000 + ESC).wait_for("Paused").send(ESC)
        terminal.wait_until(lambda: "Paused" not in terminal.text)


def test_two_holds_at_once_through_the_kitty_protocol():
    with Terminal(*HOT_SEAT, kitty=True) as terminal:
        terminal.wait_for_play().send("\x1b[100u", LEFT)
        terminal.wait_until(
            lambda: [terminal.place_of(1), terminal.place_of(2)] == [(3, 1), (11, 9)]
        )
        terminal.send("\x1b[100;1:3u\x1b[47:63;2u").wait_for("1/4").send(DOWN)
        assert "reports key releases" in terminal.wait_for("2/4").settle().text


def test_the_mouse_plays_a_card():
    with Terminal("arena", "--seed", "3") as terminal:
        terminal.wait_for("Discards").send("\x1b[<0;31;13M\x1b[<0;31;13m" * 2).wait_for("P1 Mage:")
        assert b"\x1b[?1006h" in terminal.raw


def test_a_held_key_on_a_plain_terminal_walks_on_when_the_rival_cuts_it_off():
    with Terminal(*HOT_SEAT) as terminal:
        terminal.wait_for_play().send("dddd", ENTER)
        assert terminal.wait_until(lambda: terminal.place_of(1) == (3, 1)).place_of(2) == (13, 9)
