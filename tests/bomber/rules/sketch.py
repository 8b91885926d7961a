"""Boards drawn as little maps, without their border.

Beside the letters of a map file, `A` to `D` are bombs of players 1 to 4 that go off on the next
tick, `o` is a bomb with a long fuse, and `x` is a flame.
"""

from functools import cache

from bomber.content import RULEBOOK
from bomber.rules.board import Board
from bomber.rules.layout import ITEM_LETTERS, Layout
from bomber.rules.pieces import Bomb, Command
from bomber.rules.tick import step, verdict
from bomber.rules.view import view_of
from common.chance import Dice

DROP = Command(bomb=True)
UP, DOWN, LEFT, RIGHT = map(Command, ("up", "down", "left", "right"))
LONG_FUSE = 9999


@cache
def rules_named(name="classic"):
    return RULEBOOK.read(RULEBOOK.built_in()[name])


def rows(picture):
    return picture.split()


def bordered(picture):
    edge = "#" * (len(rows(picture)[0]) + 2)
    return Layout("", (edge, *(f"#{row}#" for row in rows(picture)), edge))


class Sketch:
    """Crates leave nothing and no walls close in, unless `changes` to the rules say so."""

    def __init__(self, picture, rules="classic", seed=0, **changes):
        quiet = {"drop_percent": 0, "closing_walls": False}
        self.rules = rules_named(rules)._replace(**quiet | changes)
        layout = bordered(picture)
        self.board = Board.set_up(layout, self.rules, len(layout.spawns()), Dice(seed))
        self.fighters = self.board.fighters
        for cell, char in enumerate("".join(layout.rows)):
            if char in "ABCD":
                self.board.bombs.append(Bomb(cell, "ABCD".index(char), self.rules.range, 0))
            elif char == "o":
                self.board.bombs.append(Bomb(cell, len(self.fighters) - 1, 1, LONG_FUSE))

    def give(self, seat, **figures):
        self.fighters[seat] = self.fighters[seat]._replace(**figures)
        return self

    def tick(self, *commands, times=1):
        """Plays `times` ticks with the same commands, given by seat, and returns the events."""
        orders = dict(enumerate(commands))
        return [event for _ in range(times) for event in step(self.board, self.rules, orders)]

    def view(self, seat=0):
        return view_of(self.board, self.rules, seat)

    @property
    def verdict(self):
        return verdict(self.board, self.rules)

    @property
    def lives(self):
        return [fighter.lives for fighter in self.fighters]

    @property
    def scores(self):
        return [fighter.score for fighter in self.fighters]

    @property
    def picture(self):
        """Players cover bombs, bombs cover items, and items cover flames."""
        board, letters = self.board, {item: char for char, item in ITEM_LETTERS.items()}
        marks = {flame.cell: "x" for flame in board.flames}
        marks |= {cell: letters[item] for cell, item in board.items.items()}
        marks |= {bomb.cell: "o" for bomb in board.bombs}
        marks |= {self.fighters[seat].cell: str(seat + 1) for seat in board.standing()}
        tiles = "".join(marks.get(cell, tile) for cell, tile in enumerate(board.grid.tiles))
        return [row[1:-1] for row in board.grid._replace(tiles=tiles).rows()[1:-1]]


def before_and_after(pictures):
    """Splits two pictures that are drawn side by side."""
    halves = rows(pictures)
    return " ".join(halves[::2]), halves[1::2]


def kinds(events):
    return [event.kind for event in events]
