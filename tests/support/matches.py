"""Matches for tests, and ways to play them."""

from pathlib import Path

import arena
import bomber
from common.session import Session, Setup

ROOT = Path(__file__).parents[2]
GAMES = {"bomber": bomber.load, "arena": arena.load}


def setup_of(game, *players, seed=1, **options):
    loaded = GAMES[game]()
    chosen = {option.name: option.default for option in loaded.options} | options
    return Setup(loaded, loaded.prepare(chosen, len(players)), players, seed)


def bot_session(game, *players, **options):
    """A session in which `normal` sits in for every human."""
    session = Session(setup_of(game, *players, **options))
    return with_stand_ins(session)


def with_stand_ins(session):
    for seat in session.setup.humans:
        session.players[seat] = session.setup.game.bot("normal", session.dice[seat])
    session.seat_bots(live=False)
    return session


def play(session, steps=10**9):
    while session.match.outcome is None and session.tape.steps < steps:
        session.advance()
    return session


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path
