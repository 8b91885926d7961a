"""The bot: on each tick it keeps its state current, and lets that state's handler act."""

from collections.abc import Callable

from bomber.ai import cornered
from bomber.ai.duel import Duel
from bomber.ai.planner import Plan, Planner
from bomber.ai.senses import Senses
from bomber.ai.situation import Situation
from bomber.ai.skills import Skill
from bomber.ai.states import State
from bomber.rules.pieces import Command
from bomber.rules.view import View
from common.chance import Dice


class Bot:
    def __init__(self, skill: Skill, dice: Dice) -> None:
        self.state = State.IDLE
        self._skill = skill
        self._dice = dice
        self._round: int | None = None
        self._handlers: dict[State, Callable[[Situation, Plan], Command]] = {
            State.ESCAPE: self._escape,
            State.WAIT_EXPLOSION: self._wait,
            State.ATTACK_PLAYER: self._attack,
            State.FETCH_ITEMS: self._fetch,
            State.IDLE: self._patrol,
        }

    def decide(self, view: View) -> Command | None:
        if view.round != self._round:
            self._begin_round(view)
        if self._senses.has_news(view) or view.tick >= self._thinks_at:
            self._now = self._senses.situation(view)
            self._plan = self._planner.plan(self._now)
            self.state = self._plan.state
            if self._duel:
                self._duel.watch(view)
                self._snaps = self._duel.snap_ticks(self._now)
            self._thinks_at = self._now.start + self._now.pace
        if view.tick != self._now.start:
            if (
                self._duel
                and view.tick in self._snaps
                and view.can_drop
                and self._duel.snap(self._now, view.tick)
            ):
                return Command(bomb=True)
            return None
        now = self._now
        if now.view.tick != view.tick and self._duel:
            now.view = view
        return self._possible(self._handlers[self.state](now, self._plan), view)

    def _begin_round(self, view: View) -> None:
        self._round = view.round
        self._senses = Senses(view, self._skill, self._dice)
        self._planner = Planner(self._dice)
        self._duel = Duel(self._dice) if self._skill.duels else None
        self._thinks_at = view.tick

    def _escape(self, now: Situation, plan: Plan) -> Command:
        return self._carry_out(now, plan)

    def _wait(self, now: Situation, plan: Plan) -> Command:
        if now.moves:
            return self._carry_out(now, plan)
        if pause := cornered.saving_pause(now):
            self._thinks_at = now.start + pause
            return Command()
        return Command(cornered.saving_kick(now) or now.direction_to(cornered.last_refuge(now)))

    def _attack(self, now: Situation, plan: Plan) -> Command:
        if plan.bomb and any(
            now.terrain.blast(now.me.cell, now.me.range) >> r.cell & 1 for r in now.rivals.values()
        ):
            self._planner.rest(now)
        return self._carry_out(now, plan)

    def _fetch(self, now: Situation, plan: Plan) -> Command:
        return self._carry_out(now, plan)

    def _patrol(self, now: Situation, plan: Plan) -> Command:
        return self._carry_out(now, plan)

    def _carry_out(self, now: Situation, plan: Plan) -> Command:
        if self._duel and (command := self._duel.improve(now, plan)):
            return command
        return Command(now.direction_to(plan.step), plan.bomb)

    def _possible(self, command: Command, view: View) -> Command | None:
        """A bomb that it has not noticed yet may be in the way. Then it stops short."""
        move, bomb = command
        if bomb and not view.can_drop:
            return self._bump(view, view.me.cell)
        if move:
            target = view.grid.beside(view.me.cell, move)
            unseen = view.has_bomb(target) and all(it.cell != target for it in self._now.bombs)
            if unseen or not view.is_open(move):
                return self._bump(view, target)
        return command if move or bomb else None

    def _bump(self, view: View, cell: int) -> Command | None:
        self._senses.attention.bump(view, cell)
        self._thinks_at = view.tick + 1
        return None
