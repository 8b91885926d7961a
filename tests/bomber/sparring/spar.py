"""A tournament in which scripted opponents may take part.

python3 -m tests.bomber.sparring.spar runner hard --map medium --games 100 --seed 1
"""

import argparse
from collections import Counter

from common.game import KNOCKOUT, LEVELS
from tests.bomber.sparring.bouts import Bout, terms_for
from tests.bomber.sparring.manners import Manners
from tests.bomber.sparring.opponents import SCRIPTS


def spar(terms, names, games, seed):
    """Returns the counts of each entrant."""
    totals = [Counter() for _ in names]
    for number in range(games):
        bout = Bout(terms, names, seed, number)
        match = bout.match
        watchers = [Manners(seat, totals[entrant]) for seat, entrant in enumerate(bout.entrants)]
        for _, events in bout.ticks():
            for watcher in watchers:
                watcher.watch(match.view(watcher.seat), events)
        for seat, entrant in enumerate(bout.entrants):
            totals[entrant]["score"] += bout.score(entrant)
            totals[entrant]["knockouts"] += match.outcome == (KNOCKOUT, seat)
    return totals


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("players", nargs="+", choices=[*LEVELS, "idle", *SCRIPTS])
    parser.add_argument("--map", default="medium")
    parser.add_argument("--rules", default="classic")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    terms = terms_for(args.map, len(args.players), args.rules)
    totals = spar(terms, args.players, args.games, args.seed)
    for name, counts in zip(args.players, totals, strict=True):
        print(
            f"{name:9} score {counts['score'] / args.games:.3f}",
            f"knockouts {counts['knockouts']}",
            f"jitters per 1000 steps {1000 * counts['jitters'] / max(1, counts['steps']):.1f}",
            f"loitering {counts['loitering'] / counts['ticks']:.2%} of the time",
            sep=", ",
        )


if __name__ == "__main__":
    main()
