"""The colours that a player's rules and animations can name. Each theme gives them a shade."""

from typing import Literal, get_args

Colour = Literal[
    "red", "orange", "yellow", "green", "cyan", "blue", "purple", "pink", "silver", "white"
]
COLOURS: tuple[Colour, ...] = get_args(Colour)
