"""What items and crates are worth, and which of them is the best to go for."""

from bomber.ai.errands import Choice, beats_until_armed, best_of
from bomber.ai.situation import Errand, Situation
from bomber.ai.terrain import cells_of, each
from bomber.rules.pieces import Fighter
from bomber.rules.ruleset import Item, Rules

# Worth is in points. Lives and upgrades are worth far more than they score.
LIFE_WORTH = 250
UPGRADE_WORTH = 130
SPARE_UPGRADE_WORTH = 35  # once it has enough of the kind
ENOUGH_BOMBS = 4
ENOUGH_RANGE = 5
CRATE_WORTH = 22  # low, because the item has yet to be waited for and fetched
BREAKING_CRATE_WORTH = 44
MOST_CRATES = 5  # that one bomb can be expected to break
# Added to every distance, or the nearest trifle would always beat a prize a little farther off.
OVERHEAD_STEPS = 3
LOYALTY = 1.25  # the goal that it already has counts for more, so it does not waver


def best_loot(now: Situation, least: float, goal: int | None) -> Errand | None:
    """The item, or place to bomb crates, with the most worth per step, if that is above `least`."""
    choices = [
        (value * (LOYALTY if errand.cell == goal else 1), errand)
        for value, errand in (*_items(now), *_crates(now, least))
    ]
    return best_of(now, [choice for choice in choices if choice[0] > least])


def item_worth(item: Item, me: Fighter, rules: Rules) -> float:
    use = 0.0
    if item == "heart" and me.lives < rules.max_lives:
        use = LIFE_WORTH * rules.max_lives / (me.lives + 1)
    elif item == "bomb" and me.capacity < rules.max_bombs:
        use = UPGRADE_WORTH if me.capacity < ENOUGH_BOMBS else SPARE_UPGRADE_WORTH
    elif item == "range" and me.range < rules.max_range:
        use = UPGRADE_WORTH / 2 if me.range < ENOUGH_RANGE else SPARE_UPGRADE_WORTH
    elif (item == "speed" and me.step_ticks > rules.fastest_step_ticks) or (
        item == "kick" and not me.kick
    ):
        use = UPGRADE_WORTH
    return use + rules.points.get(item, 0)


def _items(now: Situation) -> list[Choice]:
    """Those that lie about, and those that crates about to break will probably leave."""
    items, rules, choices = now.view.items, now.view.rules, []
    prizes = cells_of(items) | now.danger.broken
    unopened = BREAKING_CRATE_WORTH * rules.drop_percent / 100
    for steps, cells in enumerate(now.arrivals):
        for cell in each(cells & prizes):
            worth = item_worth(items[cell], now.me, rules) if cell in items else unopened
            choices.append((worth / (steps + OVERHEAD_STEPS), Errand(cell, steps)))
    return choices


def _crates(now: Situation, least: float) -> list[Choice]:
    terrain, reach, choices = now.terrain, now.me.range, []
    crates = terrain.crates & ~now.danger.broken
    spots = terrain.within(reach, crates, terrain.land)
    worth = CRATE_WORTH * now.view.rules.drop_percent / 100
    armed_in = beats_until_armed(now)
    for steps, cells in enumerate(now.arrivals):
        cost = max(steps, armed_in) + OVERHEAD_STEPS
        if MOST_CRATES * worth / cost < least:
            break
        for cell in each(cells & spots):
            if hits := (terrain.blast(cell, reach) & crates).bit_count():
                choices.append((hits * worth / cost, Errand(cell, steps, bomb=True)))
    return choices
