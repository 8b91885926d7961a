"""Keys to steps, on an open floor with a make-believe clock."""

import pytest

from common.terminal.events import RELEASE, REPEAT, Change, Key, Paste
from tests.support.desk import Desk
from tests.support.matches import write

OPEN_FLOOR = ["#" * 21, "#1" + "." * 18 + "#", *["#" + "." * 19 + "#"] * 4, "#" + "." * 18 + "2#"]
KEYBOARD_REPEAT = 0.033


@pytest.fixture
def start(home):
    write(home / "maps/open.txt", "\n".join([*OPEN_FLOOR, "#" * 21]))

    def started(rival="human", wait=2.1, **settings):
        return Desk(**settings).start("bomber", "human", rival, map="open").wait(wait)

    return started


def hold(desk, key, seconds):
    return desk.press(*[key] * round(seconds / KEYBOARD_REPEAT), gap=KEYBOARD_REPEAT)


def bombs(desk):
    view = desk.session.match.view(0)
    return [view.grid.xy(bomb.cell) for bomb in view.bombs]


def test_a_tap_is_one_step_and_shows_at_once(start):
    desk = start().press("d", gap=0)
    assert desk.cell[0] == (2, 1)
    assert desk.wait(1).cell[0] == (2, 1)


def test_one_early_tap_waits_its_turn_but_no_more(start):
    assert start().press("d", "s", gap=0.02).wait(1).cell[0] == (2, 2)
    assert start().press("d", "s", "d", "s", gap=0.02).wait(1).cell[0] == (2, 2)


def test_a_hold_walks_at_the_rules_pace_and_stops_without_overshooting(start):
    desk = hold(start(), "d", 0.9)
    assert desk.cell[0] == (7, 1)
    assert desk.wait(1).cell[0] == (7, 1)


def test_a_flood_makes_no_one_faster_and_leaves_no_backlog(start):
    desk = start()
    for _ in range(90):
        desk.send(*[Key("d")] * 50).wait(0.01)
    assert desk.cell[0] == (7, 1)
    assert desk.wait(2).cell[0] == (7, 1)


@pytest.mark.parametrize("other", ["left", "space"])
def test_a_hold_cut_off_by_another_key_walks_on_to_the_wall(start, other):
    assert hold(start(), "d", 0.3).press(other).wait(4).cell[0] == (19, 1)


def test_walking_on_ends_at_a_turn_or_the_opposite_key(start):
    assert hold(start(), "d", 0.3).press("left", gap=0.4).press("a").wait(2).cell[0] == (6, 1)
    assert hold(start(), "d", 0.3).press("left", gap=0.4).press("s").wait(2).cell[0] == (6, 2)


def test_a_key_long_after_a_hold_starts_nothing(start):
    assert hold(start(), "d", 0.2).wait(0.2).press("left").wait(2).cell[0] == (3, 1)


def test_with_glide_every_tap_walks_on(start):
    desk = start(glide=True).press("s").wait(2)
    assert desk.cell[0] == (1, 6)
    assert desk.press("d", gap=0.4).press("a").wait(2).cell[0] == (4, 6)


def test_a_bomb_drops_between_steps_and_after_a_tap_that_still_waits(start):
    assert bombs(start().press("d", "space", gap=0.02)) == [(2, 1)]
    assert bombs(start().press("d", "s", "f", gap=0.02).wait(0.5)) == [(2, 2)]


def test_with_releases_both_walk_for_as_long_as_they_hold(start):
    desk = start(releases=True).press("d", "left", gap=0).wait(0.9)
    assert desk.cell == [(7, 1), (13, 6)]
    assert desk.press("d", motion=RELEASE, gap=0.5).cell == [(7, 1), (10, 6)]


def test_the_newest_held_direction_that_is_open_wins(start):
    desk = start(releases=True).press("d", "s", gap=0.1).wait(1.2)
    assert desk.cell[0] == (5, 6)


def test_a_very_short_press_is_still_a_step(start):
    assert start(releases=True).send(Key("d"), Key("d", RELEASE)).wait(1).cell[0] == (2, 1)


def test_losing_focus_or_pausing_drops_held_keys_and_a_repeat_takes_them_up(start):
    desk = start(releases=True).press("d", gap=0.1).send(Change("focus_lost")).wait(1)
    assert desk.cell[0] == (2, 1)
    assert desk.press("d", motion=REPEAT, gap=0.1).press("p", "p").wait(1).cell[0] == (3, 1)


def test_a_key_held_through_the_countdown_counts_but_a_tap_does_not(start):
    assert start(wait=1, releases=True).press("d", gap=1.1).cell[0] == (2, 1)
    desk = start(wait=1).press("d", "space").wait(1.5)
    assert (desk.cell[0], bombs(desk)) == ((1, 1), [])


def test_a_lone_human_may_use_either_set_and_caps_lock(start):
    desk = start("idle").press("D", "down", "enter")
    assert (desk.cell[0], bombs(desk)) == ((2, 2), [(2, 2)])


def test_pasted_text_does_nothing_and_an_input_method_is_pointed_out(start):
    desk = start().send(Paste("ddp ")).wait(1)
    assert (desk.cell[0], bombs(desk)) == ((1, 1), [])
    assert "input method" in desk.press("ㄊ").text


def test_the_first_trusted_release_ends_a_hold_that_began_without_trust(start):
    desk = hold(start(), "d", 0.3).press("left", gap=0.4)
    desk.reports_releases = True
    assert desk.press("d", motion=RELEASE).wait(2).cell[0] == (6, 1)
