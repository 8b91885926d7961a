"""With seed 3 the first hand matches Archer, Mage, Elementalist and Bard, but not Thief."""

import pytest

from arena.ai.counting import advise
from arena.rules.pieces import Event
from arena.ui.unfolding import after
from tests.support.desk import Desk
from tests.support.matches import bot_session, write
from tests.support.screens import visit


def first_move(desk):
    return desk.session.match.view(0).history[1:2]


@pytest.mark.parametrize("keys", [("right", "right", "enter"), ("4",)])
def test_arrows_and_digits_match(keys):
    assert first_move(visit("duel").press(*keys)) == (Event("match", 0, "mage"),)


def test_a_click_selects_and_a_second_one_matches():
    desk = visit("duel").click("PRC")
    assert "10 piercing damage" in desk.text
    assert first_move(desk) == ()
    assert first_move(desk.click("PRC")) == (Event("match", 0, "mage"),)


def test_the_preview_gives_the_real_outcome():
    assert "12 damage: 5 to shield, 7 to health" in visit("duel").text
    assert "heals 0, shield +5" in visit("duel").press(*["right"] * 4).text


def test_a_card_without_a_match_is_never_laid_by_a_slip():
    desk = visit("duel").press("3", "enter", "space", "l", "l", "9")
    assert first_move(desk) == ()
    assert first_move(desk.press("l", "enter")) == (Event("lay", 0, "thief"),)


def test_a_hint_is_hards_choice_and_costs_the_ranking():
    desk = Desk().start("arena", "human", "human", seed=3).press("enter")
    kind, card = advise(desk.session.match.view(0)).move
    assert f"Hint: {kind} {card.title()}." in desk.press("h").text
    assert "a hint was used" in desk.play_cards().wait(9).text


def test_the_computer_plays_one_move_at_a_time_until_a_key_skips():
    desk = visit("duel").press("l", "y").wait(2.5)
    assert desk.session.tape.steps == 2
    assert desk.press("x", gap=0).session.match.due() == [0]
    assert "Enter match" in desk.text


def test_the_curtain_hides_both_hands_until_the_next_player_is_ready():
    desk = visit("curtain")
    assert "ATK" not in desk.press("1", "l", "h").text
    assert "P1 lays" in desk.text
    assert desk.session.match.due() == [1]
    assert "P1 holds" in desk.press("enter").text


def test_the_whole_log_scrolls():
    desk = visit("duel")
    for _ in range(4):
        desk.press("l", "y", gap=30)
    assert "Round 1: P1" not in desk.press("tab").text
    assert "Round 1: P1" in desk.press("page_up", "page_up").text


def test_a_players_own_class_needs_no_code(home):
    card = 'damage = 30\nheal = 1\nshield = 2\nname = "Dragon"\nname_zh = "火龍"\ncopies = 20'
    write(home / "rules/wyrm.toml", f'base = "duel"\ncards.bard.copies = 0\n[cards.dragon]\n{card}')
    assert "Dragon" in Desk().start("arena", "human", "easy", rules="wyrm").text
    assert "火龍" in Desk(language="zh-TW").start("arena", "human", "easy", rules="wyrm").text


@pytest.mark.parametrize("seed", range(10))
def test_the_events_of_a_move_add_up_to_the_new_view(seed):
    session = bot_session("arena", "easy", "easy", seed=seed)
    shown = session.match.view(0)
    while not session.match.outcome:
        for event in session.advance():
            shown = after(shown, event, session.match.view(0))
        assert shown == session.match.view(0)
