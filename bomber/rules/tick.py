"""One tick of a round: each phase is a function, and `step` runs them in order."""

from collections.abc import Iterator, Mapping

from bomber.rules import closing
from bomber.rules.board import Board
from bomber.rules.grid import CRATE, FLOOR, WALL, Direction
from bomber.rules.pieces import Bomb, Command, Event, Fighter, Flame
from bomber.rules.ruleset import ITEMS, Item, Rules, ticks
from common.game import KNOCKOUT, Outcome

TIME = "time"


def step(board: Board, rules: Rules, commands: Mapping[int, Command]) -> list[Event]:
    # In seat order, so that the order of the mapping cannot change what the dice decide.
    orders = [(seat, commands[seat]) for seat in board.standing() if seat in commands]
    board.flames = [flame for flame in board.flames if flame.until > board.tick]
    events = [
        *_drop_bombs(board, rules, orders),
        *_walk(board, orders),
        *_slide_bombs(board, rules),
        *_pick_up(board, rules),
        *_explode(board, rules),
        *_burn(board, rules),
        *_close_in(board, rules),
    ]
    board.tick += 1
    return events


def verdict(board: Board, rules: Rules) -> Outcome | None:
    standing = board.standing()
    if len(standing) <= 1:
        return Outcome(KNOCKOUT, standing[0] if standing else None)
    if board.tick < ticks(rules.time_limit_seconds):
        return None
    return Outcome(TIME, sole_best([(each.lives, each.score) for each in board.fighters]))


def sole_best(marks: list[tuple[int, int]]) -> int | None:
    best = max(marks)
    return marks.index(best) if marks.count(best) == 1 else None


def _drop_bombs(board: Board, rules: Rules, orders: list[tuple[int, Command]]) -> Iterator[Event]:
    wanted: dict[int, list[int]] = {}
    for seat, command in orders:
        fighter = board.fighters[seat]
        if command.bomb and not board.bomb_on(fighter.cell):
            in_use = sum(bomb.owner == seat for bomb in board.bombs)
            if in_use < fighter.capacity:
                wanted.setdefault(fighter.cell, []).append(seat)
    for cell, seats in wanted.items():
        seat = board.settle(seats)
        explodes_at = board.tick + ticks(rules.fuse_seconds)
        board.bombs.append(Bomb(cell, seat, board.fighters[seat].range, explodes_at))
        yield Event("drop", cell, seat)


def _walk(board: Board, orders: list[tuple[int, Command]]) -> Iterator[Event]:
    kicks: dict[Bomb, dict[int, Direction]] = {}
    for seat, (move, _) in orders:
        fighter = board.fighters[seat]
        if move is None or board.tick < fighter.ready_at:
            continue
        target = board.grid.beside(fighter.cell, move)
        if bomb := board.bomb_on(target):
            if fighter.kick:
                kicks.setdefault(bomb, {})[seat] = move
        elif board.grid.tiles[target] == FLOOR:
            ready_at = board.tick + fighter.step_ticks
            board.fighters[seat] = fighter._replace(cell=target, ready_at=ready_at)
            yield Event("step", target, seat)
    for bomb, kickers in kicks.items():
        able = [seat for seat, move in kickers.items() if _can_slide(board, bomb, move)]
        if able:
            seat = board.settle(able)
            kicked = bomb._replace(sliding=kickers[seat], slides_at=board.tick)
            board.bombs[board.bombs.index(bomb)] = kicked
            yield Event("kick", bomb.cell, seat)


def _can_slide(board: Board, bomb: Bomb, direction: Direction) -> bool:
    ahead = board.grid.beside(bomb.cell, direction)
    return board.grid.tiles[ahead] == FLOOR and not (board.bomb_on(ahead) or board.seats_on(ahead))


def _slide_bombs(board: Board, rules: Rules) -> Iterator[Event]:
    moving = [(bomb, bomb.sliding) for bomb in board.bombs if bomb.sliding]
    due = [(bomb, direction) for bomb, direction in moving if bomb.slides_at <= board.tick]
    board.dice.shuffle(due)  # two may be heading for one cell
    for bomb, direction in due:
        slid = bomb._replace(sliding=None)
        if _can_slide(board, bomb, direction):
            ahead = board.grid.beside(bomb.cell, direction)
            slid = bomb._replace(cell=ahead, slides_at=board.tick + rules.slide_ticks)
            yield Event("slide", ahead, bomb.owner)
        board.bombs[board.bombs.index(bomb)] = slid


