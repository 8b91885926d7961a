"""The commands of a match, written down as they are given.

Each seat has a track such as "0r10r3b": before each command's letter stands the number of steps
since that seat's previous command.
"""

import re
from dataclasses import dataclass, field

from common.problem import Problem

FORFEIT_LETTER = "!"

_ENTRY = re.compile(r"([0-9]{1,7})([A-Za-z!])")


@dataclass
class Tape:
    tracks: list[str]
    steps: int = 0
    checkpoints: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._latest = [max(self.letters(seat), default=0) for seat in range(len(self.tracks))]

    def write(self, seat: int, letter: str) -> None:
        self.tracks[seat] += f"{self.steps - self._latest[seat]}{letter}"
        self._latest[seat] = self.steps

    def letters(self, seat: int) -> dict[int, str]:
        """The seat's commands by the step on which they were given."""
        step, letters = 0, {}
        for gap, letter in _ENTRY.findall(self.tracks[seat]):
            step += int(gap)
            letters[step] = letter
        return letters

    def check(self) -> None:
        if any(_ENTRY.sub("", track) for track in self.tracks):
            raise Problem("file.damaged").at("tracks")
