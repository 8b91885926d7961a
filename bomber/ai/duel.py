"""Close combat."""

import math
from itertools import islice

from bomber.ai.danger import Charge, Danger
from bomber.ai.planner import Plan
from bomber.ai.raids import Raid, raids
from bomber.ai.situation import Situation
from bomber.ai.states import State
from bomber.ai.terrain import Cells, each
from bomber.ai.timetable import Timetable
from bomber.rules.pieces import Command, Fighter
from common.chance import Dice

P = dict(
    near=7,
    depth=2,
    rdepth=2,
    most=12,
    plan=0.05,
    planbomb=0.03,
    disc=0.6,
    press=0.3,
    cost=0.02,
    last=0.04,
    risk=1.0,
    rdisc=0.7,
    blind=0.3,
    terr=0.15,
    corner=0.05,
    back=0.02,
    slow=1.0,
    noise=0.005,
    lane=0.0,
    trail=1.0,
)
Option = tuple[int, bool]


class Duel:
    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self._came_from = -1
        self.p = P

    def improve(self, now: Situation, plan: Plan) -> Command | None:
        P = self.p
        me, terrain = now.me, now.terrain
        near = terrain.within(P["near"], now.here, terrain.floor)
        rivals = [(seat, r) for seat, r in now.rivals.items() if near >> r.cell & 1]
        if not rivals or not now.here & now.haven:
            return None
        rivals.sort(key=lambda it: terrain.distance(it[1].cell, me.cell))
        rivals = rivals[:2]
        spare = now.spare_bombs(now.view.you)
        worlds = {False: (now.danger, now.table)}
        if spare and me.cell not in now.danger.goes_off_at:
            charge = now.charge(me.cell, now.start, me)
            danger = now.danger.plus([charge])
            if now.is_fair(danger, charge):
                worlds[True] = (danger, now.timetable(danger))
        tables = {seat: their_table(now, now.danger, r) for seat, r in rivals}
        gains = self._gains(now, rivals[0][1], tables[rivals[0][0]], spare) if spare else {}
        values: dict[Option, float] = {}
        for bomb, (danger, table) in worlds.items():
            for cell in each(table.moves(now.here)):
                value = max(
                    gains.get((cell, bomb), -1),
                    gains.get((-1, bomb), -1),
                    -P["cost"] * 3 if bomb else 0,
                )
                if bomb and plan.bomb:
                    value += (
                        P["planbomb"]
                        if plan.state is State.ATTACK_PLAYER
                        else P["plan"] + 3 * P["cost"]
                    )
                elif cell == plan.step:
                    value += P["plan"]
                if cell == self._came_from:
                    value -= P["back"]
                if not table.cover[0] >> cell & 1:
                    value -= P["lane"]
                for _, r in rivals[:1]:
                    mine, theirs = territory(now, table, cell, r)
                    value -= P["terr"] * 4 / (1 + mine) if now.spare_bombs(rivals[0][0]) else 0
                    value += P["corner"] * 4 / (1 + theirs)
                values[cell, bomb] = value + P["noise"] * self._dice.random()
        risks: dict[bool, dict[int, float]] = {}
        best, top = None, -99.0
        for option in sorted(values, key=values.__getitem__, reverse=True):
            cell, bomb = option
            if values[option] <= top:
                break
            if bomb not in risks:
                risks[bomb] = self._risks(now, *worlds[bomb], rivals, tables)
            value = values[option] - P["risk"] * risks[bomb].get(cell, 0)
            if value > top:
                best, top = option, value
        assert best
        self._came_from = me.cell if best[0] != me.cell else -1
        return Command(now.direction_to(best[0]), best[1])

    def _gains(
        self, now: Situation, rival: Fighter, table: Timetable, spare: int
    ) -> dict[Option, float]:
        P = self.p
        me, gains = now.me, {}
        rings = table.reach(rival.cell)
        if not rings:
            return {}
        times = [now.start + now.pace * i for i in range(P["depth"] + 1)]
        start = max(now.start, rival.ready_at)
        for raid in islice(raids(now, me, now.table, times, spare, rival.cell), P["most"]):
            danger = now.danger.plus(raid.charges)
            if not all(now.is_fair(danger, c) for c in raid.charges):
                continue
            after = their_table(now, danger, rival)
            steps = len(raid.path) - 1
            first = max(0, (raid.charges[0].dropped_at - start) // rival.step_ticks + 1)
            cells, kill, weight = 1 << rival.cell, 0.0, 0.0
            if not after.moves(cells):
                kill = 1.0
            else:
                odds = [0.3, 0.25, 0.2, 0.1]
                for beat in range(min(first + 3, after.last)):
                    cells = (cells | now.terrain.around(cells) & after.open[beat]) & table.safe[
                        min(beat, table.last)
                    ]
                    likely = cells & table.cover[min(beat, table.last)] or cells
                    if not likely:
                        break
                    if beat >= first - 1:
                        share = (likely & ~after.safe[beat]).bit_count() / likely.bit_count()
                        kill += P["slow"] * share * odds[beat - first + 1]
            n = min(after.last, 8)
            r2 = after.reach(rival.cell)
            room = sum(x.bit_count() for x in r2[:n]) + 1
            was = sum(rings[min(i, len(rings) - 1)].bit_count() for i in range(n)) + 1
            press = max(0, 1 - room / was)
            k = len(raid.charges)
            value = (
                (kill + P["press"] * press) * P["disc"] ** steps
                - P["cost"] * k
                - (P["last"] if k == spare and me.capacity > 1 else 0)
            )
            bomb = raid.charges[0].cell == me.cell
            option = (raid.path[1] if steps else -1, bomb)
            if value > gains.get(option, -1):
                if not steps or now.timetable(danger).moves(1 << raid.path[-1], steps):
                    gains[option] = value
        return gains

    def _risks(self, now, danger, table, rivals, tables) -> dict[int, float]:
        P = self.p
        moves = table.moves(now.here)
        risks = dict.fromkeys(each(moves), 0.0)
        for seat, rival in rivals:
            spare = now.spare_bombs(seat)
            if not spare:
                continue
            start = max(now.start, rival.ready_at)
            times = [now.start + 1] + [start + 1 + rival.step_ticks * i for i in range(P["rdepth"])]
            for raid in islice(
                raids(now, rival, tables[seat], times, spare, now.me.cell), P["most"] // len(rivals)
            ):
                charges = [
                    c for c in raid.charges if danger.goes_off_at.get(c.cell, -1) < c.dropped_at
                ]
                if not charges:
                    continue
                after = now.timetable(danger.plus(charges))
                weight = P["rdisc"] ** (len(raid.path) - 1)
                for cell in risks:
                    if not after.safe[0] >> cell & 1:
                        risk = weight
                    else:
                        nxt = table.moves(1 << cell, 1)
                        risk = (
                            P["blind"]
                            * weight
                            * (nxt & ~after.safe[1]).bit_count()
                            / nxt.bit_count()
                        )
                    risks[cell] = max(risks[cell], risk) + 0.1 * min(risks[cell], risk)
        return risks


def their_table(now: Situation, danger: Danger, rival: Fighter) -> Timetable:
    return Timetable(danger, max(now.start, rival.ready_at), rival.step_ticks, rival.safe_until)


def territory(now: Situation, table: Timetable, cell: int, rival: Fighter) -> tuple[int, int]:
    around = now.terrain.around
    mine, theirs = 1 << cell, 1 << rival.cell
    free = table.open[0] & now.bounds & ~(mine | theirs)
    for _ in range(6):
        grown = around(theirs) & free
        both = grown & around(mine) if cell == rival.cell else 0
        theirs |= grown
        free ^= grown ^ both
        grown = around(mine) & free
        mine |= grown
        free ^= grown
    return mine.bit_count(), theirs.bit_count()
