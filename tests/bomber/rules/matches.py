"""Whole matches on the built-in maps."""

from bomber.content import MAPS as SHELF
from bomber.content import read_map
from bomber.rules.match import Terms
from tests.bomber.rules.sketch import rules_named

MAPS = ("easy", "medium", "hard")


def terms_for(name, rules="classic", seats=2, rounds=1, **changes):
    layout = None if name == "hard" else read_map(SHELF.built_in()[name])
    return Terms(rules_named(rules)._replace(**changes), layout, seats, rounds)
