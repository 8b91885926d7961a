"""The computer players, by name."""

from bomber.ai.states import State
from bomber.rules.pieces import Command
from bomber.rules.view import View
from common.chance import Dice
from common.game import Player


class Statue:
    state = State.IDLE

    def decide(self, view: View) -> Command | None:
        return None


def make_bot(name: str, dice: Dice) -> Player[View, Command]:
    return Statue()
