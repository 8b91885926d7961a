"""Prints what the bots' decisions cost, in processor time.

python3 -m tests.bomber.sparring.timing
"""

import time
from statistics import fmean, quantiles

from bomber.rules.layout import LARGEST, Layout
from tests.bomber.sparring.bouts import Bout, terms_for

SEED = 1
SIZES = ((11, 9), (15, 11), (19, 15), (21, 21), LARGEST)


class Stopwatch:
    """Stands in for a player, and keeps the milliseconds that each of its decisions took."""

    def __init__(self, player):
        self.player = player
        self.all = []
        self.with_command = []

    def decide(self, view):
        began = time.thread_time()
        command = self.player.decide(view)
        self.all.append(1000 * (time.thread_time() - began))
        if command:
            self.with_command.append(self.all[-1])
        return command


def timed(terms, names, games):
    """For each match, a stopwatch for each seat."""
    matches = []
    for number in range(games):
        bout = Bout(terms, names, SEED, number)
        bout.players = [Stopwatch(player) for player in bout.players]
        matches.append(bout.finish().players)
    return matches


def pillar_map(width, height):
    """The same pattern at any size: a grid of pillars, and crates away from the corners."""

    def tile(x, y):
        x, y = min(x, width - 1 - x), min(y, height - 1 - y)
        if x == 0 or y == 0 or x % 2 == y % 2 == 0:
            return "#"
        return "+" if x + y > 4 and (x + 2 * y) % 4 == 1 else "."

    rows = [[tile(x, y) for x in range(width)] for y in range(height)]
    rows[1][1], rows[-2][-2] = "12"
    return Layout("", tuple("".join(row) for row in rows))


def percentile_99(times):
    return quantiles(times, n=100)[-1]


def main():
    watches = [it for match in timed(terms_for("hard", 2), ["hard"] * 2, 6) for it in match]
    every = [ms for watch in watches for ms in watch.all]
    acting = [ms for watch in watches for ms in watch.with_command]
    print(f"hard on the hard map, 99th percentile: {percentile_99(every):.2f} ms", end=", ")
    print(f"or {percentile_99(acting):.2f} ms over the decisions that give a command")

    sums = []
    for match in timed(terms_for("hard", 4), ["hard"] * 4, 3):
        sums += map(sum, zip(*(watch.all for watch in match), strict=False))
    print(f"four hard bots, a tick: mean {fmean(sums):.2f} ms", end=", ")
    print(f"99th percentile {percentile_99(sums):.2f} ms, worst {max(sums):.2f} ms")

    began, terms = time.process_time(), terms_for("medium", 2)
    played = sum(Bout(terms, ["normal"] * 2, SEED, n).finish().match.length for n in range(20))
    print(f"two normal on medium: {played / (time.process_time() - began):.0f} game s per second")

    print("mean microseconds per decision, by map:")
    for width, height in SIZES:
        sized = terms._replace(layout=pillar_map(width, height))
        print(f"  {width}x{height}, {width * height} cells", end="")
        for level in ("normal", "hard"):
            matches = timed(sized, [level] * 2, 3)
            mean = fmean(ms for match in matches for watch in match for ms in watch.all)
            print(f"  {level} {1000 * mean:.0f}", end="")
        print()


if __name__ == "__main__":
    main()
