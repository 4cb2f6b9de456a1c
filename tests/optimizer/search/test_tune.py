import itertools

import pytest

import optimizer
import snl
from tests.known import BOARDS
from tests.oracles import tidy_faults

SMALL = snl.Board(20, {2: 12, 8: 14}, {17: 4, 19: 9, 13: 12}, columns=4)


def one_change_away(board):
    """Every board one change away, by brute force, with whether the change is a removal."""
    jumps = set(board.jumps.items())
    for old in [None, *jumps]:
        rest = jumps - {old}
        if old:
            yield board.with_jumps(rest), True
        used = {square for jump in rest for square in jump}
        for new in itertools.permutations(set(range(1, board.squares + 1)) - used, 2):
            moves = old and (new[0] == old[0]) != (new[1] == old[1])
            if new[0] < board.goal and (
                not old or (moves and (new[0] < new[1]) == (old[0] < old[1]))
            ):
                changed = board.with_jumps(rest | {new})
                if 2 not in tidy_faults(changed, kept=rest):
                    yield changed, False


@pytest.fixture(scope="module")
def neighbours():
    return [(snl.analyze(board), removal) for board, removal in one_change_away(SMALL)]


@pytest.mark.parametrize("length", [9, 10, 11, 12, 13, 15, 18, 21, 25, 40])
def test_one_change_is_found_whenever_it_exists_and_is_the_preferred_one(neighbours, length):
    result = optimizer.tune(SMALL, length=length, tolerance="2%")
    hits = [
        (removal, a.thrill) for a, removal in neighbours if abs(a.length.mean / length - 1) <= 0.02
    ]
    assert result.met
    assert (len(result.changes) == 1) == bool(hits)
    if hits:
        assert (result.changes[0].kind == "remove", result.analysis.thrill) == pytest.approx(
            max(hits)
        )


@pytest.mark.parametrize(
    ("options", "count"), [({"minutes": 8.75}, 0), ({"minutes": 7}, 1), ({"max_minutes": 10}, 2)]
)
def test_the_changes_are_all_that_changed(classic, options, count):
    result = optimizer.tune(classic, **options)
    assert (result.met, len(result.changes), result.proven_least) == (True, count, True)
    assert classic.jumps.items() - result.board.jumps.items() == {
        c.before for c in result.changes
    } - {None}
    assert result.board.jumps.items() - classic.jumps.items() == {
        c.after for c in result.changes
    } - {None}
    assert result.board.with_jumps(classic.jumps.items()) == classic


def test_kept_jumps_are_left_alone(classic):
    minutes = snl.analyze(classic.with_jumps(classic.jumps.items() - {(80, 100)})).game.minutes
    assert optimizer.tune(classic, minutes=minutes).changes[0].before == (80, 100)
    assert optimizer.tune(classic, minutes=minutes, keep=["80:100"]).board.ladders[80] == 100
    with pytest.raises(snl.InputError, match="no ladder 80 to 99"):
        optimizer.tune(classic, minutes=7, keep={80: 99})


def test_an_unwinnable_board_is_mended():
    result = optimizer.tune(BOARDS["wall"], max_minutes=60)
    assert (result.met, [change.kind for change in result.changes]) == (True, ["remove"])


def test_a_target_out_of_reach():
    result = optimizer.tune(SMALL, minutes=0.1)
    assert (result.met, result.proven_least) == (False, False)
    assert result.analysis.game.minutes < snl.analyze(SMALL).game.minutes / 2


@pytest.mark.slow
@pytest.mark.parametrize(
    "options", [{"minutes": 7}, {"minutes": 3}, {"length": 90}, {"max_minutes": 10}]
)
def test_screening_needs_and_proves_the_same_count(classic, monkeypatch, options):
    full = optimizer.tune(classic, **options)
    monkeypatch.setattr("optimizer.search._tuning._FEW", 0)
    monkeypatch.setattr("optimizer.search._tuning._UNSCREENED_SHARE", 10**9)
    screened = optimizer.tune(classic, **options)
    assert screened.met
    assert (len(screened.changes), screened.proven_least) == (len(full.changes), full.proven_least)
