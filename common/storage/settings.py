"""settings.toml: what the player has chosen."""

import os
from typing import Any, Literal, NamedTuple

from common.problem import Problem
from common.schema import dump, load
from common.storage.folders import user_folder
from common.storage.textfile import write_atomically
from common.storage.tomlfile import format_toml, open_toml

VERSION = 1


class Settings(NamedTuple):
    language: Literal["auto", "en", "zh-TW"] = "auto"
    theme: Literal["default", "colour-blind", "monochrome"] = "default"
    symbols: Literal["auto", "unicode", "ascii"] = "auto"
    animation: Literal["slow", "normal", "fast", "still"] = "normal"
    glide: bool = False
    keys: dict[str, dict[str, tuple[str, ...]]] = {}  # noqa: RUF012 - by game, then by action
    last: dict[str, dict[str, str]] = {}  # noqa: RUF012 - what was picked last time, by screen

    @property
    def pace(self) -> float:
        """How much longer than usual an animation takes."""
        return {"slow": 1.6, "fast": 0.5}.get(self.animation, 1.0)

    @property
    def may_flash(self) -> bool:
        return self.animation != "still"


def read_settings() -> Settings:
    path = user_folder() / "settings.toml"
    if not os.path.exists(path):
        return Settings()
    with open_toml(path, VERSION) as table:
        return load(Settings, table)


def write_settings(settings: Settings) -> None:
    text = format_toml({"version": VERSION, **dump(settings)})
    write_atomically(user_folder() / "settings.toml", text.encode())


class Preferences:
    """The settings in force: the file's, under those given on the command line."""

    def __init__(self, **overrides: Any) -> None:
        self.problem: Problem | None = None
        try:
            stored = read_settings()
        except Problem as problem:
            self.problem, stored = problem, Settings()
        self.current = stored._replace(**overrides)

    def change(self, **changes: Any) -> None:
        """Holds from now on, even when it then raises because it could not be stored."""
        self.current = self.current._replace(**changes)
        # Read again: the file may have been edited, and one that we cannot read is not replaced.
        stored = read_settings()
        if stored._replace(**changes) != stored:
            write_settings(stored._replace(**changes))
