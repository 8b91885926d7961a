"""Adds up a tournament's matches."""

import math
from collections import Counter

from common.game import KNOCKOUT
from common.schema import Json
from common.session import Setup
from common.tournament.schedule import Report


def standings(setup: Setup, reports: list[Report]) -> Json:
    """The object that `simulate --json` prints."""
    games = len(reports)
    endings = Counter(report.outcome.reason for report in reports)
    draws = sum(report.outcome.winner is None for report in reports)
    first_seat_wins = sum(report.outcome.winner == 0 for report in reports)
    draw_share = draws / len(setup.players)
    return {
        "game": setup.game.name,
        "games": games,
        "seed": setup.seed,
        "draws": draws,
        "endings": dict.fromkeys(setup.game.endings, 0) | dict(sorted(endings.items())),
        "mean_length": round(_mean(math.fsum(report.length for report in reports), games), 2),
        "first_seat_score": round(_mean(first_seat_wins + draw_share, games), 4),
        "players": [
            _entrant(setup, entrant, reports, draw_share) for entrant in range(len(setup.players))
        ],
    }


def _entrant(setup: Setup, entrant: int, reports: list[Report], draw_share: float) -> Json:
    counts: Counter[str] = Counter()
    for report in reports:
        seat = report.entrants.index(entrant)
        won = report.outcome.winner == seat
        counts["wins"] += won
        counts["knockouts"] += won and report.outcome.reason == KNOCKOUT
        counts["forfeits"] += seat in report.forfeits
        counts.update(report.tallies[seat])
    score = _mean(counts["wins"] + draw_share, len(reports))
    return {
        "name": setup.players[entrant],
        "wins": counts["wins"],
        "score": round(score, 4),
        "ci95": [round(bound, 4) for bound in wilson_interval(score, len(reports))],
        **{column: counts[column] for column in ("knockouts", *setup.game.tallies, "forfeits")},
    }


def _mean(total: float, count: int) -> float:
    return total / count if count else 0.0


def wilson_interval(share: float, trials: int) -> tuple[float, float]:
    """The 95% interval of a share. Unlike mean ± error, it stays honest near 0 and 1."""
    if trials == 0:
        return 0.0, 1.0
    pull = 1.96**2 / trials
    spread = math.sqrt(pull * share * (1 - share) + pull**2 / 4)
    low, high = ((share + pull / 2 + sign * spread) / (1 + pull) for sign in (-1, 1))
    return max(0.0, low), min(1.0, high)
