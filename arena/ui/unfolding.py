"""A move is over at once for the rules. For the eye, it unfolds one event at a time."""

from collections import deque
from collections.abc import Mapping, Sequence

from arena.rules.pieces import Event
from arena.rules.view import View

FRAMES = 4
_SECONDS = {
    "turn": 0.5, "match": 0.4, "combo": 0.55, "lay": 0.5, "flip": 0.45, "fill": 0.2,
    "damage": 0.45, "heal": 0.35, "shield": 0.35, "refund": 0.3, "draw": 0.25, "reshuffle": 0.5,
}  # fmt: skip


class Unfolding:
    """`shown` is the view as it was before `event`, which is on its `frame`."""

    def __init__(self, view: View) -> None:
        self.shown = self._final = view
        self.frame = 0
        self._events: deque[Event] = deque()

    @property
    def event(self) -> Event | None:
        return self._events[0] if self._events else None

    def begin(self, events: Sequence[Event], final: View) -> None:
        self._final = final
        self._events.extend(events)
        if not events:
            self.skip()

    def frame_seconds(self) -> float:
        return _SECONDS[self._events[0].kind] / FRAMES

    def advance(self) -> None:
        self.frame = (self.frame + 1) % FRAMES
        if self.frame == 0:
            self.shown = self.after_event()
            self._events.popleft()
        if not self._events:
            self.skip()

    def skip(self) -> None:
        self._events.clear()
        self.shown, self.frame = self._final, 0

    def after_event(self) -> View:
        return after(self.shown, self._events[0], self._final) if self._events else self.shown


def after(view: View, event: Event, final: View) -> View:
    """The view once `event` has happened. Only `final` knows which cards were drawn."""
    kind, seat, card, amount, absorbed = event
    view = view._replace(history=(*view.history, event))
    if kind in ("match", "combo", "lay"):
        if seat == view.you:
            view = view._replace(hand=_with(view.hand, card, -1))
        else:
            view = view._replace(rival_hand_count=view.rival_hand_count - 1)
    match kind:
        case "match" | "combo":
            return view._replace(
                table=_with(view.table, card, -1),
                discards=_with(view.discards, card, 2),
                actions_left=view.actions_left - (kind == "match"),
            )
        case "lay":
            return view._replace(table=_with(view.table, card, 1))
        case "flip" | "fill":
            return view._replace(table=_with(view.table, card, 1), deck_count=view.deck_count - 1)
        case "damage":
            health, shield = (
                _plus(view.health, 1 - seat, -amount),
                _plus(view.shield, 1 - seat, -absorbed),
            )
            return view._replace(health=health, shield=shield)
        case "heal":
            return view._replace(health=_plus(view.health, seat, amount))
        case "shield":
            return view._replace(shield=_plus(view.shield, seat, amount))
        case "refund":
            return view._replace(actions_left=view.actions_left + amount)
        case "draw" if seat == view.you:
            return view._replace(hand=final.hand, deck_count=view.deck_count - amount)
        case "draw":
            held = view.rival_hand_count + amount
            return view._replace(rival_hand_count=held, deck_count=view.deck_count - amount)
        case "reshuffle":
            return view._replace(deck_count=amount, discards=dict.fromkeys(view.discards, 0))
        case "turn":
            return view._replace(turn=seat, round=amount, actions_left=view.rules.actions)


def _with(pile: Mapping[str, int], card: str, change: int) -> dict[str, int]:
    return {**pile, card: pile[card] + change}


def _plus(values: tuple[int, ...], seat: int, change: int) -> tuple[int, ...]:
    return tuple(value + change * (each == seat) for each, value in enumerate(values))
