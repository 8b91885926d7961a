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
        return self._feasible(command, view)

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

    def _feasible(self, command: Command, view: View) -> Command | None:
        """The part of the command that will have an effect."""
        move, bomb = command
        if bomb and self._bumps(view, view.me.cell):
            bomb = False
        if move and self._bumps(view, view.grid.beside(view.me.cell, move)):
            return None  # the escape from its own bomb would have begun with that step
        return Command(move, bomb) if move or bomb else None

    def _bumps(self, view: View, cell: int) -> bool:
        """Whether a bomb that is unnoticed or sliding past is in the way. It then thinks again."""
        for bomb in view.bombs:
            unnoticed = bomb not in self._now.bombs
            if bomb.cell == cell and (unnoticed or bomb.sliding):
                if unnoticed:
                    self._senses.attention.bump(view, bomb)
                self._thinks_at = view.tick + 1
                return True
        return False
