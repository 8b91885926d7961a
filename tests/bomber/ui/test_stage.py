from tests.support.desk import Desk
from tests.support.screens import visit


def looks_of_a_cell(desk, x, y, seconds):
    looks = []
    for _ in range(int(seconds * 20)):
        canvas = desk.wait(0.05).canvas
        look = "".join(canvas.chars[2 * y][4 * x : 4 * x + 4]), canvas.styles[2 * y][4 * x]
        looks += [look] * (look not in looks[-1:])
    return looks


def test_a_player_blinks_while_safe_unless_flashing_is_off():
    def looks(**settings):
        desk = Desk(**settings).start("bomber", "human", "idle").wait(2.1).press("space").wait(2.4)
        return looks_of_a_cell(desk, 1, 1, 1.5)

    assert len(looks()) > 4
    assert [face for face, _ in looks(animation="still")] == ["(><)"]


def test_a_flame_flares_fades_and_goes():
    desk = Desk().start("bomber", "human", "idle").wait(2.1).press("space").wait(2.2)
    papers = [style.paper for _, style in looks_of_a_cell(desk, 3, 1, 1)]
    assert papers == ["floor", "glow", "fire", "floor"]


def test_tiles_are_large_wherever_they_fit():
    assert "/P1\\" not in Desk().start("bomber", "human", "idle", map="medium").text
    assert "/P1\\" in Desk((96, 32)).start("bomber", "human", "idle", map="medium").text


def test_the_panel_shows_a_bots_state():
    text = Desk().start("bomber", "human", "normal").wait(2.6).text
    assert any(state in text for state in ("Gathering", "Attacking", "Escaping", "Taking cover"))


def test_the_next_round_follows_the_scoreboard():
    desk = visit("scoreboard").wait(3)
    assert "Round 2" in desk.text
    assert "You:" in desk.text


def test_once_the_last_human_is_out_a_key_skips_to_the_result():
    desk = Desk().start("bomber", "human", "idle", "idle")
    while 0 in desk.session.match.due():
        desk.press("space", gap=0.5)
    assert "skip to the result" in desk.wait(1).text
    assert "rematch" in desk.press("enter").wait(4).text


def test_a_figure_shows_that_a_wall_is_about_to_land_on_it():
    desk = Desk().start("bomber", "idle", "idle", "idle", "idle").wait(91.5)
    assert desk.text.count("!!!!") == 2
