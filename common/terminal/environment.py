"""What the environment says about the player's language and character set."""

import codecs
import locale
import os
import re
import sys
from contextlib import suppress

_TRADITIONAL_CHINESE = re.compile(r"zh[-_](tw|hk|mo|hant)", re.IGNORECASE)


def system_language() -> str:
    """Goes by the locale's name, so it also works where that locale is not installed."""
    name = _first_set("LC_ALL", "LC_MESSAGES", "LANG")
    if name.partition(".")[0] not in ("C", "POSIX"):
        name = os.environ.get("LANGUAGE") or name
    if sys.platform == "win32" and not name:
        import ctypes

        name = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return "zh-TW" if _TRADITIONAL_CHINESE.match(name) else "en"


def adopt_character_set() -> str:
    """Sets the locale that curses will write in, and returns its encoding."""
    candidates = [""]
    if re.search(r"utf-?8", _first_set("LC_ALL", "LC_CTYPE", "LANG"), re.IGNORECASE):
        candidates += ["C.UTF-8", "en_US.UTF-8"]  # ssh brings names that the host does not have
    for candidate in candidates:
        with suppress(locale.Error, LookupError):
            locale.setlocale(locale.LC_CTYPE, candidate)
            return codecs.lookup(locale.getencoding()).name
    return "ascii"


def _first_set(*variables: str) -> str:
    return next((os.environ[name] for name in variables if os.environ.get(name)), "")
