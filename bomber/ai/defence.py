"""What a move risks if a rival does its worst. As in offence.py, values are in hits."""

from itertools import islice

from bomber.ai.danger import Danger
from bomber.ai.offence import Rival
from bomber.ai.raids import Raid, raids
from bomber.ai.situation import Situation, stepped_at
from bomber.ai.terrain import each
from bomber.ai.timetable import Timetable
from bomber.rules.pieces import Fighter
from bomber.rules.ruleset import ticks

THREAT_STEPS = 2
MOST_THREATS = 10  # shared among the rivals; this bounds the time that a decision takes
STEP_DISCOUNT = 0.7
BLIND_MOVE_ODDS = 0.6  # that the bot makes its next move before it has noticed the bomb
LESSER_THREAT_SHARE = 0.1  # a rival carries out one raid, but two ways to be caught are worse
DEAD_END_RISK = 0.25


def risks(
    now: Situation, danger: Danger, table: Timetable, rivals: list[Rival]
) -> dict[int, float]:
    """For each safe move in `table`, roughly the chance that a rival can turn it into a hit."""
    onward = {cell: table.moves(1 << cell, 1) for cell in each(table.moves(now.here))}
    found = dict.fromkeys(onward, 0.0)
    for rival in rivals:
        if now.spare_bombs(rival.seat) <= 0:
            continue
        for raid in _threats(now, rival, MOST_THREATS // len(rivals)):
            if not all(map(danger.has_room_for, raid.charges)):
                continue
            safe = now.timetable(danger.plus(raid.charges)).safe
            for cell, next_moves in onward.items():
                risk = STEP_DISCOUNT**raid.steps
                if safe[0] >> cell & 1:  # then only a wrong move after it is fatal
                    wrong = (next_moves & ~safe[1]).bit_count()
                    risk *= BLIND_MOVE_ODDS * wrong / next_moves.bit_count()
                found[cell] = max(found[cell], risk) + LESSER_THREAT_SHARE * min(found[cell], risk)
        for cell in found:
            if _can_be_sealed_in(now, table, cell, rival.fighter):
                found[cell] += DEAD_END_RISK
    return found


def _threats(now: Situation, rival: Rival, most: int) -> list[Raid]:
    fighter, table = rival.fighter, rival.table
    # A bomb can be dropped on the tick after a step.
    times = [now.start + 1] + [table.start + table.pace * n + 1 for n in range(THREAT_STEPS)]
    threats = list(islice(raids(now, rival.seat, table, times, now.me), most))
    _, left, cell = now.trails[rival.seat]
    if left != cell and now.start - stepped_at(fighter) < ticks(now.skill.reaction_seconds[1]):
        # It has only just moved, so it may have left a bomb that the bot has yet to notice.
        behind = now.charge(left, stepped_at(fighter), fighter)
        threats.append(Raid((cell,), (behind,)))
        if now.spare_bombs(rival.seat) > 1:
            threats.append(Raid((left, cell), (behind, now.charge(cell, times[0], fighter))))
    return threats


def _can_be_sealed_in(now: Situation, table: Timetable, cell: int, rival: Fighter) -> bool:
    """Whether all the floor that it could reach before the rival lies in line with the cell."""
    terrain = now.terrain
    mine, theirs = 1 << cell, 1 << rival.cell
    floor = table.open[0] & now.bounds
    in_line = terrain.blast(cell, rival.range)
    while not mine & ~in_line:
        theirs |= terrain.around(theirs) & floor & ~mine
        grown = mine | terrain.around(mine) & floor & ~theirs
        if grown == mine:
            return True
        mine = grown
    return False
