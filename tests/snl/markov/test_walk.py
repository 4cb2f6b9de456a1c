import numpy as np
import pytest

import snl
from objectives import Batch
from optimizer.layouts import Layout, Moves
from snl.markov import board_from, rolls_of
from snl.markov._walk import walk
from tests import oracles
from tests.known import BOARDS
from tests.oracles import table_of

RULES = [
    {},
    {"finish": "over", "start": 1},
    {"finish": "bounce"},
    {"dice": "d3", "chain": True},
    {"dice": "d12", "finish": "bounce"},
]
HOUSE_RULES = [
    {"enter_on": 6},
    {"dice": "2d6", "finish": "bounce"},
    {"dice": "1:1,4:2,6:1"},
    {"dice": "0:1,1:3,2:1,5:2", "finish": "bounce", "chain": True},
    {"six_again": True},
    {"six_again": True, "dice": "2d4", "finish": "over", "enter_on": 8},
    {"three_sixes": "restart", "start": 1},
    {"three_sixes": "cancel", "finish": "bounce"},
]


def figures_of(tables, rules=None, specials=None):
    rolls = rolls_of(rules or snl.Rules(), len(tables[0]) - 1, specials)
    return walk(np.array(tables), rolls, 2, 3e-5, 0.05, thrill=True)


def family(size, parents, each):
    rng = np.random.default_rng(2)
    moves, seeds = Moves(Layout.of(size), rng), rng.integers(2**64, size=parents, dtype=np.uint64)
    return moves.children(np.array([moves.first() for _ in seeds]), each, seeds)


@pytest.mark.parametrize(
    ("players", "changes"), [*enumerate(RULES, 1), *enumerate(HOUSE_RULES, 1)], ids=repr
)
def test_a_search_batch_agrees_with_the_exact_figures(players, changes):
    rng, rules = np.random.default_rng(5), snl.Rules(**changes)
    boards = [oracles.random_board(rng, 47, 9, rules) for _ in range(40)]
    boards = [board for board in boards if board.goal == 48]
    model = Batch.played_as(snl.Board(48, rules=rules, players=players), 3e-5)
    batch, errors = model.with_tables(np.array([table_of(board) for board in boards])), []
    assert batch.thrill_gives_durations
    for row, board in enumerate(boards):
        exact = snl.analyze(board, players=players)
        if not exact.winnable:
            assert (batch.thrill[row], batch.minutes[row]) == (0, np.inf)
            continue
        errors.append(abs(batch.thrill[row] / exact.thrill - 1))
        two = exact.game_for(2).turns
        assert batch.minutes[row] == pytest.approx(exact.game.minutes, rel=5e-5)
        assert batch.p95_minutes[row] == pytest.approx(exact.game.p95_minutes)
        assert batch.tail[row] == pytest.approx(two.p95 / two.mean, rel=5e-5)
    usual, worst = (0.02, 0.06) if rules.six_again else (0.005, 0.03)
    assert np.median(errors) < usual and max(errors) < worst


@pytest.mark.slow
@pytest.mark.parametrize("specials", [0, 4])
def test_it_agrees_with_the_exact_figures_under_every_rule_and_on_any_size(specials):
    rng, errors = np.random.default_rng(8), []
    for rules in oracles.all_rules():
        board = oracles.random_board(rng, int(rng.integers(16, 40)), 4, rules, specials)
        exact, tables = snl.analyze(board), np.array([table_of(board)])
        for precision in (1e-9, 3e-5):
            batch = Batch.played_as(board, precision).with_tables(tables)
            assert batch.minutes == pytest.approx(exact.game.minutes or np.inf, rel=3 * precision)
        if exact.thrill:
            errors.append(abs(batch.thrill[0] / exact.thrill - 1))
    assert (
        len(errors) > 200
        and np.median(errors) < 0.01
        and max(errors) < (0.25 if specials else 0.15)
    )


@pytest.mark.parametrize(("six_again", "error"), [(False, 0.01), (True, 0.02)])
@pytest.mark.parametrize("size", ["6x6", "10x10", "15x15"])
def test_thrill_is_close_on_tidy_boards(size, six_again, error):
    tables = family(size, 6, 1)
    blank = snl.Board(tables.shape[1] - 1, rules=snl.Rules(six_again=six_again))
    exact = [snl.analyze(board_from(blank, table)).thrill for table in tables]
    assert figures_of(tables, blank.rules)[:, -1] == pytest.approx(exact, rel=error)


@pytest.mark.parametrize("specials", [{}, {1: "again", 63: "miss"}], ids=["plain", "specials"])
@pytest.mark.parametrize(
    "changes", [{}, {"six_again": True, "finish": "bounce"}, {"three_sixes": "cancel"}], ids=repr
)
def test_a_boards_figures_do_not_depend_on_its_neighbours(changes, specials):
    tables, rules = family("8x8", 5, 7), snl.Rules(**changes)
    tables[:, list(specials)] = list(specials)
    alone = np.vstack([figures_of([table], rules, specials) for table in tables])
    assert (figures_of(tables, rules, specials) == alone).all()
    assert (figures_of(tables[::-1], rules, specials) == alone[::-1]).all()


def test_walls_and_very_long_games_are_left_to_the_exact_method():
    slow = snl.Board(100, snakes={s: 1 for s in range(10, 90) if s % 6})
    wall = snl.Board(100, snakes={s: s - 20 for s in range(50, 56)})
    tables = np.array([table_of(board) for board in (wall, BOARDS["classic"], slow)])
    assert np.isnan(figures_of(tables)).any(axis=1).tolist() == [True, False, True]
    batch = Batch.played_as(snl.Board(), 1e-4).with_tables(tables)
    assert batch.thrill[0] == 0 and batch.minutes[0] == np.inf
    assert batch.minutes[2] == pytest.approx(snl.analyze(slow).game.minutes, rel=1e-4)


@pytest.mark.parametrize("until", ["winner", "everyone"])
def test_a_game_that_outlasts_the_walk_still_has_its_figures(until):
    board = snl.Board(
        40, snakes={s: 1 for s in range(8, 30) if s % 6}, rules=snl.Rules(until=until)
    )
    exact, batch = snl.analyze(board), Batch([table_of(board)], board.rules)
    assert 3_000 < exact.length.mean < 20_000
    assert batch.minutes == pytest.approx([exact.game.minutes], rel=1e-8)
    assert batch.p95_minutes == pytest.approx(
        [exact.game.p95_minutes], rel=0.2 * (until != "winner")
    )
    assert batch.thrill == pytest.approx([exact.thrill], rel=0.03)


def test_turns_that_outlast_the_passes_are_left_to_the_exact_method():
    """Only a one from 6 gets out of the loop on 5 and 6."""
    specials, rules = {5: "again", 6: "again"}, snl.Rules(dice="1:1,3:9", finish="over")
    board = snl.Board(14, snakes={8: 5, 9: 5}, specials=specials, rules=rules)
    assert np.isnan(figures_of([table_of(board)], board.rules, specials)[0, 0])
    exact, batch = snl.analyze(board), Batch([table_of(board)], board.rules, specials=specials)
    assert (*batch.minutes, *batch.thrill) == pytest.approx((exact.game.minutes, exact.thrill))
