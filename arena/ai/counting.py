"""How `hard` chooses, and why. The player's hint is the same choice."""

from typing import Literal, NamedTuple

from arena.ai.appraisal import Appraisal
from arena.ai.kills import sure_kill
from arena.rules.pieces import Move
from arena.rules.view import View

Reason = Literal["kill", "strongest", "refund", "survive", "flip", "twin", "safe", "cheap", "save"]

UNLIKELY = 1 / 3
LITTLE_EFFECT = 0.5  # of an average card


class Advice(NamedTuple):
    move: Move
    reason: Reason


def advise(view: View) -> Advice:
    if card := sure_kill(view):
        return Advice(Move("match", card), "kill")
    appraisal = Appraisal(view)
    if not view.matches():
        return _best_lay(appraisal)
    card = max(view.matches(), key=appraisal.match)
    if _could_wait(appraisal):
        lay = max(_unmatched(view), key=appraisal.lay)
        if appraisal.lay(lay) + appraisal.keep(card) > appraisal.match(card):
            return Advice(Move("lay", lay), "save")
    return Advice(Move("match", card), _why_match(appraisal, card))


def _unmatched(view: View) -> list[str]:
    return [card for card, held in view.hand.items() if held and not view.table[card]]


def _could_wait(appraisal: Appraisal) -> bool:
    """Whether every open match would waste healing, and there is a later turn to keep it for."""
    view = appraisal.view
    return (
        all(appraisal.wasted_healing(card, view.you) for card in view.matches())
        and bool(_unmatched(view))
        and view.round < view.rules.round_limit
    )


def _why_match(appraisal: Appraisal, card: str) -> Reason:
    view, effect = appraisal.view, appraisal.view.preview(card)
    if appraisal.refund_pays(card):
        return "refund"
    if appraisal.in_danger() and (effect.heal or effect.shield):
        return "survive"
    if appraisal.usable(card, view.you) < LITTLE_EFFECT * appraisal.average_card:
        return "flip"
    return "strongest"


def _best_lay(appraisal: Appraisal) -> Advice:
    """Only cards with something to be said for them are considered, so a hint is always true."""
    view = appraisal.view
    held = _unmatched(view)
    cheapest = min(held, key=appraisal.gift)
    reasons: dict[str, Reason] = {}
    for card in held:
        if view.hand[card] > 1:
            reasons[card] = "twin"
        elif appraisal.odds.rival_holds(card) < UNLIKELY:
            reasons[card] = "safe"
        elif card == cheapest:
            reasons[card] = "cheap"
    best = max(reasons, key=appraisal.lay)
    return Advice(Move("lay", best), reasons[best])
