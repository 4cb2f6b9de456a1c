import itertools

import pytest

import optimizer
import snl
from objectives import exact_tail
from tests.oracles import tidy_faults
from tests.style_oracle import style_faults

OVER = snl.Rules(finish="over")
CHILD = {"minutes": 10, "seconds_per_turn": 20, "max_drop": 10, "rules": OVER}


def quick(**options):
    return optimizer.design(**{"seed": 1, "effort": 0.05} | options)


@pytest.mark.parametrize(
    ("style", "size", "minutes"),
    [
        *(("lively", "10x10", minutes) for minutes in (5, 8.75, 15)),
        ("lively", "6x6", 4),
        ("lively", "8x8", 7),
        ("lively", "15x15", 25),
        ("gentle", "6x6", 3),
        ("gentle", "8x8", 5),
    ],
)
def test_a_style_holds_with_the_target_and_the_tail_limit(style, size, minutes):
    result = quick(
        style=style, size=size, minutes=minutes, rules=OVER if style == "gentle" else None
    )
    assert (result.met, result.style_met, result.notes, result.advice) == (True, True, (), ())
    assert result.analysis.game.minutes == pytest.approx(minutes, rel=0.01)
    assert exact_tail(result.analysis) <= 2
    assert not style_faults(result.board, style)
    assert not tidy_faults(result.board)


@pytest.mark.parametrize(
    ("options", "excused"),
    [
        ({"keep": {4: 85}}, {"short_cut"}),
        ({"keep": {28: 84}}, set()),
        ({"keep": {24: 31, 28: 84}}, {"backfire"}),
        ({"style": "gentle", "ladders": 0, "minutes": 14}, {"balance"}),
    ],
    ids=str,
)
def test_a_part_of_play_is_excused_only_where_the_users_own_jumps_break_it(options, excused):
    result = quick(**options)
    assert (result.met, result.style_met) == (True, True)
    assert set(style_faults(result.board, options.get("style", "lively"))) == excused


def test_a_gentle_board_for_three_children_is_no_lottery():
    result = quick(size="auto", style="gentle", minutes=5, players=3, seconds_per_turn=15)
    assert (result.met, result.style_met) == (True, True)
    assert not style_faults(result.board, "gentle")
    assert len(result.board.snakes) == round(0.06 * result.board.squares)


@pytest.mark.parametrize(
    ("options", "style"),
    [({}, "lively"), ({"layout": "free"}, "plain"), ({"objective": "steady"}, "plain")],
)
def test_lively_is_the_default_for_thrill_on_a_tidy_layout(options, style):
    assert quick(size="5x5", **options).board.design["style"] == style


@pytest.mark.slow
def test_another_seed_is_another_board():
    boards = [quick(size="6x6", minutes=4, effort=0.3, seed=seed).board for seed in range(1, 7)]
    shared = [len(a.jumps.items() & b.jumps.items()) for a, b in itertools.combinations(boards, 2)]
    assert max(shared) < 7
    assert sum(shared) / len(shared) < 2


@pytest.mark.slow
def test_the_target_comes_before_the_style_which_is_kept_as_far_as_it_can_be():
    result = quick(size="6x6", minutes=5, style="gentle", rules=OVER, effort=0.5)
    plain = quick(size="6x6", minutes=5, style="plain", rules=OVER, effort=0.5)
    assert (result.met, result.tail_met, result.style_met) == (True, True, False)
    faults = style_faults(result.board, "gentle")
    assert [part.kind for part in result.notes[0].fields["parts"]] == [
        f"broken_{f}" for f in (*faults, "snake_count")
    ]
    assert not quick(size="6x6", minutes=5, style="gentle", rules=OVER, snakes=2).met
    assert optimizer.design(**result.board.design, rules=OVER).board == result.board
    assert 0 < len(faults) < len(style_faults(plain.board, "gentle"))


def test_the_size_for_a_small_child():
    result = quick(size="auto", style="gentle", **CHILD)
    assert (result.met, result.tail_met, result.style_met) == (True, True, True)
    assert not style_faults(result.board, "gentle")
    assert result.board.columns <= 10
    played = {"rules": OVER, "seconds_per_turn": 20}
    assert optimizer.design(**result.board.design, **played).board == result.board


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("options", "sides"),
    [
        ({}, [10]),
        ({"minutes": 3}, [5, 6]),
        ({"minutes": 15}, [10]),
        ({"minutes": 30}, [11, 12, 13, 14]),
        ({"max_minutes": 8}, [6, 7]),
        ({"minutes": 4, "labels": snl.Labels(words=("a",) * 45)}, [8]),
        ({"minutes": 4, "keep": {5: 70}}, [9, 10, 11]),
    ],
    ids=lambda value: str(value)[:40],
)
def test_an_automatic_size_holds_everything_with_large_squares(options, sides):
    result = quick(size="auto", **options)
    assert (result.met, result.tail_met, result.style_met) == (True, True, True)
    assert result.board.columns in sides


@pytest.mark.slow
def test_a_set_has_one_size():
    results = optimizer.design_many(3, size="auto", minutes=4, effort=0.03, seed=1, specials=2)
    assert len({result.board.squares for result in results}) == 1
    assert all(result.met and len(result.board.specials) == 2 for result in results)
