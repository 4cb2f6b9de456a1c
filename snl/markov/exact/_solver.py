"""The general solve of a chain, for any rules.

With Q the turn matrix without the goal, the expected turns left are m = (I - Q)^-1 1, the second
moment is 2 (I - Q)^-1 m - m, and the visits from a state are a row of (I - Q)^-1.

Reachability comes first: a state is *doomed* if a token in it can get somewhere with no way to
the goal, and its mean is infinite. The other states are eliminated from the goal downwards.
Eliminating a state leaves the chances of where a token first drops below it, which are few: one
for each snake that passes it. Each pivot is the sum of the chances of leaving, never one minus
the chance of staying (the method of Grassmann, Taksar and Heyman). Nothing is subtracted, so a
mean of 1e12 turns, or of 1e100, is as accurate as one of 40.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from snl.markov.chain import Chains, Rolls, Tables, boards_at_once, chains_of
from snl.runtime import Flags, Floats, kernel, step

_NO_VISITS = np.empty((0, 0))


class Factors(NamedTuple):
    """The elimination of one board.

    State s owns the entries from bounds[s, 0] to bounds[s, 1], the weights of the higher states
    folded into it, and from there to bounds[s, 2], the chances of where it first drops to.
    """

    doomed: Flags
    bounds: NDArray[np.uint32]
    state: NDArray[np.uint16]
    value: Floats
    pivot: Floats
    wins: Floats  # The chance of reaching the goal before dropping below the state.
    row: Floats  # Scratch.


class Solution(NamedTuple):
    """One board's solve. `work` counts the multiplications that it took."""

    turns_left: Floats
    variance: float
    factors: Factors
    work: int

    def visits(self, start: int) -> Floats:
        """The expected number of turns begun in each state, from a start that is not doomed."""
        visits = np.zeros(len(self.turns_left))
        _visits(self.factors, start, visits)
        return visits


def solve(chain: Chains, start: int) -> Solution:
    """Solve a single board."""
    _, variance, turns_left, factors, work = _solve_all(chain, start, _NO_VISITS)
    return Solution(turns_left, float(variance[0]), factors, work)


def general_moments(
    tables: Tables, rolls: Rolls, visits: Floats = _NO_VISITS
) -> tuple[Floats, Floats]:
    """Given `visits`, as [board, state], it fills in those of the winnable boards."""
    mean, variance = np.empty((2, len(tables)))
    size = boards_at_once(rolls)
    for first in range(0, len(tables), size):
        part = slice(first, first + size)
        chains = chains_of(tables[part], rolls)
        mean[part], variance[part], *_ = _solve_all(chains, rolls.start, visits[part])
    return mean, variance


def _solve_all(
    chains: Chains, start: int, visits: Floats
) -> tuple[Floats, Floats, Floats, Factors, int]:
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
        work = _moments(chains, start, factors, turns_left, second, mean, variance, visits)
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
    visits: Floats,
) -> int:
    """Returns the work done, or -1 if the factors need more room."""
    goal, doomed, work = len(turns_left) - 1, factors.doomed, 0
    for board in range(len(mean)):
        for state in range(goal + 1):
            doomed[state] = state == goal
        for _ in range(2):  # Mark what can reach the goal, then what can reach the rest.
            _mark_leading_to(chains, board, doomed)
            if doomed[goal]:
                for state in range(goal + 1):
                    doomed[state] = not doomed[state]
        done = _eliminate(chains, board, factors)
        if done < 0:
            return -1
        work += done
        for state in range(goal + 1):
            turns_left[state] = state < goal
        _solve(factors, turns_left)
        for state in range(goal + 1):
            second[state] = turns_left[state]
        _solve(factors, second)
        m = mean[board] = turns_left[start]
        spread = 2 * second[start] - m - m * m
        variance[board] = 0.0 if spread < 0 else spread if spread < np.inf else np.inf
        if len(visits) and m < np.inf:
            _solve_transposed(factors, start, visits[board])
    return work


@step
def _mark_leading_to(chains: Chains, board: int, marked: Flags) -> None:
    changed = True
    while changed:
        changed = False
        for state in range(len(marked) - 2, -1, -1):
            entry, last = chains.first[board, state] + 0, chains.first[board, state + 1]
            while entry < last and not marked[state]:
                if marked[chains.to[entry]]:
                    marked[state] = changed = True
                entry += 1


@step
def _eliminate(chains: Chains, board: int, factors: Factors) -> int:
    doomed, bounds, states, values, pivot, wins, row = factors
    goal, used, work = len(row) - 1, 0, 0
    for state in range(goal - 1, -1, -1):
        if doomed[state]:
            continue
        if used + goal > len(values):
            return -1
        low = high = state
        for entry in range(chains.first[board, state], chains.first[board, state + 1]):
            to = chains.to[entry] + 0
            row[to] = chains.chance[entry]
            low = to if to < low else low
            high = to if high < to < goal else high
        leaves, row[goal] = row[goal], 0.0

        bounds[state, 0] = used
        for above in range(high, state, -1):
            weight, row[above] = row[above], 0.0
            if weight:
                states[used], values[used] = above, weight
                used += 1
                leaves += weight * wins[above]
                first, last = bounds[above, 1], bounds[above, 2]
                for entry in range(first, last):
                    row[states[entry]] += weight * values[entry]
                if first < last and states[first] < low:
                    low = states[first] + 0
                work += 1 + last - first
        wins[state], row[state] = leaves, 0.0

        bounds[state, 1] = used
        for below in range(low, state):
            if row[below]:
                states[used], values[used] = below, row[below]
                used += 1
                leaves += row[below]
                row[below] = 0.0
        bounds[state, 2] = used
        pivot[state] = leaves
        wins[state] /= leaves
        for entry in range(bounds[state, 1], bounds[state, 2]):
            values[entry] /= leaves
        work += high - low
    return work


@step
def _solve(factors: Factors, x: Floats) -> None:
    """Replace x with (I - Q)^-1 x; infinite where doomed, or beyond the range of a float."""
    doomed, bounds, states, values, pivot, _, _ = factors
    for state in range(len(x) - 2, -1, -1):
        if not doomed[state]:
            total = x[state]
            for entry in range(bounds[state, 0], bounds[state, 1]):
                total += values[entry] * x[states[entry]]
            x[state] = total / pivot[state]
    for state in range(len(x) - 1):
        total = np.inf
        if not doomed[state]:
            total = x[state]
            for entry in range(bounds[state, 1], bounds[state, 2]):
                total += values[entry] * x[states[entry]]
        x[state] = total if total < np.inf else np.inf


@kernel
def _visits(factors: Factors, start: int, visits: Floats) -> None:
    _solve_transposed(factors, start, visits)


@step
def _solve_transposed(factors: Factors, start: int, x: Floats) -> None:
    """Fill x with the row of (I - Q)^-1 for `start`."""
    _, bounds, states, values, pivot, _, _ = factors
    for state in range(len(x)):
        x[state] = state == start
    for state in range(len(x) - 2, -1, -1):
        if x[state]:
            for entry in range(bounds[state, 1], bounds[state, 2]):
                x[states[entry]] += values[entry] * x[state]
    for state in range(len(x) - 1):
        if x[state]:
            x[state] /= pivot[state]
            for entry in range(bounds[state, 0], bounds[state, 1]):
                x[states[entry]] += values[entry] * x[state]
