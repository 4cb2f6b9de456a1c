import math

import pytest

import optimizer

pytestmark = pytest.mark.slow
DESIGN = "design --seed 1 --effort 0.05 --json"
KEYS = ("met", "tail_met", "style_met")


@pytest.fixture(autouse=True)
def without_files(monkeypatch):
    monkeypatch.setattr("optimizer.jobs.DesignJob._files", lambda *_: {})


@pytest.mark.parametrize(
    "request_",
    [
        "--minutes 10 --seconds-per-turn 20 --size 6x6 --max-drop 10 --finish over --style gentle",
        "--size 5x5 --minutes 12",
        "--size 7x7 --minutes 1.5",
        "--size 6x6 --minutes 6 --snakes 0",
        "--size 6x6 --minutes 5 --max-minutes 6",
        "--size 4x4 --minutes 1.9 --tolerance 1e-9 --ladders 1 --snakes 1 --style plain",
    ],
)
def test_every_suggestion_meets_the_request(cli, request_):
    first = cli(f"{DESIGN} {request_}").json
    assert not all(first[key] for key in KEYS)
    assert 1 <= len(first["advice"]) <= 3
    for arguments in first["advice"]:
        assert " ".join(arguments) in " ".join(first["notes"])
        followed = cli(f"{DESIGN} {request_}", *arguments).json
        assert [followed[key] for key in KEYS] == [True] * 3, arguments


def test_two_targets_that_conflict_are_named_and_one_may_give_way():
    result = optimizer.design(size="6x6", minutes=5, max_minutes=6, seed=1, effort=0.05)
    assert "conflict" in [note.kind for note in result.notes]
    assert {"--minutes", "--max-minutes"} & dict(result.advice).keys()


def test_the_smallest_change_is_first():
    result = optimizer.design(size="6x6", minutes=5, snakes=0, objective="target", seed=1)
    (_, size), (_, snakes), (_, dice) = result.advice
    side = int(size.partition("x")[0])
    assert math.log(side**2 / 36) <= int(snakes) / 3  # As shares of the squares and of the jumps.
    assert dice in ("d3", "d4")


def test_a_target_that_is_out_of_reach_by_itself_is_no_conflict():
    result = optimizer.design(size="5x5", minutes=30, max_minutes=90, seed=1, effort=0.05)
    assert "conflict" not in [note.kind for note in result.notes]


def test_a_search_that_was_cut_short_says_so_and_gives_no_advice():
    result = optimizer.design(minutes=2, seed=1, time_limit=0.01)
    assert (result.met, result.notes[0].kind, result.advice) == (False, "timed_out", ())


@pytest.mark.parametrize("seed", [2, 3])
def test_a_near_miss_gets_more_search(seed):
    assert optimizer.design(minutes=2.7, objective="target", seed=seed).met
