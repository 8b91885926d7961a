"""What an escape sequence means: keys old and new (the kitty protocol), the mouse, replies."""

import re
from typing import Literal, NamedTuple

from common.terminal.events import (
    PRESS,
    RELEASE,
    REPEAT,
    Change,
    Click,
    Event,
    Key,
    Motion,
    key_for,
)

_BY_LETTER = {"A": "up", "B": "down", "C": "right", "D": "left", "H": "home", "F": "end"}
_BY_NUMBER = {
    1: "home", 2: "insert", 3: "delete", 4: "end", 5: "page_up", 6: "page_down", 7: "home", 8: "end"
}  # fmt: skip
# The kitty protocol numbers the keys that type nothing within Unicode's private use area.
_PRIVATE_USE = range(0xE000, 0xF900)
_KEYPAD = {
    **{57399 + digit: str(digit) for digit in range(10)},
    **dict(zip(range(57409, 57417), (*"./*-+", "enter", "=", ","), strict=True)),
    **dict(zip(range(57417, 57421), ("left", "right", "up", "down"), strict=True)),
}
_MOTIONS: dict[int, Motion] = {2: REPEAT, 3: RELEASE}
_SHIFT, _CTRL, _LOCKS = 1, 4, 64 | 128
_WHEEL = {64: "wheel_up", 65: "wheel_down"}
_FORM = re.compile(r"([?<]?)([0-9:;]{0,60})([A-Za-z~])")


class Reply(NamedTuple):
    """The terminal's answer to a question of ours."""

    to: Literal["key_mode", "cursor_column"]
    value: int


def interpret(body: str) -> Event | Reply | None:
    """`body` is what follows ESC [ or ESC O. Anything unknown is None."""
    if not (form := _FORM.fullmatch(body)):
        return None
    prefix, parameters, final = form.groups()
    fields = [[int(part or 0) for part in field.split(":")] for field in parameters.split(";")]
    first, second, third = ([*field, 0, 0] for field in [*fields, [], []][:3])
    motion = _MOTIONS.get(second[1], PRESS)
    match prefix, final:
        case "?", "u":
            return Reply("key_mode", first[0])
        case "", "R":
            return Reply("cursor_column", second[0])
        case "", "O":
            return Change("focus_lost")
        case "<", "M" if first[0] in _WHEEL:
            return Key(_WHEEL[first[0]])
        case "<", "M" if first[0] == 0:
            return Click(second[0] - 1, third[0] - 1)
        case "", "u":
            return _kitty_key(first, max(0, second[0] - 1) & ~_LOCKS, motion)
        case "", "~" if first[0] in _BY_NUMBER:
            return Key(_BY_NUMBER[first[0]], motion)
        case "", letter if letter in _BY_LETTER:
            return Key(_BY_LETTER[letter], motion)
    return None


def _kitty_key(codes: list[int], modifiers: int, motion: Motion) -> Key | None:
    code, shifted, physical = codes[:3]
    if code in _PRIVATE_USE:
        return Key(_KEYPAD[code], motion) if code in _KEYPAD else None
    if code > 127 and physical:  # W A S D stay where they are on, say, a Russian layout
        code = physical
    elif modifiers & _SHIFT and shifted:
        code = shifted
    if not 0 < code <= 0x10FFFF:
        return None
    key = key_for(chr(code), motion)
    # A release always counts, or a key let go while Ctrl is down would stay held for ever.
    if motion == RELEASE or not modifiers & ~_SHIFT:
        return key
    return Key(f"ctrl+{key.name}", motion) if modifiers & _CTRL else None
