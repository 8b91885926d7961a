"""Bomber's maps and rules, found by name or path."""

from collections.abc import Mapping
from pathlib import Path

from bomber.rules.layout import Layout, format_layout, parse_layout
from bomber.rules.match import MOST_ROUNDS, Terms
from bomber.rules.ruleset import Rules
from common.problem import about
from common.schema import one_of
from common.storage.rulebook import Rulebook
from common.storage.shelf import Shelf, fingerprint
from common.storage.textfile import read_text

MAP_SIZE_LIMIT = 64 * 1024
GENERATED_MAP = "hard"
ROUNDS = tuple(str(number) for number in range(1, MOST_ROUNDS + 1))

# The fingerprints keep edited copies off the leaderboard, even those edited in data/.
RULEBOOK = Rulebook("bomber", Rules, {"classic": "0deb36a7", "arcade": "19c7811f"})
RANKED_MAPS = {"65dc938a": "easy", "685c47d9": "medium"}
MAPS = Shelf("maps", ".txt", (*RANKED_MAPS.values(), GENERATED_MAP))


def read_map(path: Path) -> Layout:
    with about(path):
        return parse_layout(read_text(path, MAP_SIZE_LIMIT))


def describe_map(path: Path) -> str:
    return format_layout(read_map(path))


def prepare(options: Mapping[str, str], seats: int) -> Terms:
    rules = RULEBOOK.named(options["rules"])
    ranked_rules = RULEBOOK.ranked_name(rules)
    layout, ranked_map = _find_map(options["map"])
    terms = Terms(
        rules,
        layout,
        seats,
        int(one_of(options["rounds"], ROUNDS)),
        rules_name=ranked_rules or Path(options["rules"]).stem,
        map_name=ranked_map or Path(options["map"]).stem,
        built_in=bool(ranked_rules and ranked_map),
    )
    terms.check()
    return terms


def _find_map(name: str) -> tuple[Layout | None, str | None]:
    """The map, and its name on the leaderboard if it has one."""
    if name.casefold() == GENERATED_MAP and GENERATED_MAP not in MAPS.files():
        return None, GENERATED_MAP
    layout = read_map(MAPS.find(name))
    return layout, RANKED_MAPS.get(fingerprint(layout.rows))
