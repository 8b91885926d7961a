from common.terminal.console_keys import ConsoleKeys
from common.terminal.events import PRESS, RELEASE, REPEAT, Key


def tap(keys, lasting):
    return keys.translate(True, 0x57, "W", 0), keys.translate(False, 0x57, "w", lasting)


def test_releases_faked_at_the_moment_of_the_press_earn_no_trust():
    keys = ConsoleKeys()
    for _ in range(10):
        assert tap(keys, 0.001) == (Key("w", PRESS, "W"), Key("w", RELEASE))
    assert not keys.reports_releases


def test_real_releases_are_trusted_and_then_repeats_are_told_apart():
    keys = ConsoleKeys()
    tap(keys, 0.08)
    assert keys.reports_releases
    assert [keys.translate(True, 0x26, "\0", 1).motion for _ in range(2)] == [PRESS, REPEAT]


def test_a_bare_modifier_is_nothing_and_two_surrogates_are_one_character():
    keys = ConsoleKeys()
    assert keys.translate(True, 0x10, "\0", 0) is None
    assert keys.translate(True, 0, "\ud840", 0) is None
    assert keys.translate(True, 0, "\udc0b", 0).text == "\U0002000b"
