"""What a bomb is worth: the chance that it hits a rival, and the room that it takes from it."""

from itertools import islice

from bomber.ai.danger import Danger
from bomber.ai.raids import Raid, raids
from bomber.ai.situation import Situation
from bomber.rules.pieces import Fighter

# How likely a rival is to take 0, 1, 2... more steps before it has noticed a new bomb.
BLIND_STEP_ODDS = (0.3, 0.25, 0.2, 0.1)


class Target:
    """A rival, with the places that it can safely reach as things stand."""

    def __init__(self, now: Situation, seat: int, P) -> None:
        self.P = P
        self.seat = seat
        self.fighter: Fighter = now.view.fighters[seat]
        self.table = now.timetable_of(self.fighter, now.danger)
        self._now = now
        self._rings = [1 << self.fighter.cell]
        for beat in range(P["beats"]):
            self._rings.append(self.table.moves(self._rings[-1], beat))
        del self._rings[0]
        self._room = sum(ring.bit_count() for ring in self._rings)

    def damage(self, danger: Danger, dropped_at: int) -> float:
        """What it is worth, in hits, to bring about `danger` with a bomb dropped on that tick."""
        if not self._room:
            return 0.0  # it will be hit anyway
        table = self._now.timetable_of(self.fighter, danger)
        aware = aimless = 1 << self.fighter.cell
        if not table.moves(aware):
            return 1.0
        moves_before = (dropped_at - table.start) // table.pace
        hit, room = 0.0, 0
        for beat, ring in enumerate(self._rings):
            aware = table.moves(aware, beat)
            room += aware.bit_count()
            blind_steps = beat - moves_before
            if blind_steps < len(BLIND_STEP_ODDS) and beat < table.last:
                aimless = (aimless | table.terrain.around(aimless) & table.open[beat]) & ring
                likely = aimless & self.table.cover[min(beat, self.table.last)] or aimless
                if blind_steps >= 0 and (lost := likely & ~table.safe[beat]):
                    hit += BLIND_STEP_ODDS[blind_steps] * lost.bit_count() / likely.bit_count()
        return hit + self.P["press"] * max(0.0, 1 - room / self._room)


def worthwhile_raids(now: Situation, target: Target, P) -> list[tuple[float, Raid, Danger]]:
    """The bot's own raids that are worth their bombs, best first. None is proven safe yet."""
    times = [now.start + now.pace * steps for steps in range(P["depth"] + 1)]
    spare, found = now.spare_bombs(now.view.you), []
    for raid in islice(raids(now, now.view.you, now.table, times, target.fighter), P["most"]):
        danger = now.danger.plus(raid.charges)
        if all(now.is_fair(danger, charge) for charge in raid.charges):
            cost = P["cost"] * len(raid.charges)
            if len(raid.charges) == spare and now.me.capacity > 1:
                cost += P["last"]
            damage = target.damage(danger, raid.charges[0].dropped_at)
            if (value := damage * P["disc"] ** raid.steps - cost) > 0:
                found.append((value, raid, danger))
    return sorted(found, key=lambda it: it[0], reverse=True)
