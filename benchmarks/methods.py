"""Whole searches with each further method, and without it. One stays only if it clearly pays."""

import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from statistics import median
from unittest.mock import patch

import numpy as np

import optimizer
import snl
from benchmarks.quality import PUZZLE
from snl.markov import Neighbourhood, Tables, edited_tables, moments_of, rolls_of
from snl.runtime import Floats, Integers

HEADER = ("search", "time", "beside", "its time", "ratio")


def without(name: str) -> AbstractContextManager[object]:
    """This function finds that its method does not apply."""
    return patch(f"snl.markov.{name}", lambda _: None)


class Swept(Neighbourhood):
    """The same moments, from a sweep of each edited board."""

    def __init__(self, blank: snl.Board, table: Tables, *, variance: bool = False) -> None:
        self.rolls, self.table, self.rows = rolls_of(blank.rules, blank.goal), table, 1 + variance
        self.exact_mean = self.exact_variance = True

    def moments(self, edits: Integers) -> Floats:
        parts = np.array_split(edits, len(edits) // 5_000 + 1)
        swept = [moments_of(edited_tables(self.table, part), self.rolls, 1)[:2] for part in parts]
        return np.hstack(swept)[: self.rows]


def seconds(
    search: Callable[[int], object], setting: AbstractContextManager[object], seeds: int
) -> float:
    """The median, after a run that compiles."""
    times = []
    with setting:
        for seed in range(seeds + 1):
            began = time.perf_counter()
            search(seed)
            times.append(time.perf_counter() - began)
    return median(times[1:])


def rows(quick: bool) -> Iterator[list[str]]:
    seeds, limit = (1, {"time_limit": 0.2}) if quick else (3, {})
    classic = snl.load("classic").jumps.items()
    long = snl.Board(400).with_jumps((a + n, b + n) for n in range(0, 400, 100) for a, b in classic)

    def design(**options: object) -> Callable[[int], object]:
        return lambda seed: optimizer.design(seed=seed, **options, **limit)

    def row(work: str, ours: float, peer: str, theirs: float) -> list[str]:
        return [work, f"{ours:.2f} s", peer, f"{theirs:.2f} s", f"{theirs / ours:.1f}"]

    usual, steady = design(minutes=8.75), {"length": 40, "objective": "steady"}
    times = (
        seconds(each, nullcontext(), seeds) for each in (usual, design(minutes=8.75, specials=4))
    )
    yield row("`--minutes 8.75`", next(times), "the same with `--specials 4`", next(times))
    for work, search, peer, setting in (
        ("The same", usual, "the walk without its window", without("_walk.window_of")),
        (
            "`--length 40 --objective steady`",
            design(**steady),
            "the sweep without its window",
            without("_batches.window_of"),
        ),
        (
            "The same with `--six-again`",
            design(**steady, rules=snl.Rules(six_again=True)),
            "the exact solver for the sweep",
            without("_batches.equations_of"),
        ),
        (
            "The puzzle, for 90",
            design(**PUZZLE, length=90),
            "sweeps for the update",
            patch("optimizer.search._move_pairs.Neighbourhood", Swept),
        ),
        (
            "Tuning 400 squares to 15 minutes",
            lambda _: optimizer.tune(long, minutes=15, **limit),
            "sweeps for the update",
            patch("optimizer.search._tuning_screen.Neighbourhood", Swept),
        ),
    ):
        yield row(
            work, seconds(search, nullcontext(), seeds), peer, seconds(search, setting, seeds)
        )
