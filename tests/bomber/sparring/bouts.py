"""Plays matches in this process, seeded and seated as `simulate` does, and lets a caller watch."""

from bomber.content import prepare
from bomber.rules.match import Match
from common.chance import Dice, derive
from tests.bomber.sparring.opponents import make_player


def terms_for(map_name, seats, rules="classic", **changes):
    terms = prepare({"map": map_name, "rules": rules, "rounds": "1"}, seats)
    return terms._replace(rules=terms.rules._replace(**changes))


class Bout:
    """One match of a series. `entrants` has, for each seat, a place in the list of names."""

    def __init__(self, terms, names, seed, number=0):
        deal, rotation = divmod(number, len(names))
        self.entrants = [(seat - rotation) % len(names) for seat in range(len(names))]
        self.match = Match.start(terms, derive(seed, "deal", deal))
        self.players = [
            make_player(names[entrant], Dice(derive(seed, "bot", number, entrant)))
            for entrant in self.entrants
        ]

    def ticks(self):
        """Plays to the end, yielding each tick's commands and events."""
        match = self.match
        while match.outcome is None:
            answers = {seat: self.players[seat].decide(match.view(seat)) for seat in match.due()}
            commands = {seat: it for seat, it in answers.items() if it is not None}
            yield commands, match.advance(commands)

    def finish(self):
        for _ in self.ticks():
            pass
        return self

    def score(self, entrant):
        winner = self.match.outcome.winner
        return 1 / len(self.entrants) if winner is None else self.entrants[winner] == entrant
