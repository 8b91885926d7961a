"""Bomber's side of the contract in common/game.py."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from bomber import content
from bomber.ai.bots import make_bot
from bomber.protocol import Interpreter
from bomber.rules.layout import Layout
from bomber.rules.match import Match, State, Terms
from bomber.rules.ruleset import TICKS_PER_SECOND
from bomber.rules.tick import TIME
from bomber.ui.controls import ACTIONS
from bomber.ui.guide import draw_preview, help_pages
from bomber.ui.stage import BomberStage
from common.game import KNOCKOUT, LEVELS, Listing, Option
from common.schema import Json, dump, load, load_field


class Bomber:
    name = "bomber"
    engine = 1
    real_time = True
    checkpoint_every = 2 * TICKS_PER_SECOND
    seats = range(2, 5)
    bots: tuple[str, ...] = (*LEVELS, "idle")
    endings: tuple[str, ...] = (KNOCKOUT, TIME)
    tallies: tuple[str, ...] = ("self_hits",)
    options: tuple[Option, ...] = (
        Option("map", "easy", content.MAPS.names),
        Option("rules", "classic", content.RULEBOOK.names),
        Option("rounds", "1", lambda: list(content.ROUNDS)),
    )
    actions = ACTIONS
    checks: Mapping[str, Callable[[Path], str]] = {"map": content.describe_map}
    terms_type = Terms
    rulebook = content.RULEBOOK

    prepare = staticmethod(content.prepare)
    bot = staticmethod(make_bot)
    interpreter = staticmethod(Interpreter)
    stage = staticmethod(BomberStage)
    preview = staticmethod(draw_preview)
    help_pages = staticmethod(help_pages)

    def rematch(self, terms: Terms) -> Terms:
        return terms

    def listing(self, terms: Terms) -> Listing:
        unranked = None
        if terms.rounds > 1:
            unranked = "unranked.rounds"
        elif not terms.built_in:
            unranked = "unranked.own_files"
        return Listing(terms.rules_name, terms.map_name, unranked)

    def seat_count(self, terms: Terms) -> int:
        return terms.seats

    def start(self, terms: Terms, seed: int, dealt: list[Any] | None) -> Match:
        return Match.start(terms, seed, load_field("dealt", list[Layout], dealt or []))

    def restore(self, terms: Terms, snapshot: Json) -> Match:
        return Match(terms, load(State, snapshot))

    def public_rules(self, terms: Terms) -> Json:
        return {**dump(terms.rules), "ticks_per_second": TICKS_PER_SECOND, "rounds": terms.rounds}
