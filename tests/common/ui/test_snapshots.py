"""After a deliberate change, run with UPDATE_SNAPSHOTS=1 and read the difference."""

import os
import re

import pytest

from common.language import LANGUAGES
from common.terminal.symbols import Symbols
from tests.support.matches import ROOT
from tests.support.screens import SCREENS, visit


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", SCREENS)
def test_every_screen_at_80_by_24(name, language):
    desk = visit(name, language=language)
    text = re.sub(
        r"\d{4}-\d\d-\d\d( \d\d:\d\d)?", lambda date: re.sub(r"\d", "0", date[0]), desk.text
    )
    path = ROOT / f"tests/snapshots/{language}/{name}.txt"
    if os.environ.get("UPDATE_SNAPSHOTS"):
        path.write_text(text + "\n", encoding="utf-8")
    assert text + "\n" == path.read_text(encoding="utf-8")
    # Every symbol has an ASCII stand-in, and no size breaks the screen.
    assert text.translate(Symbols(True, "utf-8")).count("?") == text.count("?")
    for size in ((1, 1), (79, 24), (81, 25), (160, 50), (300, 24)):
        desk.resize(*size)
        assert (desk.canvas.width, desk.canvas.height) == size
