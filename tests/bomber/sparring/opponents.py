"""Scripted opponents, each with one style, to measure the bots against.

All but the beginner notice every bomb at once and set off chains without warning, as a program
written elsewhere may.
"""

from bomber.ai import cornered, errands
from bomber.ai.bots import make_bot
from bomber.ai.danger import Danger
from bomber.ai.loot import best_loot
from bomber.ai.machine import Bot
from bomber.ai.senses import Senses
from bomber.ai.situation import Situation
from bomber.ai.skills import Skill
from bomber.ai.terrain import EVERYWHERE, each
from bomber.rules.pieces import Command
from bomber.rules.ruleset import ticks

RUTHLESS = Skill(reaction_seconds=(0, 0), warning_seconds=0)


class Script:
    """Dodges by the shortest way, and otherwise runs the errand that a subclass names."""

    skill = RUTHLESS

    def __init__(self, dice):
        self.dice = dice
        self.senses = None
        self.goal = None
        self.thinks_at = 0

    def decide(self, view):
        if self.senses is None or view.tick == 0:
            self.senses, self.thinks_at = Senses(view, self.skill, self.dice), 0
        if view.tick < view.me.ready_at + view.me.step_ticks * (self.skill.slowness - 1):
            return None
        if not self.senses.has_news(view) and view.tick < self.thinks_at:
            return None
        now = self.look(view)
        self.thinks_at = view.tick + now.pace
        if now.moves:
            return self.act(now)
        if pause := cornered.saving_pause(now):
            self.thinks_at = view.tick + pause
            return None
        return Command(now.direction_to(cornered.last_refuge(now)))

    def look(self, view):
        return self.senses.situation(view)

    def act(self, now):
        errand = None
        if not now.exposed and now.here & now.haven:
            errand = self.errand(now)
        return self.follow(now, errand or self.retreat(now))

    def retreat(self, now):
        def cover(within):
            return errands.shelter(now, within, lambda _: self.dice.random())

        digging = not now.exposed and not now.here & now.haven and errands.dig(now, now.haven)
        return cover(now.haven) or digging or cover(EVERYWHERE)

    def follow(self, now, errand):
        self.goal = errand.cell
        if errand.steps == 0:
            return Command(bomb=True) if errand.bomb and now.view.can_drop else None
        moves = now.table.first_moves(now.rings, 1 << errand.cell, errand.steps - 1)
        step = next(each(moves & now.table.cover[0] or moves))
        return Command(now.direction_to(step))

    def errand(self, now):
        raise NotImplementedError


def nearest_rival(now):
    return now.view.fighters[now.rivals[0]]


class ChainBlind(Danger):
    """Believes that every bomb waits for its own fuse."""

    def plus(self, charges):
        return self.like(self, [*self.charges, *charges])

    @classmethod
    def like(cls, real, charges):
        blind = cls(real.terrain, [], real.flames, real.walls, real.flame_ticks)
        blind.charges = charges
        for charge in charges:
            alone = Danger(real.terrain, [charge], [], (), real.flame_ticks)
            blind.fires += alone.fires
            blind.switches += ((1 << charge.cell, charge.dropped_at),)
            blind.switches += ((1 << charge.cell, charge.explodes_at + 1),)
            blind.goes_off_at[charge.cell] = charge.explodes_at
            blind.broken |= alone.broken
        return blind


class Beginner(Script):
    """Half pace, 0.4 to 0.8 s late, blind to chains. Bombs a rival who is near, or else gathers."""

    skill = Skill(reaction_seconds=(0.4, 0.8), slowness=2)

    def look(self, view):
        real = super().look(view)
        blind = ChainBlind.like(real.danger, real.danger.charges)
        return Situation(view, self.skill, real.bombs, blind, real.haven, real.trails)

    def errand(self, now):
        gathering = None if now.rivals_within(3) else best_loot(now, 0, self.goal)
        return gathering or errands.hunt(now, nearest_rival(now), self.dice)


class Runner(Script):
    """Gathers for a minute, keeping its distance, and from then on only flees."""

    def act(self, now):
        if not now.here & now.haven:
            return self.follow(now, self.retreat(now))
        if now.view.tick < ticks(60) and not now.rivals_within(4):
            return super().act(now)
        return Command(now.direction_to(max(each(now.moves), key=lambda to: self.ease(now, to))))

    def errand(self, now):
        return best_loot(now, 0, self.goal)

    def ease(self, now, cell):
        """It likes cover, distance from the rival, and much floor that it could reach first."""
        terrain, rival = now.terrain, nearest_rival(now)
        mine, theirs = 1 << cell, 1 << rival.cell
        floor = now.table.open[0] & now.haven
        for _ in range(6):
            theirs |= terrain.around(theirs) & floor & ~mine
            mine |= terrain.around(mine) & floor & ~theirs
        covered = now.table.cover[0] >> cell & 1
        distance = min(terrain.distance(cell, rival.cell), 8)
        return 20 * covered + 2 * distance + min(mine.bit_count(), 25) + (cell == now.me.cell) / 2


class Rusher(Script):
    """Goes straight for the rival, and drops every bomb that it can survive when close."""

    def act(self, now):
        if now.rivals_within(2) and now.view.can_drop and now.can_bomb(now.me.cell, 0):
            return Command(bomb=True)
        return super().act(now)

    def errand(self, now):
        return best_loot(now, 12, self.goal) or errands.hunt(now, nearest_rival(now), self.dice)


class Camper(Script):
    """Takes what is cheap, holds the middle of the map, and bombs whoever comes close."""

    def errand(self, now):
        if now.rivals_within(3):
            return errands.hunt(now, nearest_rival(now), self.dice)
        terrain, grid = now.terrain, now.view.grid
        middle = terrain.around(1 << grid.cell(grid.width // 2, grid.height // 2)) & terrain.land
        way_there = errands.walk_to(now, middle) or errands.dig(now, middle)
        return best_loot(now, 4, self.goal) or way_there


def trapper(dice):
    """The hard bot with no reaction time and no scruples about sudden chains."""
    return Bot(RUTHLESS._replace(duels=True), dice)


SCRIPTS = {
    "beginner": Beginner,
    "runner": Runner,
    "rusher": Rusher,
    "camper": Camper,
    "trapper": trapper,
}


def make_player(name, dice):
    return SCRIPTS[name](dice) if name in SCRIPTS else make_bot(name, dice)
