"""Every kind of file that a player may edit or be sent, against what happens to files."""

import json
import os

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arena.content import RULEBOOK as ARENA_RULES
from bomber.content import RULEBOOK as BOMBER_RULES
from bomber.content import read_map
from bomber.rules.generator import generate
from bomber.rules.layout import format_layout, parse_layout
from common.chance import Dice
from common.language import use_language
from common.playback import verify
from common.problem import Problem
from common.schema import dump
from common.storage.animations import (
    Animation,
    Frame,
    Paint,
    format_animation,
    parse_animation,
    read_animation,
)
from common.storage.folders import user_folder
from common.storage.recordings import read_recording
from common.storage.saves import resume
from common.storage.settings import Settings, read_settings, write_settings
from tests.support.matches import GAMES, ROOT, write

SAMPLES = ROOT / "tests/samples/v1"
READERS = {
    "map.txt": read_map,
    "bomber-rules.toml": BOMBER_RULES.read,
    "arena-rules.toml": ARENA_RULES.read,
    "animation.txt": read_animation,
    "settings.toml": lambda _: read_settings(),
    **{f"{game}-save.json": lambda path: resume(path, GAMES).match.snapshot() for game in GAMES},
    **{
        f"{game}-recording.json": lambda path: verify(read_recording(path), GAMES).tape
        for game in GAMES
    },
}
RESAVINGS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16-be": lambda text: text.encode("utf-16-be"),
    "big5": lambda text: text.encode("cp950"),
    "blank lines": lambda text: "\n" + text.replace("\n", "\n\n"),
    "trailing spaces": lambda text: text.replace("\n", " \t\n"),
    "no last newline": str.rstrip,
}
RUINS = {
    "empty": b"",
    "binary": bytes(range(256)) * 9,
    "huge": b"#" * 5_000_000,
    "nested json": b"[" * 50_000,
    "nested toml": b"a = " + b"[\n" * 20_000,
    "dotted": b"a." * 30_000 + b"a = 1",
    "long number": b"version = " + b"9" * 900,
    "wrong type": b'version = "one"',
    "control codes": b"\x1b[2J\x1b]0;x\x07 = 1",
}


def read(name, content):
    return READERS[name](write(user_folder() / name, content))


def sample(name):
    return (SAMPLES / name).read_text(encoding="utf-8")


def refusal(name, content):
    with pytest.raises(Problem) as raised:
        read(name, content)
    return raised.value


@pytest.mark.parametrize("name", READERS)
def test_a_resaved_file_reads_the_same(name):
    clean = read(name, sample(name))
    for how, resave in RESAVINGS.items():
        assert read(name, resave(sample(name))) == clean, how


@pytest.mark.parametrize("name", READERS)
def test_a_ruined_file_gets_a_message_that_names_it_and_stays_as_it_was(name):
    for how, content in RUINS.items():
        message = str(refusal(name, content))
        assert name in message and message.isprintable() and len(message) < 500, how
        assert (user_folder() / name).read_bytes() == content


@pytest.mark.parametrize("name", [name for name in READERS if name != "map.txt"])
def test_a_newer_file_is_refused_as_newer(name):
    newer = sample(name)
    for version in ("version = ", '"version":', "animation "):
        newer = newer.replace(f"{version}1", f"{version}2")
    assert refusal(name, newer).key == "file.newer"


def test_a_pipe_is_refused_instead_of_waited_on(home):
    os.mkfifo(home / "map.txt")
    with pytest.raises(Problem, match="not a file"):
        read_map(home / "map.txt")


def test_full_width_typing_and_no_break_spaces_do_not_matter():
    assert read("bomber-rules.toml", 'base\xa0=\xa0"ａｒｃａｄｅ"\nlives　＝　２')[:5] == (
        2,
        4,
        1,
        8,
        2,
    )


