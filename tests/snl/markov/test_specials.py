"""Special squares, dice by their faces, playing on and questions, crossed with every other rule."""

import math
from dataclasses import replace

import numpy as np
import pytest

import snl
from objectives import Batch
from tests import oracles


def boards():
    rng = np.random.default_rng(11)
    for rules in oracles.all_rules():
        squares, jumps, specials = rng.integers((8, 0, 1), (17, 5, 6)).tolist()
        yield oracles.random_board(rng, squares, jumps, rules, specials)


BOARDS = list(boards())


def plain_thrill(moves, jumped, start, goal):
    """On the chain of pairs of states."""
    odds, pairs, thrill = np.full(moves.shape, 0.5), np.zeros(moves.shape), 0
    for _ in range(1000):
        odds = moves @ (1 - odds.T)
        odds[:, goal] = 0
    pairs[start, start] = 1
    swings = np.einsum("ac,abc->ab", jumped, np.abs(1 - odds[None] - odds[:, :, None]))
    for _ in range(1000):
        thrill += 100 * (pairs * swings).sum()
        pairs = pairs.T @ moves
        pairs[:, goal] = 0
    return thrill


@pytest.mark.slow
def test_the_moments_are_those_of_exact_fractions():
    winnable = 0
    for board in BOARDS:
        length = snl.analyze(board).length
        if oracles.dense_moments(board)[0] == math.inf:
            assert length.mean == math.inf, board
            continue
        expected = tuple(map(float, oracles.fraction_moments(board)))
        assert (length.mean, length.variance) == pytest.approx(expected, rel=1e-11, abs=1e-11), (
            board
        )
        winnable += 1
    assert 250 < winnable < len(BOARDS)


@pytest.mark.parametrize("board", [b for b in BOARDS[::5] if oracles.dense_moments(b)[0] < 30])
def test_every_figure_against_the_plain_matrix(board):
    analysis, start, goal = snl.analyze(board, players=3, after=3), board.rules.start, board.goal
    (moves, jumped), live = (
        oracles.matrices(board),
        oracles.reachable(board, oracles.matrices(board)[0]),
    )
    np.testing.assert_allclose(analysis.transition_matrix()[live], moves[live], atol=1e-14)

    visits = np.linalg.inv(np.eye(len(live)) - moves[np.ix_(live, live)])
    rows = live - (live > goal)
    np.testing.assert_allclose(analysis.fundamental_matrix()[np.ix_(rows, rows)], visits, atol=1e-9)
    np.testing.assert_allclose(
        analysis.turns_left[live[live < goal]], visits.sum(axis=1)[live < goal]
    )
    taken = dict.fromkeys(("ladder", "snake", "forward", "back"), 0)
    for jump in analysis.jumps:
        each = [float(oracles.turn(board, state)[1][jump.start]) for state in live.tolist()]
        assert jump.taken == pytest.approx(visits[live == start][0] @ each, abs=1e-12)
        taken[jump.kind] += jump.taken

    where = [np.eye(len(moves))[start]]
    for _ in range(1500):
        where.append(where[-1] @ moves)
    after, chances = where[3][: goal + 1].copy(), np.diff(np.array(where)[:, goal], prepend=0)
    after[list(oracles.waiting_states(board))] += where[3][goal + 1 :]
    np.testing.assert_allclose(analysis.after, after, atol=1e-14)
    np.testing.assert_allclose(analysis.distribution(1500), chances, atol=1e-12)
    assert analysis.length.min == np.flatnonzero(chances)[0]
    assert analysis.length.min_probability == pytest.approx(chances[analysis.length.min])
    assert analysis.length.max in (None, np.flatnonzero(chances)[-1])
    assert analysis.thrill == pytest.approx(plain_thrill(moves, jumped, start, goal), abs=1e-4)
    if board.rules.until == "everyone":
        done = np.convolve(np.convolve(chances, chances), chances).cumsum()
        turns = analysis.game.turns
        assert (turns.p5, turns.median, turns.p95) == tuple(
            np.searchsorted(done, [0.05 - 1e-12, 0.5 - 1e-12, 0.95 - 1e-12])
        )
        untimed = snl.analyze(analysis.board, seconds_per_question=0)
        assert untimed.finished_within(2) == pytest.approx(done[12], abs=1e-8)
        asked = [float(oracles.turn(board, state)[2]) for state in live.tolist()]
        assert analysis.game.questions == pytest.approx(3 * visits[live == start][0] @ asked)

    batch = Batch.like(analysis.board, [oracles.table_of(board)])
    assert batch.minutes == pytest.approx([analysis.game.minutes])
    assert batch.p95_minutes == pytest.approx([analysis.game.p95_minutes])
    assert batch.thrill == pytest.approx([analysis.thrill], rel=0.3, abs=1e-3)
    assert batch.ladders_taken == pytest.approx([taken["ladder"]], abs=1e-12)
    assert batch.snakes_taken == pytest.approx([taken["snake"]], abs=1e-12)


