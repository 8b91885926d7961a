"""The arena's side of the contract in common/game.py."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from arena import content
from arena.ai.bots import make_bot
from arena.protocol import Interpreter
from arena.rules.duel import DECK, ROUNDS
from arena.rules.match import Match, State, Terms
from arena.ui.guide import draw_preview, help_pages
from arena.ui.stage import ArenaStage
from common.game import KNOCKOUT, LEVELS, Listing, Option
from common.schema import Json, dump, load, load_field


class Arena:
    name = "arena"
    engine = 1
    real_time = False
    checkpoint_every = 4
    seats = range(2, 3)
    bots: tuple[str, ...] = LEVELS
    endings: tuple[str, ...] = (KNOCKOUT, ROUNDS, DECK)
    tallies: tuple[str, ...] = ()
    options: tuple[Option, ...] = (Option("rules", "duel", content.RULEBOOK.names),)
    actions: Mapping[str, tuple[str, ...]] = {}
    checks: Mapping[str, Callable[[Path], str]] = {}
    terms_type = Terms
    rulebook = content.RULEBOOK

    prepare = staticmethod(content.prepare)
    bot = staticmethod(make_bot)
    interpreter = staticmethod(Interpreter)
    stage = staticmethod(ArenaStage)
    preview = staticmethod(draw_preview)
    help_pages = staticmethod(help_pages)

    def rematch(self, terms: Terms) -> Terms:
        return terms._replace(first=1 - terms.first)

    def listing(self, terms: Terms) -> Listing:
        return Listing(terms.rules_name, "-", None if terms.built_in else "unranked.own_files")

    def seat_count(self, terms: Terms) -> int:
        return 2

    def start(self, terms: Terms, seed: int, dealt: list[Any] | None) -> Match:
        return Match.start(terms, seed, load_field("dealt", list[str] | None, dealt))

    def restore(self, terms: Terms, snapshot: Json) -> Match:
        return Match(terms, load(State, snapshot))

    def public_rules(self, terms: Terms) -> Json:
        return {**dump(terms.rules), "first": terms.first}
