from dataclasses import replace

import numpy as np
import pytest

import snl
from optimizer.layouts import Layout, Moves, StyleJudge, with_specials
from snl.game import moves_of
from tests.optimizer.layouts.test_moves import wander
from tests.oracles import tidy_faults
from tests.refusals import refused
from tests.style_oracle import faults_of_looks, style_faults

SIZES = ("5x5", "6x6", "8x8", "10x10", "7x12", "15x15")
PLAY = {"short_cut", "backfire", "falls", "balance"}  # The search sees to these, not the moves.


@pytest.mark.slow
@pytest.mark.parametrize("style", ["lively", "gentle"])
def test_the_judge_agrees_with_the_oracle_on_boards_of_no_style(style):
    seen = set()
    for size in SIZES[:5]:
        judge = StyleJudge(layout := Layout.of(size, style=style), layout.board())
        for board in list(wander(replace(layout, style="plain"), 150))[::12]:
            faults = style_faults(board, style)
            assert judge.broken_parts(snl.analyze(board)) == faults
            seen.update(faults)
    assert len(seen) == {"lively": 9, "gentle": 9}[style]


@pytest.mark.parametrize("style", ["lively", "gentle"])
@pytest.mark.parametrize("size", SIZES)
def test_every_move_keeps_to_the_style(size, style):
    boards = list(wander(Layout.of(size, style=style), 12))
    for board in boards[::3]:
        assert not faults_of_looks(board, style)
        assert not tidy_faults(board)
    assert len(set(boards)) > 12


@pytest.mark.parametrize(
    ("style", "options", "excused"),
    [
        ("lively", {"snakes": 0}, {"great_snake", "last_snake"}),
        ("lively", {"ladders": 0}, {"great_ladder"}),
        ("lively", {"max_drop": 40}, {"great_snake"}),
        ("lively", {"max_drop": 41}, set()),
        ("lively", {"max_drop": 10}, {"great_snake", "stubs"}),
        ("lively", {"keep": {20: 22, 21: 39}}, {"neighbours"}),
        ("lively", {"ladders": 3, "keep": {3: 23, 7: 27}}, {"ladder_thirds"}),
        ("lively", {"snakes": 1, "keep": {50: 31}}, {"great_snake", "last_snake"}),
        ("gentle", {"keep": {98: 42}, "ladders": 12, "snakes": 3}, {"long_snakes", "late_snakes"}),
    ],
)
def test_what_the_users_options_rule_out_is_not_asked_for(style, options, excused):
    layout = Layout.of(style=style, **options)
    *_, board = wander(layout, 3)
    assert set(StyleJudge(layout, layout.board()).broken_parts(snl.analyze(board))) <= PLAY
    assert set(faults_of_looks(board, style)) == excused


def test_the_size_alone_is_no_excuse():
    layout = Layout.of("3x6", ladders=3, snakes=1, style="lively")
    *_, board = wander(layout, 3)
    assert "ladder_thirds" in StyleJudge(layout, layout.board()).broken_parts(snl.analyze(board))


@pytest.mark.parametrize("kind", ["tidy", "free"])
def test_new_jumps_keep_off_labels_and_specials(kind):
    specials = {7: "miss", 12: "again", 20: -5, 30: 3}
    layout = replace(Layout.of("6x6", layout=kind, special=specials), labelled=frozenset({4, 22}))
    for board in wander(layout, 100):
        assert {*board.jumps, *board.jumps.values()}.isdisjoint({*specials, 4, 22})
        assert board.jumps.keys().isdisjoint({15, 33})


@pytest.mark.parametrize(("size", "count"), [("5x5", 3), ("6x6", 4), ("10x10", 1), ("10x10", 13)])
def test_a_friendly_mix_is_spread_along_the_track(size, count):
    mixes = set()
    for seed in range(20):
        layout = with_specials(Layout.of(size, keep={3: 14}), count, seed)
        specials = dict(layout.specials)
        treats = [what for what in specials.values() if what == "again" or what in (3, 4)]
        assert len(specials) == count <= 2 * len(treats)
        assert {3, 14}.isdisjoint(specials)
        assert {3, *specials}.isdisjoint(moves_of(specials, 0).values())
        assert max(np.diff([0, *specials, layout.squares])) <= 2.2 * layout.squares / count
        assert Moves(layout, np.random.default_rng(0)).first() is not None
        assert snl.analyze(layout.board()).winnable
        mixes.add(layout.specials)
    assert len(mixes) > 10


def test_too_many_specials():
    with refused(match="--specials 30 do not fit on 5x5"):
        with_specials(Layout.of("5x5"), 30, 0)
