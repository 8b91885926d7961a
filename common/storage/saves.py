"""Matches kept for later. Each has its own file, so a new match never replaces an old one."""

import json
import re
from pathlib import Path
from typing import NamedTuple

from common.chance import Dice
from common.game import HUMAN, Games
from common.problem import Problem, about
from common.schema import Json, dump, load, one_of
from common.session import Session
from common.storage.appending import append_lines, locked
from common.storage.document import read_document, write_document
from common.storage.folders import files_in, saves_folder
from common.storage.recordings import Recording, record
from common.storage.shelf import fingerprint

VERSION = 1


class Save(NamedTuple):
    id: str
    seconds: float
    hinted: bool
    dice: list[Dice]
    snapshot: Json
    recording: Recording


def save_path(session: Session) -> Path:
    return saves_folder() / f"{session.setup.game.name}-{session.id}.json"


def save_files() -> list[Path]:
    """The one left most recently comes first."""
    return sorted(files_in(saves_folder(), ".json"), key=_changed_at, reverse=True)


def _changed_at(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return 0.0


def write_save(path: Path, session: Session) -> None:
    snapshot, seconds = session.match.snapshot(), round(session.seconds, 3)
    body = dump(Save(session.id, seconds, session.hinted, session.dice, snapshot, record(session)))
    write_document(path, "save", VERSION, {**body, "checksum": _checksum(body)})


def read_save(path: Path) -> Save:
    with about(path):
        body = read_document(path, "save", VERSION)
        stated = body.pop("checksum", None)
        save = load(Save, body)
        # Well-typed values can still be impossible, such as a player outside the map.
        if stated != _checksum(body) or not re.fullmatch("[0-9a-f]+", save.id):
            raise Problem("file.damaged")
        return save


def resume(path: Path, games: Games) -> Session:
    save = read_save(path)
    with about(path):
        setup = save.recording.setup(games)
        for name in setup.players:
            one_of(name, (HUMAN, *setup.game.bots))  # so a save can never start a program
        session = Session(setup, setup.game.restore(setup.terms, save.snapshot))
    session.id, session.seconds, session.hinted = save.id, save.seconds, save.hinted
    session.dice, session.tape = save.dice, save.recording.tape
    return session


def delete_save(path: Path) -> None:
    with about(path):
        path.unlink(missing_ok=True)


def claim_finish(session: Session) -> bool:
    """True only the first time that a match ends, however many copies of its save there are."""
    path = saves_folder() / "finished.txt"
    with locked(path):
        if path.exists() and session.id.encode() in path.read_bytes().split():
            return False
        append_lines(path, ([] if path.exists() else ["# blastdeck finished 1"]) + [session.id])
        return True


def _checksum(body: Json) -> str:
    return fingerprint(json.dumps(body))
