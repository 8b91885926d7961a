"""Which keys do what in a game, once the player's own choices are laid over the defaults."""

from collections.abc import Mapping

from common.game import AnyGame
from common.language import tr
from common.problem import Problem
from common.schema import one_of
from common.terminal.events import NAMED_KEYS
from common.ui.widgets import key_label

PAUSE_KEYS = ("p", "escape")
HELP_KEY = "?"

Bindings = Mapping[str, tuple[str, ...]]


def action_label(action: str) -> str:
    """Actions are named like "p2_left"."""
    player, _, what = action.partition("_")
    return tr("action.label", n=player[1:], action=tr(f"action.{what}"))


def bind(game: AnyGame, chosen: Bindings) -> Bindings:
    """Raises a Problem for a key that is unknown, reserved or given to two actions."""
    # The defaults come first, so that a clash names the action that had the key before.
    bindings = {action: keys for action, keys in game.actions.items() if action not in chosen}
    for action, keys in chosen.items():
        bindings[one_of(action, tuple(game.actions))] = tuple(key.casefold() for key in keys)
    owners: dict[str, str] = {}
    for action in bindings:
        if not bindings[action]:
            raise Problem("keys.none", action=action_label(action))
        for key in bindings[action]:
            if key in (*PAUSE_KEYS, HELP_KEY):
                raise Problem("keys.reserved", key=key_label(key))
            if key not in NAMED_KEYS and len(key) != 1:
                raise Problem("keys.unknown", key=key)
            if owners.setdefault(key, action) != action:
                raise Problem("keys.clash", key=key_label(key), action=action_label(owners[key]))
    return bindings