@pytest.mark.parametrize(
    ("text", "meant"), [('bsae = "classic"', "base"), ('base = "classic"\ndrops.hart = 1', "heart")]
)
def test_every_kind_of_key_gets_a_suggestion(text, meant):
    assert refusal("bomber-rules.toml", text).values == {"nearest": meant}


def test_letter_case_does_not_matter():
    rules = read(
        "arena-rules.toml", 'BASE = "Classic"\n[Cards.MAGE]\nPiercing = FALSE\nColour = "Red"'
    )
    assert (rules.empty_deck, rules.cards["mage"][:3], rules.cards["mage"].colour) == (
        "end",
        (6, 10, False),
        "red",
    )
    assert (
        read("map.txt", sample("map.txt").upper()).rows == read("map.txt", sample("map.txt")).rows
    )


ROOM = "Title\n\n#######\n#1...2#\n#.....#\n#.....#\n#.....#\n#.....#\n#######\n"


@pytest.mark.parametrize(
    ("name", "content", "key", "line"),
    [
        ("map.txt", ROOM.replace("1.", "1x"), "map.unknown_character", 4),
        ("map.txt", ROOM.replace("1.", "1.."), "map.ragged", 4),
        ("map.txt", ROOM.replace("#1", "1."), "map.open_border", 4),
        ("map.txt", ROOM.replace("\n\n####", "\n\n###."), "map.open_border", 3),
        ("map.txt", ROOM.removesuffix("#######\n"), "map.open_border", 8),
        ("map.txt", ROOM.replace("#.....#\n", "", 1), "map.size", 3),
        ("map.txt", ROOM.replace("2", "."), "map.few_spawns", None),
        ("map.txt", ROOM.replace("1.", "11"), "map.spawn_twice", 4),
        ("map.txt", ROOM.replace(".2#\n#.....", "#2#\n#....#"), "map.walled_off", 4),
        ("bomber-rules.toml", 'base = "classic"\nfuse_seconds = 0', "value.out_of_range", 2),
        ("bomber-rules.toml", 'base = "classic"\nfuse_seconds = nan', "value.not_float", 2),
        ("bomber-rules.toml", 'base = "classic"\n[drops]\n\nstar = -5', "value.out_of_range", 4),
        ("bomber-rules.toml", 'base = "classic"\nlives = 9', "value.above", 2),
        ("bomber-rules.toml", 'base = "classic"\nlives = true', "value.not_int", 2),
        ("bomber-rules.toml", 'base = "classic"\nlives = 2\nLives = 3', "file.twice", 2),
        (
            "bomber-rules.toml",
            'base = "classic"\ndrops = {star=0, bomb=0, heart=0, range=0}',
            "value.no_odds",
            2,
        ),
        ("bomber-rules.toml", "\nbase = “classic”", "file.not_toml", 2),
        ("bomber-rules.toml", 'base = "duel"', "value.not_one_of", 1),
        ("bomber-rules.toml", "lives = 3", "value.missing", None),
        ("arena-rules.toml", 'base = "duel"\nstarting_hand = 24', "value.few_cards", 2),
        ("arena-rules.toml", 'base = "duel"\n[cards.tenth]\ndamage = 1', "value.many_classes", 2),
        ("arena-rules.toml", 'game = "bomber"', "value.other_game", 1),
        ("animation.txt", "--- 50 ms\nx\n--- 50\ny", "animation.bad_time", 3),
        ("animation.txt", "--- 50 ms\n" + "x\n" * 13, "animation.too_tall", 14),
        ("animation.txt", "ink mauve x\n--- 50 ms\nx", "value.not_one_of", 1),
        ("settings.toml", 'glide = true\ntheme = "neon"', "value.not_one_of", 2),
    ],
)
def test_a_mistake_is_named_with_its_line(name, content, key, line):
    problem = refusal(name, content)
    assert (problem.key, problem.line) == (key, line)


