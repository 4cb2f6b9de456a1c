import itertools
import math
import signal

import numpy as np
import pytest

import optimizer
import snl
from objectives import Steady, Thrill, exact_tail
from snl.simulation._simulator import play
from tests import oracles
from tests.oracles import tidy_faults
from tests.refusals import refused


def quick(**options):
    return optimizer.design(**{"objective": "target", "seed": 1, "effort": 0.05} | options)


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize(
    "options",
    [
        *({"minutes": m, "players": p} for m in (5, 10, 15, 30) for p in (2, 4)),
        {"size": "5x5", "minutes": 3},
        {"size": "10x5", "minutes": 5, "seconds_per_turn": 12},
        {"size": "20x20", "minutes": 35},
        {"size": "8x8", "minutes": 6, "keep": [(3, 60)]},
        {"minutes": 10, "players": 1},
        {"minutes": 15, "players": 3, "rules": snl.Rules(until="everyone")},
        {"minutes": 12, "specials": 8, "rules": snl.Rules(dice="0,1,2,2,3,5", chain=True)},
        {"minutes": 10, "rules": snl.Rules(dice="2d6")},
        {"minutes": 10, "rules": snl.Rules(three_sixes="restart", enter_on=6, finish="bounce")},
    ],
    ids=str,
)
def test_every_board_is_tidy_and_on_target(options, seed):
    result = quick(**options, seed=seed)
    assert result.met
    assert snl.analyze(result.board).game.minutes == pytest.approx(options["minutes"], rel=0.01)
    assert not tidy_faults(result.board, options.get("keep", ()))


def test_a_length_a_spread_and_a_bedtime_together():
    result = quick(length=40, sd=18, max_minutes=17, max_drop=30, objective="thrill")
    mean, variance = oracles.dense_moments(result.board)
    assert result.met
    assert (mean, variance**0.5) == pytest.approx((40, 18), rel=0.01)
    assert result.analysis.game.turns.p95 <= 17 * 6
    assert max(start - end for start, end in result.board.snakes.items()) <= 30


def test_steady():
    assert quick(length=40, objective="steady", effort=0.5).analysis.length.sd < 10


def test_thrill_beats_the_classic_board_within_the_tail_limit():
    result = optimizer.design(minutes=8.75, seed=1, effort=0.2, style="plain")
    assert (result.met, result.tail_met) == (True, True)
    assert result.analysis.thrill > 130
    assert exact_tail(result.analysis) <= 2
    assert not tidy_faults(result.board)


@pytest.mark.slow
def test_a_tail_out_of_reach_is_a_warning_that_suggests_a_larger_board():
    result = quick(size="6x6", minutes=9, effort=0.3, objective="thrill")
    assert (result.met, result.tail_met) == (True, False)
    assert result.notes[0].kind == "long_tail"
    assert dict(result.advice)["--size"] in ("7x7", "8x8")
    assert (
        quick(size="6x6", minutes=9, effort=0.3, objective="thrill", max_tail=None).tail_met is None
    )


@pytest.mark.parametrize("objective", ["target", "thrill"])
def test_a_tight_tolerance_gets_its_budget(objective):
    result = quick(
        length=45, tolerance=1e-5, layout="free", ladders=1, snakes=9, objective=objective
    )
    assert result.met
    assert oracles.dense_moments(result.board)[0] == pytest.approx(45, abs=1e-5)


def test_the_default_aim_is_the_classic_pace_for_two_or_as_near_as_possible():
    board = quick(size="8x8", players=5, seconds_per_turn=30).board
    assert snl.analyze(board, players=2).game.turns.mean == pytest.approx(0.525 * 64, rel=0.01)
    tiny = quick(size="3x3", objective="thrill")
    assert tiny.met
    assert "pace" in tiny.notes[0]


@pytest.mark.slow
@pytest.mark.parametrize("minutes", [0.5, 900])
def test_a_target_out_of_reach_gives_the_nearest_board(minutes):
    result = quick(size="6x6", minutes=minutes)
    assert (result.met, result.notes[0].kind) == (False, "missed")
    assert not 2.3 < result.analysis.game.minutes < 8.5


def test_no_winnable_board():
    result = quick(snakes=0, rules=snl.Rules(dice="2d6"), size="5x5")
    assert not result.met
    assert "--finish bounce" in " ".join(result.to_dict()["notes"])


@pytest.mark.parametrize(
    "options",
    [
        {"minutes": 9},
        {"minutes": 9, "rules": snl.Rules(six_again=True)},
        {"minutes": 9, "style": "plain"},
        {"length": 40, "tolerance": 1e-5, "objective": "target"},
    ],
    ids=str,
)
def test_a_seed_fixes_the_board_on_any_number_of_threads(options):
    one, many = (quick(**{"objective": "thrill"} | options, threads=n) for n in (1, 3))
    assert (one.board, one.search.evaluations) == (many.board, many.search.evaluations)


@pytest.mark.filterwarnings("error")
def test_unwinnable_boards_on_the_way_raise_no_warning():
    rules = snl.Rules(dice="0,1,1,4", finish="bounce", six_again=True, until="everyone")
    assert quick(size="8x6", rules=rules, minutes=40, seed=17).met


