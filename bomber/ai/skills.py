"""How the levels differ. All three obey the same rules and get the same view."""

from typing import NamedTuple

NO_CHAINS = 60.0  # longer than any fuse


class Skill(NamedTuple):
    reaction_seconds: tuple[float, float]  # it notices a rival's new bomb after a time in between
    overlooks: float = 0.0  # the share of those bombs that it notices only at the last moment
    slowness: int = 1  # how many times longer than necessary it takes over a step
    rest_seconds: float = 0.0  # after bombing a rival, it does not attack for so long
    keeps_score: bool = True  # it gathers while it is behind and hunts while it is ahead
    safe_lead: int = 100  # the points by which it must lead to feel ahead
    # It drops no bomb that a chain would set off sooner than this: no human could answer it.
    warning_seconds: float = 0.4
    parting_shots: bool = False  # unless it leads, it bombs a rival that it passes as it escapes
    duels: bool = False  # it weighs what each side could do next: see duel.py


SKILLS = {
    "easy": Skill(
        (0.5, 1.0),
        overlooks=0.2,
        slowness=2,
        rest_seconds=12.0,
        keeps_score=False,
        warning_seconds=NO_CHAINS,
    ),
    "normal": Skill((0.3, 0.6), parting_shots=True),
    "hard": Skill((0.15, 0.15), safe_lead=400, duels=True),
}