def test_an_unknown_key_suggests_the_nearest_in_either_language():
    problem = refusal("bomber-rules.toml", 'base = "classic"\nfuze = 2')
    assert str(problem).endswith('line 2: fuze: unknown key; did you mean "fuse_seconds"?')
    use_language("zh-TW")
    assert str(problem).endswith("第 2 行：fuze：沒有這個設定項目；你是指「fuse_seconds」嗎？")


def opens_or_is_refused(name, content):
    try:
        return read(name, content) is not None
    except Problem as problem:
        return str(problem).isprintable()


@pytest.mark.parametrize("name", READERS)
@given(data=st.data())
def test_any_edit_gives_a_value_or_our_own_error(name, data):
    content = sample(name).encode()
    start = data.draw(st.integers(0, len(content)))
    end = start + data.draw(st.sampled_from([0, 1, 5, len(content)]))
    junk = st.binary(max_size=4) | st.text('#+1\n"=[]{}-.,9e', max_size=4).map(str.encode)
    assert opens_or_is_refused(name, content[:start] + data.draw(junk) + content[end:])


@pytest.mark.parametrize("name", [name for name in READERS if name.endswith(".json")])
@given(data=st.data())
def test_any_value_anywhere_in_a_document_gives_a_value_or_our_own_error(name, data):
    node = document = json.loads(sample(name))
    while True:
        key = data.draw(st.sampled_from(list(node) if isinstance(node, dict) else range(len(node))))
        if not (node[key] and isinstance(node[key], dict | list) and data.draw(st.integers(0, 4))):
            break
        node = node[key]
    node[key] = data.draw(
        st.sampled_from([None, True, -1, 0, 7, 10**30, 0.5, "", "\x1b[2J", [], [1], {}])
    )
    assert opens_or_is_refused(name, json.dumps(document))


@given(st.integers(0, 10**9))
def test_a_written_map_reads_back_equal(seed):
    layout = generate(Dice(seed))._replace(title="地圖 one")
    assert parse_layout(format_layout(layout)) == layout


ROWS = st.lists(st.text("#@王 /", max_size=20).map(str.rstrip), min_size=1, max_size=12).map(tuple)


@given(st.lists(st.builds(Frame, st.integers(10, 10_000), ROWS), min_size=1, max_size=4))
def test_a_written_animation_reads_back_equal(frames):
    animation = Animation({"#": Paint("red", True), "王": Paint("cyan", False)}, tuple(frames))
    assert parse_animation(format_animation(animation)) == animation


@given(st.text(max_size=20), st.booleans())
def test_written_settings_read_back_equal(name, glide):
    settings = Settings(
        "zh-TW", glide=glide, keys={"bomber": {"p1_up": (name,)}}, last={"names": {"p1": name}}
    )
    write_settings(settings)
    assert read_settings() == settings


@pytest.mark.parametrize(
    ("name", "rulebook"), [("bomber-rules.toml", BOMBER_RULES), ("arena-rules.toml", ARENA_RULES)]
)
def test_described_rules_read_back_equal(name, rulebook):
    for path in [SAMPLES / name, *rulebook.built_in().values()]:
        assert dump(read(name, rulebook.describe(path))) == dump(rulebook.read(path))


def test_the_built_in_files_are_the_ranked_ones_and_all_open():
    for rulebook in (BOMBER_RULES, ARENA_RULES):
        names = list(rulebook.built_in())
        assert [rulebook.ranked_name(rulebook.named(name)) for name in names] == names
    bomber = GAMES["bomber"]()
    for name in ("easy", "Medium", "HARD"):
        assert bomber.prepare({"map": name, "rules": "Arcade", "rounds": "1"}, 4).built_in
    for path in (ROOT / "data/animations").iterdir():
        assert len(set(read_animation(path).frames)) >= 4


def test_a_loose_rules_file_replaces_only_its_own_games_set(home):
    write(home / "rules/classic.toml", 'base = "classic"\nlives = 1')
    assert BOMBER_RULES.named("classic").lives == 1
    assert ARENA_RULES.ranked_name(ARENA_RULES.named("classic")) == "classic"
