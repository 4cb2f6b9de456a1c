"""Edits by hand, against whole boards that are made and analysed one by one."""

import math

import numpy as np
import pytest

import optimizer
import snl
from objectives import Target
from optimizer.editing import (
    drops,
    untidy_places,
    with_jump,
    with_label,
    with_picture,
    with_special,
)
from tests.optimizer.web.photos import photo
from tests.oracles import all_rules, random_board, tidy_faults
from tests.refusals import refused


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


def test_an_end_moved_past_the_start_makes_a_ladder_of_a_snake(classic):
    edited = with_jump(classic, 16, (16, 33))
    assert edited.ladders[16] == 33 and 16 not in edited.snakes
    assert with_jump(classic, 16, None).jumps.keys() == classic.jumps.keys() - {16}


def test_edits_that_cannot_be_made_say_why(classic):
    with refused("already starts on square 4"):
        with_jump(classic, 16, (4, 6))
    with refused("no snake or ladder starts on square 5"):
        with_jump(classic, 5, None)
    with refused("two different squares"):
        with_jump(classic, None, (5, 5))
    with refused("a snake or a ladder starts there"):
        with_special(classic, 4, "miss")


def test_a_change_of_play_ends_the_record_of_the_design_and_a_label_does_not():
    board = optimizer.design(size="5x5", objective="target", seed=1).board
    plain = next(square for square in range(2, 25) if square not in board.jumps)
    assert with_label(board, plain, " cat ").labels == {plain: "cat"}
    assert with_label(with_label(board, plain, "cat"), plain, " ") == board
    assert with_special(board, plain, "again").design == {"seed": 1}
    assert with_special(with_special(board, plain, "again"), plain, None).specials == {}


def test_a_picture_and_a_label_keep_each_other_and_either_keeps_the_answer(classic):
    cat = photo(1)
    both = with_picture(with_label(classic, 5, "Who?", "a cat"), 5, cat)
    assert both == with_label(with_picture(classic, 5, cat), 5, "Who?", "a cat")
    wordless, bare = with_label(both, 5, ""), with_picture(both, 5, None)
    assert (wordless.labels, list(wordless.pictures), wordless.answers) == ({}, [5], {5: "a cat"})
    assert (bare.labels, bare.pictures, bare.answers) == ({5: "Who?"}, {}, {5: "a cat"})
    assert with_picture(wordless, 5, None) == with_label(bare, 5, "") == classic
    with refused("not a PNG or a JPEG"):
        with_picture(both, 5, b"")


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
