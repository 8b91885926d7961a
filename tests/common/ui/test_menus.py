import pytest

from common.storage.settings import read_settings
from common.terminal.canvas import Canvas
from common.ui.help import PICTURE_ROWS
from common.ui.widgets import draw_paragraph
from tests.support.desk import Desk
from tests.support.matches import write
from tests.support.screens import visit

TINY_MAP = "#######\n#1...2#\n#.....#\n#.....#\n#.....#\n#.....#\n#######\n"


def test_the_menu_works_at_once_and_a_key_ends_the_title_animation():
    watched, hurried = Desk(), Desk()
    first = watched.text
    assert "► Bomber" in first
    assert watched.wait(0.3).text != first
    assert hurried.press("down", "up", gap=0).text == watched.wait(3).text


@pytest.mark.parametrize("name", ["menu", "pause", "duel", "curtain", "name_prompt"])
def test_a_still_screen_needs_no_waking_and_no_painting(name):
    desk = visit(name)
    paintings = desk.paintings
    assert desk.wait(60).paintings == paintings
    assert desk.app.top.wake_at() is None


def test_last_choices_are_remembered():
    desk = Desk().choose("Bomber").press("down", "down", "right", "down", "right", "right")
    desk.press("down", "down", "right", "down", "right", "down", "right", "enter")
    setup = desk.app.top.session.setup
    assert setup.players == ("human", "hard", "easy")
    assert (setup.terms.map_name, setup.terms.rules_name, setup.terms.rounds) == (
        "medium",
        "arcade",
        2,
    )
    again = Desk().choose("Bomber").press("enter").app.top.session.setup
    assert (again.players, again.terms) == (setup.players, setup.terms)


def test_no_third_human_is_offered():
    desk = Desk().choose("Bomber").press("down", "down", "left", "left", "down", "right", "enter")
    assert desk.app.top.session.setup.players == ("human", "human", "easy")


def test_own_maps_are_listed_and_a_bad_one_is_reported_without_harm(home):
    write(home / "maps/Yard.txt", "My yard\n" + TINY_MAP)
    write(home / "maps/zz.txt", TINY_MAP.replace("2", "x"))
    desk = Desk().choose("Bomber").press(*["up"] * 4, "left", "enter")
    assert "line 2" in " ".join(desk.text.split()) or "column 6" in desk.text
    assert "My yard" in desk.press("left").text
    assert desk.press("enter").app.top.session.setup.terms.map_name == "yard"


def test_a_rules_file_for_no_game_is_reported(home):
    write(home / "rules/odd.toml", "xyzzy = 1")
    assert "cannot tell which game" in " ".join(Desk().choose("Bomber").text.split())


def test_an_own_animation_replaces_ours_and_a_bad_one_does_not(home):
    write(home / "animations/title.txt", "--- 50 ms\nMY TITLE")
    assert "MY TITLE" in Desk().text
    write(home / "animations/title.txt", "--- 0 ms\nMY TITLE")
    assert "built-in animation is shown" in Desk().text


def test_settings_apply_at_once_and_are_kept():
    desk = Desk().choose("Settings").press("down", "left", "down", "left", "down", "left", "left")
    assert (desk.look.palette, desk.look.ascii_only) == (None, True)
    assert "設定" in desk.press("down", "enter", "down", "down", "left").text
    assert read_settings()[:5] == ("zh-TW", "monochrome", "ascii", "still", True)


def test_flags_are_not_stored_as_settings():
    Desk(language="zh-TW", symbols="ascii").press("enter", "enter")
    assert read_settings()[:3] == ("auto", "default", "auto")


def test_unreadable_settings_are_reported_and_never_replaced(home):
    path = write(home / "settings.toml", "version = 2\n")
    desk = Desk()
    assert "newer" in desk.text
    desk.press("enter", "enter")
    assert desk.app.top.session.setup.game.name == "bomber"
    assert path.read_text() == "version = 2\n"


def test_rebinding_refuses_clashes_and_takes_effect():
    desk = Desk().choose("Settings").choose("Keys").choose("Player 1: right")
    assert 'taken by "Player 2: bomb"' in desk.press("enter").text
    assert "kept for pause" in desk.press("p").text
    desk.press("l")
    playing = Desk().start("bomber", "human", "idle").wait(2.1)
    assert playing.press("d").cell[0] == (1, 1)
    assert playing.press("l").cell[0] == (2, 1)
    desk.choose("Restore")
    assert read_settings().keys == {}


def test_clashing_keys_in_the_file_give_way_to_the_defaults(home):
    write(home / "settings.toml", '[keys.bomber]\np1_up = ["d"]')
    desk = Desk().start("bomber", "human", "idle")
    assert "are not in use" in desk.text
    assert desk.wait(2.1).press("d").cell[0] == (2, 1)


def test_the_mouse_works_in_menus():
    assert "Hard" in Desk().click("Fantasy").click("Normal").text


def test_help_takes_its_numbers_from_the_rules_in_force(home):
    write(home / "rules/slow.toml", 'base = "arcade"\nfuse_seconds = 7.5')
    text = Desk().start("bomber", "human", "idle", rules="slow").press("?").text
    assert "after 7.5 seconds" in text
    assert "a crate is cover" in text


@pytest.mark.parametrize(
    ("releases", "words"), [(True, "reports key releases"), (False, "no key releases")]
)
def test_help_says_how_held_keys_work_here(releases, words):
    assert (
        words in Desk(releases=releases).start("bomber", "human", "idle").press("?", "right").text
    )


@pytest.mark.parametrize("language", ["en", "zh-TW"])
@pytest.mark.parametrize(
    ("game", "options"),
    [("bomber", {"rounds": "5"}), ("arena", {"rules": "classic"}), ("arena", {})],
)
def test_no_help_text_is_cut_off(language, game, options):
    pages = Desk(language=language).start(game, "human", "easy", **options).press("?").app.top.pages
    assert max(draw_paragraph(Canvas(76, 20), PICTURE_ROWS + 1, page.text) for page in pages) <= 20
