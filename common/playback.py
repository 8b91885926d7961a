"""Plays a recording again, through the same session as a live match."""

from typing import Any

from common.game import Games, IllegalCommand
from common.problem import Failure
from common.session import Forfeit, Session
from common.storage.recordings import Recording
from common.tape import FORFEIT_LETTER, Tape


class RecordedPlayer:
    def __init__(self, session: Session, tape: Tape, seat: int) -> None:
        self._session = session
        self._letters = tape.letters(seat)

    def decide(self, view: Any) -> Any:
        letter = self._letters.get(self._session.tape.steps)
        if letter == FORFEIT_LETTER:
            raise Forfeit("bot.forfeited")
        return letter and self._session.match.decode(letter)


def rewind(recording: Recording, games: Games) -> Session:
    """The match at its start, with the recording in every seat."""
    setup = recording.setup(games)
    session = Session(setup, setup.game.start(setup.terms, setup.seed, recording.dealt))
    for seat in range(len(setup.players)):
        session.players[seat] = RecordedPlayer(session, recording.tape, seat)
    return session


def verify(recording: Recording, games: Games) -> Session:
    """Plays it to the end. Raises a Failure at the first sign that it goes differently now."""
    session = rewind(recording, games)
    recorded, replayed = recording.tape, session.tape
    while session.match.outcome is None and replayed.steps < recorded.steps:
        step = replayed.steps
        try:
            session.advance()
        except IllegalCommand:
            break
        latest = max(0, len(replayed.checkpoints) - 1)
        agrees = replayed.checkpoints[latest:] in ([], recorded.checkpoints[latest : latest + 1])
        if replayed.steps == step or not agrees:
            break
    if replayed != recorded or not recording.outcome or session.match.outcome != recording.outcome:
        raise Failure("replay.drift", step=replayed.steps)
    return session
