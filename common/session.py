"""A match with someone in every seat. Live play, replays and tournaments all run through here."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from common.chance import Dice, derive, fresh_seed
from common.game import HUMAN, OUTSIDE, AnyGame, Match, Player
from common.problem import Failure
from common.storage.shelf import fingerprint
from common.tape import FORFEIT_LETTER, Tape


class Forfeit(Failure):
    """Raised by a player who cannot go on."""


class Setup(NamedTuple):
    game: AnyGame
    terms: Any
    players: tuple[str, ...]
    seed: int

    @property
    def humans(self) -> list[int]:
        return [seat for seat, name in enumerate(self.players) if name == HUMAN]

    @property
    def has_outside_bot(self) -> bool:
        return any(name.startswith(OUTSIDE) for name in self.players)

    def rematch(self) -> "Setup":
        return self._replace(terms=self.game.rematch(self.terms), seed=derive(self.seed, "next"))


class Session:
    """Seats start empty: `seat_bots` fills the computer's, and a stage plugs in the keyboards."""

    def __init__(self, setup: Setup, match: Match[Any, Any] | None = None) -> None:
        self.setup = setup
        self.match = match or setup.game.start(setup.terms, setup.seed, None)
        seats = range(len(setup.players))
        self.players: dict[int, Player[Any, Any]] = {}
        self.dice = [Dice(derive(setup.seed, "bot", seat)) for seat in seats]
        self.tape = Tape(["" for _ in seats])
        self.id = f"{fresh_seed():012x}"
        self.seconds = 0.0
        self.hinted = False
        self.forfeits: dict[int, Forfeit] = {}

    def seat_bots(self, live: bool) -> None:
        """In `live` play a slow outside bot is not waited for."""
        game = self.setup.game
        for seat, name in enumerate(self.setup.players):
            if seat in self.players:
                continue
            if name.startswith(OUTSIDE):
                from common.tournament.outside import OutsideBot  # brings in subprocess

                self.players[seat] = OutsideBot(self.setup, seat, self.dice[seat], live)
            elif name != HUMAN:
                self.players[seat] = game.bot(name, self.dice[seat])

    def advance(self) -> Sequence[Any]:
        """Asks whoever is due and plays one step. A game of turns stays put without an answer."""
        match, tape = self.match, self.tape
        commands, forfeits = {}, []
        for seat in match.due():
            try:
                if (command := self.players[seat].decide(match.view(seat))) is not None:
                    commands[seat] = command
            except Forfeit as forfeit:
                self.forfeits[seat] = forfeit
                forfeits.append(seat)
        if not (commands or forfeits or self.setup.game.real_time):
            return ()
        events = match.advance(commands, forfeits)
        for seat, command in commands.items():
            tape.write(seat, match.encode(command))
        for seat in forfeits:
            tape.write(seat, FORFEIT_LETTER)
        tape.steps += 1
        if match.outcome or tape.steps % self.setup.game.checkpoint_every == 0:
            tape.checkpoints.append(fingerprint(match.essence()))
        return events

    def close(self) -> None:
        """Ends the outside bots' processes."""
        for player in self.players.values():
            if hasattr(player, "close"):
                player.close()
