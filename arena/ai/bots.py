"""The three levels. `max` and `min` keep the first of equals, so ties follow the rules' order."""

from functools import partial

from arena.ai.counting import advise
from arena.ai.weights import weighted_score
from arena.rules.pieces import Move
from arena.rules.view import View
from common.chance import Dice
from common.game import Player


class Easy:
    """Matches blindly, and lays its best card where the rival can take it."""

    def __init__(self, dice: Dice) -> None:
        self._dice = dice

    def decide(self, view: View) -> Move:
        # Every pair of a hand card and a table card is equally likely, not every class.
        if pairs := {card: view.hand[card] * view.table[card] for card in view.matches()}:
            return Move("match", self._dice.weighted(pairs))
        return Move("lay", max(_held(view), key=partial(weighted_score, view)))


class Normal:
    """Matches its best card, and lays the one that it minds losing least."""

    def decide(self, view: View) -> Move:
        score = partial(weighted_score, view)
        if matches := view.matches():
            return Move("match", max(matches, key=score))
        return Move("lay", min(_held(view), key=score))


class Hard:
    """Follows the very advice that a player gets as a hint."""

    def decide(self, view: View) -> Move:
        return advise(view).move


def make_bot(name: str, dice: Dice) -> Player[View, Move]:
    bots: dict[str, Player[View, Move]] = {"easy": Easy(dice), "normal": Normal(), "hard": Hard()}
    return bots[name]


def _held(view: View) -> list[str]:
    return [card for card, count in view.hand.items() if count]
