"""Whole games: the levels play fair, play legally under any rules, and rank as they should."""

from collections import Counter
from typing import get_args

import pytest

from arena.ai.bots import make_bot
from arena.ai.counting import Reason, advise
from arena.rules.match import Match, State, Terms
from arena.rules.ruleset import Card
from common.chance import Dice
from common.game import LEVELS
from common.schema import dump, load
from tests.arena.rules.positions import rules_named, views_of


def with_hidden_cards_shuffled(game, seat, dice):
    state = load(State, game.snapshot())
    duel = state.duel
    hidden = [*duel.deck, *Counter(duel.hands[1 - seat]).elements()]
    dice.shuffle(hidden)
    duel.deck, hand = hidden[: len(duel.deck)], hidden[len(duel.deck) :]
    duel.hands[1 - seat] = {card: hand.count(card) for card in duel.table}
    return Match(game.terms, state)


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_moves_alike_whatever_the_hidden_cards_are(level):
    for seed in range(2):
        game, dice = Match.start(Terms(rules_named()), seed), Dice(seed)
        for view in views_of(game, make_bot(level, dice).decide):
            other = with_hidden_cards_shuffled(game, view.you, dice).view(view.you)
            assert make_bot(level, Dice(1)).decide(other) == make_bot(level, Dice(1)).decide(view)


def odd_rules(dice):
    def figure(most):
        return dice.between(0, most) * dice.chance(0.6)

    cards = {
        f"class{number}": Card(
            copies=dice.between(3, 9) if number == 0 else figure(9),
            damage=figure(30),
            piercing=dice.chance(0.3),
            heal=figure(20),
            shield=figure(10),
            actions=figure(3),
        )
        for number in range(dice.between(1, 9))
    }
    total = sum(card.copies for card in cards.values())
    hand = dice.between(1, total // 2)
    rules = rules_named()._replace(
        cards=cards,
        health=dice.between(1, 120),
        actions=dice.between(1, 6),
        round_limit=dice.between(1, 8),
        starting_hand=hand,
        starting_table=figure(total - 2 * hand),
        table_minimum=figure(12),
        refill_below=dice.between(1, 12),
        refill_cards=figure(4),
        empty_deck=dice.choice(["reshuffle", "end"]),
    )
    return load(type(rules), dump(rules))  # as a file would be checked


@pytest.mark.parametrize("level", LEVELS)
def test_every_move_is_legal_under_any_rules(level):
    for seed in range(120):
        game, bot = Match.start(Terms(odd_rules(Dice(seed))), seed), make_bot(level, Dice(seed))
        for view in views_of(game, bot.decide):
            assert bot.decide(view) in view.legal()


def test_a_promised_kill_always_comes_in_that_turn():
    promises = 0
    for seed in range(200):
        game, promised = Match.start(Terms(odd_rules(Dice(seed))), seed), None
        for view in views_of(game, lambda view: advise(view).move):
            assert promised in (None, (view.you, view.round))
            if advise(view).reason == "kill":
                promised = view.you, view.round
        if promised:
            promises += 1
            assert game.outcome == ("knockout", promised[0])
    assert promises > 20


def test_every_hint_is_what_hard_plays_and_its_reason_is_true():
    hard, given = make_bot("hard", Dice(0)), set()
    for seed in range(30):
        rules = rules_named()._replace(actions=5 if seed % 2 else 2)  # with 2, refunds pay often
        for view in views_of(Match.start(Terms(rules), seed), hard.decide):
            move, reason = advise(view)
            effect, held = view.preview(move.card), view.hand[move.card]
            given.add(reason)
            assert move == hard.decide(view)
            assert (move.kind == "lay") == (reason in ("twin", "safe", "cheap", "save"))
            assert {
                "refund": effect.refund and view.actions_left == 1,
                "survive": (effect.heal or effect.shield) and view.health[view.you] <= 30,
                "flip": effect.absorbed + effect.damage + effect.heal + effect.shield <= 6,
                "twin": held > 1,
                "save": view.matches() and move.card not in view.matches(),
            }.get(reason, True)
    assert given == set(get_args(Reason))


@pytest.mark.parametrize(
    ("stronger", "weaker", "games", "least"),
    [("normal", "easy", 600, 0.55), ("hard", "easy", 200, 0.68), ("hard", "normal", 200, 0.6)],
)
def test_the_ladder(stronger, weaker, games, least):
    wins = 0
    for number in range(games):
        deal, seat = divmod(number, 2)
        bots = {seat: make_bot(stronger, Dice(deal)), 1 - seat: make_bot(weaker, Dice(deal))}
        game = Match.start(Terms(rules_named()), deal)
        while not game.outcome:
            game.advance({due: bots[due].decide(game.view(due)) for due in game.due()})
        wins += game.outcome.winner == seat
    assert wins / games >= least