def _pick_up(board: Board, rules: Rules) -> Iterator[Event]:
    for cell in [fighter.cell for fighter in board.fighters if fighter.lives]:
        if item := board.items.pop(cell, None):
            seat = board.settle(board.seats_on(cell))
            board.fighters[seat] = _upgraded(board.fighters[seat], item, rules)
            board.award(seat, rules.points.get(item, 0))
            yield Event("pickup", cell, seat, item)


def _upgraded(fighter: Fighter, item: Item, rules: Rules) -> Fighter:
    match item:
        case "heart":
            return fighter._replace(lives=min(fighter.lives + 1, rules.max_lives))
        case "bomb":
            return fighter._replace(capacity=min(fighter.capacity + 1, rules.max_bombs))
        case "range":
            return fighter._replace(range=min(fighter.range + 1, rules.max_range))
        case "speed":
            faster = max(fighter.step_ticks - 1, rules.fastest_step_ticks)
            return fighter._replace(step_ticks=faster)
        case "kick":
            return fighter._replace(kick=True)
        case "star":
            return fighter


def _explode(board: Board, rules: Rules) -> Iterator[Event]:
    burning = {flame.cell for flame in board.flames}
    crates: set[int] = set()
    while lit := [b for b in board.bombs if b.explodes_at <= board.tick or b.cell in burning]:
        until = board.tick + ticks(rules.flame_seconds)
        for bomb in lit:
            board.bombs.remove(bomb)
            fire = list(board.grid.blast(bomb.cell, bomb.range, rules.crates_stop_blasts))
            board.flames += [Flame(cell, bomb.owner, until) for cell in fire]
            burning.update(fire)
            crates.update(cell for cell in fire if board.grid.tiles[cell] == CRATE)
            yield Event("explosion", bomb.cell, bomb.owner)
    # Crates break only now, so one crate gives cover from every bomb of a chain.
    for cell in sorted(crates):
        board.grid = board.grid.with_tile(cell, FLOOR)
        if board.dice.chance(rules.drop_percent / 100):
            board.items[cell] = board.dice.weighted({i: rules.drops.get(i, 0) for i in ITEMS})
        yield Event("crate", cell, item=board.items.get(cell))


def _burn(board: Board, rules: Rules) -> Iterator[Event]:
    for seat in board.standing() if board.flames else ():
        fighter = board.fighters[seat]
        owners = {flame.owner for flame in board.flames if flame.cell == fighter.cell}
        if not owners or board.tick < fighter.safe_until:
            continue
        safe_until = board.tick + ticks(rules.safe_seconds)
        board.fighters[seat] = fighter._replace(lives=fighter.lives - 1, safe_until=safe_until)
        for owner in owners - {seat}:
            board.award(owner, rules.hit_points)
        yield Event("hit", fighter.cell, seat, by=tuple(sorted(owners)))
        if fighter.lives == 1:
            yield Event("out", fighter.cell, seat)


def _close_in(board: Board, rules: Rules) -> Iterator[Event]:
    if rules.closing_walls and board.tick == ticks(rules.closing_start_seconds):
        for cell in closing.core(board.grid, rules):
            board.grid = board.grid.with_tile(cell, FLOOR)
        yield Event("core")
    while board.falling and board.falling[0].lands_at <= board.tick:
        cell = board.falling.pop(0).cell
        board.grid = board.grid.with_tile(cell, WALL)
        board.items.pop(cell, None)
        board.bombs = [bomb for bomb in board.bombs if bomb.cell != cell]
        board.flames = [flame for flame in board.flames if flame.cell != cell]
        yield Event("wall", cell)
        for seat in board.seats_on(cell):
            board.fighters[seat] = board.fighters[seat]._replace(lives=0)
            yield Event("out", cell, seat)
