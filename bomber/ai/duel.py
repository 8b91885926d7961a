"""Close combat."""

from bomber.ai.defence import risks
from bomber.ai.offence import Target, worthwhile_raids
from bomber.ai.planner import Plan
from bomber.ai.raids import has_room
from bomber.ai.situation import Situation
from bomber.ai.states import State
from bomber.ai.terrain import each
from bomber.rules.pieces import Command
from bomber.rules.view import View
from common.chance import Dice

P = dict(
    near=6,
    depth=2,
    rdepth=2,
    most=10,
    rmost=10,
    plan=0.05,
    planbomb=0.1,
    disc=0.6,
    press=0.3,
    cost=0.02,
    last=0.04,
    risk=1.0,
    bold=1.0,
    boldat=0,
    rdisc=0.7,
    blind=0.3,
    terr=0.1,
    back=0.06,
    noise=0.005,
    lane=0.0,
    left=1,
    beats=6,
    snap=0.2,
    keep=0,
    escape=0.05,
)
Option = tuple[int, bool]


class Duel:
    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self._trail = [-1, -1, -1]
        self._cells: dict[int, tuple[int, int]] = {}
        self.p = P

    def watch(self, view: View) -> None:
        for seat, fighter in enumerate(view.fighters):
            was = self._cells.get(seat, (fighter.cell, -1))[-1]
            if was != fighter.cell:
                self._cells[seat] = (was if was >= 0 else fighter.cell, fighter.cell)

    def _near(self, now: Situation) -> list[int]:
        near = now.terrain.within(self.p["near"], now.here, now.terrain.floor)
        seats = [seat for seat, rival in now.rivals.items() if near >> rival.cell & 1]
        return sorted(seats, key=lambda s: now.terrain.distance(now.rivals[s].cell, now.me.cell))[
            :2
        ]

    def snap_ticks(self, now: Situation) -> list[int]:
        if not now.view.can_drop:
            return []
        burns = [begin for cells, begin, _ in now.danger.fires if cells & now.here]
        found = [now.me.ready_at - now.me.step_ticks + 1]
        if burns:
            found.append(min(burns) - 24)
        return found

    def snap(self, now: Situation, tick: int) -> bool:
        seats = self._near(now)
        if not seats:
            return False
        charge = now.charge(now.me.cell, tick, now.me)
        danger = now.danger.plus([charge])
        if not now.is_fair(danger, charge):
            return False
        least = self.p["snap"] if danger.goes_off_at[charge.cell] - tick == 24 else 0.9
        return Target(now, seats[0], self.p).damage(danger, tick) >= least and bool(
            now.timetable(danger, max(0, tick + 1 - now.start)).moves(now.here)
        )

    def improve(self, now: Situation, plan: Plan) -> Command | None:
        P, me = self.p, now.me
        if not now.here & now.haven or not (seats := self._near(now)):
            return None
        rivals = [Target(now, seat, P) for seat in seats]
        spare = now.spare_bombs(now.view.you)
        worlds = {False: (now.danger, now.table)}
        charge = now.charge(me.cell, now.start, me)
        if spare > 0 and has_room(now.danger, charge):
            danger = now.danger.plus([charge])
            if now.is_fair(danger, charge):
                worlds[True] = (danger, now.timetable(danger))
        gains: dict[Option, float] = {}
        for value, raid, danger in worthwhile_raids(now, rivals[0], P):
            option = (raid.path[1] if raid.steps else -1, raid.charges[0].cell == me.cell)
            if option not in gains and (
                not raid.steps or now.timetable(danger).moves(1 << raid.path[-1], raid.steps)
            ):
                gains[option] = value
        values: dict[Option, float] = {}
        for bomb, (danger, table) in worlds.items():
            for cell in each(table.moves(now.here)):
                value = max(
                    gains.get((cell, bomb), -1), gains.get((-1, bomb), -1), -0.06 if bomb else 0
                )
                if bomb and plan.bomb:
                    if plan.state is not State.ATTACK_PLAYER:
                        value += 0.11
                    elif spare > P["keep"] or me.capacity == spare:
                        value += P["planbomb"]
                elif cell == plan.step:
                    value += P["escape"] if plan.state is State.ESCAPE else P["plan"]
                if cell == self._trail[-2] and me.cell == self._trail[-3] and not bomb:
                    value -= P["back"]
                if not table.cover[0] >> cell & 1:
                    value -= P["lane"]
                values[cell, bomb] = value + P["noise"] * self._dice.random()
        left = {
            s: self._cells[s][0]
            for s in seats
            if now.start - (now.rivals[s].ready_at - now.rivals[s].step_ticks) < 9
        }
        ahead = (me.lives, me.score) > max((r.lives, r.score) for r in now.rivals.values())
        caution = P["risk"] if ahead or now.start < 60 * P["boldat"] else P["bold"]
        known: dict[bool, dict[int, float]] = {}
        best, top = None, -99.0
        for option in sorted(values, key=values.__getitem__, reverse=True):
            cell, bomb = option
            if values[option] <= top:
                break
            if bomb not in known and caution:
                known[bomb] = risks(now, *worlds[bomb], rivals, left, P)
            value = values[option] - (caution and caution * known[bomb][cell])
            if value > top:
                best, top = option, value
        assert best
        if best[0] != me.cell:
            self._trail = [self._trail[-2], me.cell, best[0]]
        return Command(now.direction_to(best[0]), best[1])
