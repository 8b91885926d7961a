"""Plays many matches, on one core or several, with the same results either way."""

import multiprocessing
from collections.abc import Generator
from contextlib import closing, suppress
from multiprocessing.connection import Connection, wait
from pathlib import Path
from typing import Any, NamedTuple

from common.chance import Dice, derive
from common.game import Outcome
from common.language import current_language, use_language
from common.problem import Failure, Problem
from common.session import Session, Setup
from common.storage.recordings import record, write_recording
from common.terminal.signals import Stopped, ignoring_ctrl_c, stopping_cleanly


class Tournament(NamedTuple):
    setup: Setup
    games: int
    record_into: Path | None = None

    @property
    def total(self) -> int:
        """`games`, rounded up so that every deal is played from every seat."""
        seats = len(self.setup.players)
        return -(-self.games // seats) * seats


class Report(NamedTuple):
    """One match. Its lists are by seat."""

    number: int
    entrants: list[int]  # who sat there, as a place in the tournament's list of players
    outcome: Outcome
    length: float
    tallies: list[dict[str, int]]
    forfeits: dict[int, str]


def play(tournament: Tournament, number: int) -> Report:
    game, terms, players, seed = tournament.setup
    deal, rotation = divmod(number, len(players))
    entrants = [(seat - rotation) % len(players) for seat in range(len(players))]
    seated = tuple(players[entrant] for entrant in entrants)
    session = Session(Setup(game, terms, seated, derive(seed, "deal", deal)))
    # With the same dice in each rotation, equal bots would only repeat the same match.
    session.dice = [Dice(derive(seed, "bot", number, entrant)) for entrant in entrants]
    match = session.match
    with closing(session):
        session.seat_bots(live=False)
        while match.outcome is None:
            session.advance()
    if tournament.record_into:
        name = f"{game.name}-seed{seed}-{number + 1:05}.json"
        write_recording(tournament.record_into / name, record(session))
    tallies = [match.tallies(seat) for seat in range(len(players))]
    forfeits = {seat: str(forfeit) for seat, forfeit in session.forfeits.items()}
    return Report(number, entrants, match.outcome, match.length, tallies, forfeits)


def play_all(tournament: Tournament, jobs: int) -> Generator[Report, None, None]:
    """Reports in the order in which they finish. Closing the generator ends the workers."""
    numbers = range(tournament.total)
    jobs = min(jobs, len(numbers))
    if jobs == 1:
        yield from (play(tournament, number) for number in numbers)
        return
    context = multiprocessing.get_context("spawn")  # forking beside a progress bar's thread hangs
    workers = []
    pipes: list[Any] = []
    try:
        for job in range(jobs):
            ours, theirs = context.Pipe(duplex=False)
            share = (tournament, numbers[job::jobs], current_language(), theirs)
            worker = context.Process(target=_work, args=share, daemon=True)
            with ignoring_ctrl_c():  # or one that is still importing would print a traceback
                worker.start()
            workers.append(worker)
            theirs.close()
            pipes.append(ours)
        yield from _collect(pipes, len(numbers))
    finally:
        for worker in workers:
            worker.terminate()
        for worker in workers:
            worker.join()


def _collect(pipes: list[Any], expected: int) -> Generator[Report, None, None]:
    while pipes and expected:
        ready: list[Any] = wait(pipes)
        for pipe in ready:
            try:
                message = pipe.recv()
            except (EOFError, BrokenPipeError):
                pipes.remove(pipe)
                continue
            if isinstance(message, Problem):
                raise message
            expected -= 1
            yield message
    if expected:
        raise Failure("simulate.worker_lost")


def _work(tournament: Tournament, numbers: range, language: str, pipe: Connection) -> None:
    use_language(language)
    with suppress(Stopped, BrokenPipeError), stopping_cleanly():
        try:
            for number in numbers:
                pipe.send(play(tournament, number))
        except Problem as problem:
            pipe.send(problem)
