"""What a seat may know. What a crate holds is not decided until it breaks."""

from collections.abc import Mapping
from itertools import takewhile
from typing import NamedTuple

from bomber.rules.board import Board
from bomber.rules.grid import FLOOR, Direction, Grid
from bomber.rules.pieces import Bomb, FallingWall, Fighter, Flame
from bomber.rules.ruleset import Item, Rules, ticks


class View(NamedTuple):
    you: int
    round: int
    tick: int  # the tick on which the seat's command will be played
    rules: Rules
    grid: Grid
    fighters: tuple[Fighter, ...]
    bombs: tuple[Bomb, ...]
    flames: tuple[Flame, ...]
    items: Mapping[int, Item]
    closing: tuple[FallingWall, ...]  # only the walls already announced

    @property
    def me(self) -> Fighter:
        return self.fighters[self.you]

    @property
    def can_step(self) -> bool:
        return self.tick >= self.me.ready_at

    @property
    def can_drop(self) -> bool:
        return self.spare_bombs(self.you) > 0 and not self.has_bomb(self.me.cell)

    def spare_bombs(self, seat: int) -> int:
        return self.fighters[seat].capacity - sum(bomb.owner == seat for bomb in self.bombs)

    def has_bomb(self, cell: int) -> bool:
        return any(bomb.cell == cell for bomb in self.bombs)

    def is_open(self, direction: Direction) -> bool:
        """Whether going that way does anything: a step, or a kick."""
        target = self.grid.beside(self.me.cell, direction)
        if self.me.kick and self.has_bomb(target):
            target = self.grid.beside(target, direction)
            if any(fighter.lives and fighter.cell == target for fighter in self.fighters):
                return False
        return self.grid.tiles[target] == FLOOR and not self.has_bomb(target)


def view_of(board: Board, rules: Rules, seat: int, round_number: int = 1) -> View:
    horizon = board.tick + ticks(rules.closing_warning_seconds)
    return View(
        seat,
        round_number,
        board.tick,
        rules,
        board.grid,
        tuple(board.fighters),
        tuple(board.bombs),
        tuple(board.flames),
        dict(board.items),
        tuple(takewhile(lambda wall: wall.lands_at <= horizon, board.falling)),
    )
