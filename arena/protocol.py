"""The arena as an outside bot sees it: the view as JSON, and its answers as moves."""

from collections.abc import Mapping

from arena.rules.pieces import Move
from arena.rules.view import View
from common.schema import Json, dump


class Interpreter:
    def question(self, view: View) -> Json:
        return {
            "you": view.you,
            "round": view.round,
            "actions_left": view.actions_left,
            "deck_count": view.deck_count,
            "rival_hand_count": view.rival_hand_count,
            "health": list(view.health),
            "shield": list(view.shield),
            "hand": _present(view.hand),
            "table": _present(view.table),
            "discards": _present(view.discards),
            "legal": [{move.kind: move.card} for move in view.legal()],
            "history": dump(view.history),
        }

    def command(self, answer: object, view: View) -> Move:
        for move in view.legal():
            if answer == {move.kind: move.card}:
                return move
        raise ValueError(answer)


def _present(pile: Mapping[str, int]) -> dict[str, int]:
    return {card: count for card, count in pile.items() if count}
