"""The general solve of a chain, for any rules.

With Q the turn matrix without the goal, the expected turns left are m = (I - Q)^-1 1, the second
moment is 2 (I - Q)^-1 m - m, and the visits from a square are a row of (I - Q)^-1.

Reachability comes first: a square is *doomed* if a token on it can get somewhere with no way to
the goal, and its mean is infinite. The other squares are eliminated from the goal downwards.
Eliminating a square leaves the chances of where a token first drops below it, which are few: one
for each snake that passes it. Each pivot is the sum of the chances of leaving, never one minus
the chance of staying (the method of Grassmann, Taksar and Heyman). Nothing is subtracted, so a
mean of 1e12 turns, or of 1e100, is as accurate as one of 40.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from snl.markov.chain import Chains, Rolls, Tables, boards_at_once, chains_of
from snl.runtime import Flags, Floats, kernel, step


class Factors(NamedTuple):
    """The elimination of one board.

    Square s owns the entries from bounds[s, 0] to bounds[s, 1], the weights of the higher squares
    folded into it, and from there to bounds[s, 2], the chances of where it first drops to.
    """

    doomed: Flags
    bounds: NDArray[np.uint32]
    square: NDArray[np.uint16]
    value: Floats
    pivot: Floats
    wins: Floats  # The chance of reaching the goal before dropping below the square.
    row: Floats  # Scratch.


class Solution(NamedTuple):
    """One board's solve. `work` counts the multiplications that it took."""

    turns_left: Floats
    variance: float
    factors: Factors
    work: int

    def visits(self, start: int) -> Floats:
        """The expected number of turns begun on each square, from a start that is not doomed."""
        visits = np.zeros(len(self.turns_left))
        visits[start] = 1
        _solve_transposed(self.factors, visits)
        return visits


def solve(chain: Chains, start: int) -> Solution:
    """Solve a single board."""
    _, variance, turns_left, factors, work = _solve_all(chain, start)
    return Solution(turns_left, float(variance[0]), factors, work)


def general_moments(tables: Tables, rolls: Rolls) -> tuple[Floats, Floats]:
    mean, variance = np.empty((2, len(tables)))
    size = boards_at_once(rolls)
    for first in range(0, len(tables), size):
        part = slice(first, first + size)
        mean[part], variance[part], *_ = _solve_all(chains_of(tables[part], rolls), rolls.start)
    return mean, variance


def _solve_all(chains: Chains, start: int) -> tuple[Floats, Floats, Floats, Factors, int]:
    """Every board's moments, and the last board's turns left and factors."""
    boards, states = chains.first.shape[0], chains.first.shape[1] - 1
    mean, variance = np.empty((2, boards))
    turns_left, second = np.empty((2, states))
    room, work = 128 * states, -1
    while work < 0:
        factors = Factors(
            np.empty(states, bool),
            np.empty((states, 3), np.uint32),
            np.empty(room, np.uint16),
            np.empty(room),
            *np.zeros((3, states)),
        )
        work = _moments(chains, start, factors, turns_left, second, mean, variance)
        room *= 8
    return mean, variance, turns_left, factors, work


@kernel
def _moments(
    chains: Chains,
    start: int,
    factors: Factors,
    turns_left: Floats,
    second: Floats,
    mean: Floats,
    variance: Floats,
) -> int:
    """Returns the work done, or -1 if the factors need more room."""
    goal, doomed, work = len(turns_left) - 1, factors.doomed, 0
    for board in range(len(mean)):
        for square in range(goal + 1):
            doomed[square] = square == goal
        for _ in range(2):  # Mark what can reach the goal, then what can reach the rest.
            _mark_leading_to(chains, board, doomed)
            if doomed[goal]:
                for square in range(goal + 1):
                    doomed[square] = not doomed[square]
        done = _eliminate(chains, board, factors)
        if done < 0:
            return -1
        work += done
        for square in range(goal + 1):
            turns_left[square] = square < goal
        _solve(factors, turns_left)
        for square in range(goal + 1):
            second[square] = turns_left[square]
        _solve(factors, second)
        m = mean[board] = turns_left[start]
        spread = 2 * second[start] - m - m * m
        variance[board] = 0.0 if spread < 0 else spread if spread < np.inf else np.inf
    return work


@step
def _mark_leading_to(chains: Chains, board: int, marked: Flags) -> None:
    changed = True
    while changed:
        changed = False
        for square in range(len(marked) - 2, -1, -1):
            entry, last = chains.first[board, square] + 0, chains.first[board, square + 1]
            while entry < last and not marked[square]:
                if marked[chains.to[entry]]:
                    marked[square] = changed = True
                entry += 1


@step
def _eliminate(chains: Chains, board: int, factors: Factors) -> int:
    doomed, bounds, squares, values, pivot, wins, row = factors
    goal, used, work = len(row) - 1, 0, 0
    for square in range(goal - 1, -1, -1):
        if doomed[square]:
            continue
        if used + goal > len(values):
            return -1
        low = high = square
        for entry in range(chains.first[board, square], chains.first[board, square + 1]):
            to = chains.to[entry] + 0
            row[to] = chains.chance[entry]
            low = to if to < low else low
            high = to if high < to < goal else high
        leaves, row[goal] = row[goal], 0.0

        bounds[square, 0] = used
        for above in range(high, square, -1):
            weight, row[above] = row[above], 0.0
            if weight:
                squares[used], values[used] = above, weight
                used += 1
                leaves += weight * wins[above]
                first, last = bounds[above, 1], bounds[above, 2]
                for entry in range(first, last):
                    row[squares[entry]] += weight * values[entry]
                if first < last and squares[first] < low:
                    low = squares[first] + 0
                work += 1 + last - first
        wins[square], row[square] = leaves, 0.0

        bounds[square, 1] = used
        for below in range(low, square):
            if row[below]:
                squares[used], values[used] = below, row[below]
                used += 1
                leaves += row[below]
                row[below] = 0.0
        bounds[square, 2] = used
        pivot[square] = leaves
        wins[square] /= leaves
        for entry in range(bounds[square, 1], bounds[square, 2]):
            values[entry] /= leaves
        work += high - low
    return work


@step
def _solve(factors: Factors, x: Floats) -> None:
    """Replace x with (I - Q)^-1 x; infinite where doomed, or beyond the range of a float."""
    doomed, bounds, squares, values, pivot, _, _ = factors
    for square in range(len(x) - 2, -1, -1):
        if not doomed[square]:
            total = x[square]
            for entry in range(bounds[square, 0], bounds[square, 1]):
                total += values[entry] * x[squares[entry]]
            x[square] = total / pivot[square]
    for square in range(len(x) - 1):
        total = np.inf
        if not doomed[square]:
            total = x[square]
            for entry in range(bounds[square, 1], bounds[square, 2]):
                total += values[entry] * x[squares[entry]]
        x[square] = total if total < np.inf else np.inf


@kernel
def _solve_transposed(factors: Factors, x: Floats) -> None:
    """Replace the row vector x with x (I - Q)^-1."""
    _, bounds, squares, values, pivot, _, _ = factors
    for square in range(len(x) - 2, -1, -1):
        if x[square]:
            for entry in range(bounds[square, 1], bounds[square, 2]):
                x[squares[entry]] += values[entry] * x[square]
    for square in range(len(x) - 1):
        if x[square]:
            x[square] /= pivot[square]
            for entry in range(bounds[square, 0], bounds[square, 1]):
                x[squares[entry]] += values[entry] * x[square]
