"""Edits by hand, against whole boards that are made and analysed one by one."""

import math

import numpy as np
import pytest

import optimizer
import snl
from objectives import Target
from optimizer.layouts import drops, untidy_places
from tests.oracles import all_rules, random_board, tidy_faults


def with_jump(board, lifted, laid):
    others = [jump for jump in board.jumps.items() if jump[0] != lifted]
    if laid[0] in (laid[1], *dict(others)):
        raise snl.InputError("it cannot lie there")
    return board.with_jumps([*others, laid])


@pytest.mark.parametrize("number", range(0, 360, 23))
def test_every_drop_is_what_making_that_board_would_give(number):
    rng, rules = np.random.default_rng(number), list(all_rules())[number]
    board = random_board(rng, 20, 5, rules, specials=number % 3)
    lifted = next(iter(board.jumps), None) if number % 4 else None
    anchor, holding_start = int(rng.integers(1, 20)), bool(number % 2)
    target = Target(minutes=snl.analyze(board).game.minutes or 5, tolerance="5%")
    found = drops(board, lifted, anchor, target, holding_start=holding_start)

    expected = {}
    for square in range(1, board.goal + 1):
        try:
            laid = (square, anchor) if holding_start else (anchor, square)
            expected[square] = snl.analyze(with_jump(board, lifted, laid))
        except snl.InputError:
            continue
    assert found.keys() == expected.keys()
    for square, analysis in expected.items():
        assert found[square].minutes == pytest.approx(analysis.game.minutes or math.inf, rel=1e-4)
        assert found[square].on_target == target.met_by(analysis)


def test_a_drop_that_closes_the_way_is_unwinnable():
    board = snl.Board(30, snakes=dict.fromkeys(range(20, 25), 3))
    found = drops(board, None, 2, None, holding_start=True)
    assert [square for square, drop in found.items() if drop.minutes == math.inf] == [19, 25]
    assert not any(drop.on_target for drop in found.values())


def test_what_is_shown_as_untidy_is_what_breaks_the_tidy_rules():
    board = optimizer.design(size="8x8", objective="target", seed=2).board
    rng, seen = np.random.default_rng(0), set()
    assert untidy_places(board, {}) == []
    for _ in range(1_500):
        lifted = int(rng.choice(list(board.jumps)))
        start, end = rng.choice(np.arange(1, 64), 2, replace=False).tolist()
        if start not in board.jumps:
            edited = with_jump(board, lifted, (start, end))
            rules = {place.rule for place in untidy_places(edited, board.jumps)}
            told_once = {3} if 1 in rules else set()  # Jumps that meet are also too close.
            assert rules - told_once == set(tidy_faults(edited, board.jumps.items())) - told_once
            seen |= rules
    assert seen >= {1, 2, 3, 4}


def test_a_board_is_taken_as_it_came_and_only_new_faults_are_shown(classic):
    assert untidy_places(classic, classic.jumps) == [] != untidy_places(classic, {})
    board = snl.Board(16, {2: 6, 3: 7}, {15: 10, 11: 8})
    places = untidy_places(with_jump(board, 15, (12, 5)), board.jumps)
    assert [place.squares for place in places if place.rule == 5] == [(13, 16)]
