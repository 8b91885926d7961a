"""What crates leave, and what items do."""

from collections import Counter

import pytest

from tests.bomber.rules.sketch import LEFT, RIGHT, Sketch, rules_named


@pytest.mark.parametrize(
    ("rules", "letter", "gain", "points"),
    [
        ("classic", "*", {}, 50),
        ("classic", "h", {"lives": 4}, 20),
        ("classic", "b", {"capacity": 2}, 20),
        ("classic", "r", {"range": 4}, 20),
        ("arcade", "*", {}, 20),
        ("arcade", "h", {"lives": 4}, 20),
        ("arcade", "b", {"capacity": 2}, 20),
        ("arcade", "r", {"range": 3}, 20),
        ("arcade", "s", {"step_ticks": 9}, 20),
        ("arcade", "k", {"kick": True}, 20),
    ],
)
def test_each_item(rules, letter, gain, points):
    game = Sketch(f"1{letter}", rules)
    (before,) = game.fighters
    game.tick(RIGHT)
    assert game.fighters == [
        before._replace(cell=before.cell + 1, ready_at=10, score=points, **gain)
    ]
    assert not game.board.items


@pytest.mark.parametrize("rules", ["classic", "arcade"])
@pytest.mark.parametrize(
    ("letter", "figure", "cap"),
    [("h", "lives", 4), ("b", "capacity", 8), ("r", "range", 8), ("s", "step_ticks", 6)],
)
def test_at_its_cap_an_item_only_scores(rules, letter, figure, cap):
    game = Sketch("1" + letter * 9, rules)
    game.tick(RIGHT, times=90)
    assert (getattr(game.fighters[0], figure), game.scores) == (cap, [180])


def test_speed_shortens_the_wait():
    game = Sketch("1s...", "arcade")
    steps = [tick for tick in range(30) if game.tick(RIGHT)]
    assert steps == [0, 10, 19, 28]


def test_chance_settles_two_who_reach_one_item():
    scores = Counter()
    for seed in range(200):
        game = Sketch("1*2", seed=seed)
        game.tick(RIGHT, LEFT)
        scores[tuple(game.scores)] += 1
    assert set(scores) == {(50, 0), (0, 50)}
    assert 80 <= scores[50, 0] <= 120


def test_a_player_who_is_out_takes_no_item():
    for seed in range(10):
        game = Sketch("1*2", seed=seed)
        game.give(1, lives=0, cell=game.fighters[0].cell + 1).tick(RIGHT)
        assert game.scores == [50, 0]


def test_an_item_outlasts_the_blast_that_uncovered_it():
    game = Sketch("A+#1", drop_percent=100, drops={"heart": 1})
    game.tick(times=40)
    assert game.picture == [".h#1"]


@pytest.mark.parametrize(
    ("rules", "percents"),
    [
        ("classic", {"star": 50, "bomb": 30, "heart": 10, "range": 10}),
        ("arcade", {"star": 35, "bomb": 20, "range": 15, "speed": 15, "kick": 10, "heart": 5}),
    ],
)
def test_the_odds_of_a_drop(rules, percents):
    pairs, rounds = 10, 400
    found = Counter()
    for seed in range(rounds):
        game = Sketch(
            "A+#" * pairs + "1", rules, seed, drop_percent=rules_named(rules).drop_percent
        )
        game.tick()
        found.update(game.board.items.values())
    assert found.total() / (pairs * rounds) == pytest.approx(0.8, abs=0.02)
    shares = {item: 100 * count / found.total() for item, count in found.items()}
    assert shares == pytest.approx(percents, abs=2)
