"""The low-rank update against full solves."""

import numpy as np
import pytest

import snl
from objectives import Batch
from snl.markov import Neighbourhood, board_from, edited_tables, table_of
from tests import oracles


def around(board, **options):
    return Neighbourhood(board, table_of(board, as_drawn=True)[0], **options)


def random_edits(rng, board, count):
    """Lifts, lays and both. New jumps may end anywhere: on a start, a special or the goal."""
    olds = rng.permutation([*board.jumps, *[0] * count])[:count]
    taken = (board.jumps.keys() - set(olds)) | board.specials.keys()
    starts = rng.permutation([s for s in range(1, board.goal) if s not in taken])[:count]
    ends = rng.integers(1, board.goal + 1, count)
    laid = (rng.random(count) < 0.8) & (starts != ends)
    return np.column_stack([olds, starts * laid, ends * laid])


@pytest.mark.parametrize("specials", [0, 3])
def test_it_agrees_with_a_full_solve_wherever_it_answers(specials):
    rng, answered, asked = np.random.default_rng(specials), 0, 0
    for rules in oracles.all_rules():
        board = oracles.random_board(rng, int(rng.integers(16, 40)), 5, rules, specials)
        near, count = around(board, variance=True), int(rng.integers(1, 4))
        assert near.exact_mean == (not rules.three_sixes) or rules.asks
        edits = np.array([random_edits(rng, board, count) for _ in range(20 * near.exact_mean)])
        if near.exact_mean:
            mean, variance = near.moments(edits)
            known = ~np.isnan(mean)
            tables = edited_tables(table_of(board, as_drawn=True)[0], edits[known])
            full = Batch.like(board, tables)
            assert mean[known] == pytest.approx(full.mean, rel=1e-9)
            if near.exact_variance:
                assert variance[known] == pytest.approx(full.variance, rel=1e-7, abs=1e-7)
            answered, asked = answered + known.sum(), asked + len(edits)
    assert answered > asked / 3


@pytest.mark.parametrize("finish", ["exact", "over", "bounce"])
def test_every_place_for_a_jump_is_answered(classic, finish):
    board = snl.Board(100, classic.ladders, classic.snakes, rules=snl.Rules(finish=finish))
    free = [square for square in range(1, 100) if square not in board.jumps]
    edits = np.array([[[87, a, e]] for a in free for e in range(1, 101) if e != a])
    tables = edited_tables(table_of(board)[0], edits)
    moments = around(board, variance=True).moments(edits)
    assert moments == pytest.approx(np.array(snl.batch_moments(tables, board.rules)), rel=1e-10)
    assert moments[:, 77] == pytest.approx(oracles.dense_moments(board_from(board, tables[77])))


def test_traps_are_left_to_a_full_solve():
    wall = snl.Board(30, snakes=dict.fromkeys(range(20, 25), 3))
    closing, harmless = around(wall).moments(np.array([[[0, 25, 2]], [[0, 26, 2]]]))[0]
    assert np.isnan(closing) and harmless > 0
    stranded = snl.Board(30, snakes={29: 3}, rules=snl.Rules(dice="2d6"))
    edits = np.array([[[29, 0, 0]], [[0, 5, 29]], [[0, 5, 20]]])
    assert np.isnan(around(stranded).moments(edits)[0]).tolist() == [True, True, False]


def test_a_trap_that_one_change_closes_and_the_next_reopens_is_not_misjudged():
    rules = snl.Rules(dice="0,1,1,4")
    board = snl.Board(22, {1: 12, 4: 6, 5: 10, 10: 19}, {18: 4}, rules=rules)
    edits = np.array([[[0, 21, 16], [5, 16, 21], [0, 19, 8]]])
    assert np.isnan(around(board).moments(edits)).all()
