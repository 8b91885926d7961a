"""Draws one stack of cards."""

from enum import Enum, auto

from arena.rules.ruleset import Rules
from arena.ui.words import card_name, face_values, short_name
from common.cells import width
from common.terminal.canvas import Canvas, Style
from common.ui.themes import LINE
from common.ui.widgets import DOUBLE, SINGLE, draw_frame

CARD_COLUMNS, CARD_ROWS = 8, 6  # at the least


class Finish(Enum):
    PLAIN = auto()
    FADED = auto()  # cannot be matched now
    FLASH = auto()
    BACK = auto()


def draw_stack(
    canvas: Canvas,
    rules: Rules,
    key: str,
    count: int,
    finish: Finish = Finish.PLAIN,
    is_chosen: bool = False,
) -> None:
    if finish == Finish.BACK:
        draw_frame(canvas, Style("blue"))
        for y in range(1, canvas.height - 1):
            canvas.text(1, y, "▒" * (canvas.width - 2), Style("blue", "panel"))
    elif count:
        _draw_face(canvas, rules, key, finish, is_chosen)
        if count > 1:
            canvas.right(
                canvas.width - 1, canvas.height - 1, f"×{count}", Style("white", bold=True)
            )
    else:
        canvas.centre(canvas.height // 2, "··", LINE)


def _draw_face(canvas: Canvas, rules: Rules, key: str, finish: Finish, is_chosen: bool) -> None:
    card = rules.cards[key]
    colour = "line" if finish == Finish.FADED else card.colour
    edge = Style("white", bold=True) if is_chosen else Style(colour)
    draw_frame(canvas, edge, DOUBLE if is_chosen else SINGLE)
    face = canvas.region(1, 1, canvas.width - 2, canvas.height - 2)

    def inked(ink: str) -> Style:
        if finish == Finish.FLASH:
            return Style("black", card.colour, solid=True)
        return Style("dim" if finish == Finish.FADED else ink, "panel")

    face.fill(inked("text"))
    band = (
        Style(card.colour, "panel")
        if finish == Finish.FADED
        else Style("black", colour, solid=True)
    )
    name = card_name(rules, key)
    face.text(0, 0, " " * face.width, band)
    face.centre(0, name if width(name) <= face.width else short_name(rules, key), band)
    values = face_values(card)[: face.height - 1]
    first_value = face.height - max(2, len(values))
    if first_value > 1:
        face.centre(first_value // 2, card.emblem, inked(card.colour))
    margin = max(0, (face.width - 7) // 2)
    for y, (label, number, ink) in enumerate(values, first_value):
        face.text(margin, y, label, inked(ink))
        face.right(face.width - margin, y, str(number), inked("white"))
