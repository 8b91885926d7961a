"""tests/samples/v1 holds what version 1 stored. Those files never change; they must always open."""

import shutil

import pytest

from arena.content import RULEBOOK as ARENA_RULES
from bomber.content import RULEBOOK as BOMBER_RULES
from bomber.content import read_map
from common.playback import verify
from common.storage.animations import read_animation
from common.storage.leaderboard import read_leaderboard
from common.storage.recordings import read_recording, record
from common.storage.saves import claim_finish, resume
from common.storage.settings import read_settings
from tests.support.matches import GAMES, ROOT, play, with_stand_ins, write

SAMPLES = ROOT / "tests/samples/v1"


def test_a_players_own_content():
    layout = read_map(SAMPLES / "map.txt")
    assert (layout.title, layout.spawns(), len(layout.items())) == ("後院 Back Yard", [10, 52], 6)
    assert BOMBER_RULES.read(SAMPLES / "bomber-rules.toml")[:5] == (1, 4, 1, 8, 2)
    cards = ARENA_RULES.read(SAMPLES / "arena-rules.toml").cards
    assert (cards["dragon"].damage, cards["dragon"].name_zh, cards["bard"].copies) == (
        25,
        "火龍",
        0,
    )
    assert read_animation(SAMPLES / "animation.txt").frames == (
        (80, (" *", "", "###")),
        (200, ("贏了",)),
    )


def test_settings_and_leaderboard(home):
    for name in ("settings.toml", "leaderboard.txt"):
        shutil.copy(SAMPLES / name, home)
    assert read_settings()[:6] == (
        "zh-TW",
        "colour-blind",
        "ascii",
        "still",
        True,
        {"bomber": {"p1_bomb": ("e",)}},
    )
    assert [(each.name, each.score) for each in read_leaderboard().results] == [
        ("王小明", 610),
        ("=Bo", 900),
    ]


@pytest.mark.parametrize("game", GAMES)
def test_a_recording_plays_out_as_recorded(game):
    recording = read_recording(SAMPLES / f"{game}-recording.json")
    assert verify(recording, GAMES).match.outcome == recording.outcome


@pytest.mark.parametrize("game", GAMES)
def test_a_save_goes_on_to_a_sound_recording(game):
    session = play(with_stand_ins(resume(SAMPLES / f"{game}-save.json", GAMES)))
    assert verify(record(session), GAMES).match.snapshot() == session.match.snapshot()


def test_the_list_of_finished_matches(home):
    write(home / "saves/finished.txt", (SAMPLES / "finished.txt").read_bytes())
    assert [claim_finish(resume(SAMPLES / f"{game}-save.json", GAMES)) for game in GAMES] == [
        False,
        True,
    ]
