"""A bot's reaction time: which of the bombs on the board it is aware of."""

from bomber.ai.skills import Skill
from bomber.rules.pieces import Bomb
from bomber.rules.ruleset import ticks
from bomber.rules.view import View
from common.chance import Dice

LAST_MOMENT = ticks(0.5)


class Attention:
    """Lasts for one round. A bomb is known by its owner and fuse, which a kick does not change."""

    def __init__(self, skill: Skill, dice: Dice) -> None:
        self._skill = skill
        self._dice = dice
        self._noticed_at: dict[tuple[int, int], int] = {}
        self._on_board: tuple[Bomb, ...] = ()
        self._known: tuple[Bomb, ...] = ()
        self._next_notice: int | None = None

    def bombs(self, view: View) -> tuple[Bomb, ...]:
        due = self._next_notice is not None and view.tick >= self._next_notice
        if due or view.bombs != self._on_board:
            self._look(view)
        return self._known

    def bump(self, view: View, bomb: Bomb) -> None:
        """Nobody overlooks a bomb that blocks their way: it is noticed as fast as any can be."""
        quickest = ticks(self._skill.reaction_seconds[0])
        self._noticed_at[bomb.owner, bomb.explodes_at] = _dropped_at(bomb, view) + quickest
        self._look(view)

    def _look(self, view: View) -> None:
        times = [self._notice_time(bomb, view) for bomb in view.bombs]
        pairs = list(zip(view.bombs, times, strict=True))
        self._on_board = view.bombs
        self._noticed_at = {(bomb.owner, bomb.explodes_at): time for bomb, time in pairs}
        self._known = tuple(bomb for bomb, time in pairs if time <= view.tick)
        self._next_notice = min((time for time in times if time > view.tick), default=None)

    def _notice_time(self, bomb: Bomb, view: View) -> int:
        if bomb.owner == view.you:
            return 0
        if (settled := self._noticed_at.get((bomb.owner, bomb.explodes_at))) is not None:
            return settled
        quickest, slowest = map(ticks, self._skill.reaction_seconds)
        time = _dropped_at(bomb, view) + self._dice.between(quickest, slowest)
        if self._dice.chance(self._skill.overlooks):
            return max(time, bomb.explodes_at - LAST_MOMENT)
        return time


def _dropped_at(bomb: Bomb, view: View) -> int:
    return bomb.explodes_at - ticks(view.rules.fuse_seconds)
