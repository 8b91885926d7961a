"""The card list that previews a rule set, and the how-to-play pages."""

from functools import partial

from arena.rules.match import Match, Terms
from arena.rules.ruleset import Rules
from arena.ui.cards import CARD_COLUMNS, CARD_ROWS, Finish, draw_stack
from arena.ui.status import draw_status
from arena.ui.words import card_name, face_values
from common.cells import shorten
from common.game import HUMAN
from common.language import tr
from common.terminal.canvas import Canvas, Style
from common.ui.help import HelpPage, help_page
from common.ui.stage import Venue
from common.ui.themes import ACCENT, DIM, STRONG

Story = list[str | tuple[str, str]]


def draw_preview(canvas: Canvas, terms: Terms) -> None:
    rules = terms.rules
    for place, key in enumerate(rules.classes[:4]):
        draw_stack(canvas.region(3 + 10 * place, 2, CARD_COLUMNS, CARD_ROWS), rules, key, 1)
    _draw_card_list(rules, canvas.region(0, 10, canvas.width, 9))


def help_pages(terms: Terms, venue: Venue) -> list[HelpPage]:
    rules = terms.rules
    page = partial(help_page, "arena_help", rules._asdict())
    first, last = rules.classes[0], rules.classes[-1]
    pair: Story = [
        (first, "in_hand"),
        "+",
        (first, "on_table"),
        "►",
        ("", "flip"),
        "►",
        (last, "combo"),
    ]
    lay: Story = [(last, "in_hand"), "►", (last, "on_table")]
    refill = "refill_some" if rules.refill_cards else "refill_up"
    extras = [f"deck_{rules.empty_deck}"] + ["second"] * bool(rules.second_player_shield)
    return [
        page("matching", [], partial(_draw_story, rules, pair)),
        page("laying", [refill, "keys"], partial(_draw_story, rules, lay)),
        page("cards", [], partial(_draw_card_list, rules)),
        page("winning", extras, partial(_draw_bars, terms)),
    ]


def _draw_card_list(rules: Rules, canvas: Canvas) -> None:
    table = canvas.centred(42, canvas.height)
    for y, key in enumerate(rules.classes):
        card = rules.cards[key]
        table.text(0, y, card.emblem, Style(card.colour))
        table.text(7, y, shorten(card_name(rules, key), 13), Style(card.colour, bold=True))
        x = 21
        for label, number, ink in face_values(card):
            x = table.text(table.text(x, y, label, Style(ink)) + 1, y, str(number), STRONG) + 2


def _draw_story(rules: Rules, story: Story, canvas: Canvas) -> None:
    """Cards with captions, and signs between them. A card with no class is face down."""
    strip = canvas.centred(9 * len(story) + 9, CARD_ROWS + 2)
    for place, part in enumerate(story):
        spot = strip.region(9 * place, 0, 18, strip.height)
        if isinstance(part, str):
            spot.centre(2, part, ACCENT)
        else:
            key, caption = part
            card = spot.region(5, 0, CARD_COLUMNS, CARD_ROWS)
            draw_stack(card, rules, key, 1, Finish.PLAIN if key else Finish.BACK)
            spot.centre(CARD_ROWS + 1, tr(f"arena_help.{caption}"), DIM)


def _draw_bars(terms: Terms, canvas: Canvas) -> None:
    view, full = Match.start(terms, seed=0).view(0), terms.rules.health
    view = view._replace(health=(full * 3 // 4, full // 4), shield=(full // 10, 0), turn=0)
    draw_status(canvas.region(0, 3, canvas.width, 1), view, 1, "normal")
    draw_status(canvas.region(0, 6, canvas.width, 1), view, 0, HUMAN)
