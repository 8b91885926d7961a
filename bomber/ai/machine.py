"""The bot: on each tick it keeps its state current, and lets that state's handler act."""

from collections.abc import Callable

from bomber.ai import cornered, errands
from bomber.ai.duel import Duel
from bomber.ai.planner import Plan, Planner
from bomber.ai.senses import Senses
from bomber.ai.situation import Situation
from bomber.ai.skills import Skill
from bomber.ai.states import State
from bomber.rules.pieces import Command
from bomber.rules.view import View
from common.chance import Dice

STAND_STILL = Command()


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
            self._think(view)
        now, plan = self._now, self._plan
        if view.tick == now.start:
            command = self._handlers[self.state](now, plan)
            if self._duel and now.moves:
                command = self._duel.improve(now, plan) or command
        elif self._duel and self._duel.strikes(now, view.tick):
            command = Command(bomb=True)
        else:
            return None
        return command if self._has_effect(command, view) else None

    def _begin_round(self, view: View) -> None:
        self._round = view.round
        self._senses = Senses(view, self._skill, self._dice)
        self._planner = Planner(self._dice)
        self._duel = Duel(self._dice) if self._skill.duels else None
        self._thinks_at = view.tick

    def _think(self, view: View) -> None:
        self._now = self._senses.situation(view)
        self._plan = self._planner.plan(self._now)
        self.state = self._plan.state
        self._thinks_at = self._now.start + self._now.pace

    def _escape(self, now: Situation, plan: Plan) -> Command:
        if now.skill.parting_shots and now.lead <= (0, 0) and errands.has_shot(now):
            return Command(bomb=True)
        return Command(now.direction_to(plan.step))

    def _wait(self, now: Situation, plan: Plan) -> Command:
        if now.moves:
            return STAND_STILL
        if pause := cornered.saving_pause(now):
            self._thinks_at = now.start + pause
            return STAND_STILL
        return Command(cornered.saving_kick(now) or now.direction_to(cornered.last_refuge(now)))

    def _attack(self, now: Situation, plan: Plan) -> Command:
        if not plan.bomb:
            return Command(now.direction_to(plan.step))
        blast = now.terrain.blast(now.me.cell, now.me.range)
        if any(blast >> now.view.fighters[seat].cell & 1 for seat in now.rivals):
            self._planner.rest(now)
        return Command(bomb=True)

    def _fetch(self, now: Situation, plan: Plan) -> Command:
        return Command(now.direction_to(plan.step), plan.bomb)

    def _patrol(self, now: Situation, plan: Plan) -> Command:
        return Command(now.direction_to(plan.step))

    def _has_effect(self, command: Command, view: View) -> bool:
        """A bomb that it has not noticed yet may be in the way. Then it stops short and looks."""
        needed = [view.me.cell] if command.bomb else []
        if command.move:
            needed.append(view.grid.beside(view.me.cell, command.move))
        for bomb in view.bombs:
            if bomb.cell in needed and bomb not in self._now.bombs:
                self._senses.attention.bump(view, bomb)
                self._thinks_at = view.tick + 1
                return False
        return bool(needed) and (command.move is None or view.is_open(command.move))
