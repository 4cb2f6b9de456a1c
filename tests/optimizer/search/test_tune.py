import itertools

import pytest

import optimizer
import snl
from tests.known import BOARDS
from tests.oracles import tidy_faults
from tests.style_oracle import backfiring, p5_share

SMALL = snl.Board(20, {2: 12, 8: 14}, {17: 4, 19: 9, 13: 12}, columns=4)


def one_change_away(board):
    """Every board one change away, by brute force, with the size of the change."""
    jumps = set(board.jumps.items())
    for old in [None, *jumps]:
        rest = jumps - {old}
        if old:
            yield board.with_jumps(rest), abs(old[0] - old[1])
        used = {square for jump in rest for square in jump}
        for new in itertools.permutations(set(range(1, board.squares + 1)) - used, 2):
            moves = old and (new[0] == old[0]) != (new[1] == old[1])
            if new[0] < board.goal and (
                not old or (moves and (new[0] < new[1]) == (old[0] < old[1]))
            ):
                changed = board.with_jumps(rest | {new})
                if 2 not in tidy_faults(changed, kept=rest):
                    yield changed, abs(sum(new) - sum(old) if old else new[0] - new[1])


def is_fair(board, before):
    new = board.jumps.items() - before.jumps.items()
    return p5_share(board) >= min(0.4, p5_share(before)) and not backfiring(board) & new


@pytest.fixture(scope="module")
def neighbours():
    return {board: (snl.analyze(board).length.mean, size) for board, size in one_change_away(SMALL)}


@pytest.mark.parametrize("length", [9, 10, 11, 12, 13, 15, 18, 21, 25])
def test_one_fair_change_is_found_whenever_it_exists_and_is_the_smallest(neighbours, length):
    result = optimizer.tune(SMALL, length=length, tolerance="2%")
    sizes = [
        size
        for board, (mean, size) in neighbours.items()
        if abs(mean / length - 1) <= 0.02 and is_fair(board, SMALL)
    ]
    assert result.met and is_fair(result.board, SMALL)
    assert (len(result.changes) == 1) == bool(sizes)
    if sizes:
        assert neighbours[result.board][1] == min(sizes)


def test_the_classic_board_for_three_is_not_made_a_lottery(classic):
    result = optimizer.tune(classic, minutes=7, players=3)
    assert (result.met, len(result.changes), result.proven_least) == (True, 2, True)
    assert p5_share(result.board) >= 0.4 and is_fair(result.board, classic)


@pytest.mark.sweep
@pytest.mark.parametrize("length", [4, 6, 10, 28])
def test_the_changes_can_be_made_in_their_order(length):
    result, jumps = optimizer.tune(SMALL, length=length), set(SMALL.jumps.items())
    assert len(result.changes) > 1
    for change in result.changes:
        jumps -= {change.before}
        assert {square for jump in jumps for square in jump}.isdisjoint(change.after or ())
        jumps |= {change.after} - {None}
    assert jumps == result.board.jumps.items()


def test_only_removing_takes_the_fewest_stickers(classic):
    result = optimizer.tune(classic, minutes=7, only_remove=True)
    assert (result.met, result.proven_least) == (True, True)
    assert [change.kind for change in result.changes] == ["remove"] * 3
    assert is_fair(result.board, classic)
    for gone in itertools.combinations_with_replacement(classic.jumps.items(), 2):
        board = classic.with_jumps(classic.jumps.items() - gone)
        assert abs(snl.analyze(board).game.minutes / 7 - 1) > 0.01 or not is_fair(board, classic)


def test_a_house_rule_that_comes_near_is_told_first(cli, classic):
    said = cli("tune classic --minutes 7 --only-remove")
    told = "with --six-again, the board as it is takes about"
    assert said.out.index(told) < said.out.index("Cover the snake") and told not in said.err

    options = {"players": 3, "only_remove": True, "keep": classic.jumps}
    result = optimizer.tune(classic, minutes=5.5, **options)
    assert result.house_rule == {"finish": "over", "dice": "2d6"}
    assert "about 5.43 minutes" in result.to_dict()["notes"][0]
    assert not any(optimizer.tune(classic, minutes=m, **options).house_rule for m in (3, 10.8))


@pytest.mark.parametrize(
    ("options", "count"), [({"minutes": 8.75}, 0), ({"minutes": 7}, 1), ({"max_minutes": 12}, 2)]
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
    assert (result.met, len(result.changes)) == (True, 1)
    assert optimizer.tune(BOARDS["wall"], max_minutes=60, only_remove=True).met


def test_a_target_out_of_reach():
    result = optimizer.tune(SMALL, minutes=0.1)
    assert (result.met, result.proven_least) == (False, False)
    assert result.analysis.game.minutes < snl.analyze(SMALL).game.minutes * 0.6
    assert is_fair(result.board, SMALL)


@pytest.mark.slow
@pytest.mark.parametrize(
    "options", [{"minutes": 7}, {"minutes": 4}, {"length": 90}, {"max_minutes": 10}]
)
def test_screening_needs_and_proves_the_same_count(classic, monkeypatch, options):
    full = optimizer.tune(classic, **options)
    monkeypatch.setattr("optimizer.search._tuning._FEW", 0)
    monkeypatch.setattr("optimizer.search._tuning._UNSCREENED_SHARE", 10**9)
    screened = optimizer.tune(classic, **options)
    assert screened.met
    assert (len(screened.changes), screened.proven_least) == (len(full.changes), full.proven_least)
