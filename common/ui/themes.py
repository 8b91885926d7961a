"""The shade of every named colour, and the styles that all screens share.

Every screen paints its own dark background, so it looks the same on a light terminal.
"""

import os

from common.storage.settings import Settings
from common.terminal.canvas import Style
from common.terminal.device import Look, Shade

DEFAULT = {
    "night": Shade(233, 0),
    "panel": Shade(235, 0),
    "line": Shade(240, 8),
    "dim": Shade(246, 7),
    "text": Shade(253, 7),
    "black": Shade(16, 0),
    "sketch": Shade(0, 0),  # nearly black, and half as many bytes to send as the 256-colour kind
    "accent": Shade(220, 11),
    "red": Shade(203, 9),
    "orange": Shade(215, 3),
    "yellow": Shade(221, 11),
    "green": Shade(77, 10),
    "cyan": Shade(80, 14),
    "blue": Shade(75, 12),
    "purple": Shade(141, 13),
    "pink": Shade(211, 13),
    "silver": Shade(250, 7),
    "white": Shade(231, 15),
    "seat0": Shade(45, 14),
    "seat1": Shade(213, 13),
    "seat2": Shade(154, 10),
    "seat3": Shade(231, 15),
    "floor": Shade(238, 0),
    "stone": Shade(61, 4),
    "wood": Shade(130, 3),
    "wood_grain": Shade(179, 0),
    "cream": Shade(230, 7),
    "glow": Shade(228, 11),
    "fire": Shade(208, 9),
    "ember": Shade(124, 1),
}
# Red against green is replaced by orange against blue, and the seats differ in lightness too.
COLOUR_BLIND = DEFAULT | {
    "red": Shade(208, 9),
    "green": Shade(39, 14),
    "cyan": Shade(159, 6),
    "blue": Shade(111, 12),
    "orange": Shade(180, 3),
    "seat0": Shade(39, 6),
    "seat1": Shade(226, 7),
    "seat2": Shade(175, 5),
    "seat3": Shade(231, 2),
}
PALETTES = {"default": DEFAULT, "colour-blind": COLOUR_BLIND, "monochrome": None}

DIM = Style("dim")
LINE = Style("line")
STRONG = Style("white", bold=True)
ACCENT = Style("accent", bold=True)
ALARM = Style("red", bold=True)
CHOSEN = Style("black", "accent", solid=True)


def seat_ink(seat: int) -> Style:
    return Style(f"seat{seat}", bold=True)


def seat_badge(seat: int) -> Style:
    return Style("sketch", f"seat{seat}", solid=True)


def look_for(settings: Settings, symbols_fit: bool) -> Look:
    palette = None if os.environ.get("NO_COLOR") else PALETTES[settings.theme]
    ascii_only = settings.symbols == "ascii" or (settings.symbols == "auto" and not symbols_fit)
    return Look(palette, ascii_only)
