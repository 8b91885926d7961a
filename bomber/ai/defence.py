"""What a move risks if a rival does its worst."""

from itertools import islice

from bomber.ai.danger import Danger
from bomber.ai.offence import Target
from bomber.ai.raids import Raid, has_room, raids
from bomber.ai.situation import Situation
from bomber.ai.terrain import each
from bomber.ai.timetable import Timetable
from bomber.rules.pieces import Fighter


def risks(
    now: Situation, danger: Danger, table: Timetable, rivals: list[Target], left, P
) -> dict[int, float]:
    """For each safe move in `table`, roughly the chance that a rival can turn it into a hit."""
    onward = {cell: table.moves(1 << cell, 1) for cell in each(table.moves(now.here))}
    found = dict.fromkeys(onward, 0.0)
    for rival in rivals:
        if now.spare_bombs(rival.seat) <= 0:
            continue
        for raid in _threats(now, rival, left.get(rival.seat), P["rmost"] // len(rivals), P):
            if not all(has_room(danger, charge) for charge in raid.charges):
                continue
            safe = now.timetable(danger.plus(raid.charges)).safe
            for cell, next_moves in onward.items():
                risk = P["rdisc"] ** raid.steps
                if safe[0] >> cell & 1:  # then only a second step, taken too soon, can be fatal
                    risk *= (
                        P["blind"] * (next_moves & ~safe[1]).bit_count() / next_moves.bit_count()
                    )
                found[cell] = max(found[cell], risk) + 0.1 * min(found[cell], risk)
        for cell in found if P["terr"] else ():
            if _can_be_sealed_in(now, table, cell, rival.fighter):
                found[cell] += P["terr"]
    return found


def _threats(now: Situation, rival: Target, left: int | None, most: int, P) -> list[Raid]:
    fighter, table = rival.fighter, rival.table
    times = [now.start + 1] + [table.start + 1 + table.pace * step for step in range(P["rdepth"])]
    threats = list(islice(raids(now, rival.seat, table, times, now.me), most))
    if left is not None and P["left"]:
        # It has only just moved, and may have left a bomb that has not been noticed yet.
        behind = now.charge(left, fighter.ready_at - fighter.step_ticks, fighter)
        threats.append(Raid((fighter.cell,), (behind,)))
        if now.spare_bombs(rival.seat) > 1:
            ahead = now.charge(fighter.cell, now.start + 1, fighter)
            threats.append(Raid((left, fighter.cell), (behind, ahead)))
    return threats


def _can_be_sealed_in(now: Situation, table: Timetable, cell: int, rival: Fighter) -> bool:
    """Whether the floor that it can reach before the rival is one straight dead end."""
    terrain = now.terrain
    mine, theirs = 1 << cell, 1 << rival.cell
    floor = table.open[0] & now.bounds
    lanes = terrain.blast(cell, rival.range)
    for _ in range(rival.range + 1):
        theirs |= terrain.around(theirs) & floor & ~mine
        grown = mine | terrain.around(mine) & floor & ~theirs
        if grown == mine:
            return True
        if grown & ~lanes:
            return False
        mine = grown
    return False
