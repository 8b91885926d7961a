"""Bomber as an outside bot sees it: the view as JSON, and its answers as commands."""

from bomber.rules.grid import DIRECTIONS
from bomber.rules.pieces import Command
from bomber.rules.view import View
from common.schema import Json

TICKS_BEFORE_ASKING_AGAIN = 5


class Interpreter:
    def __init__(self) -> None:
        self._answered: View | None = None

    def question(self, view: View) -> Json | None:
        last = self._answered
        too_soon = (
            last is not None
            and (last.round, last.me.cell) == (view.round, view.me.cell)
            and view.tick < last.tick + TICKS_BEFORE_ASKING_AGAIN
        )
        return observation(view) if view.can_step and not too_soon else None

    def command(self, answer: object, view: View) -> Command:
        if not isinstance(answer, dict) or not answer.keys() & {"move", "bomb"}:
            raise ValueError(answer)
        move, bomb = answer.get("move"), answer.get("bomb", False)
        if move not in (None, *DIRECTIONS) or not isinstance(bomb, bool):
            raise ValueError(answer)
        self._answered = view
        return Command(move, bomb)


def observation(view: View) -> Json:
    """Each time is a number of ticks: once that many have been played, it has happened."""
    now = view.tick

    def at(cell: int, **fields: object) -> Json:
        x, y = view.grid.xy(cell)
        return {"x": x, "y": y, **fields}

    burning: dict[int, int] = {}
    for flame in view.flames:
        if flame.until > now:
            burning[flame.cell] = max(burning.get(flame.cell, 0), flame.until - now)
    return {
        "tick": now,
        "you": view.you,
        "round": view.round,
        "grid": view.grid.rows(),
        "players": [
            at(
                fighter.cell,
                lives=fighter.lives,
                bombs=view.spare_bombs(seat),
                range=fighter.range,
                score=fighter.score,
                safe=max(0, fighter.safe_until - now),
                wait=max(0, fighter.ready_at - now),
                step_ticks=fighter.step_ticks,
                kick=fighter.kick,
            )
            for seat, fighter in enumerate(view.fighters)
        ],
        "bombs": [
            at(
                bomb.cell,
                fuse=bomb.explodes_at - now + 1,
                range=bomb.range,
                owner=bomb.owner,
                sliding=bomb.sliding,
            )
            for bomb in view.bombs
        ],
        "flames": [at(cell, ticks=left) for cell, left in burning.items()],
        "items": [at(cell, kind=kind) for cell, kind in view.items.items()],
        "closing": [at(wall.cell, ticks=wall.lands_at - now + 1) for wall in view.closing],
    }
