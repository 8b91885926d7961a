"""The transitions of the state machine: which state a situation calls for, and where to step."""

import math
from typing import NamedTuple

from bomber.ai import errands
from bomber.ai.loot import best_loot
from bomber.ai.situation import Errand, Situation
from bomber.ai.states import State
from bomber.ai.terrain import EVERYWHERE, Cells, each
from bomber.rules.pieces import Bomb
from bomber.rules.ruleset import ticks
from common.chance import Dice

NEAR_STEPS = 6
PATIENCE = ticks(2.0)  # after idling for so long it goes hunting, however far off the rival is
HUNTING_BOMBS = 3  # early in a round, it gathers until it has so many
EARLY = ticks(40.0)
PATROL_DRAWS = 3  # it draws so many posts at random and takes the one nearest to a rival

# Appetites: the least worth per step for which it goes out of its way.
ANYTHING = 0.0
GOOD_LOOT = 4.0
BARGAIN = 12.0
TREASURE = 24.0
NOTHING = math.inf


class Plan(NamedTuple):
    state: State
    step: int  # the cell on which to spend the next beat
    bomb: bool = False  # whether to drop one here


class Planner:
    """Lasts for one round."""

    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self._goal: int | None = None
        self._idle_since: int | None = None
        self._restless = False
        self._rests_until = 0
        self._accepted: set[Bomb] = set()  # its route crosses the lanes of these knowingly

    def plan(self, now: Situation) -> Plan:
        if not now.moves:
            return Plan(State.WAIT_EXPLOSION, now.me.cell)
        if not now.here & now.haven:
            return self._move_in(now)
        if now.exposed and self._takes_fright(now):
            return self._escape(now)
        state, errand = self._purpose(now)
        self._goal = errand.cell if errand else None
        plan = _follow(now, state, errand) if errand else Plan(state, now.me.cell)
        if not plan.bomb and (plan.step == now.me.cell or now.would_dither(plan.step)):
            return self._hold(now, state)
        self._accepted = set(now.bombs)
        return plan

    def rest(self, now: Situation) -> None:
        """Leaves the rivals alone for a while, if its level does that after an attack."""
        if now.skill.rest_seconds:
            self._rests_until = now.start + ticks(now.skill.rest_seconds)
            self._restless = False

    def _takes_fright(self, now: Situation) -> bool:
        """A duellist carries on for as long as its errand keeps a proven escape open."""
        if any(wall.cell == now.me.cell for wall in now.danger.walls):
            return True
        return not (now.skill.duels or self._accepted.issuperset(now.bombs))

    def _purpose(self, now: Situation) -> tuple[State, Errand | None]:
        """What it wants when no blast is on its mind."""
        tick = now.view.tick
        willing = tick >= self._rests_until
        near = now.rivals_within(NEAR_STEPS) if willing else []
        if errand := best_loot(now, _appetite(now, bool(near)), self._goal):
            self._idle_since = None
            return State.FETCH_ITEMS, errand
        if self._idle_since is None:
            self._idle_since = tick
        self._restless |= willing and tick - self._idle_since >= PATIENCE
        for seat in near or (now.rivals if self._restless else ()):
            if errand := errands.hunt(now, now.view.fighters[seat], self._dice):
                return State.ATTACK_PLAYER, errand
        return State.IDLE, self._patrol(now)

    def _patrol(self, now: Situation) -> Errand | None:
        posts = list(each(now.rings[-1] & now.table.cover[0] & ~now.here))
        if self._goal in posts:
            return errands.walk_to(now, 1 << self._goal)
        if not posts or not now.rivals:
            return None
        rival = now.view.fighters[now.rivals[0]]
        drawn = [self._dice.choice(posts) for _ in range(PATROL_DRAWS)]
        post = min(drawn, key=lambda cell: now.terrain.distance(cell, rival.cell))
        return errands.walk_to(now, 1 << post)

    def _move_in(self, now: Situation) -> Plan:
        """The walls are coming: it makes for the haven, through crates if it must."""
        if now.exposed or now.rings[-1] & now.haven:
            return self._escape(now)
        if errand := errands.dig(now, now.haven):
            return _follow(now, State.FETCH_ITEMS, errand)
        return Plan(State.WAIT_EXPLOSION, now.me.cell)

    def _hold(self, now: Situation, state: State) -> Plan:
        """Its errand has it wait, which is best done in cover."""
        if now.exposed:
            return self._escape(now)
        return Plan(State.WAIT_EXPLOSION if now.danger.fires else state, now.me.cell)

    def _escape(self, now: Situation) -> Plan:
        self._accepted = set()
        errand = self._shelter(now, now.haven) or self._shelter(now, EVERYWHERE)
        assert errand, "a safe move always leads to cover"
        plan = _follow(now, State.ESCAPE, errand)
        return plan._replace(state=State.WAIT_EXPLOSION) if plan.step == now.me.cell else plan

    def _shelter(self, now: Situation, within: Cells) -> Errand | None:
        """Of equally near cells it takes one with many ways out."""
        return errands.shelter(now, within, lambda it: now.terrain.exits(it) + self._dice.random())


def _appetite(now: Situation, rival_is_near: bool) -> float:
    """Points decide a round that runs out of time, so it gathers until it leads."""
    if not now.skill.keeps_score:
        return NOTHING if rival_is_near else GOOD_LOOT
    if rival_is_near:
        return GOOD_LOOT if now.lead < (0, 0) else TREASURE
    ill_armed = now.me.capacity < HUNTING_BOMBS and now.view.tick < EARLY
    return ANYTHING if ill_armed or now.lead <= (0, now.skill.safe_lead) else BARGAIN


def _follow(now: Situation, state: State, errand: Errand) -> Plan:
    """The first step of the quickest way. With time to spare, it edges closer under cover."""
    if errand.steps == 0:
        return Plan(state, errand.cell, errand.bomb and now.armed)
    moves = now.table.first_moves(now.rings, 1 << errand.cell, errand.steps - 1)
    moves = moves & now.table.cover[0] or moves
    return Plan(state, min(each(moves), key=lambda cell: now.terrain.distance(cell, errand.cell)))
