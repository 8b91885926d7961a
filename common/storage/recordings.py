"""Recordings: what it takes to play a match again, and the automatic list of recent ones."""

import re
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple

from common.game import OUTSIDE, Games, Outcome
from common.problem import Problem, about
from common.schema import Json, dump, load, load_field, one_of
from common.session import Session, Setup
from common.storage.document import read_document, write_document
from common.storage.folders import files_in, user_folder
from common.storage.textfile import check_version
from common.tape import Tape

VERSION = 1
KEPT = 50

_AUTOMATIC_NAME = re.compile(r"\d{8}-\d{6}-\d{6}-[a-z]+\.json")


class Recording(NamedTuple):
    game: str
    engine: int
    date: str
    players: tuple[str, ...]
    seed: int
    terms: Json
    dealt: list[Any]
    tape: Tape
    outcome: Outcome | None

    def setup(self, games: Games) -> Setup:
        game = games[one_of(self.game, tuple(games))]()
        check_version(self.engine, game.engine)
        terms = load_field("terms", game.terms_type, self.terms)
        if not len(self.players) == len(self.tape.tracks) == game.seat_count(terms):
            raise Problem("file.damaged").at("players")
        return Setup(game, terms, self.players, self.seed)


def record(session: Session) -> Recording:
    game, terms, players, seed = session.setup
    return Recording(
        game=game.name,
        engine=game.engine,
        date=datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ"),
        # A command line may hold private paths, and no file is ever to start a program.
        players=tuple(OUTSIDE if name.startswith(OUTSIDE) else name for name in players),
        seed=seed,
        terms=dump(terms),
        dealt=session.match.dealt(),
        tape=session.tape,
        outcome=session.match.outcome,
    )


def write_recording(path: Path, recording: Recording) -> None:
    write_document(path, "recording", VERSION, dump(recording))


def read_recording(path: Path) -> Recording:
    with about(path):
        return load(Recording, read_document(path, "recording", VERSION))


def recording_files() -> list[Path]:
    """The automatic list, newest first, and then whatever the player has put beside it."""
    paths = files_in(user_folder() / "replays", ".json")
    automatic = [path for path in paths if _AUTOMATIC_NAME.fullmatch(path.name)]
    return automatic[::-1] + [path for path in paths if not _AUTOMATIC_NAME.fullmatch(path.name)]


def add_to_recent(recording: Recording) -> None:
    name = f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}-{recording.game}.json"
    write_recording(user_folder() / "replays" / name, recording)
    automatic = [path for path in recording_files() if _AUTOMATIC_NAME.fullmatch(path.name)]
    for old in automatic[KEPT:]:
        with suppress(Problem, OSError):
            read_recording(old)  # what we cannot read is not ours to delete
            old.unlink()
