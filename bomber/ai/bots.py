"""The computer players, by name."""

from bomber.ai.machine import Bot
from bomber.ai.skills import SKILLS
from bomber.rules.pieces import Command
from bomber.rules.view import View
from common.chance import Dice
from common.game import Player


class Statue:
    """Never moves: something to practise on."""

    def decide(self, view: View) -> Command | None:
        return None


def make_bot(name: str, dice: Dice) -> Player[View, Command]:
    return Statue() if name == "idle" else Bot(SKILLS[name], dice)
