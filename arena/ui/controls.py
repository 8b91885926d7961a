"""The keyboard and the mouse as a player: choosing a card, and matching or laying it."""

from arena.ai.counting import Advice, advise
from arena.rules.pieces import Move
from arena.rules.view import View

LAY_KEYS = ("l", "up")
_STEPS = {"left": -1, "a": -1, "right": 1, "d": 1}


class Controls:
    """Both humans share one, since only one of them is ever at the table."""

    def __init__(self) -> None:
        self.chosen = ""
        self.is_asking = False  # "lay although a match is open?"
        self.was_refused = False  # Enter on a card without a match
        self.advice: Advice | None = None
        self.move: Move | None = None

    def decide(self, view: View) -> Move | None:
        move, self.move, self.advice = self.move, None, None
        return move

    def settle_on(self, view: View) -> None:
        """Keeps the choice on a card that is held, and on one that matches if there is any."""
        candidates = view.matches() or [key for key, held in view.hand.items() if held]
        if candidates and self.chosen not in candidates:
            places = list(view.hand)
            here = places.index(self.chosen) if self.chosen else 0
            self.chosen = min(candidates, key=lambda key: abs(places.index(key) - here))

    def press(self, name: str, view: View) -> None:
        was_asking, self.is_asking, self.was_refused = self.is_asking, False, False
        classes = list(view.hand)
        held = [key for key in classes if view.hand[key]]
        clicked = name.removeprefix("card@")
        if was_asking:
            if name in ("y", "enter"):
                self.move = Move("lay", self.chosen)
        elif name in _STEPS:
            self.chosen = held[(held.index(self.chosen) + _STEPS[name]) % len(held)]
        elif clicked != name and classes[int(clicked)] in held:
            if self.chosen == classes[int(clicked)]:
                self._match(view)
            self.chosen = classes[int(clicked)]
        elif name in map(str, range(1, len(classes) + 1)) and classes[int(name) - 1] in held:
            self.chosen = classes[int(name) - 1]
            self._match(view)
        elif name == "enter":  # not Space, so that skipping once too often plays nothing
            self._match(view)
        elif name in LAY_KEYS and view.matches():
            self.is_asking = True
        elif name in LAY_KEYS:
            self.move = Move("lay", self.chosen)
        elif name == "h":
            self.advice = advise(view)
            self.chosen = self.advice.move.card

    def _match(self, view: View) -> None:
        if view.table[self.chosen]:
            self.move = Move("match", self.chosen)
        else:
            self.was_refused = True
