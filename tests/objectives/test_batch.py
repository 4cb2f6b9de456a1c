import math

import numpy as np
import pytest

import snl
from objectives import Batch, Steady, Target, Thrill, exact_tail, tail_excess
from tests import oracles
from tests.known import BOARDS
from tests.oracles import table_of

HUNDREDS = [board for board in BOARDS.values() if board.goal == 100 and not board.specials]


@pytest.mark.parametrize("rules", list(oracles.all_rules())[::11], ids=repr)
def test_a_batch_agrees_with_the_exact_figures(rules):
    rng = np.random.default_rng(4)
    boards = [oracles.random_board(rng, 47, 9, rules) for _ in range(10)]
    boards = [board for board in boards if board.goal == 48]
    players = 1 + len(repr(rules)) % 4
    play = {"players": players, "seconds_per_turn": 7, "seconds_per_question": 25}
    batch = Batch(list(map(table_of, boards)), rules, question_squares=boards[0].labels, **play)
    for row, board in enumerate(boards):
        exact = snl.analyze(board, **play)
        if not exact.winnable:
            assert (batch.minutes[row], batch.tail[row], batch.thrill[row]) == (
                math.inf,
                math.inf,
                0,
            )
            assert (batch.p5_minutes[row], batch.win_chance[row].any()) == (math.inf, False)
            continue
        assert batch.sd[row] == pytest.approx(exact.length.sd, rel=1e-9)
        assert batch.minutes[row] == pytest.approx(exact.game.minutes, rel=1e-9)
        assert batch.p95_minutes[row] == pytest.approx(exact.game.p95_minutes)
        assert batch.p5_minutes[row] == pytest.approx(exact.game.p5_minutes)
        assert batch.win_chance[row] == pytest.approx(exact.game.win_chance, abs=1e-8)
        assert batch.tail[row] == pytest.approx(exact_tail(exact))
        assert batch.thrill[row] == pytest.approx(
            exact.thrill, rel=0.06 if rules.six_again else 0.02
        )


def test_the_thrill_estimate_on_known_boards():
    exact = [snl.analyze(board).thrill for board in HUNDREDS]
    assert Batch([table_of(board) for board in HUNDREDS]).thrill == pytest.approx(exact, rel=0.006)


def test_figures_are_computed_on_demand_and_kept_by_a_part():
    batch = Batch([table_of(board) for board in HUNDREDS])
    part = batch[batch.mean < 39.5]
    assert list(part._known) == ["moments"]
    assert part.minutes == pytest.approx(batch.minutes[batch.mean < 39.5])
    assert len(batch[0]) == 1
    assert len(batch[:0].thrill) == 0


def test_the_tail_limit_is_decided_as_by_the_exact_figures():
    batch = Batch([table_of(board) for board in HUNDREDS])
    for limit in (1.5, 1.99, 2, 2.03):
        within = [exact_tail(snl.analyze(board)) <= limit for board in HUNDREDS]
        assert list(tail_excess(batch, limit) == 0) == within


def test_objectives_rank_known_boards():
    batch = Batch([table_of(BOARDS[name]) for name in ("trivial", "classic", "thrilling")])
    assert Steady().score(batch).argmax() == 0
    assert list(Thrill().score(batch).argsort()) == [0, 1, 2]
    assert Thrill(steadiness=1).score(batch).argmax() == 0


@pytest.mark.parametrize(
    ("target", "met"),
    [
        (Target(minutes=8.75), True),
        (Target(minutes=8.9), False),
        (Target(minutes=8.9, tolerance="2%"), True),
        (Target(length=39.6, tolerance=0.002), True),
        (Target(length=39.6, tolerance="0.001"), False),
        (Target(length=39.6, sd=25.5), True),
        (Target(length=39.6, sd=25), False),
        (Target(max_minutes=17.5), True),
        (Target(max_minutes=17.49), False),
    ],
)
def test_a_target_judges_a_batch_as_it_does_the_exact_figures(classic, target, met):
    assert target.met_by(snl.analyze(classic)) == met
    assert (target.miss(Batch([table_of(classic)]))[0] == 0) == met


def test_no_target_is_met_by_an_unwinnable_board():
    assert not Target().met_by(snl.analyze(BOARDS["wall"]))
    assert Target().miss(Batch([table_of(BOARDS["wall"])]))[0] == math.inf
