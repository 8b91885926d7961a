import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from common.terminal.decoder import Decoder
from common.terminal.events import RELEASE, REPEAT, Change, Click, Key, Paste
from common.terminal.sequences import Reply

CASES = {
    "w": [Key("w", text="w")],
    "W": [Key("w", text="W")],
    "ｗ": [Key("w", text="ｗ")],
    "\r\x7f ": [Key("enter"), Key("backspace"), Key("space", text=" ")],
    "\x03": [Key("ctrl+c")],
    "\x1b": [Key("escape")],
    "\x1b\x1b[A": [Key("escape"), Key("up")],
    "\x1bOB\x1b[1;5C\x1b[5~": [Key("down"), Key("right"), Key("page_up")],
    "\x1b[119u\x1b[119;1:2u": [Key("w", text="w"), Key("w", REPEAT, "w")],
    "\x1b[119;65:3u": [Key("w", RELEASE, "w")],  # with Caps Lock
    "\x1b[119;5:3u": [Key("w", RELEASE, "w")],  # let go while Ctrl is down
    "\x1b[1;1:3A": [Key("up", RELEASE)],
    "\x1b[1094::119u": [Key("w", text="w")],  # a Russian layout
    "\x1b[47:63;2u": [Key("?", text="?")],
    "\x1b[99;133u": [Key("ctrl+c")],  # with Num Lock
    "\x1b[57441;2u": [],  # Shift alone
    "\x1b[57414u": [Key("enter")],
    "\x1b[?15u\x1b[1;3R": [Reply("key_mode", 15), Reply("cursor_column", 3)],
    "\x1b[O\x1b[I": [Change("focus_lost")],
    "\x1b[<0;10;5M\x1b[<0;10;5m\x1b[<64;1;1M": [Click(9, 4), Key("wheel_up")],
    "\x1b[200~p\x1b[Aq\x1b[201~": [Paste("p\x1b[Aq")],
    "\x1b[200~never ends": [Paste("never ends")],
    "\x1b]11;rgb:0/0/0\x07\x1bP1$rp\x1b\\\x1b[?62;4c\x1b[99999999999u\x1bp\x1b[[A\x1b[Mpqr": [],
    "\x1b]never ends\x03": [Key("ctrl+c")],
}


def decode(*chunks, encoding="utf-8"):
    decoder = Decoder(encoding)
    return [event for chunk in chunks for event in decoder.feed(chunk)] + decoder.give_up()


@pytest.mark.parametrize("text", CASES, ids=ascii)
def test_known_input(text):
    assert decode(text.encode()) == CASES[text]


def test_a_big5_character_does_not_leak_its_second_byte():
    assert decode("功".encode("big5"), encoding="big5") == [Key("功", text="功")]


def test_a_lone_escape_is_given_up_on_well_within_100_ms():
    decoder = Decoder()
    assert decoder.patience is None
    decoder.feed(b"\x1b")
    assert decoder.patience <= 0.05


PIECES = st.sampled_from([b"\x1b", b"\x1b[", b";", b":", b"u", *(text.encode() for text in CASES)])


@settings(max_examples=300)
@given(st.lists(PIECES | st.binary(max_size=4)).map(b"".join), st.lists(st.integers(0, 120)))
def test_any_bytes_split_anywhere_decode_alike(data, cuts):
    cuts = sorted(cuts)
    chunks = [data[start:end] for start, end in zip([0, *cuts], [*cuts, None], strict=True)]
    assert decode(*chunks) == decode(data) == decode(*(bytes([byte]) for byte in data))
