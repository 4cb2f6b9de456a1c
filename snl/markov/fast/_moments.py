"""The mean and variance of the length for many boards at once, and which of them can be won."""

from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from snl.game import Rules
from snl.markov.exact import (
    ENDS_TURN,
    Rolls,
    Tables,
    as_tables,
    check_tables,
    general_moments,
    rolls_of,
)
from snl.markov.fast._roll_equations import equations_of
from snl.markov.fast._roll_sweep import roll_moments
from snl.markov.fast._window import window_of
from snl.markov.fast._window_sweep import window_moments
from snl.runtime import Flags, Floats, Integers, in_parallel, kernel, slices, thread_count


def batch_moments(
    tables: ArrayLike, rules: Rules | None = None, *, threads: int | None = 1
) -> tuple[Floats, Floats]:
    """The mean and the variance of one player's turns on each board; inf where unwinnable.

    Args:
        tables: Integers, with one row for each board and goal + 1 columns. `tables[b, s]` is
            where landing on square s leads, which is s itself without a jump.
        rules: By default one d6 and an exact finish.
        threads: How many to use; None for all cores.
    """
    rules = Rules() if rules is None else rules
    boards = as_tables(tables, rules)
    mean, variance = moments_of(boards, rolls_of(rules, boards.shape[1] - 1), thread_count(threads))
    return mean, variance


def moments_of(tables: Tables, rolls: Rolls, threads: int) -> Floats:
    """The means, then the variances. What a sweep leaves goes to the general solver."""
    moments = np.full((2, len(tables)), np.nan)
    mean, variance = moments
    window = window_of(rolls)
    equations = None if window else equations_of(rolls)

    def sweep(part: slice) -> None:
        if window:
            window_moments(tables[part], rolls, window, mean[part], variance[part])
        elif equations:
            roll_moments(tables[part], equations, mean[part], variance[part])

    def solve(rows: Integers) -> None:
        mean[rows], variance[rows] = general_moments(tables[rows], rolls)

    in_parallel(sweep, slices(len(tables), len(tables) // threads + 1), threads)
    if len(left := np.flatnonzero(np.isnan(mean))):
        check_tables(tables[left], left)
        in_parallel(solve, np.array_split(left, min(threads, len(left))), threads)
    return moments


def winnable(tables: Tables, rolls: Rolls) -> Flags:
    """A board is, if a roll can gain ground from every square. The mean decides for the others."""
    sure = np.empty(len(tables), bool)
    _gains_ground(tables, _ways_ahead(rolls), sure)
    if not sure.all():
        sure[~sure] = moments_of(tables[~sure], rolls, 1)[0] < np.inf
    return sure


@lru_cache(maxsize=16)
def _ways_ahead(rolls: Rolls) -> NDArray[np.uint16]:
    """[square, outcome]: where a turn's first roll lands, if it is ahead and leaves the token free
    to begin afresh; else 0."""
    outcomes, first = rolls.outcomes, rolls.first_rolls
    afresh = np.isin(outcomes.next_phase, (ENDS_TURN, 0)).all(axis=1)[outcomes.kind[first]]
    ahead = (rolls.landing > np.arange(len(first))[:, None]) & (outcomes.chance[first] > 0)
    return np.asarray(rolls.landing * (afresh & ahead))


@kernel
def _gains_ground(tables: Tables, ways: NDArray[np.uint16], sure: Flags) -> None:
    for board in range(len(tables)):
        table, sure[board] = tables[board], True
        for square in range(len(ways)):
            if table[ways[square, 0]] <= square:
                gains = False
                for lands in ways[square]:
                    gains |= table[lands] > square
                sure[board] &= gains
