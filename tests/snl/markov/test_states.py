"""A chain whose states are more than squares: on some squares, a token must wait out a turn."""

from collections import defaultdict
from functools import partial

import numpy as np
import pytest

import snl
from snl.markov import batch_durations, estimate_thrill, moments_of, rolls_of
from tests import oracles

WAITS = frozenset({1, 4, 7, 8, 12})
BOARD = snl.Board(14, {3: 7, 5: 11}, {9: 4, 13: 6})
RULES = [rules for rules in list(oracles.all_rules())[::5] if rules.dice != "2d3"]


def plain_matrices(board):
    """One turn, its part that jumps, and the landings on each start. Waiting states come last."""
    waiting = {square: board.goal + 1 + n for n, square in enumerate(sorted(WAITS))}
    rules, dice, size = board.rules, oracles.totals(board.rules), board.goal + 1 + len(WAITS)
    (moves, jumped), taken = np.zeros((2, size, size)), defaultdict(lambda: np.zeros(size))

    def play(origin, square, chance, took, sixes):
        for total, p in dice.items():
            six, p = rules.six_again and total == max(dice), chance * float(p)
            to, more = oracles.roll(board, square, total)
            moved = (
                bool(more) or oracles.roll(snl.Board(14, rules=rules), square, total)[0] != square
            )
            moved |= rules.finish == "bounce" and square + total > board.goal
            if six and rules.three_sixes and sixes == 2:
                to, more = rules.start if rules.three_sixes == "restart" else origin, ()
            elif moved and to in WAITS:
                to = waiting[to]
            elif six and to != board.goal and p > 1e-18:
                play(origin, to, p, took + more, sixes + 1)
                continue
            moves[origin, to] += p
            jumped[origin, to] += p * bool(took + more)
            for start in took + more:
                taken[start][origin] += p

    for square in range(board.goal):
        play(square, square, 1.0, (), 0)
    moves[board.goal, board.goal] = moves[list(waiting.values()), list(waiting)] = 1
    return moves, jumped, taken


def plain_thrill(moves, jumped, start, goal):
    """On the chain of pairs of states."""
    odds, pairs, thrill = np.full(moves.shape, 0.5), np.zeros(moves.shape), 0
    for _ in range(3000):
        odds = moves @ (1 - odds.T)
        odds[:, goal] = 0
    pairs[start, start] = 1
    swings = np.einsum("ac,abc->ab", jumped, np.abs(1 - odds[None] - odds[:, :, None]))
    for _ in range(3000):
        thrill += 100 * (pairs * swings).sum()
        pairs = pairs.T @ moves
        pairs[:, goal] = 0
    return thrill


@pytest.mark.parametrize("rules", RULES, ids=repr)
def test_every_figure_against_the_plain_matrix(rules, monkeypatch):
    monkeypatch.setattr("snl.markov.exact._solved.rolls_of", partial(rolls_of, waits=WAITS))
    analysis = snl.analyze(BOARD, rules, after=3)
    (moves, jumped, taken), start, goal = plain_matrices(analysis.board), rules.start, BOARD.goal
    np.testing.assert_allclose(analysis.transition_matrix(), moves, atol=1e-15)

    inner = np.delete(np.delete(moves, goal, 0), goal, 1)
    visits = np.linalg.inv(np.eye(len(inner)) - inner)
    np.testing.assert_allclose(analysis.fundamental_matrix(), visits, atol=1e-10)
    np.testing.assert_allclose(analysis.turns_left, [*visits.sum(axis=1)[:goal], 0])
    for jump in analysis.jumps:
        assert jump.taken == pytest.approx(visits[start] @ np.delete(taken[jump.start], goal))

    where = np.array([np.linalg.matrix_power(moves, turns)[start] for turns in range(60)])
    after, chances = where[3, : goal + 1].copy(), np.diff(where[:, goal], prepend=0)
    after[sorted(WAITS)] += where[3, goal + 1 :]
    np.testing.assert_allclose(analysis.after, after, atol=1e-14)
    np.testing.assert_allclose(analysis.distribution(59), chances, atol=1e-12)
    assert analysis.length.min == np.flatnonzero(chances)[0]
    assert analysis.length.min_probability == pytest.approx(chances[analysis.length.min])
    assert analysis.thrill == pytest.approx(plain_thrill(moves, jumped, start, goal))
    assert 0 < analysis.drama.close_finish < 1

    rolls, tables = rolls_of(rules, goal, WAITS), oracles.table_of(BOARD)[None]
    mean, _ = moments_of(tables, rolls, 1)
    assert mean == pytest.approx([visits[start].sum()])
    assert batch_durations(tables, rolls, mean, 2, 1e-9)[0, 0] == pytest.approx(
        analysis.game.turns.mean
    )
    assert estimate_thrill(tables, rolls) == pytest.approx([analysis.thrill], rel=0.05)


def test_a_trap_is_named_by_its_squares(monkeypatch):
    monkeypatch.setattr("snl.markov.exact._solved.rolls_of", partial(rolls_of, waits=WAITS))
    (note,) = snl.analyze(snl.Board(13), snl.Rules(dice="2d3")).notes
    assert "stuck on square 12, because" in note
