"""A match: rounds, until someone has won enough of them."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, NamedTuple

from bomber.rules.board import Board
from bomber.rules.generator import generate
from bomber.rules.grid import DIRECTIONS
from bomber.rules.layout import Layout
from bomber.rules.pieces import Command, Event
from bomber.rules.ruleset import TICKS_PER_SECOND, Rules
from bomber.rules.tick import sole_best, step, verdict
from bomber.rules.view import View, view_of
from common.chance import Dice, derive
from common.game import FORFEIT, IllegalCommand, Outcome
from common.problem import Problem
from common.schema import Between, Json, dump

MOST_ROUNDS = 5
DRAWS_THAT_END_A_MATCH = 3
DRAWS = "draws"

_COMMANDS = {
    "n": Command(),
    "b": Command(bomb=True),
    **{direction[0]: Command(direction) for direction in DIRECTIONS},
    **{direction[0].upper(): Command(direction, bomb=True) for direction in DIRECTIONS},
}
_LETTERS = {command: letter for letter, command in _COMMANDS.items()}


class Terms(NamedTuple):
    rules: Rules
    layout: Layout | None  # None: a new map is generated for each round
    seats: Annotated[int, Between(2, 4)] = 2
    rounds: Annotated[int, Between(1, MOST_ROUNDS)] = 1  # wins needed
    rules_name: str = ""
    map_name: str = ""
    built_in: bool = False

    def check(self) -> None:
        if self.layout and len(self.layout.spawns()) < self.seats:
            spawns = len(self.layout.spawns())
            raise Problem("map.too_many_players", map=self.map_name, spawns=spawns, n=self.seats)


@dataclass
class State:
    seed: int
    board: Board
    round: int
    results: list[Outcome]  # of the finished rounds
    generated: list[Layout]
    ticks_played: int
    self_hits: list[int]
    forfeited: list[int]


class Match:
    def __init__(self, terms: Terms, state: State) -> None:
        self.terms = terms
        self._state = state
        self.outcome = self._judge()

    @staticmethod
    def start(terms: Terms, seed: int, generated: list[Layout] | None = None) -> "Match":
        generated = list(generated or ())
        board = _new_board(terms, seed, 1, generated)
        return Match(terms, State(seed, board, 1, [], generated, 0, [0] * terms.seats, []))

    @property
    def length(self) -> float:
        return self._state.ticks_played / TICKS_PER_SECOND

    @property
    def results(self) -> tuple[Outcome, ...]:
        return tuple(self._state.results)

    @property
    def round_is_over(self) -> bool:
        """The board then shows how it ended, until the next `advance` sets up a new one."""
        return len(self._state.results) == self._state.round

    def wins(self, seat: int) -> int:
        return sum(result.winner == seat for result in self._state.results)

    def due(self) -> list[int]:
        return [] if self.round_is_over else self._state.board.standing()

    def view(self, seat: int) -> View:
        return view_of(self._state.board, self.terms.rules, seat, self._state.round)

    def advance(
        self, commands: Mapping[int, Command], forfeits: Collection[int] = ()
    ) -> list[Event]:
        state = self._state
        if self.outcome:
            raise IllegalCommand("the match is over")
        if self.round_is_over:
            state.round += 1
            state.board = _new_board(self.terms, state.seed, state.round, state.generated)
            self._remove(state.forfeited)
            return [Event("new_round")]
        state.forfeited += forfeits
        events = self._remove(forfeits) + step(state.board, self.terms.rules, commands)
        state.ticks_played += 1
        for event in events:
            if event.kind == "hit" and event.by == (event.seat,):
                state.self_hits[event.by[0]] += 1
        if result := verdict(state.board, self.terms.rules):
            state.results.append(result._replace(reason=FORFEIT) if forfeits else result)
            self.outcome = self._judge()
            events.append(Event("round_over", seat=result.winner))
        return events

    def score(self, seat: int) -> int:
        return self._state.board.fighters[seat].score

    def tallies(self, seat: int) -> dict[str, int]:
        return {"self_hits": self._state.self_hits[seat]}

    def encode(self, command: Command) -> str:
        return _LETTERS[command]

    def decode(self, letter: str) -> Command:
        if letter not in _COMMANDS:
            raise IllegalCommand(letter)
        return _COMMANDS[letter]

    def dealt(self) -> list[Any]:
        return [dump(layout) for layout in self._state.generated]

    def essence(self) -> object:
        board = self._state.board
        fighters = [(each.cell, each.lives, each.score) for each in board.fighters]
        bombs = [(bomb.cell, bomb.explodes_at) for bomb in board.bombs]
        return board.tick, board.grid.tiles, fighters, bombs, sorted(board.items.items())

    def snapshot(self) -> Json:
        return dict(dump(self._state))

    def _remove(self, seats: Collection[int]) -> list[Event]:
        fighters = self._state.board.fighters
        for seat in seats:
            fighters[seat] = fighters[seat]._replace(lives=0)
        return [Event("out", fighters[seat].cell, seat) for seat in seats]

    def _judge(self) -> Outcome | None:
        results, seats = self._state.results, range(self.terms.seats)
        if not results:
            return None
        last = results[-1]
        left = [seat for seat in seats if seat not in self._state.forfeited]
        if len(left) <= 1:
            return Outcome(FORFEIT, left[0] if left else None)
        if self.terms.rounds == 1:
            return last
        if last.winner is not None:
            return last if self.wins(last.winner) == self.terms.rounds else None
        if [each.winner for each in results[-DRAWS_THAT_END_A_MATCH:]].count(None) == (
            DRAWS_THAT_END_A_MATCH
        ):
            return Outcome(DRAWS, sole_best([(seat in left, self.wins(seat)) for seat in seats]))
        return None


def _new_board(terms: Terms, seed: int, number: int, generated: list[Layout]) -> Board:
    """Adds the round's map to `generated`, unless it is fixed or a recording has put it there."""
    if terms.layout is None and len(generated) < number:
        generated.append(generate(Dice(derive(seed, "map", number))))
    layout = terms.layout or generated[number - 1]
    terms._replace(layout=layout).check()
    return Board.set_up(layout, terms.rules, terms.seats, Dice(derive(seed, "rules", number)))
