"""ASCII stand-ins for symbols that a terminal cannot show, or shows two cells wide."""

import unicodedata

from common.cells import char_width

_STAND_INS = {
    "+": "┌┐└┘╔╗╚╝╭╮╰╯├┤╦╩╬",
    "-": "─–—",
    "=": "═",
    "|": "│║▐▌",
    "#": "█▓▒",
    ".": "░·",
    "_": "▄",
    '"': "▀“”",
    "*": "★",
    "h": "♥",
    "b": "♠",
    "r": "❁",
    "s": "»",
    "k": "¬",
    "@": "●",
    "o": "○•",
    "x": "×",
    "^": "↑▲",
    "v": "↓▼",
    "<": "←◄",
    ">": "→►",
}
_ASCII = {symbol: plain for plain, symbols in _STAND_INS.items() for symbol in symbols}


class Symbols(dict[int, str]):
    """A table for `str.translate` that keeps every character as wide as the layout thinks."""

    def __init__(self, ascii_only: bool, encoding: str) -> None:
        self._ascii_only = ascii_only
        self._encoding = encoding

    def __missing__(self, code: int) -> str:
        char = chr(code)
        unsure_width = char in _ASCII or unicodedata.east_asian_width(char) == "A"
        if (self._ascii_only and unsure_width) or not can_encode(char, self._encoding):
            bare = unicodedata.normalize("NFD", char)[0]  # é without its accent
            char = _ASCII.get(char, bare if bare.isascii() else "?" * char_width(char))
        self[code] = char
        return char


def can_encode(text: str, encoding: str) -> bool:
    return text.encode(encoding, errors="ignore").decode(encoding) == text
