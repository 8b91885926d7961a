"""Everything on the board in one round."""

from dataclasses import dataclass

from bomber.rules import closing
from bomber.rules.grid import Grid
from bomber.rules.layout import Layout
from bomber.rules.pieces import Bomb, FallingWall, Fighter, Flame
from bomber.rules.ruleset import Item, Rules
from common.chance import Dice


@dataclass
class Board:
    tick: int  # the one to be played next
    grid: Grid
    fighters: list[Fighter]
    bombs: list[Bomb]
    flames: list[Flame]
    items: dict[int, Item]
    falling: list[FallingWall]
    dice: Dice

    @staticmethod
    def set_up(layout: Layout, rules: Rules, seats: int, dice: Dice) -> "Board":
        grid = layout.grid()
        fighters = [
            Fighter(spawn, rules.lives, rules.bombs, rules.range, rules.step_ticks)
            for spawn in layout.spawns()[:seats]
        ]
        falling = closing.schedule(grid, rules, clockwise=dice.chance(0.5))
        return Board(0, grid, fighters, [], [], layout.items(), falling, dice)

    def standing(self) -> list[int]:
        return [seat for seat, fighter in enumerate(self.fighters) if fighter.lives]

    def seats_on(self, cell: int) -> list[int]:
        return [seat for seat in self.standing() if self.fighters[seat].cell == cell]

    def bomb_on(self, cell: int) -> Bomb | None:
        return next((bomb for bomb in self.bombs if bomb.cell == cell), None)

    def award(self, seat: int, points: int) -> None:
        fighter = self.fighters[seat]
        self.fighters[seat] = fighter._replace(score=fighter.score + points)

    def settle(self, seats: list[int]) -> int:
        """Picks one of several who want the same thing on the same tick."""
        return self.dice.choice(seats) if len(seats) > 1 else seats[0]
