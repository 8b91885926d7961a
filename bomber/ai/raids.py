"""A raid is a short walk with bombs dropped on the way: what one player could do to another."""

from collections.abc import Iterator
from typing import NamedTuple

from bomber.ai.danger import Charge
from bomber.ai.situation import Situation
from bomber.ai.terrain import each
from bomber.ai.timetable import Timetable
from bomber.rules.pieces import Fighter

VICINITY_STEPS = 2  # a blast that comes no nearer to the victim than this is not considered


class Raid(NamedTuple):
    path: tuple[int, ...]  # starts where the raider stands
    charges: tuple[Charge, ...]

    @property
    def steps(self) -> int:
        return len(self.path) - 1


def raids(
    now: Situation, seat: int, table: Timetable, times: list[int], victim: Fighter
) -> Iterator[Raid]:
    """What that seat could do, shortest first: one bomb at the end of a walk, or a trail of them.

    `times` has the tick of a drop after no step, after one step, and so on.
    """
    raider, spare, terrain = now.view.fighters[seat], now.spare_bombs(seat), now.terrain
    vicinity = terrain.within(VICINITY_STEPS, 1 << victim.cell, terrain.floor)
    for path in _paths(raider.cell, table, len(times) - 1) if spare > 0 else ():
        if not terrain.blast(path[-1], raider.range) & vicinity:
            continue
        trail = [now.charge(cell, tick, raider) for cell, tick in zip(path, times, strict=False)]
        last = trail.pop()
        if now.danger.has_room_for(last):
            yield Raid(path, (last,))
            if before := list(filter(now.danger.has_room_for, trail))[: spare - 1]:
                yield Raid(path, (*before, last))


def _paths(start: int, table: Timetable, steps: int) -> Iterator[tuple[int, ...]]:
    """One shortest safe path to each cell within so many steps."""
    paths: list[tuple[int, ...]] = [(start,)]
    seen = 1 << start
    for path in paths:
        yield path
        if len(path) <= steps:
            ahead = table.moves(1 << path[-1], len(path) - 1) & ~seen
            seen |= ahead
            paths += [(*path, cell) for cell in each(ahead)]
