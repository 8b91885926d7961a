"""Cards, effects and events put into words."""

from collections.abc import Sequence

from arena.rules.effects import Effect
from arena.rules.pieces import Event
from arena.rules.ruleset import LABEL_CELLS, Card, Rules
from common.cells import clip
from common.language import current_language, tr, tr_name
from common.terminal.canvas import PLAIN, Style
from common.ui.labels import seat_label
from common.ui.themes import DIM

EFFECT_INKS = {"damage": "red", "heal": "green", "shield": "cyan", "refund": "yellow"}

Line = list[tuple[str, Style]]


def card_name(rules: Rules, key: str) -> str:
    card = rules.cards[key]
    own = (current_language() == "zh-TW" and card.name_zh) or card.name
    known = tr_name("card", key)
    return own or (known if known != key else key.replace("_", " ").title())


def short_name(rules: Rules, key: str) -> str:
    card = rules.cards[key]
    is_chinese = current_language() == "zh-TW"
    own = (is_chinese and (card.short_zh or card.name_zh)) or card.short or card.name
    known = tr_name("card_short", key)
    return clip(own or (known if known != key else card_name(rules, key)), LABEL_CELLS)


def face_values(card: Card) -> list[tuple[str, int, str]]:
    """What is printed on a card: a label, a number and its colour."""
    values = [
        ("pierce" if card.piercing else "damage", card.damage, "damage"),
        ("heal", card.heal, "heal"),
        ("shield", card.shield, "shield"),
        ("refund", card.actions, "refund"),
    ]
    return [(tr(f"face.{label}"), n, EFFECT_INKS[kind]) for label, n, kind in values if n]


def describe_outcome(card: Card, effect: Effect) -> str:
    parts = []
    if card.damage:
        key = "pierce" if card.piercing else "split" if effect.absorbed else "damage"
        parts.append(
            tr(f"preview.{key}", n=card.damage, shield=effect.absorbed, health=effect.damage)
        )
    if card.heal:
        parts.append(tr("preview.heal", n=effect.heal))
    if card.shield:
        parts.append(tr("preview.shield", n=effect.shield))
    if card.actions:
        parts.append(tr("preview.refund", n=effect.refund))
    return tr("preview.separator").join(parts) or tr("preview.nothing")


def log_lines(rules: Rules, history: Sequence[Event]) -> list[Line]:
    """A match and all that it did share a line, and so does the end of a turn."""
    lines: list[Line] = []
    previous = ""
    for event in history:
        text = _sentence(rules, event)
        if event.kind in EFFECT_INKS:
            joint = " " if previous in ("match", "combo") else tr("preview.separator")
            lines[-1] += [(joint, DIM), (text, Style(EFFECT_INKS[event.kind]))]
        elif event.kind == "flip" and previous != "reshuffle":
            lines[-1].append((f"  {text}", DIM))
        elif event.kind == "fill" and previous == "fill":
            lines[-1].append((tr("log.and") + card_name(rules, event.card), DIM))
        elif event.kind in ("match", "combo", "lay", "turn"):
            style = {"combo": Style("accent"), "turn": Style(f"seat{event.seat}")}.get(
                event.kind, PLAIN
            )
            lines.append([(text if event.kind == "turn" else f"  {text}", style)])
        else:
            lines.append([(f"  {text}", DIM)])
        previous = event.kind
    return lines


def _sentence(rules: Rules, event: Event) -> str:
    key: str = event.kind
    if event.kind == "damage" and event.absorbed:
        key = "damage_both" if event.amount else "damage_shield"
    card = card_name(rules, event.card) if event.card else ""
    return tr(
        f"log.{key}", seat=seat_label(event.seat), card=card, n=event.amount, shield=event.absorbed
    )
