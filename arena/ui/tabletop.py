"""The whole table as one picture: both players, the two rows of cards and the log."""

from collections.abc import Sequence

from arena.rules.view import View
from arena.ui.cards import CARD_COLUMNS, CARD_ROWS, Finish, draw_stack
from arena.ui.status import draw_status
from arena.ui.unfolding import FRAMES, Unfolding
from arena.ui.words import Line, card_name, log_lines
from common.cells import width
from common.language import tr
from common.terminal.canvas import Canvas, Style
from common.ui.labels import seat_label
from common.ui.themes import ACCENT, CHOSEN, DIM, LINE, STRONG, seat_badge
from common.ui.widgets import COLUMNS, ROWS

_WIDEST_CARD, _TALLEST_CARD, _LONGEST_LOG = 14, 9, 14
_ROWS_BESIDE_CARDS_AND_LOG = 8


class Tabletop:
    """The parts of the screen. The cards and the log grow with the window."""

    def __init__(self, canvas: Canvas) -> None:
        self._card_columns = min(_WIDEST_CARD, CARD_COLUMNS + (canvas.width - COLUMNS) // 18 * 2)
        cards = self._card_rows = min(_TALLEST_CARD, CARD_ROWS + (canvas.height - ROWS) // 5)
        log = min(_LONGEST_LOG, canvas.height - 2 * cards - _ROWS_BESIDE_CARDS_AND_LOG)
        columns = 9 * self._card_columns + 8
        self.screen = canvas.centred(columns, 2 * cards + log + _ROWS_BESIDE_CARDS_AND_LOG)
        self._table_top, self._hand_top = 3, cards + 4
        self._own_line = 2 * cards + 5
        self.message = self.screen.region(0, self._own_line + 1, columns, 1)
        self.log = self.screen.region(0, self._own_line + 2, columns, log)

    def draw(
        self, unfolding: Unfolding, players: Sequence[str], chosen: str | None, may_flash: bool
    ) -> None:
        view, event = unfolding.after_event(), unfolding.event
        is_lit = may_flash and unfolding.frame % 2 == 0
        self._draw_heading(view)
        for seat, y in ((view.rival, 1), (view.you, self._own_line)):
            line = self.screen.region((self.screen.width - COLUMNS) // 2, y, COLUMNS, 1)
            draw_status(line, view, seat, players[seat], event, is_lit)
        self._draw_rule(2, tr("arena.table"))
        self._draw_rule(self._hand_top - 1, tr("arena.hand"))
        self._draw_cards(unfolding, chosen, is_lit)
        self._draw_call_out(unfolding)
        # Only the end is needed, and a turn is where a line is sure to start.
        turns = [at for at, each in enumerate(view.history) if each.kind == "turn"]
        recent = view.history[turns[-self.log.height :][0] :]
        draw_log(self.log, log_lines(view.rules, recent)[-self.log.height :])

    def _draw_heading(self, view: View) -> None:
        screen = self.screen
        screen.text(0, 0, tr("arena.round", n=view.round, limit=view.rules.round_limit), STRONG)
        discards = sum(view.discards.values())
        piles = tr(
            "arena.piles",
            held=view.rival_hand_count,
            seat=seat_label(view.rival),
            deck=view.deck_count,
            discards=discards,
        )
        screen.right(screen.width, 0, piles, DIM)

    def _draw_rule(self, y: int, label: str) -> None:
        self.screen.text(0, y, "─" * self.screen.width, LINE)
        # Between the first two columns, where no mark of a match can stand.
        self.screen.text(self._card_columns // 2 + 1, y, f" {label} ", DIM)

    def _draw_cards(self, unfolding: Unfolding, chosen: str | None, is_lit: bool) -> None:
        event = unfolding.event
        is_pairing = event is not None and event.kind in ("match", "combo")
        view = unfolding.shown if is_pairing else unfolding.after_event()
        pitch, rows = self._card_columns + 1, self._card_rows
        left = (self.screen.width + 1 - pitch * len(view.table)) // 2
        for place, key in enumerate(view.table):
            column = self.screen.region(left + place * pitch, 0, pitch - 1, self.screen.height)
            can_match = view.table[key] > 0 and view.hand[key] > 0
            on_table, in_hand = Finish.PLAIN, Finish.PLAIN if can_match else Finish.FADED
            table = column.region(0, self._table_top, column.width, rows)
            if event and event.card == key and event.kind in ("flip", "fill"):
                on_table, table = _flipping(table, unfolding.frame)
            elif event and event.card == key and is_lit and (is_pairing or event.kind == "lay"):
                on_table = Finish.FLASH
                in_hand = Finish.FLASH if is_pairing and event.seat == view.you else in_hand
            draw_stack(table, view.rules, key, view.table[key], on_table)
            hand = column.region(0, self._hand_top, column.width, rows)
            draw_stack(hand, view.rules, key, view.hand[key], in_hand, key == chosen)
            if can_match:
                column.centre(self._hand_top - 1, "▲▲", Style(view.rules.cards[key].colour))
            digit = f" {place + 1} "
            column.centre(
                self._hand_top + rows,
                digit,
                CHOSEN if key == chosen else DIM if view.hand[key] else LINE,
            )
            column.hotspot(0, self._table_top, column.width, 2 * rows + 2, f"card@{place}")

    def _draw_call_out(self, unfolding: Unfolding) -> None:
        event = unfolding.event
        if event and event.kind in ("match", "combo", "lay", "turn"):
            card = card_name(unfolding.shown.rules, event.card) if event.card else ""
            text = f"  {tr(f'call.{event.kind}', seat=seat_label(event.seat), card=card)}  "
            style = CHOSEN if event.kind == "combo" else seat_badge(event.seat)
            self.message.centre(0, text, style)


def _flipping(place: Canvas, frame: int) -> tuple[Finish, Canvas]:
    """A card turns over: its back, its edge, its face."""
    if frame >= FRAMES // 2:
        return Finish.PLAIN, place
    return Finish.BACK, place.centred(place.width // (frame + 1), place.height)


def draw_log(canvas: Canvas, lines: Sequence[Line]) -> None:
    for y, line in enumerate(lines):
        x = 0
        for text, style in line:
            x = canvas.text(x, y, text, style)


def draw_message(canvas: Canvas, lead: str, text: str, lead_style: Style = ACCENT) -> None:
    x = max(0, (canvas.width - width(lead) - 2 - width(text)) // 2)
    canvas.text(canvas.text(x, 0, lead, lead_style) + 2, 0, text)
