"""Breadth-first search over cell and time.

Time is cut into *beats*, each as long as one step. At the start of a beat a player steps or stays,
and then spends the whole beat on that cell.
"""

from functools import cached_property
from itertools import accumulate
from operator import or_, xor

from bomber.ai.danger import Danger
from bomber.ai.terrain import EVERYWHERE, Cells


class Timetable:
    """Where one player can be on each beat. After the last beat nothing changes any more.

    `open[beat]` can be stepped into, `harm[beat]` hurts, and from `safe[beat]` there is a way to
    live through all the danger.
    """

    def __init__(
        self, danger: Danger, start: int, pace: int, safe_until: int, bounds: Cells = EVERYWHERE
    ) -> None:
        self.terrain = danger.terrain
        self.start = start
        self.pace = pace
        calm = max([start, *[end for _, _, end in danger.fires]])
        if danger.walls:
            calm = max(calm, danger.walls[-1].lands_at)
        self.last = last = (calm - start) // pace + 1

        self.harm = harm = [0] * (last + 1)
        hurts_from = max(start, safe_until)
        for cells, begin, end in danger.fires:
            if end > hurts_from:
                first = ((begin if begin > hurts_from else hurts_from) - start) // pace
                for beat in range(first, (end - 1 - start) // pace + 1):
                    harm[beat] |= cells
        for cell, lands_at in danger.walls:
            for beat in range(max(0, (lands_at - start) // pace), last + 1):
                harm[beat] |= 1 << cell

        switches = [0] * (last + 1)
        switches[0] = self.terrain.floor
        for cells, tick in danger.switches:
            switches[(tick - start - 1) // pace + 1 if tick > start else 0] ^= cells
        self.open: list[Cells] = list(accumulate(switches, xor))
        self.safe = self._search_backwards(bounds & self.terrain.land)

    def _search_backwards(self, land: Cells) -> list[Cells]:
        width, safe = self.terrain.width, []
        cells, entry, beside = land, 0, 0
        for harm, opened in zip(reversed(self.harm), reversed(self.open), strict=True):
            if harm:
                cells ^= cells & harm
            safe.append(cells)
            if cells & opened != entry:  # on most beats it is the same as on the next
                entry = cells & opened
                beside = (entry << 1 | entry >> 1 | entry << width | entry >> width) & land
            cells |= beside
        return safe[::-1]

    @cached_property
    def cover(self) -> list[Cells]:
        """For each beat, the cells that nothing will hurt from then on."""
        return [~harm for harm in accumulate(reversed(self.harm), or_)][::-1]

    def moves(self, cells: Cells, beat: int = 0) -> Cells:
        """Where a player on one of `cells` can safely spend that beat."""
        if beat > self.last:
            beat = self.last
        return (cells | self.terrain.around(cells) & self.open[beat]) & self.safe[beat]

    def reach(self, cell: int, allowed: list[Cells] | None = None) -> list[Cells]:
        """For each beat, where a player who starts on `cell` can be, until that stops changing.

        It keeps to the safe cells, or to `allowed`.
        """
        width, rings = self.terrain.width, []
        cells = 1 << cell
        for opened, safe in zip(self.open, allowed or self.safe, strict=True):
            beside = cells << 1 | cells >> 1 | cells << width | cells >> width
            cells = (cells | beside & opened) & safe
            if not cells:
                break
            rings.append(cells)
        while cells:
            beside = cells << 1 | cells >> 1 | cells << width | cells >> width
            if (grown := cells | beside & opened & safe) == cells:
                break
            rings.append(cells := grown)
        return rings

    def first_moves(self, rings: list[Cells], goal: Cells, beat: int) -> Cells:
        """Traces `rings` back: the cells of beat 0 from which `goal` is reached on `beat`."""
        cells = goal & rings[beat]
        for later in range(beat, 0, -1):
            entry = cells & self.open[min(later, self.last)]
            cells = (cells | self.terrain.around(entry)) & rings[later - 1]
        return cells
