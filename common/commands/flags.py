"""The flags that may stand anywhere. They are read first: one sets the language of the rest."""

from common.language import LANGUAGES, use_language
from common.problem import Problem
from common.schema import one_of

THEMES = ("default", "colour-blind", "monochrome")
_OTHER_SPELLINGS = {
    "zh": "zh-TW",
    "zh_tw": "zh-TW",
    "mono": "monochrome",
    "colourblind": "colour-blind",
    "colorblind": "colour-blind",
    "color-blind": "colour-blind",
}


def split_flags(arguments: list[str]) -> tuple[dict[str, str], list[str]]:
    flags, rest = {}, []
    remaining = iter(arguments)
    for argument in remaining:
        name, equals, value = argument.partition("=")
        if name in ("--lang", "--theme"):
            flags[name] = value if equals else next(remaining, "")
        elif argument == "--ascii":
            flags[argument] = ""
        else:
            rest.append(argument)
    return flags, rest


def overrides(flags: dict[str, str]) -> dict[str, str]:
    """The settings that the flags stand for."""
    settings = {"symbols": "ascii"} if "--ascii" in flags else {}
    if "--lang" in flags:
        settings["language"] = _choice(flags, "--lang", LANGUAGES)
        use_language(settings["language"])
    if "--theme" in flags:
        settings["theme"] = _choice(flags, "--theme", THEMES)
    return settings


def _choice(flags: dict[str, str], flag: str, known: tuple[str, ...]) -> str:
    try:
        return one_of(_OTHER_SPELLINGS.get(flags[flag].lower(), flags[flag]), known)
    except Problem as problem:
        raise problem.at(flag) from None
