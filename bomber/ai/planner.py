"""The transitions of the state machine: which state a situation calls for, and with what goal."""

from typing import NamedTuple

from bomber.ai import errands
from bomber.ai.situation import Errand, Situation
from bomber.ai.states import State
from bomber.ai.terrain import EVERYWHERE, Cells, each
from bomber.rules.pieces import Bomb, Fighter
from bomber.rules.ruleset import ticks
from common.chance import Dice

NEAR_STEPS = 6
PATIENCE = ticks(2.0)
SAFE_LEAD = 100  # points
# The least worth per step for which it goes out of its way.
ANYTHING = 0.0
GOOD_LOOT = 4.0
BARGAIN = 12.0


class Plan(NamedTuple):
    state: State
    step: int  # the cell on which to spend the next beat
    bomb: bool = False  # drop one first


class Planner:
    """Lasts for one round."""

    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self._goal: int | None = None
        self._idle_since: int | None = None
        self._restless = False
        self._rests_until = 0
        self._accepted: set[Bomb] = set()  # the bombs whose lanes its route knowingly crosses

    def plan(self, now: Situation) -> Plan:
        if not now.moves:
            return Plan(State.WAIT_EXPLOSION, now.me.cell)
        if not now.here & now.haven:
            return self._move_in(now)
        surprised = not (now.skill.duels or self._accepted.issuperset(now.bombs))
        if now.exposed and surprised:
            return self._escape(now)
        state, errand = self._purpose(now)
        self._goal = errand.cell if errand else None
        plan = self._follow(now, state, errand) if errand else Plan(state, now.me.cell)
        if plan.step == now.me.cell and not plan.bomb:
            return self._hold(now, state)
        self._accepted = set(now.bombs)
        return plan

    def rest(self, now: Situation) -> None:
        """Called after it has bombed a rival."""
        if now.skill.rest_seconds:
            self._rests_until = now.start + ticks(now.skill.rest_seconds)
            self._restless = False

    def _purpose(self, now: Situation) -> tuple[State, Errand | None]:
        tick = now.view.tick
        willing = tick >= self._rests_until
        prey = _near_rival(now) if willing else None
        if errand := errands.loot(now, self._appetite(now, prey is not None), self._goal):
            self._idle_since = None
            return State.FETCH_ITEMS, errand
        if self._idle_since is None:
            self._idle_since = tick
        self._restless |= willing and tick - self._idle_since >= PATIENCE
        if prey is None and self._restless:
            prey = _closest(now, list(now.rivals.values()))
        if prey and (errand := errands.hunt(now, prey)):
            return State.ATTACK_PLAYER, errand
        return State.IDLE, self._patrol(now)

    def _appetite(self, now: Situation, rival_is_near: bool) -> float:
        """Points decide a round that runs out of time, so it gathers until it leads."""
        me = now.me
        if not now.skill.keeps_score:
            return float("inf") if rival_is_near else GOOD_LOOT
        best = max(((rival.lives, rival.score) for rival in now.rivals.values()), default=(0, 0))
        if rival_is_near:
            return GOOD_LOOT if (me.lives, me.score) < best else 2 * BARGAIN
        if (me.lives, me.score - SAFE_LEAD) <= best or me.capacity < 3 and now.view.tick < 2400:
            return ANYTHING
        return BARGAIN

    def _patrol(self, now: Situation) -> Errand | None:
        cells = now.rings[-1] & now.table.cover[0] & ~now.here
        if self._goal is not None and cells >> self._goal & 1:
            return errands.walk_to(now, 1 << self._goal)
        if not cells:
            return None
        rival = _closest(now, list(now.rivals.values())) or now.me
        posts = [self._dice.choice(list(each(cells))) for _ in range(3)]
        post = min(posts, key=lambda cell: now.terrain.distance(cell, rival.cell))
        return errands.walk_to(now, 1 << post)

    def _move_in(self, now: Situation) -> Plan:
        """The walls are coming: it makes for the haven, through crates if it must."""
        if errand := self._shelter(now, now.haven):
            return self._flee(now, errand)
        if not now.exposed and (errand := errands.dig(now, now.haven)):
            return self._follow(now, State.FETCH_ITEMS, errand)
        return self._escape(now) if now.exposed else Plan(State.WAIT_EXPLOSION, now.me.cell)

    def _hold(self, now: Situation, state: State) -> Plan:
        """Its errand has it wait, which is best done in cover."""
        if now.exposed:
            return self._escape(now)
        return Plan(State.WAIT_EXPLOSION if now.danger.fires else state, now.me.cell)

    def _escape(self, now: Situation) -> Plan:
        self._accepted = set()
        errand = self._shelter(now, now.haven) or self._shelter(now, EVERYWHERE)
        assert errand
        return self._flee(now, errand)

    def _flee(self, now: Situation, errand: Errand) -> Plan:
        plan = self._follow(now, State.ESCAPE, errand)
        return plan._replace(state=State.WAIT_EXPLOSION) if plan.step == now.me.cell else plan

    def _shelter(self, now: Situation, within: Cells) -> Errand | None:
        return errands.shelter(
            now, within, lambda cell: now.terrain.exits(cell) + self._dice.random()
        )

    def _follow(self, now: Situation, state: State, errand: Errand) -> Plan:
        me, terrain = now.me, now.terrain
        if errand.cell == me.cell and errand.beat == 0:
            return Plan(state, me.cell, errand.bomb and now.spare_bombs(now.view.you) > 0)
        moves = now.table.first_moves(now.rings, 1 << errand.cell, errand.beat)
        moves = moves & now.table.cover[0] or moves
        return Plan(state, min(each(moves), key=lambda cell: terrain.distance(cell, errand.cell)))


def _near_rival(now: Situation) -> Fighter | None:
    near = now.terrain.within(NEAR_STEPS, now.here, now.terrain.floor)
    return _closest(now, [rival for rival in now.rivals.values() if near >> rival.cell & 1])


def _closest(now: Situation, rivals: list[Fighter]) -> Fighter | None:
    return min(rivals, key=lambda it: now.terrain.distance(it.cell, now.me.cell), default=None)
