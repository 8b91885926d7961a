"""What a bomb is worth: the chance that it hits a rival, and the room that it takes from it.

All values are in hits: 1 is a life that the rival is certain to lose.
"""

from itertools import islice

from bomber.ai.danger import Danger
from bomber.ai.raids import raids
from bomber.ai.situation import Situation
from bomber.ai.timetable import Timetable

RAID_STEPS = 3
MOST_RAIDS = 14  # this bounds the time that a decision takes
STEP_DISCOUNT = 0.5  # the rival moves too, so each step makes a raid less sure
# How likely a rival is to make its first, second... move without having noticed a new bomb.
BLIND_MOVE_ODDS = (0.3, 0.25, 0.2, 0.1)
NARROW_ESCAPE = 0.4  # when only perfect timing can save it
ROOM_BEATS = 6
ROOM_WORTH = 0.2  # for all of its room
# A bomb in hand is a threat that the rival must respect, most of all the last one.
BOMB_COST = 0.03
LAST_BOMB_COST = 0.04

Opening = tuple[int | None, bool]  # a raid's first step (None: any), and whether a drop precedes it


class Rival:
    """A rival as of some tick, with the places that it can safely reach as things stand."""

    def __init__(self, now: Situation, seat: int, tick: int) -> None:
        self.seat = seat
        self.fighter = now.view.fighters[seat]
        self._start = max(tick, self.fighter.ready_at)
        self.table = self._timetable(now.danger)
        self._rings = [self.table.moves(1 << self.fighter.cell)]
        for beat in range(1, ROOM_BEATS):
            self._rings.append(self.table.moves(self._rings[-1], beat))
        self._room = sum(ring.bit_count() for ring in self._rings)

    def damage(self, danger: Danger, dropped_at: int) -> float:
        """What it is worth to bring about `danger` with a bomb dropped on that tick."""
        if not self._room:
            return 0.0  # it will be hit anyway
        table = self._timetable(danger)
        cells, room = 1 << self.fighter.cell, 0
        for beat in range(ROOM_BEATS):
            cells = table.moves(cells, beat)
            room += cells.bit_count()
        if not room:
            return NARROW_ESCAPE if self._slips_out(danger) else 1.0
        return self._blunder_chance(table, dropped_at) + ROOM_WORTH * max(0, 1 - room / self._room)

    def _blunder_chance(self, table: Timetable, dropped_at: int) -> float:
        """The chance that it goes somewhere that was safe and no longer is, before it notices."""
        moves_before = (dropped_at - table.start) // table.pace
        cells, chance = 1 << self.fighter.cell, 0.0
        for beat, ring in enumerate(self._rings[: table.last]):
            if (move := beat - moves_before) >= len(BLIND_MOVE_ODDS):
                break
            cells = (cells | table.terrain.around(cells) & table.open[beat]) & ring
            likely = cells & self.table.cover[min(beat, self.table.last)] or cells
            if move >= 0 and (fatal := likely & ~table.safe[beat]):
                chance += BLIND_MOVE_ODDS[move] * fatal.bit_count() / likely.bit_count()
        return chance

    def _slips_out(self, danger: Danger) -> bool:
        """Whether it can get away by pausing out of step, until just after some flame dies."""
        pace, here = self.fighter.step_ticks, 1 << self.fighter.cell
        delays = {(end - self._start) % pace for _, _, end in danger.fires}
        return any(self._timetable(danger, delay).moves(here) for delay in delays if delay)

    def _timetable(self, danger: Danger, delay: int = 0) -> Timetable:
        fighter = self.fighter
        return Timetable(danger, self._start + delay, fighter.step_ticks, fighter.safe_until)


def gains(now: Situation, rival: Rival, thrift: float) -> dict[Opening, float]:
    """For each way to open a raid that the bot would survive, what the best such raid is worth.

    `thrift` scales the cost of its bombs.
    """
    you, found = now.view.you, dict[Opening, float]()
    times = [now.start + now.pace * steps for steps in range(RAID_STEPS + 1)]
    for raid in islice(raids(now, you, now.table, times, rival.fighter), MOST_RAIDS):
        if (danger := now.after_dropping(*raid.charges)) is None:
            continue
        first = raid.charges[0]
        value = rival.damage(danger, first.dropped_at) * STEP_DISCOUNT**raid.steps
        value -= thrift * BOMB_COST * len(raid.charges)
        if len(raid.charges) == now.spare_bombs(you) and now.me.capacity > 1:
            value -= LAST_BOMB_COST
        opening = (raid.path[1] if raid.steps else None, first.cell == now.me.cell)
        is_best = value > found.get(opening, 0)
        if is_best and now.timetable(danger).moves(1 << raid.path[-1], raid.steps):
            found[opening] = value
    return found
