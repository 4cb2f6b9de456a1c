import numpy as np
import pytest

import optimizer
import snl
from objectives import Batch, Target
from optimizer.search import Screen, _stages
from snl.markov import edited_tables, table_of
from tests import oracles


@pytest.mark.parametrize(
    "options",
    [
        {"layout": "free", "ladders": 1, "snakes": 9},
        {"keep": [(4, 25)]},
        {"style": "lively"},
        {"rules": snl.Rules(six_again=True, chain=True), "specials": {30: "miss", 50: "+3"}},
    ],
    ids=str,
)
def test_pairs_of_moves_hit_a_precise_length_on_a_legal_board(options, monkeypatch):
    hits, hit_length = [], _stages.hit_length
    monkeypatch.setattr(_stages, "hit_length", lambda *a: hits.append(hit_length(*a)) or hits[-1])
    result = optimizer.design(
        length=41.23456, tolerance=2e-6, objective="target", seed=3, **options
    )
    assert table_of(result.board, as_drawn=True)[0].tolist() == hits[0].tolist()
    assert oracles.dense_moments(result.board)[0] == pytest.approx(41.23456, abs=2e-6)
    assert result.met and result.style_met
    kept = options.get("keep", [])
    assert set(kept) <= result.board.jumps.items()
    assert "layout" in options or not oracles.tidy_faults(result.board, kept)


@pytest.mark.parametrize(
    "target",
    [
        Target(minutes=6),
        Target(minutes=10),
        Target(length=30, tolerance="5%"),
        Target(max_minutes=13),
    ],
    ids=str,
)
@pytest.mark.parametrize("players", [1, 2, 3])
def test_the_bounds_rule_out_no_board_that_meets_the_target(classic, target, players):
    pace = {1: 13, 2: 10, 3: 8}[players]  # Each game then takes about nine minutes.
    board = snl.Board(100, classic.ladders, classic.snakes, players=players, seconds_per_turn=pace)
    table, free = table_of(board)[0], [s for s in range(1, 100) if s not in board.jumps]
    edits = np.array([[[0, start, end]] for start in free for end in range(2, 100, 3)])
    edits = edits[edits[:, 0, 1] != edits[:, 0, 2]]
    batch = Batch(edited_tables(table, edits), players=players, seconds_per_turn=pace)
    meets = target.miss(batch) == 0
    assert meets.any()
    assert Screen(board, table, target, 0.4, edits).possible[meets].all()


@pytest.mark.slow
def test_a_board_of_1024_squares_is_tuned_to_a_third_of_its_minutes(classic):
    shifts, steps = range(0, 1000, 100), []
    ladders = {a + n: b + n for n in shifts for a, b in classic.ladders.items() if 1 < a < 80}
    snakes = {a + n: b + n for n in shifts for a, b in classic.snakes.items()}
    board = snl.Board(1024, ladders, snakes, columns=32)
    wanted = snl.analyze(board).game.minutes / 3
    result = optimizer.tune(board, minutes=wanted, progress=lambda *step: steps.append(step))
    assert result.met and steps
    assert snl.analyze(result.board).game.minutes == pytest.approx(wanted, rel=0.01)
    assert result.search.evaluations < 50_000
