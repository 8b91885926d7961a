"""Text measured in terminal cells: a Chinese character takes two, an accent none."""

import unicodedata

_NEVER_SHOWN = {"Cc", "Cf", "Cs", "Zl", "Zp"}
_NEVER_STARTS_A_LINE = "，。、；：！？）」』％"


def char_width(char: str) -> int:
    if unicodedata.category(char) in ("Mn", "Me") or "\u1160" <= char <= "\u11ff":
        return 0
    return 2 if unicodedata.east_asian_width(char) in "WF" else 1


def width(text: str) -> int:
    return len(text) if text.isascii() else sum(map(char_width, text))


def printable(text: str) -> str:
    """`text` without anything that a terminal could take for a command."""
    if text.isprintable():
        return text
    kept = (char for char in text.replace("\t", " ").replace("\n", " "))
    return "".join(char for char in kept if unicodedata.category(char) not in _NEVER_SHOWN)


def clip(text: str, cells: int) -> str:
    """The start of `text` that fits into `cells`."""
    if 2 * len(text) <= cells:
        return text
    for index, char in enumerate(text):
        cells -= char_width(char)
        if cells < 0:
            return text[:index]
    return text


def shorten(text: str, cells: int) -> str:
    """Like `clip`, but shows that something is missing."""
    return text if width(text) <= cells else clip(text, cells - 2) + ".."


def pad(text: str, cells: int) -> str:
    return text + " " * (cells - width(text))


def wrap(text: str, cells: int) -> list[str]:
    """Lines of at most `cells`, broken at spaces, between Chinese characters and at newlines."""
    lines = []
    for paragraph in text.split("\n"):
        while (fitting := clip(paragraph, cells) or paragraph[:1]) != paragraph:
            breaks = (at for at in range(len(fitting), 0, -1) if _may_break(paragraph, at))
            cut = next(breaks, len(fitting))
            lines.append(paragraph[:cut].rstrip())
            paragraph = paragraph[cut:].lstrip()
        lines.append(paragraph)
    return lines


def _may_break(text: str, at: int) -> bool:
    before, after = text[at - 1], text[at]
    if after in _NEVER_STARTS_A_LINE or before in "（「『":
        return False
    return " " in (before, after) or 2 in (char_width(before), char_width(after))
