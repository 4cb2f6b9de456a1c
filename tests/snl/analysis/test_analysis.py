import json
import math
from dataclasses import replace

import numpy as np
import pytest

import snl
from tests import oracles
from tests.known import BOARDS, gauntlet
from tests.refusals import refused


def winnable_boards(every):
    rng = np.random.default_rng(every)
    for rules in list(oracles.all_rules())[::every]:
        board = oracles.random_board(rng, int(rng.integers(8, 20)), int(rng.integers(1, 7)), rules)
        if oracles.dense_moments(board)[0] < 60:
            yield board


@pytest.mark.parametrize("board", list(winnable_boards(8)))
def test_against_powers_of_the_plain_matrix(board):
    analysis, start = snl.analyze(board, players=3, after=4), board.rules.start
    moves, _ = oracles.matrices(board)
    np.testing.assert_allclose(analysis.transition_matrix(), moves, atol=1e-15)
    where = [np.eye(board.goal + 1)[start]]
    for _ in range(3000):
        where.append(where[-1] @ moves)
    done = np.array(where)[:, -1]
    chances = np.diff(done, prepend=0)
    np.testing.assert_allclose(analysis.after, where[4], atol=1e-14)
    np.testing.assert_allclose(analysis.distribution(3000), chances, atol=1e-12)
    assert analysis.distribution().sum() == pytest.approx(1, abs=1e-11)

    length = analysis.length
    assert length.min == np.flatnonzero(chances)[0]
    assert length.min_probability == pytest.approx(chances[length.min], rel=1e-9)
    assert length.p95 == np.argmax(done >= 0.95 - 1e-12)
    assert chances[length.mode] == pytest.approx(chances.max())
    second_wins = chances[1:] * (1 - done[1:]) * (1 - done[:-1])
    assert analysis.game.win_chance[1] == pytest.approx(second_wins.sum())
    assert sum(analysis.game.win_chance) == pytest.approx(1)

    squares = {start}
    for total in length.min_rolls:
        squares = {
            oracles.roll(board, s, total, right)[0] for s in squares for right in (True, False)
        }
    assert board.goal in squares


@pytest.mark.parametrize("board", list(winnable_boards(11)))
def test_each_jump(board):
    analysis, start = snl.analyze(board), board.rules.start
    visits = analysis.fundamental_matrix()[start]
    assert visits.sum() == pytest.approx(analysis.turns_left[start])
    turns = [oracles.turn(board, square) for square in range(board.goal)]
    for jump in analysis.jumps:
        each = [float(taken[jump.start]) for _, taken, _ in turns]
        assert jump.taken == pytest.approx(visits @ each, abs=1e-12)
        without = board.with_jumps(board.jumps.items() - {(jump.start, jump.end)})
        assert analysis.length.mean + jump.removal == pytest.approx(
            oracles.dense_moments(without)[0]
        )


def test_the_fundamental_matrix_is_the_inverse(classic):
    analysis = snl.analyze(classic)
    inverse = np.linalg.inv(np.eye(100) - oracles.matrices(classic)[0][:-1, :-1])
    np.testing.assert_allclose(analysis.fundamental_matrix(), inverse, atol=1e-12)
    np.testing.assert_allclose(analysis.turns_left, [*inverse.sum(axis=1), 0])


def test_a_board_remembers_how_it_is_played(classic):
    board = replace(classic, rules=snl.Rules(finish="over"), players=4, seconds_per_turn=30)
    assert snl.analyze(board).game.minutes == pytest.approx(69.06151238491184 / 2)
    assert snl.analyze(board, snl.Rules(), players=1).game.turns.mean == pytest.approx(
        39.5983656402
    )


def test_finished_within_brackets_the_95th_percentile(classic):
    analysis = snl.analyze(classic)
    assert analysis.finished_within(17.4) < 0.95 <= analysis.finished_within(17.5)


def test_a_board_of_two_squares():
    length = snl.analyze(snl.Board(2, {1: 2}), snl.Rules(finish="over")).length
    assert (length.mean, length.variance, length.max, length.p95) == pytest.approx((1, 0, 1, 1))
    assert snl.analyze(snl.Board(2), snl.Rules(dice="d20")).length.mean == pytest.approx(20)


@pytest.mark.parametrize(
    ("board", "rules", "words"),
    [
        (BOARDS["wall"], {}, "snakes on 14 to 19, which no roll passes"),
        (BOARDS["classic"], {"dice": "2d6"}, r"square 99.*--finish bounce"),
        (BOARDS["trivial"], {"dice": "3d6"}, "squares 98 to 99"),
        (snl.Board(2), {"dice": "3d6"}, "square 0"),
    ],
)
def test_an_unwinnable_board_says_where(board, rules, words):
    analysis = snl.analyze(board, snl.Rules(**rules), after=3)
    data = json.loads(json.dumps(analysis.to_dict(), allow_nan=False))
    assert (data["winnable"], data["length"]["mean"], data["thrill"]) == (False, None, None)
    assert sum(data["after"]) == pytest.approx(1)
    with refused(match=words):
        analysis.distribution()


def test_a_board_that_takes_a_trillion_turns():
    analysis = snl.analyze(gauntlet(15))
    mean = (6**16 - 6) / 5
    assert analysis.length.mean == pytest.approx(mean, rel=1e-12)
    assert analysis.game.turns.mean == pytest.approx(mean, rel=1e-9)  # Two, each half the wait.
    assert (analysis.length.min, analysis.length.median, analysis.thrill) == (15, None, None)
    assert "horizon of 1,000,000 turns" in " ".join(analysis.notes)


def test_a_board_beyond_the_arithmetic_is_flagged():
    data = snl.analyze(gauntlet(420)).to_dict()
    assert (data["winnable"], data["length"]["mean"], data["length"]["min"]) == (True, None, 420)
    assert "beyond the arithmetic" in data["notes"][0]


def test_ten_thousand_squares(classic):
    jumps = [(a + n, b + n) for n in range(0, 10_000, 100) for a, b in classic.jumps.items()]
    analysis = snl.analyze(snl.Board(10_000).with_jumps(jumps))
    chances = analysis.distribution()
    assert chances @ np.arange(len(chances)) == pytest.approx(analysis.length.mean, rel=1e-9)
    assert analysis.thrill is None
    assert math.isclose(sum(analysis.game.win_chance), 1)
