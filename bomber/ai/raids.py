"""A raid is a short walk with bombs dropped on the way: what one player could do to another."""

from collections.abc import Iterator
from typing import NamedTuple

from bomber.ai.danger import Charge
from bomber.ai.situation import Situation
from bomber.ai.terrain import each
from bomber.ai.timetable import Timetable
from bomber.rules.pieces import Fighter


class Raid(NamedTuple):
    path: tuple[int, ...]  # starts where the raider stands
    charges: tuple[Charge, ...]


def raids(
    now: Situation, raider: Fighter, table: Timetable, times: list[int], spare: int, victim: int
) -> Iterator[Raid]:
    """Shortest first. `times` has the tick of a drop after no step, after one step, and so on."""
    terrain = now.terrain
    vicinity = terrain.within(2, 1 << victim, terrain.floor)
    for path in _paths(raider.cell, table, len(times) - 1):
        if not terrain.blast(path[-1], raider.range) & vicinity:
            continue
        trail = [
            now.charge(cell, tick, raider)
            for cell, tick in zip(path, times, strict=False)
            if now.danger.goes_off_at.get(cell, -1) < tick
        ]
        if not trail or trail[-1].cell != path[-1]:
            continue
        yield Raid(path, (trail[-1],))
        if len(trail) > 1 and spare > 1:
            yield Raid(path, (*trail[:-1][: spare - 1], trail[-1]))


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
