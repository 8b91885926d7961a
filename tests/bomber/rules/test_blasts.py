"""What one tick of explosions does to the board: before on the left, after on the right."""

import pytest

from tests.bomber.rules.sketch import DROP, Sketch, before_and_after

CLASSIC = {
    "a cross of three cells each way": """
        1........   1........
        .........   ....x....
        .........   ....x....
        .........   ....x....
        ....A....   .xxxxxxx.
        .........   ....x....
        .........   ....x....
        .........   ....x....
        .........   .........
    """,
    "walls stop it": """
        1.+....   1.+....
        ..#....   ..#....
        +#A.#+.   +#xx#+.
    """,
    "it clears every crate in reach": """
        A++++1   xxxx+1
        .+....   x+....
        +.....   x.....
    """,
    "items are left alone and do not stop it": """
        A*h.b1   x*hxb1
    """,
    "a chain goes off at once, round corners": """
        A..o.1   xxxxx1
        #..o..   #.xxx.
        ...o..   ..xxx.
        ......   ...x..
    """,
    "a bomb out of reach or behind a wall waits": """
        A...o   xxxxo
        #....   #....
        o...1   o...1
    """,
    "a bomb does not stop it": """
        Ao...1   xxxx.1
    """,
    "it sets off a bomb behind a crate": """
        A+o.1   xxxx1
        .....   x.x..
    """,
}

ARCADE = {
    "a cross of two cells each way": """
        1......   1..x...
        ...A...   .xxxxx.
        .......   ...x...
        .......   ...x...
        .......   .......
    """,
    "the first crate stops it": """
        ++A.++   +xxxx+
        1.+...   1.x...
        ......   ......
    """,
    "a crate covers the bomb behind it": """
        A+o.1   xxo.1
    """,
}


@pytest.mark.parametrize(
    ("rules", "pictures"),
    [
        pytest.param(rules, pictures, id=f"{rules}: {name}")
        for rules, cases in (("classic", CLASSIC), ("arcade", ARCADE))
        for name, pictures in cases.items()
    ],
)
def test_blast(rules, pictures):
    before, after = before_and_after(pictures)
    game = Sketch(before, rules)
    game.tick()
    assert game.picture == after


def test_a_crate_breaks_only_after_every_bomb_of_the_tick():
    game = Sketch("AA+..1", "arcade", range=4)
    game.tick()
    assert game.picture == ["xxx..1"]


@pytest.mark.parametrize("rules", ["classic", "arcade"])
def test_the_fuse_takes_150_ticks_and_the_flames_30(rules):
    game = Sketch("1.#", rules)
    game.tick(DROP)
    game.tick(times=149)
    assert game.picture == ["1.#"]
    game.tick()
    assert game.picture == ["1x#"]
    game.tick(times=29)
    assert game.picture == ["1x#"]
    game.tick()
    assert game.picture == ["1.#"]


def test_a_bomb_dropped_in_a_flame_goes_off_at_once():
    game = Sketch("A..1....")
    game.tick(times=10)
    game.tick(DROP)
    assert game.picture == ["xxx1xxx."]


def test_a_bomb_keeps_the_range_it_was_dropped_with():
    game = Sketch("1......")
    game.tick(DROP)
    game.give(0, range=6).tick(times=150)
    assert game.picture == ["1xxx..."]
