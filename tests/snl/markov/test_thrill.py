import random

import numpy as np
import pytest

import snl
from snl import markov
from snl.markov import sources
from tests import oracles

SMALL = snl.Board(24, {3: 14, 9: 18}, {16: 5, 22: 8, 14: 11})
RULES = [
    {},
    {"finish": "bounce", "dice": "2d4", "chain": True},
    {"six_again": True, "enter_on": 6},
    {"three_sixes": "cancel", "dice": "d3", "finish": "over", "start": 1},
]


@pytest.mark.parametrize("rules", RULES)
def test_squared_changes_add_up_to_the_first_uncertainty(classic, rules):
    analysis = snl.analyze(classic, snl.Rules(**rules))
    duel, first = analysis._duel, analysis.game.win_chance[0]
    a, c = sources(duel.chain), duel.chain.to
    squares = duel.chain.chance @ (duel.visits[a] * (1 - duel.odds.T[c] - duel.odds[a]) ** 2).sum(1)
    assert squares == pytest.approx(first * (1 - first), rel=1e-9)


@pytest.mark.sweep
@pytest.mark.parametrize("rules", RULES)
def test_against_simulated_two_player_games(rules):
    analysis = snl.analyze(SMALL, snl.Rules(**rules))
    board, rng, games = analysis.board, random.Random(1), []
    odds, goal = oracles.pair_odds(board).tolist(), board.goal
    turns, takes, _ = zip(*(oracles.turn(board, square) for square in range(goal)), strict=True)
    takes = [float(sum(taken.values())) for taken in takes]
    turns = [(list(turn), np.cumsum([float(p) for p in turn.values()]).tolist()) for turn in turns]
    dice = oracles.totals(board.rules)
    near = [any(oracles.roll(board, s, total)[0] == goal for total in dice) for s in range(goal)]
    overshoots = [
        float(sum(p for total, p in dice.items() if s + total > goal))
        * (board.rules.finish != "over")
        for s in range(goal)
    ]
    for _ in range(20_000):
        mover = other = board.rules.start
        thrill, jumps, big, stuck, lows = 0, 0, 0, 0, [1, 1]
        while other != goal:
            outcomes, cumulative = turns[mover]
            to, taken = rng.choices(outcomes, cum_weights=cumulative)[0]
            before = odds[mover][other]
            change = abs(1 - odds[other][to] - before)
            thrill, jumps = thrill + 100 * change * taken, jumps + takes[mover]
            big, stuck = big + (change >= 0.1 - 1e-9), stuck + overshoots[mover]
            lows = [min(lows[1], 1 - before), min(lows[0], before)]
            mover, other = other, to
        games.append((thrill, jumps, big, lows[1] < 0.2 - 1e-9, near[mover], stuck))
    exact = np.array([analysis.thrill, *vars(analysis.drama).values()])
    errors = np.std(games, axis=0) / len(games) ** 0.5
    assert (np.abs(np.mean(games, axis=0) - exact) <= 4 * errors + 1e-12).all()


def test_a_sample_game_runs_from_even_odds_to_a_win(classic):
    game = snl.analyze(classic)._duel.sample_game(np.random.default_rng(3))
    assert game[0][0] == pytest.approx(0.5078027734609126)
    assert game[-1][0] == (len(game) - 1) % 2


@pytest.mark.parametrize("dice", ["d6", "d3", "1:1,4:3"])
def test_long_turns_keep_the_precision_asked_for(dice):
    rng, rules = np.random.default_rng(5), snl.Rules(six_again=True, dice=dice, finish="over")
    for _ in range(5):
        board = oracles.random_board(rng, 60, 6, rules)
        exact, rolls = snl.analyze(board), markov.rolls_of(rules, board.goal)
        turns, *_, thrill = markov.batch_durations(
            markov.table_of(board), rolls, 2, 1e-4, thrill=True
        )[0]
        assert turns == pytest.approx(exact.game.turns.mean, rel=1e-4)
        assert thrill == pytest.approx(exact.thrill, rel=0.3 if ":" in dice else 0.05)


def test_each_jumps_share_of_the_thrill():
    """Two jumps end on one square, so a turn's ends do not tell which it took."""
    board = snl.Board(20, {3: 12, 5: 12}, {14: 2, 19: 9})
    odds, (moves, _) = oracles.pair_odds(board), oracles.matrices(board)
    pairs, swings = np.zeros((21, 21)), dict.fromkeys(board.jumps, 0.0)
    pairs[0, 0] = 1
    visits = pairs.copy()
    while pairs.sum() > 1e-13:
        pairs = pairs.T @ moves
        pairs[:, -1] = 0
        visits += pairs
    for start, end in board.jumps.items():
        for square in range(max(start - 6, 0), start):
            swings[start] += visits[square] @ abs(1 - odds[:, end] - odds[square]) / 6
    analysis = snl.analyze(board)
    shares = {start: 100 * swing / analysis.thrill for start, swing in swings.items()}
    assert analysis.thrill_shares == pytest.approx(shares, rel=1e-5)
    rolling = snl.analyze(board, snl.Rules(six_again=True)).thrill_shares
    assert sum(rolling.values()) == pytest.approx(1) and min(rolling.values()) > 0
