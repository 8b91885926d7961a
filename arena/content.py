"""The arena's rules, found by name or path."""

from collections.abc import Mapping
from pathlib import Path

from arena.rules.match import Terms
from arena.rules.ruleset import Rules
from common.storage.rulebook import Rulebook

# The fingerprints keep edited copies off the leaderboard, even those edited in data/.
RULEBOOK = Rulebook("arena", Rules, {"duel": "145116e3", "classic": "bd9d51d4"})


def prepare(options: Mapping[str, str], seats: int) -> Terms:
    rules = RULEBOOK.named(options["rules"])
    ranked = RULEBOOK.ranked_name(rules)
    return Terms(rules, rules_name=ranked or Path(options["rules"]).stem, built_in=bool(ranked))
