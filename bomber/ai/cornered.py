"""What is left to try when the timetable shows no way out."""

from bomber.ai.danger import Danger
from bomber.ai.situation import Situation
from bomber.ai.terrain import each
from bomber.ai.timetable import Timetable
from bomber.rules.grid import DIRECTIONS, Direction
from bomber.rules.pieces import Bomb

FOREVER = 10**9


def saving_pause(now: Situation) -> int | None:
    """A wait of less than a beat after which there is a way out, as when a flame is just dying."""
    for delay in range(1, now.pace):
        if Timetable(now.danger, now.start, delay, now.me.safe_until).harm[0] & now.here:
            break
        if now.timetable(now.danger, delay).moves(now.here):
            return delay
    return None


def saving_kick(now: Situation) -> Direction | None:
    for direction, danger in kicks(now).items():
        if now.timetable(danger, delay=1).moves(now.here):
            return direction
    return None


def kicks(now: Situation) -> dict[Direction, Danger]:
    """Each kick that it can make from where it stands, and the danger that would follow."""
    view, found = now.view, {}
    for direction in DIRECTIONS if now.me.kick else ():
        cell = view.grid.beside(now.me.cell, direction)
        if any(b.cell == cell and not b.sliding for b in now.bombs) and view.is_open(direction):
            bombs = [_kicked(b, direction, now.start) if b.cell == cell else b for b in now.bombs]
            found[direction] = Danger.of(view, bombs, now.terrain)
    return found


def last_refuge(now: Situation) -> int:
    """The first step towards the cell that burns last. A flame costs a life and a wall all of
    them, so it first makes sure of outrunning the walls."""
    cell, table = now.me.cell, now.table
    fireproof = Timetable(now.danger, now.start, now.pace, safe_until=FOREVER)
    allowed = [safe & ~harm for safe, harm in zip(fireproof.safe, table.harm, strict=True)]
    moves = fireproof.moves(now.here)
    if rings := table.reach(cell, allowed):
        moves = table.first_moves(rings, rings[-1], len(rings) - 1)
    return cell if moves & now.here or not moves else next(each(moves))


def _kicked(bomb: Bomb, direction: Direction, tick: int) -> Bomb:
    return bomb._replace(sliding=direction, slides_at=tick)