def test_without_a_seed_each_board_is_new():
    assert quick(seed=None).board.jumps != quick(seed=None).board.jumps


def test_the_stored_request_makes_the_board_again():
    board = quick(minutes=5, size="7x7", keep={3: 20}, objective="thrill", seed=None).board
    assert optimizer.design(**board.design).board == board


class Climbing:
    def __init__(self, scale):
        self.scale = scale

    def score(self, batch):
        return self.scale * np.maximum(batch.tables - np.arange(101), 0).sum(axis=1)


@pytest.mark.parametrize("scale", [1e-9, 1e9])
def test_an_objective_of_ones_own_at_any_scale(scale):
    result = quick(minutes=9, objective=Climbing(scale))
    assert result.met
    assert sum(end - start for start, end in result.board.ladders.items()) > 300


def test_an_objective_may_be_a_plain_function():
    def fewest_snakes(batch):
        return -batch.snakes_taken

    result = quick(minutes=6, objective=fewest_snakes)
    assert result.met
    assert sum(jump.taken for jump in result.analysis.jumps if jump.kind == "snake") < 0.7
    assert result.board.design["objective"] == "fewest_snakes"


@pytest.mark.sweep
@pytest.mark.parametrize("until", ["winner", "everyone"])
def test_every_group_of_a_class_is_done_in_time(until):
    options = {"size": "6x6", "players": 3, "rules": snl.Rules(until=until), "effort": 0.03}
    results = optimizer.design_many(5, all_within=14, seed=1, **options)
    assert all(result.met for result in results)
    in_time = math.prod(result.analysis.finished_within(14) for result in results)
    assert 0.95 <= in_time < 0.99
    games = [play(result.board, 3, 40_000, seed, 1).turns for seed, result in enumerate(results)]
    assert (np.max(games, axis=0) <= 14 * 6).mean() == pytest.approx(in_time, abs=0.005)


def test_new_jumps_keep_off_fixed_labels_unless_there_is_no_room():
    labels = snl.Labels(squares=dict.fromkeys(range(3, 36, 4), "Hello"))
    result = quick(size="6x6", minutes=4, objective="thrill", labels=labels)
    assert {*result.board.jumps, *result.board.jumps.values()}.isdisjoint(labels.squares)
    assert (result.met, result.notes) == (True, ())
    result = quick(size="6x6", minutes=4, labels=snl.Labels(dict.fromkeys(range(1, 37), "Hi")))
    assert result.met
    assert [note.kind for note in result.notes] == ["jumps_on_labels"]


def test_an_objective_that_gives_the_wrong_shape():
    class Lazy:
        def score(self, batch):
            return 1.0

    with pytest.raises(snl.InputError, match="one score for each board"):
        quick(objective=Lazy())


def test_ctrl_c_gives_the_best_board_so_far():
    def press(doing, share):
        if doing.startswith("Improving"):
            signal.raise_signal(signal.SIGINT)

    result = optimizer.design(minutes=9, seed=1, progress=press)
    assert result.met
    assert "Ctrl-C" in result.notes[0]
    assert result.search.evaluations < 20_000
    assert signal.getsignal(signal.SIGINT) is signal.default_int_handler


def test_a_time_limit_cuts_the_search_short():
    result = optimizer.design(minutes=9, seed=1, effort=1000, time_limit=0.2)
    assert "time limit" in result.notes[0]


def test_a_class_set_shares_few_jumps_and_deals_differently():
    labels = snl.Labels(words=tuple("abcdefghij"))
    results = optimizer.design_many(6, size="5x5", minutes=3, seed=1, effort=0.1, labels=labels)
    assert [result.board.name for result in results] == [f"Board {n}" for n in range(1, 7)]
    for one, other in itertools.combinations(results, 2):
        assert one.met and other.met
        assert len(one.board.jumps.items() & other.board.jumps.items()) <= 5 // 3
        assert one.board.labels != other.board.labels


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"minutes": 5, "length": 40}, "not both"),
        ({"minutes": float("nan")}, "--minutes"),
        ({"length": -1}, "--length"),
        ({"minutes": 10, "max_minutes": 5}, "less than"),
        ({"tolerance": "2%"}, "needs --minutes"),
        ({"minutes": 5, "tolerance": "lots"}, "--tolerance"),
        ({"sd": 10, "objective": Steady()}, "--sd"),
        ({"objective": "fun"}, "target, steady, thrill"),
        ({"objective": Thrill}, "score method"),
        ({"max_tail": 0.5}, "at least 1"),
        ({"ladders": 24, "snakes": 24}, "do not fit"),
        ({"threads": 0}, "threads"),
        ({"style": "wild"}, "lively, gentle, plain"),
        ({"specials": -1}, "--specials"),
        ({"special": "3:miss", "keep": {3: 20}}, "a snake or a ladder starts there"),
        ({"minutes": 10, "all_within": 5}, "--all-within 5 is less than"),
        ({"groups": 3}, "needs --all-within"),
        ({"size": "auto", "labels": snl.Labels(words=("a",) * 999)}, "no size has room"),
        ({"seed": -1}, "seed"),
        ({"labels": snl.Labels(words=("a",) * 90)}, "--size 11x11 has room"),
    ],
)
def test_bad_requests(options, message):
    with refused(match=message):
        quick(**options)
