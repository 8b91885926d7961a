import re
import string
import tomllib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from common.cells import printable, width, wrap
from common.language import LANGUAGES, tr, use_language
from common.terminal.environment import system_language
from tests.support.matches import ROOT


def texts(language):
    tables = tomllib.loads((ROOT / f"data/lang/{language}.toml").read_text(encoding="utf-8"))
    return {f"{name}.{key}": text for name, table in tables.items() for key, text in table.items()}


def placeholders(text):
    return {field for _, field, _, _ in string.Formatter().parse(text) if field}


def test_both_languages_have_the_same_keys_and_placeholders():
    english, chinese = ({k: placeholders(v) for k, v in texts(each).items()} for each in LANGUAGES)
    assert english == chinese


@pytest.mark.parametrize("language", LANGUAGES)
def test_looking_up_by_section_finds_what_the_whole_file_holds(language):
    use_language(language)
    for key, text in texts(language).items():
        values = dict.fromkeys(placeholders(text), "x")
        assert tr(key, **values) == text.format(**values)


def test_every_key_that_the_source_spells_out_exists():
    sources = [
        path for name in ("arena", "bomber", "common") for path in (ROOT / name).rglob("*.py")
    ]
    call = r'(?:tr|Problem|Failure|Forfeit|attempt|_forfeit)\(\s*"([a-z_]+\.[a-z_]+)"'
    used = {key for path in sources for key in re.findall(call, path.read_text(encoding="utf-8"))}
    assert len(used) > 100
    assert used <= texts("en").keys()


@pytest.mark.parametrize(
    ("environment", "language"),
    [
        ({"LANG": "zh_TW.UTF-8"}, "zh-TW"),
        ({"LANG": "zh_HK.Big5"}, "zh-TW"),
        ({"LANG": "zh_CN.UTF-8"}, "en"),
        ({"LANG": "zh_TW.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_US.UTF-8", "LANGUAGE": "zh_TW:en"}, "zh-TW"),
    ],
)
def test_the_language_follows_the_locale(monkeypatch, environment, language):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    assert system_language() == language


def test_text_is_measured_in_cells():
    assert [width(text) for text in ("Ann", "王小明", "e\u0301", "★")] == [3, 6, 1, 1]
    assert wrap("one two three", 7) == ["one two", "three"]
    assert wrap("一二三，四五", 6) == ["一二", "三，四", "五"]
    assert printable("a\x1b[2J\x9b\u202eb\tc") == "a[2Jb c"


@given(st.text("ab 王，\n", max_size=60), st.integers(2, 20))
def test_wrapping_loses_nothing_and_fits(text, cells):
    lines = wrap(text, cells)
    assert all(width(line) <= cells for line in lines)
    assert "".join("".join(lines).split()) == "".join(text.split())
