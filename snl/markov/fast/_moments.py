"""The mean and variance of the length, for many boards at once."""

import numpy as np
from numpy.typing import ArrayLike

from snl.game import Rules, follow_chains
from snl.inputs import InputError, limits
from snl.markov.chain import Rolls, Tables, rolls_of
from snl.markov.exact import general_moments
from snl.markov.fast._sweep import sweep_moments
from snl.runtime import Floats, in_parallel, slices, thread_count
from snl.text import shown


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

    def sweep(part: slice) -> None:
        sweep_moments(tables[part], rolls, mean[part], variance[part])

    def solve(rows: Tables) -> None:
        mean[rows], variance[rows] = general_moments(tables[rows], rolls)

    if rolls.faces:
        in_parallel(sweep, slices(len(tables), len(tables) // threads + 1), threads)
    if len(left := np.flatnonzero(np.isnan(mean))):
        check_tables(tables[left], left)
        in_parallel(solve, np.array_split(left, min(threads, len(left))), threads)
    return moments


def as_tables(tables: ArrayLike, rules: Rules) -> Tables:
    """A user's tables in the shape and type that kernels read, chained if the rules say so."""
    if not isinstance(rules, Rules):
        raise InputError(f"rules must be an snl.Rules, not {shown(rules)}")
    try:
        array = np.asarray(tables)
    except ValueError:
        raise InputError("tables must have rows of equal length") from None
    if array.dtype.kind not in "iu":
        raise InputError(f"tables must hold integers, not {array.dtype}")
    if array.ndim != 2 or not 3 <= array.shape[1] <= limits.SQUARES + 2:
        raise InputError(
            "tables must have one row for each board and goal + 1 columns, with a goal from 2 to "
            f"{limits.SQUARES + 1:,}; these have the shape {array.shape}"
        )
    array = np.require(array, np.int64, ["C", "A", "W"])  # Any other kind would compile anew.
    return _chained(array) if rules.chain else array


def check_tables(tables: Tables, numbers: Tables | None = None) -> None:
    """Refuse a jump from square 0 or the goal, or off the board. `numbers` names the rows."""
    goal = tables.shape[1] - 1
    wrong = (tables < 1) | (tables > goal)
    wrong[:, 0], wrong[:, goal] = tables[:, 0] != 0, tables[:, goal] != goal
    if wrong.any():
        row, square = np.argwhere(wrong)[0]
        rule = f"jumps end within 1 to {goal}" if 0 < square < goal else "no jump starts there"
        board = row if numbers is None else numbers[row]
        raise InputError(f"tables[{board}, {square}] is {tables[row, square]}, but {rule}")


def _chained(tables: Tables) -> Tables:
    check_tables(tables)
    final = tables
    for _ in range(tables.shape[1].bit_length()):
        final, before = np.take_along_axis(final, final, axis=1), final
        if np.array_equal(final, before):
            break
    for row in np.flatnonzero((np.take_along_axis(tables, final, axis=1) != final).any(axis=1)):
        try:
            follow_chains({s: end for s, end in enumerate(tables[row].tolist()) if end != s})
        except InputError as error:
            raise InputError(f"tables[{row}]: {error}") from None
    return final
