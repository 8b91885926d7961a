"""Rules files: TOML that may start from a built-in set and give only what differs."""

import difflib
from pathlib import Path
from typing import Any, Generic, Literal, TypeVar

from common.problem import Problem
from common.schema import Json, dump, load, load_field, one_of, refuse_unknown_keys
from common.storage.folders import files_in, user_folder
from common.storage.shelf import Shelf, fingerprint
from common.storage.tomlfile import format_toml, open_toml

VERSION = 1

Rules = TypeVar("Rules")


def loose_rules_files() -> list[Path]:
    """Files right in the player's rules/, where no folder name says which game they are for."""
    return files_in(user_folder() / "rules", ".toml")


class Rulebook(Shelf, Generic[Rules]):
    """One game's rule sets. `ranked` maps each built-in set's name to its fingerprint."""

    def __init__(self, game: str, kind: type[Rules], ranked: dict[str, str]) -> None:
        super().__init__(f"rules/{game}", ".toml", tuple(ranked))
        self.game = game
        self.kind = kind
        self.ranked = ranked

    def own(self) -> list[Path]:
        return [path for path in loose_rules_files() if self.claims(path)] + super().own()

    def claims(self, path: Path) -> bool:
        """Whether the file seems meant for this game. Every game claims an unreadable one."""
        try:
            with open_toml(path, VERSION) as table:
                base = str(table.pop("base", "")).casefold()
                if "game" in table:
                    return str(table["game"]).casefold() == self.game
        except Problem:
            return True
        if not table:
            return base in self.built_in()
        fields = list(self.kind.__annotations__)
        return any(difflib.get_close_matches(key[:100], fields, cutoff=0.85) for key in table)

    def read(self, path: Path) -> Rules:
        with open_toml(path, VERSION) as table:
            return load(self.kind, self._with_base(table))

    def named(self, name_or_path: str) -> Rules:
        return self.read(self.find(name_or_path))

    def ranked_name(self, rules: Rules) -> str | None:
        """The built-in set that `rules` equal, whichever file they came from."""
        mark = fingerprint(dump(rules))
        return next((name for name, known in self.ranked.items() if known == mark), None)

    def describe(self, path: Path) -> str:
        return format_toml({"version": VERSION, "game": self.game, **dump(self.read(path))})

    def _with_base(self, table: Json) -> Json:
        game = load_field("game", str, table.pop("game", self.game))
        if game.casefold() != self.game:
            raise Problem("value.other_game", found=game, game=self.game).at("game")
        refuse_unknown_keys(table, [*self.kind.__annotations__, "version", "game", "base"])
        if "base" not in table:
            return table
        sets = self.built_in()
        try:
            base = one_of(load(str, table.pop("base")), tuple(sets))
        except Problem as problem:
            raise problem.at("base") from None
        with open_toml(sets[base], VERSION) as inherited:
            return _overlay(self._with_base(inherited), table)


def rulebook_for(path: Path, rulebooks: list[Rulebook[Any]]) -> Rulebook[Any]:
    """Which game a rules file is for: the one whose folder it is in, or else by what it says."""
    by_folder = [book for book in rulebooks if book.game == path.parent.name]
    if books := by_folder or [book for book in rulebooks if book.claims(path)]:
        return books[0]
    with open_toml(path, VERSION) as table:
        games = tuple(book.game for book in rulebooks)
        if "game" in table:
            load_field("game", Literal[games], table["game"])
        for book in rulebooks:
            if str(table.get("base")).casefold() in book.built_in():
                return book
        bases = dict.fromkeys(name for book in rulebooks for name in book.built_in())
        problem = Problem("value.no_game", games=", ".join(games), bases=", ".join(bases))
        raise problem.at("base" if "base" in table else "game")


def _overlay(base: Json, changes: Json) -> Json:
    merged = dict(base)
    for key, value in changes.items():
        both_tables = isinstance(value, dict) and isinstance(base.get(key), dict)
        merged[key] = _overlay(base[key], value) if both_tables else value
    return merged
