"""All that a bot works out about its position before it chooses what to do."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from bomber.ai.danger import Charge, Danger
from bomber.ai.skills import Skill
from bomber.ai.terrain import EVERYWHERE, Cells
from bomber.ai.timetable import Timetable
from bomber.rules.grid import DIRECTIONS, Direction
from bomber.rules.pieces import Bomb, Fighter
from bomber.rules.ruleset import ticks
from bomber.rules.view import View


class Errand(NamedTuple):
    """A cell to go to, the beat on which the bot gets there, and whether to drop a bomb on it."""

    cell: int
    beat: int
    bomb: bool = False


class Situation:
    def __init__(
        self, view: View, skill: Skill, bombs: Sequence[Bomb], danger: Danger, haven: Cells
    ) -> None:
        self.view = view
        self.skill = skill
        self.bombs = bombs
        self.danger = danger
        self.terrain = danger.terrain
        self.haven = haven
        self.me = me = view.me
        self.here: Cells = 1 << me.cell
        self.fuse = ticks(view.rules.fuse_seconds)
        self.pace = me.step_ticks * skill.slowness
        self.start = max(view.tick, me.ready_at + self.pace - me.step_ticks)
        # Once inside the haven it stays inside, unless only the outside offers a way out.
        self.bounds = haven if self.here & haven else EVERYWHERE
        self.table = self.timetable(danger)
        if self.bounds != EVERYWHERE and not self.table.moves(self.here):
            self.bounds = EVERYWHERE
            self.table = self.timetable(danger)
        self.moves = self.table.moves(self.here)

    def timetable(self, danger: Danger, delay: int = 0) -> Timetable:
        return Timetable(danger, self.start + delay, self.pace, self.me.safe_until, self.bounds)

    def timetable_of(self, rival: Fighter, danger: Danger) -> Timetable:
        start = max(self.view.tick, rival.ready_at)
        return Timetable(danger, start, rival.step_ticks, rival.safe_until)

    @cached_property
    def rings(self) -> list[Cells]:
        return self.table.reach(self.me.cell)

    @cached_property
    def rivals(self) -> dict[int, Fighter]:
        seats = enumerate(self.view.fighters)
        return {seat: rival for seat, rival in seats if rival.lives and seat != self.view.you}

    @property
    def exposed(self) -> bool:
        return not self.here & self.table.cover[0]

    def spare_bombs(self, seat: int) -> int:
        return self.view.fighters[seat].capacity - sum(bomb.owner == seat for bomb in self.bombs)

    def direction_to(self, cell: int) -> Direction | None:
        if cell == self.me.cell:
            return None
        return DIRECTIONS[self.view.grid.neighbours(self.me.cell).index(cell)]

    def arrivals(self) -> list[Cells]:
        """For each beat, the cells that it can first get to on that beat."""
        found, seen = [], 0
        for ring in self.rings:
            found.append(ring & ~seen)
            seen |= ring
        return found

    def charge(self, cell: int, tick: int, owner: Fighter) -> Charge:
        return Charge(tick + self.fuse, cell, owner.range, tick)

    def is_fair(self, danger: Danger, charge: Charge) -> bool:
        """Whether this level would drop that charge, given how soon it goes off in `danger`."""
        least = min(ticks(self.skill.warning_seconds), self.fuse)
        return danger.goes_off_at[charge.cell] - charge.dropped_at >= least

    def can_bomb(self, cell: int, beats_from_now: int) -> bool:
        """Whether it has a proven escape from a bomb of its own, dropped there and then."""
        delay = beats_from_now * self.pace
        if self.danger.goes_off_at.get(cell, -1) >= self.start + delay:
            return False
        charge = self.charge(cell, self.start + delay, self.me)
        danger = self.danger.plus([charge])
        # It runs on the tick after the drop.
        return self.is_fair(danger, charge) and bool(
            self.timetable(danger, delay + 1).moves(1 << cell)
        )
