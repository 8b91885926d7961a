import resource
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from common.cells import width
from common.problem import Problem
from common.storage.leaderboard import (
    add_result,
    import_original,
    leaderboard_path,
    read_leaderboard,
)
from common.storage.results import (
    HEADER,
    Result,
    best_first,
    clean_name,
    format_result,
    parse_original,
    parse_sheet,
)
from tests.support.matches import ROOT, write

ANN = Result("2026-12-25T10:00:00Z", "bomber", "classic", "easy", "normal", "Ann Lee", 1610, 90)
MING = Result("2026-12-25T11:00:00Z", "arena", "duel", "-", "human", "王小明", 800, 120)
CLEAN = (
    "# blastdeck leaderboard 1\n"
    "date\tgame\trules\tmap\topponent\tname\tscore\tseconds\n"
    "2026-12-25T10:00:00Z\tbomber\tclassic\teasy\tnormal\tAnn Lee\t1610\t90\n"
    "2026-12-25T11:00:00Z\tarena\tduel\t-\thuman\t王小明\t800\t120\n"
)
ADDER = """
import sys
from common.storage.leaderboard import add_result
from common.storage.results import Result
for score in range(int(sys.argv[2])):
    add_result(Result("-", "bomber", "-", "-", "-", sys.argv[1], score, 1))
"""


def each_line(change):
    return "".join(change(line) + "\n" for line in CLEAN.splitlines())


RESAVED = {
    "bom": CLEAN.encode("utf-8-sig"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 without a mark": CLEAN.encode("utf-16-le"),
    "big5": CLEAN.encode("cp950"),
    "no last newline": CLEAN.rstrip(),
    "blank lines and spaces": CLEAN.replace("\n", "  \n\n"),
    "commas": CLEAN.replace("\t", ",").replace("board 1", "board 1,,,,,,,"),
    "quoted": each_line(lambda line: ";".join(f'"{cell}"' for cell in line.split("\t"))),
    "reordered": each_line(lambda line: "\t".join(line.split("\t")[::-1])),
    "formatted": CLEAN.replace("2026-12-25T10:00:00Z", "2026/12/25 10:00").replace(
        "1610", "1,610.00"
    ),
    "exponents": CLEAN.replace("1610", "1.61E+03"),
    "capitals": CLEAN.replace("bomber", "Bomber").replace("score", "SCORE"),
}


def test_the_file_is_written_as_documented():
    add_result(ANN)
    add_result(MING)
    assert leaderboard_path().read_text(encoding="utf-8") == CLEAN


def test_the_best_is_the_highest_score_and_then_the_shorter_time():
    quick = ANN._replace(seconds=89)
    assert best_first([MING, ANN, quick]) == [quick, ANN, MING]


@pytest.mark.parametrize("form", RESAVED)
def test_a_resaved_file_opens_and_can_be_added_to(home, form):
    before = write(leaderboard_path(), RESAVED[form]).read_bytes()
    assert read_leaderboard()[:2] == ([ANN, MING], {})
    add_result(MING)
    assert read_leaderboard()[:2] == ([ANN, MING, MING], {})
    kept = [path.read_bytes() for path in home.glob("leaderboard*.txt")]
    assert any(data.startswith(before) for data in kept)


def test_a_row_of_totals_is_no_win():
    assert parse_sheet(CLEAN + "Total\t\t\t\t\t\t2410\t210").results == [ANN, MING]


def test_a_western_name_is_not_taken_for_big5():
    write(leaderboard_path(), CLEAN.replace("王小明", "Renée").encode("cp1252"))
    assert read_leaderboard().results[1].name == "Renée"


def test_whatever_a_kill_leaves_loses_no_earlier_result_and_swallows_no_later_one():
    data = CLEAN.encode()
    for cut in range(len(data)):
        write(leaderboard_path(), data[:cut])
        add_result(MING)
        results = read_leaderboard().results
        assert results[-1] == MING
        assert (ANN in results) == (cut >= data.index(b"90\n") + 2)


def test_an_unreadable_line_is_reported_and_survives_conversion():
    write(leaderboard_path(), (CLEAN + "my note\n").encode("utf-16"))
    assert read_leaderboard().unreadable == {5: "my note"}
    add_result(ANN)
    assert read_leaderboard()[:2] == ([ANN, MING, ANN], {5: "my note"})


@pytest.mark.parametrize(
    ("content", "key"),
    [
        (CLEAN.replace("board 1", "board 2"), "file.newer"),
        ("shopping list\n", "scores.no_header"),
        (bytes(range(256)) * 4, "file.not_text"),
    ],
    ids=["newer", "other text", "binary"],
)
def test_a_file_that_cannot_be_read_is_never_touched(content, key):
    before = write(leaderboard_path(), content).read_bytes()
    with pytest.raises(Problem) as refusal:
        add_result(ANN)
    assert refusal.value.key == key
    assert leaderboard_path().read_bytes() == before


def test_eight_processes_lose_nothing():
    adders = [
        subprocess.Popen([sys.executable, "-c", ADDER, f"p{n}", "200"], cwd=ROOT) for n in range(8)
    ]
    assert [adder.wait() for adder in adders] == [0] * 8
    sheet = read_leaderboard()
    assert (len(sheet.results), len(set(sheet.results)), sheet.unreadable) == (1600, 1600, {})


def test_a_disk_that_fills_up_in_mid_line_leaves_the_file_as_it_was():
    before = write(leaderboard_path(), CLEAN).read_bytes()
    room = len(before) + 10
    adder = subprocess.run(
        [sys.executable, "-B", "-c", ADDER, "Bo", "1"],
        cwd=ROOT,
        capture_output=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
    )
    assert b"may not grow" in adder.stderr
    assert leaderboard_path().read_bytes() == before


def test_a_second_import_adds_nothing(tmp_path):
    original = write(tmp_path / "old.txt", "Ann Lee 610 90\nBo 5 7\nBo 5 7\nnonsense\n")
    added, offered = import_original(original)
    assert (added, offered.unreadable) == (3, {4: "nonsense"})
    assert read_leaderboard().results[0] == ("-", "bomber", "-", "-", "-", "Ann Lee", 610, 90)
    assert import_original(original)[0] == 0


@given(st.text(max_size=30) | st.text("=+-@'\"\t\n,; a王\x1b\u0301", max_size=20))
def test_any_name_is_text_and_reads_back_equal(typed):
    result = ANN._replace(name=clean_name(typed))
    line = format_result(result)
    assert width(result.name) <= 16
    assert line.split("\t")[5][:1] not in ("=", "+", "-", "@", '"')
    assert parse_sheet("\n".join([*HEADER, line])).results == [result]


@given(st.lists(st.sampled_from([*CLEAN.split("\t"), "\t", "\n", '"', ","]) | st.text(max_size=4)))
def test_any_text_gives_results_or_our_own_error(pieces):
    text = "\t".join(pieces)
    try:
        results = parse_original(text).results + parse_sheet(text).results
    except Problem as problem:
        assert str(problem)
    else:
        assert all(result.score >= 0 and "\x1b" not in "".join(result[:6]) for result in results)
