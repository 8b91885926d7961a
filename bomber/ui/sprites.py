"""What each thing looks like, on a large tile of 4 by 2 cells and a small one of 2 by 1.

Things differ in shape as well as in colour, so the game can be played with no colour at all.
"""

from typing import NamedTuple

from bomber.rules.grid import Direction
from bomber.rules.ruleset import Item
from common.terminal.canvas import Style
from common.ui.labels import seat_label
from common.ui.themes import seat_badge


class Sprite(NamedTuple):
    top: str
    bottom: str
    small: str
    style: Style


ITEM_SYMBOLS: dict[Item, str] = {
    "star": "★",
    "heart": "♥",
    "bomb": "♠",
    "range": "❁",
    "speed": "»",
    "kick": "¬",
}
_ITEM_INKS = {"star": "green", "heart": "red"}
_FACES: dict[Direction | None, str] = {
    None: " oo ",
    "down": " oo ",
    "up": " '' ",
    "left": "oo  ",
    "right": "  oo",
}

# A dot makes cells countable. A chequer would too, but its colour codes add a tenth to the output.
FLOOR = Sprite("    ", "  . ", " .", Style("sketch", "floor"))
# Ink and paper are alike, so with colours a wall is one solid block.
WALL = Sprite("####", "####", "##", Style("stone", "stone"))
CRATE = Sprite("╔╦╦╗", "╚╩╩╝", "╬╬", Style("wood_grain", "wood"))
FLAMES = (
    Sprite("\\||/", "/||\\", "%%", Style("ember", "glow")),
    Sprite(" ^ ^", "/^\\^", "^^", Style("ember", "fire")),
)


def item_style(item: Item, paper: str) -> Style:
    return Style(_ITEM_INKS[item], paper) if item in _ITEM_INKS else Style("black", "cream")


def item(kind: Item) -> Sprite:
    symbol, style = ITEM_SYMBOLS[kind], item_style(kind, FLOOR.style.paper)
    if kind in _ITEM_INKS:
        return Sprite(f" {symbol}{symbol} ", f" {symbol}{symbol} ", f"{symbol} ", style)
    return Sprite(f"[{symbol}{symbol}]", "[>>]" if kind == "kick" else "[+1]", f"{symbol} ", style)


def bomb(seconds: int, is_lit: bool) -> Sprite:
    count = min(seconds, 9)
    style = Style("white", "ember") if is_lit else Style("white", "black")
    return Sprite(" ,-*" if is_lit else " ,-.", f"(●{count})", f"●{count}", style)


def falling_wall(is_lit: bool) -> Sprite:
    style = Style("white", "ember") if is_lit else Style("red", "stone")
    return Sprite(" !! ", " !! ", "!!", style)


def fighter(seat: int, facing: Direction | None = None) -> Sprite:
    return Sprite(_FACES[facing], f"/{seat_label(seat)}\\", seat_label(seat), seat_badge(seat))


def safe(figure: Sprite, seat: int, is_dimmed: bool) -> Sprite:
    style = Style(figure.style.paper, "black") if is_dimmed else figure.style
    return Sprite("(><)", figure.bottom, f"{seat + 1})", style)


def on_bomb(figure: Sprite, seat: int, seconds: int) -> Sprite:
    return figure._replace(bottom=f"{seat_label(seat)}●{min(seconds, 9)}", small=f"{seat + 1}●")


def under_wall(figure: Sprite, seat: int) -> Sprite:
    return figure._replace(top="!!!!", small=f"{seat + 1}!")


def fallen(seat: int) -> Sprite:
    return Sprite("(xx)", f"_{seat_label(seat)}_", "xx", Style(f"seat{seat}", "black"))
