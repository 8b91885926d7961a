"""Counts what makes a bot look aimless."""

from collections import Counter, deque

from bomber.rules.ruleset import ticks

JITTER_STEPS = 4
JITTER_TICKS = ticks(1.25)
LOITER_TICKS = ticks(1.0)


class Manners:
    """Watches one seat of one match, and adds to `counts`.

    A jitter is four quick steps to and fro between two cells, with no bomb or item to show for it.
    Loitering is each tick, after the first second, of standing on a board with no bomb or flame.
    """

    def __init__(self, seat, counts: Counter):
        self.seat = seat
        self.counts = counts
        self._steps = deque(maxlen=JITTER_STEPS + 1)
        self._busy_at = 0

    def watch(self, view, events):
        if not view.me.lives:
            return
        for event in events:
            if event.seat == self.seat and event.kind == "step":
                self._step(view.tick, event.cell)
            elif event.seat == self.seat and event.kind in ("drop", "pickup"):
                self._steps.clear()
        if view.bombs or view.flames:
            self._busy_at = view.tick
        self.counts["ticks"] += 1
        self.counts["loitering"] += view.tick - self._busy_at > LOITER_TICKS

    def _step(self, tick, cell):
        self._busy_at = tick
        self.counts["steps"] += 1
        self._steps.append((tick, cell))
        if len(self._steps) > JITTER_STEPS:
            two_cells = len({cell for _, cell in self._steps}) == 2
            if two_cells and tick - self._steps[1][0] <= JITTER_TICKS:
                self.counts["jitters"] += 1
                self._steps.clear()
