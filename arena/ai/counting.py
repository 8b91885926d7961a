"""How `hard` chooses, and why. The player's hint is the same choice."""

from functools import partial
from typing import Literal, NamedTuple

from arena.ai.weights import weighted_score
from arena.rules.pieces import Move
from arena.rules.view import View

Reason = Literal["kill", "strongest", "refund", "survive", "flip", "twin", "safe", "cheap", "save"]


class Advice(NamedTuple):
    move: Move
    reason: Reason


def advise(view: View) -> Advice:
    score = partial(weighted_score, view)
    for card in view.matches():
        if view.preview(card).damage == view.health[view.rival]:
            return Advice(Move("match", card), "kill")
    if matches := view.matches():
        return Advice(Move("match", max(matches, key=score)), "strongest")
    held = [card for card, count in view.hand.items() if count]
    return Advice(Move("lay", min(held, key=score)), "cheap")
