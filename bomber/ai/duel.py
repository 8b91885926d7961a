"""Close combat for the hard bot: it weighs every safe move by what each side could do next.

The state machine's plan stands unless another move gains more, or the plan risks too much.
"""

from typing import NamedTuple

from bomber.ai import cornered
from bomber.ai.danger import Danger
from bomber.ai.defence import risks
from bomber.ai.offence import Rival, gains
from bomber.ai.planner import NEAR_STEPS, Plan
from bomber.ai.situation import Situation, stepped_at
from bomber.ai.terrain import each
from bomber.ai.timetable import Timetable
from bomber.rules.pieces import Command
from bomber.rules.ruleset import ticks
from common.chance import Dice

MOST_RIVALS = 2
# Values are in hits, as in offence.py.
PLANNED_STEP = 0.05
PLANNED_BOMB = 0.11
AIMLESS_BOMB = -0.06
DITHERING = -0.06
STAND_OFF = -0.25  # for each second that it has stood still with no blast to wait for
WHIM = 0.005  # settles ties, so that it cannot be predicted
GOOD_STRIKE = 0.2
SURE_STRIKE = 0.9


class Temper(NamedTuple):
    caution: float  # how much a risk counts
    thrift: float  # how much a spent bomb counts


CALM = Temper(caution=1.0, thrift=1.0)
# Two careful duellists hardly ever hit each other, and that suits only the one who is ahead.
DESPERATE = Temper(caution=0.05, thrift=0.3)
DESPERATE_FROM = 0.5  # of the time limit

Move = tuple[int, bool]  # the cell on which to spend the next beat, and whether to drop first
Outlook = tuple[Danger, Timetable]


class Duel:
    """Lasts for one round."""

    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self._busy_at = 0

    def improve(self, now: Situation, plan: Plan) -> Command | None:
        """The best command, or None when no rival is near enough to matter."""
        seats = now.rivals_within(NEAR_STEPS)[:MOST_RIVALS]
        if now.danger.fires or not seats:
            self._busy_at = now.start
        if not seats or not now.here & now.haven:
            return None
        rivals = [Rival(now, seat, now.start) for seat in seats]
        for direction, danger in cornered.kicks(now).items():
            hurts = rivals[0].damage(danger, now.start) >= GOOD_STRIKE
            if hurts and now.timetable(danger, delay=1).moves(now.here):
                return Command(direction)
        outlooks = {False: (now.danger, now.table)}
        if now.armed and (laid := now.after_dropping(now.charge(now.me.cell, now.start, now.me))):
            outlooks[True] = (laid, now.timetable(laid))
        values = self._values(now, plan, outlooks, rivals[0])
        cell, bomb = _best_for_its_risk(now, values, outlooks, rivals)
        return Command(now.direction_to(cell), bomb)

    def strikes(self, now: Situation, tick: int) -> bool:
        """Whether to drop a bomb between two steps, because the very tick matters.

        It does just after a step, when the bomb shuts a door, and on the last tick on which a
        bomb that joins a chain still gives fair warning.
        """
        burns_at = tick + now.warning
        if any(begin == burns_at and cells & now.here for cells, begin, _ in now.danger.fires):
            least = GOOD_STRIKE
        elif tick == stepped_at(now.me) + 1:
            least = SURE_STRIKE
        else:
            return False
        if not now.armed or not (seats := now.rivals_within(NEAR_STEPS)):
            return False
        danger = now.after_dropping(now.charge(now.me.cell, tick, now.me))
        if danger is None or Rival(now, seats[0], tick).damage(danger, tick) < least:
            return False
        return now.timetable(danger, delay=max(0, tick + 1 - now.start)).moves(now.here) != 0

    def _values(
        self, now: Situation, plan: Plan, outlooks: dict[bool, Outlook], rival: Rival
    ) -> dict[Move, float]:
        raids, values = gains(now, rival, _temper(now).thrift), {}
        stood = (now.start - max(self._busy_at, now.me.ready_at)) / ticks(1)
        for bomb, (_, table) in outlooks.items():
            for cell in each(table.moves(now.here)):
                value = max(raids.get((cell, bomb), 0), raids.get((None, bomb), 0))
                if bomb:
                    value = (value or AIMLESS_BOMB) + PLANNED_BOMB * plan.bomb
                else:
                    value += DITHERING * now.would_dither(cell)
                    value += STAND_OFF * stood * (cell == now.me.cell)
                if cell == plan.step and not plan.bomb:
                    value += PLANNED_STEP
                values[cell, bomb] = value + WHIM * self._dice.random()
        return values


def _best_for_its_risk(
    now: Situation, values: dict[Move, float], outlooks: dict[bool, Outlook], rivals: list[Rival]
) -> Move:
    """Risks are dear to work out, so it stops once no other move could be better."""
    caution = _temper(now).caution
    known: dict[bool, dict[int, float]] = {}
    net: dict[Move, float] = {}
    for move in sorted(values, key=values.__getitem__, reverse=True):
        if net and values[move] <= max(net.values()):
            break
        cell, bomb = move
        if bomb not in known:
            known[bomb] = risks(now, *outlooks[bomb], rivals)
        net[move] = values[move] - caution * known[bomb][cell]
    return max(net, key=net.__getitem__)


def _temper(now: Situation) -> Temper:
    is_late = now.start >= DESPERATE_FROM * ticks(now.view.rules.time_limit_seconds)
    return DESPERATE if is_late and len(now.rivals) == 1 and now.lead < (0, 0) else CALM
