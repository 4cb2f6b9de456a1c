"""The mean and variance of the length, for many boards at once."""

import numpy as np
from numpy.typing import ArrayLike

from snl.game import Rules
from snl.markov.chain import Rolls, Tables, as_tables, check_tables, rolls_of
from snl.markov.exact import general_moments
from snl.markov.fast._roll_equations import has_equations
from snl.markov.fast._roll_sweep import roll_moments
from snl.markov.fast._sweep import sweep_moments
from snl.runtime import Floats, Integers, in_parallel, slices, thread_count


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
    """The means, then the variances. What the fast path leaves goes to the general solver."""
    moments = np.full((2, len(tables)), np.nan)
    mean, variance = moments
    fast_path = sweep_moments if rolls.fast_faces else roll_moments

    def sweep(part: slice) -> None:
        fast_path(tables[part], rolls, mean[part], variance[part])

    def solve(rows: Integers) -> None:
        mean[rows], variance[rows] = general_moments(tables[rows], rolls)

    if rolls.fast_faces or has_equations(rolls):
        in_parallel(sweep, slices(len(tables), len(tables) // threads + 1), threads)
    if len(left := np.flatnonzero(np.isnan(mean))):
        check_tables(tables[left], left)
        in_parallel(solve, np.array_split(left, min(threads, len(left))), threads)
    return moments
