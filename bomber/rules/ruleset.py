"""Every figure of the game, as a rules file gives it."""

from typing import Annotated, Literal, NamedTuple, get_args

from common.problem import Problem
from common.schema import Between

TICKS_PER_SECOND = 60

Item = Literal["star", "heart", "bomb", "range", "speed", "kick"]
ITEMS: tuple[Item, ...] = get_args(Item)

Amount = Annotated[int, Between(1, 30)]
Ticks = Annotated[int, Between(1, 60)]
Points = Annotated[int, Between(0, 10_000)]


def ticks(seconds: float) -> int:
    return round(seconds * TICKS_PER_SECOND)


class Rules(NamedTuple):
    lives: Amount
    max_lives: Amount
    bombs: Amount
    max_bombs: Amount
    range: Amount
    max_range: Amount
    step_ticks: Ticks
    fastest_step_ticks: Ticks
    fuse_seconds: Annotated[float, Between(0.1, 30)]
    flame_seconds: Annotated[float, Between(0.05, 10)]
    safe_seconds: Annotated[float, Between(0, 30)]
    crates_stop_blasts: bool
    slide_ticks: Ticks
    hit_points: Points
    time_limit_seconds: Annotated[float, Between(1, 3600)]
    closing_walls: bool
    closing_start_seconds: Annotated[float, Between(0, 3600)]
    closing_end_seconds: Annotated[float, Between(0, 3600)]
    closing_warning_seconds: Annotated[float, Between(0, 10)]
    core_height: Annotated[int, Between(1, 19)]
    drop_percent: Annotated[int, Between(0, 100)]
    drops: dict[Item, Points]
    points: dict[Item, Points]

    def check(self) -> None:
        for low, high in (
            ("lives", "max_lives"),
            ("bombs", "max_bombs"),
            ("range", "max_range"),
            ("fastest_step_ticks", "step_ticks"),
            ("closing_start_seconds", "closing_end_seconds"),
        ):
            if getattr(self, low) > getattr(self, high):
                raise Problem("value.above", other=high, limit=getattr(self, high)).at(low)
        if self.drop_percent and not any(self.drops.values()):
            raise Problem("value.no_odds").at("drops")
