"""Where to go: each function picks a goal among the cells that the bot can safely reach."""

from collections.abc import Callable

from bomber.ai.situation import Errand, Situation
from bomber.ai.terrain import Cells, each
from bomber.rules.pieces import Fighter
from common.chance import Dice

DIGGING_STEPS = 6  # a crate in the way delays it as much as a walk of this length
SHOT_DISTANCE = 2  # a bomb farther than this from a rival hardly troubles it

Choice = tuple[float, Errand]  # the higher the number, the better


def hunt(now: Situation, rival: Fighter, dice: Dice) -> Errand | None:
    """A place from which to bomb the rival, or failing that a crate on the way to it."""
    close = now.terrain.blast(rival.cell, min(now.me.range, SHOT_DISTANCE))
    # Chance settles ties, or two bots in a small space would repeat one dance for ever.
    shots = [(value + dice.random(), errand) for value, errand in _bombings(now, close)]
    return (
        best_of(now, shots)
        or dig(now, 1 << rival.cell)
        or best_of(now, _bombings(now, now.terrain.blast(rival.cell, now.me.range)))
    )


def has_shot(now: Situation) -> bool:
    """Whether it can safely drop a bomb close to a rival without taking a step."""
    close = now.terrain.blast(now.me.cell, min(now.me.range, SHOT_DISTANCE))
    in_sight = any(close >> now.view.fighters[seat].cell & 1 for seat in now.rivals)
    return in_sight and now.armed and now.can_bomb(now.me.cell, 0)


def dig(now: Situation, target: Cells) -> Errand | None:
    """A place from which to bomb the first crate on the quickest way to `target`."""
    terrain, home = now.terrain, now.rings[-1]
    crates = terrain.crates & ~now.danger.broken
    if target & home:
        return None
    # The search spreads from the target, and each crate that it meets holds it up for a while.
    fronts = [target] + [0] * DIGGING_STEPS
    seen, edge = target, crates & terrain.around(home)
    while any(fronts):
        front = fronts.pop(0)
        for crate in each(front & edge):
            # Taken as broken, or a crate that stops blasts would hide its own lines of fire.
            spots = terrain.blast(crate, now.me.range, broken=1 << crate)
            if errand := best_of(now, _bombings(now, spots)):
                return errand
        ahead = terrain.around(front) & terrain.land & ~seen
        seen |= ahead
        fronts[0] |= ahead & ~crates
        fronts.append(ahead & crates)
    return None


def shelter(now: Situation, within: Cells, taste: Callable[[int], float]) -> Errand | None:
    """The nearest cover `within` some cells. `taste` chooses among equally near ones."""
    table = now.table
    for beat, ring in enumerate(now.rings):
        if cells := ring & table.cover[min(beat, table.last)] & within:
            return Errand(max(each(cells), key=taste), beat + 1)
    return None


def walk_to(now: Situation, goals: Cells) -> Errand | None:
    for steps, cells in enumerate(now.arrivals):
        if cells & goals:
            return Errand(next(each(cells & goals)), steps)
    return None


def best_of(now: Situation, choices: list[Choice]) -> Errand | None:
    """Proving the escape from a bomb is the dear part, so it stops at the first that passes."""
    armed_in = beats_until_armed(now)
    for _, errand in sorted(choices, reverse=True):
        if not errand.bomb:
            return errand
        can_wait = errand.steps >= armed_in or now.table.cover[0] >> errand.cell & 1
        if can_wait and now.can_bomb(errand.cell, max(errand.steps, armed_in)):
            return errand
    return None


def beats_until_armed(now: Situation) -> int:
    if now.armed:
        return 0
    times = now.danger.goes_off_at
    own = (bomb for bomb in now.bombs if bomb.owner == now.view.you)
    back_at = min(times.get(bomb.cell, bomb.explodes_at) for bomb in own)
    return max(0, back_at - now.start) // now.pace + 1


def _bombings(now: Situation, spots: Cells) -> list[Choice]:
    """The nearer, the better."""
    return [
        (-steps, Errand(cell, steps, bomb=True))
        for steps, cells in enumerate([now.here, *now.arrivals[1:]])
        if cells & spots
        for cell in each(cells & spots)
    ]
