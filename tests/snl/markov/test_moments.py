import math
from fractions import Fraction

import numpy as np
import pytest

import snl
from objectives import Batch
from snl.markov import general_moments, rolls_of, window_of
from snl.markov._sweep_equations import equations_of
from snl.markov._sweep_rolls import roll_moments
from snl.markov._sweep_unknowns import Moments
from snl.markov._sweep_window import window_moments
from tests import oracles
from tests.known import BOARDS, gauntlet
from tests.oracles import table_of


def test_every_combination_of_rules_equals_the_dense_solve():
    rng, unwinnable = np.random.default_rng(1), 0
    for rules in oracles.all_rules():
        board = oracles.random_board(rng, int(rng.integers(6, 22)), int(rng.integers(9)), rules)
        expected = oracles.dense_moments(board)
        mean, variance = snl.batch_moments([table_of(board)], rules)
        if board.question_squares:
            mean, variance = (batch := Batch.like(board, [table_of(board)])).mean, batch.variance
        assert (mean[0], variance[0]) == pytest.approx(expected, rel=1e-9, abs=1e-12), board
        unwinnable += expected[0] == math.inf
    assert 10 < unwinnable < 150


def share_that_agrees(swept, expected, about=""):
    """The others were left to the general solver."""
    done = ~np.isnan(swept.mean)
    sure = (done & (swept.mean < np.inf))[:, None] & (expected.turns_left < np.inf)
    for ours, theirs, where in zip(swept, expected, (done, done, sure), strict=True):
        np.testing.assert_allclose(ours[where], theirs[where], 1e-9, 1e-10, err_msg=about)
    return done.mean()


@pytest.mark.parametrize("finish", ["exact", "over", "bounce"])
@pytest.mark.parametrize(("goal", "faces"), [(2, 2), (7, 6), (63, 3), (64, 6), (100, 6), (130, 20)])
def test_the_sweep_equals_the_general_solver(finish, goal, faces):
    """On batches that span several groups, with every number of unknowns mixed together."""
    rng = np.random.default_rng(goal)
    tables = np.tile(np.arange(goal + 1), (700, 1))
    jumps = rng.random(tables.shape) < rng.random((700, 1)) * 0.5
    jumps[:, [0, -1]] = False
    tables[jumps] = rng.integers(1, goal + 1, jumps.sum())
    rolls = rolls_of(snl.Rules(finish=finish, dice=f"d{faces}", start=goal % 2), goal)
    swept = Moments(*np.empty((2, 700)), np.zeros(tables.shape))
    window_moments(tables, rolls, window_of(rolls), swept)
    assert share_that_agrees(swept, general_moments(tables, rolls)) > 0.9


@pytest.mark.parametrize(
    "specials", [{}, {3: "miss", 8: "miss"}, {1: "again", 4: "miss", 9: "again"}]
)
def test_the_sweep_of_single_rolls_equals_the_general_solver(specials):
    rng, shares, unwinnable = np.random.default_rng(3), [], 0
    for rules in oracles.all_rules():
        goal = int(rng.integers(10, 40))
        rolls = rolls_of(rules, goal, specials, range(2, goal, 1 + goal % 3))
        if rules.chain or not equations_of(rolls):
            continue
        tables = np.tile(np.arange(goal + 1), (19, 1))
        jumps = rng.random(tables.shape) < rng.random((19, 1)) * 0.4
        jumps[:, [0, goal, *specials]] = False
        tables[jumps] = rng.integers(1, goal + 1, jumps.sum())
        swept = Moments(*np.empty((2, 19)), np.zeros(tables.shape))
        roll_moments(tables, equations_of(rolls), swept)
        shares.append(share_that_agrees(swept, general_moments(tables, rolls), str(rules)))
        unwinnable += np.isinf(swept.mean).sum()
    assert len(shares) >= 120
    assert np.mean(shares) > 0.9
    assert unwinnable > 50


def test_a_stuck_square_counts_however_unlikely_it_is_to_be_reached():
    """Only a run of 300 threes gets past the ladders to the goal, and none leaves square 900."""
    table = np.full(902, 901)
    table[::3] = np.arange(0, 902, 3)
    assert snl.batch_moments([table], snl.Rules(dice="2:99,3:1"))[0] == math.inf


@pytest.mark.parametrize(
    "rules", [{}, {"finish": "over", "dice": "d30"}, {"three_sixes": "cancel"}]
)
def test_exact_fractions(rules):
    board = snl.Board(12, {2: 7, 5: 11}, {9: 3, 10: 5}, rules=snl.Rules(**rules))
    mean, variance = snl.batch_moments([table_of(board)], board.rules)
    expected = [float(figure) for figure in oracles.fraction_moments(board)]
    assert [mean[0], variance[0]] == pytest.approx(expected, rel=1e-13)


@pytest.mark.parametrize("gates", [3, 6, 15, 100])
def test_very_long_games_keep_their_digits(gates):
    """The wait for a run of n sixes has a textbook mean and variance."""
    board, p = gauntlet(gates), Fraction(1, 6)
    run = (1 - p) * p**gates
    expected = (1 - p**gates) / run, 1 / run**2 - (2 * gates + 1) / run - p / (1 - p) ** 2
    mean, variance = snl.batch_moments([table_of(board)], board.rules)
    assert (mean[0], variance[0]) == pytest.approx(tuple(map(float, expected)), rel=1e-11)


def test_traps_count_only_when_they_can_be_reached():
    tables = [table_of(BOARDS[name]) for name in ("wall", "wall-behind-ladders")]
    assert snl.batch_moments(tables)[0] == pytest.approx([math.inf, 7])


def test_threads_types_and_strides_change_nothing():
    rng = np.random.default_rng(2)
    tables = np.tile(np.arange(51), (999, 1))
    tables[:, 5:45:6] = rng.integers(1, 51, (999, 7))
    expected = snl.batch_moments(tables)
    frozen = tables.copy()
    frozen.flags.writeable = False
    for same in (tables.astype(np.uint8), np.asfortranarray(tables), tables.tolist(), frozen):
        np.testing.assert_allclose(snl.batch_moments(same, threads=3), expected, rtol=1e-12)
    assert snl.batch_moments(tables[:0])[0].shape == (0,)


@pytest.mark.parametrize("rules", [{}, {"dice": "2d6"}, {"chain": True}])
@pytest.mark.parametrize(
    ("square", "end"), [(3, 21), (3, -1), (3, 0), (0, 4), (20, 2), (19, 2**40)]
)
def test_invalid_tables_are_named(rules, square, end):
    tables = np.tile(np.arange(21), (300, 1))
    tables[277, square] = end
    with pytest.raises(snl.InputError, match=rf"tables\[277, {square}\] is {end}"):
        snl.batch_moments(tables, snl.Rules(**rules))


@pytest.mark.parametrize("tables", [[0, 1, 2], [[0.0, 1.0, 2.0]], [[0, 1]], [[0, 1, 2], [0]], "no"])
def test_malformed_tables(tables):
    with pytest.raises(snl.InputError):
        snl.batch_moments(tables)


@pytest.mark.parametrize("table", [[0, 2, 1, 3, 4], [0, 2, 3, 1, 4]])
def test_a_cycle_is_an_error_only_when_jumps_chain(table):
    assert np.isfinite(snl.batch_moments([table])[0]).all()
    with pytest.raises(snl.InputError, match="cycle"):
        snl.batch_moments([table], snl.Rules(chain=True))
