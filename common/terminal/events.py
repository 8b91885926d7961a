"""What comes in from a terminal, the same on every platform."""

import unicodedata
from typing import Literal, NamedTuple

PRESS: Literal["press"] = "press"
REPEAT: Literal["repeat"] = "repeat"
RELEASE: Literal["release"] = "release"
Motion = Literal["press", "repeat", "release"]

NAMED_KEYS = (
    "up", "down", "left", "right", "enter", "space", "tab", "backspace", "escape",
    "home", "end", "page_up", "page_down", "insert", "delete",
)  # fmt: skip
_CONTROL_KEYS = {"\r": "enter", "\n": "enter", "\t": "tab", "\b": "backspace", "\x7f": "backspace"}


class Key(NamedTuple):
    """`name` is one of NAMED_KEYS, a folded character, "ctrl+c", "wheel_up" or "wheel_down".

    Most terminals report a repeat as one more press, and no release at all.
    """

    name: str
    motion: Motion = PRESS
    text: str = ""  # what it types, if anything


class Click(NamedTuple):
    x: int
    y: int


class Paste(NamedTuple):
    text: str


class Change(NamedTuple):
    """Something happened to the terminal itself."""

    what: Literal["resized", "focus_lost", "resumed", "learned"]


Event = Key | Click | Paste | Change


def key_for(char: str, motion: Motion = PRESS) -> Key:
    if char in _CONTROL_KEYS:
        return Key(_CONTROL_KEYS[char], motion)
    if char == "\x1b":
        return Key("escape", motion)
    if char < " ":
        return Key("ctrl+" + chr(ord(char) + 64).lower(), motion)
    # Folding makes Caps Lock and full-width letters harmless.
    name = unicodedata.normalize("NFKC", char).casefold()
    return Key("space" if name == " " else name, motion, char)


def comes_from_input_method(key: Key) -> bool:
    """Bopomofo or Han text arrives where a plain key was meant."""
    return any("\u3100" <= char <= "\u31bf" or "\u3400" <= char <= "\u9fff" for char in key.text)
