import math
from dataclasses import replace

import numpy as np
import pytest

import snl
from objectives import Batch
from tests.known import BOARDS, CASES
from tests.oracles import table_of


def close(value):
    return pytest.approx(value, rel=1e-9, abs=0)


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['board']} {case['rules']}")
def test_known_case(case):
    board = replace(BOARDS[case["board"]], rules=snl.Rules(**case["rules"]))
    analysis, batch = snl.analyze(board), Batch.like(board, [table_of(board)])
    mean, variance = batch.mean, batch.variance
    assert analysis.winnable == case.get("winnable", True)
    if not analysis.winnable:
        assert analysis.length.mean == mean[0] == variance[0] == math.inf
        assert analysis.to_dict()["length"]["mean"] is None
        return
    for name, expected in case["length"].items():
        assert getattr(analysis.length, name) == close(expected), name
    assert (mean[0], variance[0]) == close((case["length"]["mean"], case["length"]["variance"]))
    for players, key in ((2, "two_players"), (4, "four_players")):
        game = snl.analyze(board, players=players).game
        assert vars(game.turns) == close(case[key]["turns"])
        assert game.win_chance == close(case[key]["win_chance"])
        assert game.questions == close(case[key].get("questions", 0))
        assert game.minutes == close((game.turns.mean + game.questions) / 6)
        assert game.p95_minutes == close(game.minutes * game.turns.p95 / game.turns.mean)
        batch = Batch.like(replace(board, players=players), batch.tables)
        assert (batch.minutes[0], batch.p95_minutes[0]) == close((game.minutes, game.p95_minutes))
    assert analysis.thrill == pytest.approx(case["thrill"], abs=1e-6)


@pytest.mark.parametrize("name", ["classic", "specific", "trivial"])
def test_built_in_boards(name):
    assert np.array_equal(table_of(snl.load(name)), table_of(BOARDS[name]))


def test_the_empty_board_has_a_longest_game_only_when_overshooting_wins():
    exact = snl.analyze(BOARDS["trivial"]).length
    assert (exact.min, exact.min_probability, exact.max) == (17, close(153 / 6**17), None)
    assert snl.analyze(BOARDS["trivial"], snl.Rules(finish="over")).length.max == 100


def test_published_counts_of_jumps():
    taken = {jump.start: jump.taken for jump in snl.analyze(BOARDS["althoen"]).jumps}
    assert taken[87] == pytest.approx(0.52512870634, abs=1e-11)
    assert taken[28] == pytest.approx(0.57577654067, abs=1e-11)


def test_the_published_ladder_that_lengthens_the_game_is_flagged():
    jumps = {jump.start: jump for jump in snl.analyze(BOARDS["althoen-extra-ladder"]).jumps}
    assert jumps[79].backfires
    assert jumps[79].removal == close(39.225122308234916 - 41.94874220948726)
    assert not jumps[80].backfires
