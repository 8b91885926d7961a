"""The danger map: when each cell will burn, chains included."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bomber.ai.terrain import Cells, Terrain, cells_of
from bomber.rules.pieces import Bomb, FallingWall
from bomber.rules.ruleset import ticks
from bomber.rules.view import View

Span = tuple[Cells, int, int]  # some cells, a first tick, and the tick after the last

ALREADY = -1


class Charge(NamedTuple):
    """A bomb that lies on the board, or one that is only being considered."""

    explodes_at: int
    cell: int
    range: int
    dropped_at: int = ALREADY


class Danger:
    """What will happen if nobody does anything more."""

    def __init__(
        self,
        terrain: Terrain,
        charges: Sequence[Charge],
        flames: Sequence[Span],
        walls: Sequence[FallingWall],
        flame_ticks: int,
    ) -> None:
        self.terrain = terrain
        self.charges = charges
        self.walls = walls
        self.flames = flames
        self.flame_ticks = flame_ticks
        self.fires: list[Span] = list(flames)
        # From each of these ticks on, these cells are open if they were blocked, and the reverse.
        self.switches: list[tuple[Cells, int]] = []
        self.goes_off_at: dict[int, int] = {}
        self.broken: Cells = 0  # the crates that are as good as gone
        self._burn_down()

    @staticmethod
    def of(view: View, bombs: Sequence[Bomb], terrain: Terrain) -> "Danger":
        """`bombs` are those of the view that the player is aware of."""
        burning: dict[int, Cells] = {}
        for flame in view.flames:
            if flame.until > view.tick:
                burning[flame.until] = burning.get(flame.until, 0) | 1 << flame.cell
        charges = {
            cell: Charge(bomb.explodes_at, cell, bomb.range)
            for bomb in bombs
            for cell in _resting_places(bomb, bombs, view, terrain)
        }
        flames = [(cells, ALREADY, until) for until, cells in burning.items()]
        flame_ticks = ticks(view.rules.flame_seconds)
        return Danger(terrain, list(charges.values()), flames, view.closing, flame_ticks)

    def plus(self, charges: Sequence[Charge]) -> "Danger":
        every = [*self.charges, *charges]
        return Danger(self.terrain, every, self.flames, self.walls, self.flame_ticks)

    def has_room_for(self, charge: Charge) -> bool:
        """Whether its cell is free of bombs by the time that it is dropped."""
        return self.goes_off_at.get(charge.cell, ALREADY) < charge.dropped_at

    def _burn_down(self) -> None:
        """Sets the charges off in order. Each blast may bring others forward."""
        terrain = self.terrain
        waiting = list(self.charges)
        for flame in self.flames:
            _light(waiting, flame)
        now, broken_earlier = ALREADY, 0
        while waiting:
            waiting.sort(reverse=True)
            at, cell, reach, dropped_at = waiting.pop()
            if at > now:  # a crate gives cover from every blast of one tick
                now, broken_earlier = at, self.broken
            cells = terrain.blast(cell, reach, broken_earlier)
            fire = (cells, at, at + self.flame_ticks)
            crates = cells & terrain.crates & ~self.broken
            self.broken |= crates
            self.fires.append(fire)
            self.switches += (1 << cell, dropped_at), (1 << cell | crates, at + 1)
            self.goes_off_at[cell] = at
            _light(waiting, fire)


def _light(waiting: list[Charge], fire: Span) -> None:
    cells, begin, end = fire
    for index, (at, cell, reach, dropped_at) in enumerate(waiting):
        if cells >> cell & 1 and at > begin and dropped_at < end:
            waiting[index] = Charge(max(begin, dropped_at), cell, reach, dropped_at)


def _resting_places(
    bomb: Bomb, bombs: Sequence[Bomb], view: View, terrain: Terrain
) -> Iterator[int]:
    """Where it may go off: for a sliding bomb, at the end of its run or before a player."""
    cell = bomb.cell
    if bomb.sliding:
        track = terrain.floor & ~cells_of(other.cell for other in bombs)
        players = {fighter.cell for fighter in view.fighters if fighter.lives}
        for tick in range(bomb.slides_at, bomb.explodes_at + 1, view.rules.slide_ticks):
            ahead = view.grid.beside(cell, bomb.sliding)
            if not track >> ahead & 1:
                break
            if ahead in players:
                yield cell
            cell = ahead
            if any(flame.cell == cell and flame.until > tick for flame in view.flames):
                break
    yield cell
