"""A game that is watched keeps the rules, and its chances are the exact ones."""

from dataclasses import replace

import numpy as np
import pytest

import snl
from snl.simulation import replay
from tests.oracles import all_rules, pair_odds, random_board, turn, waiting_states
from tests.refusals import refused


@pytest.mark.parametrize("number", range(0, 360, 17))
def test_every_turn_is_one_that_the_rules_allow_and_the_chances_add_up(number):
    rng, rules = np.random.default_rng(number), list(all_rules())[number]
    while not (analysis := snl.analyze(random_board(rng, 25, 4, rules, 3), players=3)).winnable:
        pass
    board, played = analysis.board, replay(analysis, seed=number)
    tokens = [rules.start] * 3
    for roll in (roll for roll in played.rolls if not roll.again):
        state = waiting_states(board)[-roll.square] if roll.square < 0 else roll.square
        assert state in {to for to, _ in turn(board, tokens[roll.seat])[0]}
        tokens[roll.seat] = state
    assert tokens.count(board.goal) == (3 if rules.until == "everyone" else 1)
    assert played.chances[0] == pytest.approx(analysis.game.win_chance, abs=1e-8)
    assert np.sum(played.chances, axis=1) == pytest.approx(1, abs=1e-8)


def test_the_chances_of_two_are_those_of_the_chain_on_pairs(classic):
    odds, played, tokens = pair_odds(classic), replay(snl.analyze(classic), seed=3), [0, 0]
    for roll, chances in zip(played.rolls[:-1], played.chances[1:], strict=False):
        tokens[roll.seat] = roll.square
        assert chances[1 - roll.seat] == pytest.approx(odds[tokens[1 - roll.seat], roll.square])
    assert played.chances[-1][played.rolls[-1].seat] == 1


def test_a_game_that_nobody_could_sit_through_is_refused(classic):
    with refused("unwinnable"):
        replay(snl.analyze(classic, snl.Rules(dice="2d6")), 0)
    with refused("too long to watch"):
        replay(snl.analyze(replace(classic, players=100)), 0)