def test_a_loop_within_a_turn_leaves_a_longest_game():
    board = snl.Board(10, snakes={7: 6}, specials={6: "again"}, rules=snl.Rules(finish="over"))
    assert snl.analyze(board).length.max == 8  # To 1, 2, 3, 4, 5, then by 6 to 8, and 9 and 10.


def test_a_turn_that_can_never_end_is_a_trap():
    rules = snl.Rules(dice="1,2")
    board = snl.Board(12, {1: 9}, {6: 5, 7: 5}, specials={5: "again"}, rules=rules)
    analysis = snl.analyze(board)
    assert not analysis.winnable
    assert "stuck below the snakes on 6 to 7" in analysis.notes[0]
    assert analysis.length.min == 3


@pytest.mark.parametrize("use", [snl.analyze, snl.simulate])
def test_a_die_that_all_but_always_rolls_again_is_refused(use):
    board = snl.Board(12, snakes={10: 2}, rules=snl.Rules(dice="1:0.0001,2", six_again=True))
    with pytest.raises(snl.InputError, match="more than 90 times in 100"):
        use(board).to_dict()


@pytest.mark.parametrize(
    "rules",
    [{"dice": "1:1,2:9", "six_again": True}, {"dice": "1:1,2:999", "three_sixes": "cancel"}],
)
def test_the_longest_turns_that_are_allowed_have_the_right_figures(rules):
    board = snl.Board(12, snakes={10: 2}, rules=snl.Rules(**rules))
    analysis = snl.analyze(board)
    assert analysis.length.mean == pytest.approx(oracles.dense_moments(board)[0], rel=1e-9)
    assert Batch([oracles.table_of(board)], board.rules).minutes[0] == pytest.approx(
        analysis.game.minutes, rel=1e-8
    )


def test_a_loop_of_roll_again_squares_is_refused_if_it_outlasts_the_limit():
    board = snl.Board(12, snakes={7: 5}, specials={5: "again"}, rules=snl.Rules(dice="1:1,2:9999"))
    with pytest.raises(snl.InputError, match="5,000 rolls"):
        snl.analyze(board).to_dict()
    milder = replace(board, rules=snl.Rules(dice="1:1,2:99"))
    assert snl.analyze(milder).length.mean == pytest.approx(oracles.dense_moments(milder)[0])


def test_a_trap_is_named_by_its_squares():
    (note,) = snl.analyze(snl.Board(13, specials={12: "miss"}), snl.Rules(dice="0,2,3")).notes
    assert "stuck on square 12, because 0,2,3 cannot move by less than 2" in note


def test_entering_on_a_blank_face():
    board = snl.Board(5, rules=snl.Rules(dice="0,1,2", enter_on=0))
    assert snl.analyze(board).length.mean == pytest.approx(oracles.dense_moments(board)[0])
    assert snl.simulate(board, games=5_000, seed=1).agrees


@pytest.mark.slow
def test_a_sum_past_the_horizon_keeps_its_mean_and_says_what_is_left_out():
    rules = snl.Rules(dice="0:1000,1:1", until="everyone")
    analysis = snl.analyze(snl.Board(30), rules, players=100)
    assert analysis.game.turns.mean == pytest.approx(100 * 30 * 1001)
    assert analysis.game.turns.p95 is None
    assert "past_horizon" in [note.kind for note in analysis.notes]
