"""Finds maps, rules and animations by name: the player's own first, then the built-in ones."""

import os
import zlib
from pathlib import Path

from common.problem import Problem
from common.storage.folders import BUILT_IN, files_in, user_folder


class Shelf:
    """The files of one kind. `first` names those that lead the list, in that order."""

    def __init__(self, folder: str, suffix: str, first: tuple[str, ...] = ()) -> None:
        self.folder = folder
        self.suffix = suffix
        self.first = first

    def built_in(self) -> dict[str, Path]:
        return self._by_name(files_in(BUILT_IN / self.folder, self.suffix))

    def own(self) -> list[Path]:
        return files_in(user_folder() / self.folder, self.suffix)

    def files(self) -> dict[str, Path]:
        return self.built_in() | self._by_name(self.own())

    def names(self) -> list[str]:
        return list(dict.fromkeys([*self.first, *self.files()]))

    def find(self, name_or_path: str) -> Path:
        if known := self.files().get(name_or_path.casefold()):
            return known
        path = Path(os.path.expanduser(name_or_path))
        if path.suffix or len(path.parts) > 1 or os.path.isfile(path):
            return path
        raise Problem("file.unknown_name", name=name_or_path, known=", ".join(self.names()))

    @staticmethod
    def _by_name(paths: list[Path]) -> dict[str, Path]:
        return {path.stem.casefold(): path for path in paths}


def fingerprint(content: object) -> str:
    """Eight characters that change when `content` does. It notices accidents, not forgery."""
    return f"{zlib.crc32(ascii(content).encode()):08x}"
