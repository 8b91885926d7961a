from hypothesis import given
from hypothesis import strategies as st

from common.cells import width
from common.terminal.canvas import Canvas
from common.terminal.symbols import Symbols


def test_covering_half_of_a_wide_character_blanks_the_other_half():
    canvas = Canvas(7, 1)
    canvas.text(0, 0, "王小明王")
    canvas.text(1, 0, "ab")
    assert canvas.lines() == [" ab 明 "]


def test_a_region_clips_and_has_its_own_corner():
    canvas = Canvas(6, 2)
    region = canvas.region(2, 1, 3, 5)
    region.text(-1, 0, "abcdef")
    region.hotspot(0, 0, 1, 1, "x")
    assert canvas.lines() == ["      ", "  bcd "]
    assert (canvas.key_at(2, 1), canvas.key_at(3, 1)) == ("x", None)


@given(st.lists(st.tuples(st.integers(-5, 12), st.text("a王\u0301\x1b\x00\n", max_size=9))))
def test_whatever_is_drawn_a_row_keeps_its_width_and_holds_no_control_code(writes):
    canvas = Canvas(10, 1)
    for x, text in writes:
        canvas.text(x, 0, text)
    assert width(canvas.lines()[0]) == 10
    assert canvas.lines()[0].isprintable()


def test_stand_ins_keep_the_width():
    assert "★┌é王".translate(Symbols(ascii_only=True, encoding="utf-8")) == "*+e王"
    assert "★┌é王".translate(Symbols(ascii_only=False, encoding="ascii")) == "*+e??"
