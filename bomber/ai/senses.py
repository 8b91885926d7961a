"""Turns the view of each tick into a situation, working it out anew only when it has changed."""

from bomber.ai.attention import Attention
from bomber.ai.danger import Danger
from bomber.ai.haven import Haven
from bomber.ai.situation import Situation, Trail
from bomber.ai.skills import Skill
from bomber.ai.terrain import Terrain
from bomber.rules.view import View
from common.chance import Dice


class Senses:
    """Lasts for one round."""

    def __init__(self, view: View, skill: Skill, dice: Dice) -> None:
        self.attention = Attention(skill, dice)
        self._skill = skill
        self._haven = Haven(view.grid, view.rules)
        self._terrain = Terrain(view.grid, view.rules.crates_stop_blasts)
        self._threats: object = None
        self._danger = Danger.of(view, (), self._terrain)
        self._seen: object = None
        self._trails: list[Trail] = [(it.cell, it.cell, it.cell) for it in view.fighters]

    def has_news(self, view: View) -> bool:
        """Whether anything that it is aware of has changed since it last asked."""
        seen = (view.fighters, self.attention.bombs(view), view.grid, view.closing, len(view.items))
        if seen == self._seen:
            return False
        self._seen = seen
        self._trails = [
            trail if trail[-1] == fighter.cell else (trail[1], trail[2], fighter.cell)
            for trail, fighter in zip(self._trails, view.fighters, strict=True)
        ]
        return True

    def situation(self, view: View) -> Situation:
        if view.grid != self._terrain.grid:
            self._terrain = Terrain(view.grid, view.rules.crates_stop_blasts)
        bombs = self.attention.bombs(view)
        threats = (bombs, view.flames, view.closing, view.grid)
        if threats != self._threats or any(bomb.sliding for bomb in bombs):
            self._threats = threats
            self._danger = Danger.of(view, bombs, self._terrain)
        haven = self._haven.cells(self._terrain, view.tick)
        return Situation(view, self._skill, bombs, self._danger, haven, self._trails)
