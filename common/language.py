"""Every word that a player reads, looked up in data/lang/."""

import tomllib
from functools import cache

from common.storage.folders import BUILT_IN

LANGUAGES = ("en", "zh-TW")

_current = "en"


def use_language(language: str) -> None:
    global _current
    _current = language


def current_language() -> str:
    return _current


def tr(key: str, /, **values: object) -> str:
    """The text for `key`, which is "section.name", with its {placeholders} filled in."""
    section, _, name = key.partition(".")
    return _section(_current, section)[name].format(**values)


def tr_name(section: str, name: str) -> str:
    """The translation of a built-in name. A name that a player made up stays as it is."""
    return _section(_current, section).get(name, name)


@cache
def _section(language: str, section: str) -> dict[str, str]:
    # Parsing the whole file would take a tenth of the launch time; the menu needs little of it.
    body = _source(language).partition(f"\n[{section}]\n")[2].partition("\n[")[0]
    return tomllib.loads(body)


@cache
def _source(language: str) -> str:
    return (BUILT_IN / "lang" / f"{language}.toml").read_text(encoding="utf-8")
