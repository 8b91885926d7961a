"""All that a bot works out about its position before it chooses what to do."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from bomber.ai.danger import Charge, Danger
from bomber.ai.skills import Skill
from bomber.ai.terrain import EVERYWHERE, Cells
from bomber.ai.timetable import Timetable
from bomber.rules.grid import Direction
from bomber.rules.pieces import Bomb, Fighter
from bomber.rules.ruleset import ticks
from bomber.rules.view import View

SECOND_THOUGHTS = ticks(0.5)  # after turning back once, it pauses so long before it does it again

Trail = tuple[int, int, int]  # the last three cells that a player was on, its present one last


class Errand(NamedTuple):
    """A cell to go to, how many beats it takes to get there, and whether to bomb it."""

    cell: int
    steps: int
    bomb: bool = False


class Situation:
    """`bombs` are those that it has noticed; `start` is the tick on which it next steps."""

    def __init__(
        self,
        view: View,
        skill: Skill,
        bombs: Sequence[Bomb],
        danger: Danger,
        haven: Cells,
        trails: Sequence[Trail],
    ) -> None:
        self.view = view
        self.skill = skill
        self.bombs = bombs
        self.danger = danger
        self.terrain = danger.terrain
        self.haven = haven
        self.trails = trails
        self.me = me = view.me
        self.here: Cells = 1 << me.cell
        self.fuse = ticks(view.rules.fuse_seconds)
        self.warning = min(ticks(skill.warning_seconds), self.fuse)
        self.pace = me.step_ticks * skill.slowness
        self.start = max(view.tick, stepped_at(me) + self.pace)
        # Once inside the haven it stays inside, unless the only way out of a blast leads outside.
        self.bounds = haven if self.here & haven else EVERYWHERE
        self.table = self.timetable(danger)
        if self.bounds != EVERYWHERE and not self.table.moves(self.here):
            self.bounds = EVERYWHERE
            self.table = self.timetable(danger)
        self.moves = self.table.moves(self.here)

    def timetable(self, danger: Danger, delay: int = 0) -> Timetable:
        return Timetable(danger, self.start + delay, self.pace, self.me.safe_until, self.bounds)

    @cached_property
    def rings(self) -> list[Cells]:
        return self.table.reach(self.me.cell)

    @cached_property
    def arrivals(self) -> list[Cells]:
        """The cells that it can first get to in no beat (its own), one beat, two beats..."""
        found = [self.here & self.moves]
        seen = found[0]
        for ring in self.rings:
            found.append(ring & ~seen)
            seen |= ring
        return found

    @property
    def exposed(self) -> bool:
        return not self.here & self.table.cover[0]

    @cached_property
    def rivals(self) -> list[int]:
        """The seats of those still standing, nearest first."""
        fighters = self.view.fighters
        seats = [seat for seat, it in enumerate(fighters) if it.lives and seat != self.view.you]
        return sorted(seats, key=lambda it: self.terrain.distance(fighters[it].cell, self.me.cell))

    def rivals_within(self, steps: int) -> list[int]:
        near = self.terrain.within(steps, self.here, self.terrain.floor)
        return [seat for seat in self.rivals if near >> self.view.fighters[seat].cell & 1]

    @property
    def lead(self) -> tuple[int, int]:
        """Its lives and score, less those of the best rival: what a time-out would compare."""
        rivals = (self.view.fighters[seat] for seat in self.rivals)
        lives, score = max(((rival.lives, rival.score) for rival in rivals), default=(0, 0))
        return self.me.lives - lives, self.me.score - score

    def spare_bombs(self, seat: int) -> int:
        return self.view.fighters[seat].capacity - sum(bomb.owner == seat for bomb in self.bombs)

    @property
    def armed(self) -> bool:
        return self.spare_bombs(self.view.you) > 0

    def direction_to(self, cell: int) -> Direction | None:
        return self.view.grid.direction(self.me.cell, cell)

    def would_dither(self, step: int) -> bool:
        """Whether that step would turn it back for the second time running."""
        earlier, last, present = self.trails[self.view.you]
        hasty = self.start < self.me.ready_at + SECOND_THOUGHTS
        return hasty and earlier == present != last == step

    def charge(self, cell: int, tick: int, owner: Fighter) -> Charge:
        return Charge(tick + self.fuse, cell, owner.range, tick)

    def after_dropping(self, *charges: Charge) -> Danger | None:
        """The danger with these bombs of its own. None if it could not, or would not, drop them."""
        if not all(map(self.danger.has_room_for, charges)):
            return None
        danger = self.danger.plus(charges)
        soonest = min(danger.goes_off_at[it.cell] - it.dropped_at for it in charges)
        return danger if soonest >= self.warning else None

    def can_bomb(self, cell: int, beats_from_now: int) -> bool:
        """Whether it has a proven escape from a bomb of its own, dropped there and then."""
        delay = beats_from_now * self.pace
        danger = self.after_dropping(self.charge(cell, self.start + delay, self.me))
        # It runs on the tick after the drop.
        return danger is not None and self.timetable(danger, delay + 1).moves(1 << cell) != 0


def stepped_at(fighter: Fighter) -> int:
    return fighter.ready_at - fighter.step_ticks
