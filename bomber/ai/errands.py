"""Where to go: each function picks a goal among the cells that the bot can safely reach."""

from collections.abc import Callable

from bomber.ai.situation import Errand, Situation
from bomber.ai.terrain import Cells, cells_of, each
from bomber.rules.pieces import Fighter
from bomber.rules.ruleset import Item, Rules

# Worth is in points. An upgrade is worth far more than it scores.
LIFE_WORTH = 250
UPGRADE_WORTH = 130
CRATE_WORTH = 22
MOST_CRATES = 5  # that one bomb can be expected to break
ENOUGH_BOMBS = 4
ENOUGH_RANGE = 5
# Added to every distance, or the nearest trifle would always beat a prize a little farther off.
OVERHEAD_STEPS = 3
LOYALTY = 1.25  # the goal that it already has counts for more, so it does not dither
DIGGING_STEPS = 6  # a crate in the way delays it as much as a walk of this length
SHOT_DISTANCE = 2  # a bomb farther than this from a rival hardly troubles it

Choice = tuple[float, Errand]


def loot(now: Situation, least: float, goal: int | None) -> Errand | None:
    """The item or the place to bomb crates with the most worth per step, if above `least`."""
    view, terrain, me = now.view, now.terrain, now.me
    items = cells_of(view.items)
    crates = terrain.crates & ~now.danger.broken
    crate_worth = CRATE_WORTH * view.rules.drop_percent / 100
    prizes = items | now.danger.broken  # a crate about to break will probably leave something
    armed_in = _beats_until_armed(now)
    choices: list[Choice] = []
    spots = terrain.within(me.range, crates, terrain.land)
    for beat, cells in enumerate(now.arrivals()):
        for cell in each(cells & prizes):
            item = view.items.get(cell)
            worth = item_worth(item, me, view.rules) if item else 2 * crate_worth
            choices.append((worth / (beat + 1 + OVERHEAD_STEPS), Errand(cell, beat)))
        if MOST_CRATES * crate_worth < least * (beat + OVERHEAD_STEPS):
            continue
        for cell in each(cells & spots):
            if hits := (terrain.blast(cell, me.range) & crates).bit_count():
                steps = max(_steps(now, cell, beat), armed_in) + OVERHEAD_STEPS
                choices.append((hits * crate_worth / steps, Errand(cell, beat, bomb=True)))
    choices = [(value * (LOYALTY if to.cell == goal else 1), to) for value, to in choices]
    return _best(now, [choice for choice in choices if choice[0] > least])


def item_worth(item: Item, me: Fighter, rules: Rules) -> float:
    use: float = 0
    if item == "heart" and me.lives < rules.max_lives:
        use = LIFE_WORTH * rules.max_lives / (me.lives + 1)
    elif item == "bomb" and me.capacity < rules.max_bombs:
        use = UPGRADE_WORTH if me.capacity < ENOUGH_BOMBS else UPGRADE_WORTH / 3
    elif item == "range" and me.range < rules.max_range:
        use = UPGRADE_WORTH / 2 if me.range < ENOUGH_RANGE else UPGRADE_WORTH / 5
    elif item == "speed" and me.step_ticks > rules.fastest_step_ticks:
        use = UPGRADE_WORTH
    elif item == "kick" and not me.kick:
        use = UPGRADE_WORTH
    return use + rules.points.get(item, 0)


def hunt(now: Situation, rival: Fighter) -> Errand | None:
    """A place from which to bomb the rival, or failing that a crate on the way to it."""
    terrain = now.terrain
    close = terrain.blast(rival.cell, min(now.me.range, SHOT_DISTANCE))
    shot = _nearest_bombing(now, close) or dig(now, 1 << rival.cell)
    return shot or _nearest_bombing(now, terrain.blast(rival.cell, now.me.range))


def dig(now: Situation, target: Cells) -> Errand | None:
    """A place from which to bomb the first crate on the quickest way to `target`."""
    terrain, home = now.terrain, now.rings[-1]
    crates = terrain.crates & ~now.danger.broken
    if target & home:
        return None
    # The search spreads from the target, and each crate that it meets holds it up for a while.
    fronts = [target] + [0] * DIGGING_STEPS
    seen = target
    while any(fronts):
        front = fronts.pop(0)
        for crate in each(front & crates & terrain.around(home)):
            if errand := _nearest_bombing(now, terrain.blast(crate, now.me.range)):
                return errand
        ahead = terrain.around(front) & terrain.land & ~seen
        seen |= ahead
        fronts[0] |= ahead & ~crates
        fronts.append(ahead & crates)
    return None


def shelter(now: Situation, within: Cells, taste: Callable[[int], float]) -> Errand | None:
    """The nearest cover `within` some cells. `taste` chooses among equally near cells."""
    table = now.table
    for beat, ring in enumerate(now.rings):
        if cells := ring & table.cover[min(beat, table.last)] & within:
            return Errand(max(each(cells), key=taste), beat)
    return None


def walk_to(now: Situation, cells: Cells) -> Errand | None:
    for beat, ring in enumerate(now.rings):
        if ring & cells:
            return Errand(next(each(ring & cells)), beat)
    return None


def _nearest_bombing(now: Situation, spots: Cells) -> Errand | None:
    choices: list[Choice] = [
        (-_steps(now, cell, beat), Errand(cell, beat, bomb=True))
        for beat, cells in enumerate(now.arrivals())
        for cell in each((cells | (now.here if beat == 0 else 0)) & spots)
    ]
    return _best(now, choices)


def _best(now: Situation, choices: list[Choice]) -> Errand | None:
    """Proving an escape is the dear part, so it is done only until one choice passes."""
    armed_in = _beats_until_armed(now)
    for _, errand in sorted(choices, reverse=True):
        steps = _steps(now, errand.cell, errand.beat)
        if not errand.bomb:
            return errand
        if steps < armed_in and not now.table.cover[0] >> errand.cell & 1:
            continue  # no place to wait for a bomb to come back
        if now.can_bomb(errand.cell, max(steps, armed_in)):
            return errand
    return None


def _steps(now: Situation, cell: int, beat: int) -> int:
    return 0 if cell == now.me.cell and beat == 0 else beat + 1


def _beats_until_armed(now: Situation) -> int:
    you = now.view.you
    if now.spare_bombs(you) > 0:
        return 0
    times = now.danger.goes_off_at
    back_at = min(times.get(b.cell, b.explodes_at) for b in now.bombs if b.owner == you)
    return max(0, back_at - now.start) // now.pace + 1
