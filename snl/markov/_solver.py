"""The general solve of a chain, for any rules.

With Q the turn matrix without the goal, the expected turns left are m = (I - Q)^-1 1, the second
moment is 2 (I - Q)^-1 m - m, and the visits from a state are a row of (I - Q)^-1.

Reachability comes first: a state is *doomed* if a token in it can get somewhere with no way to
the goal, and its mean is infinite. The other states are eliminated from the goal downwards.
Eliminating a state leaves the chances of where a token first drops below it, which are few: one
for each snake that passes it. Each pivot is the sum of the chances of leaving, never one minus
the chance of staying (the method of Grassmann, Taksar and Heyman). Nothing is subtracted, so a
mean of 1e12 turns, or of 1e100, is as accurate as one of 40.

Many long jumps make the drops many, and reading them from memory is then the whole cost. So where
that begins to tell, they are read once for a *panel* of neighbouring states, one in each lane.
Neighbours mostly drop to the same states, and then four are folded into the panel in one pass.
The order of each sum stays the same, and so does every digit.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from snl.markov._outcomes import Rolls
from snl.markov._sweep_unknowns import Moments
from snl.markov._tables import Tables
from snl.markov._turns import Chains, boards_at_once, chains_of
from snl.runtime import (
    DOUBLES,
    Flags,
    Floats,
    aligned,
    broadcast,
    kernel,
    load,
    piece_of,
    report_progress,
    slices,
    step,
    store,
)
from snl.text import Message

_NO_VISITS = np.empty((0, 0))
_PANEL = 2 * DOUBLES
_BUSY = 4 * _PANEL  # Lanes pay after a panel that took so many multiplications for each state.


class Factors(NamedTuple):
    """The elimination of one board.

    State s owns the entries from bounds[s, 0] to bounds[s, 1], the weights of the higher states
    folded into it, and from there to bounds[s, 2], the chances of where it first drops to. The
    first bounds[s, 3] of those states are known to be the same for s + 1.
    """

    doomed: Flags
    bounds: NDArray[np.uint32]
    state: NDArray[np.uint16]
    value: Floats
    pivot: Floats
    wins: Floats  # The chance of reaching the goal before dropping below the state.
    row: Floats  # Scratch.
    panel: Floats  # Scratch: the rows of a panel, as [state, lane].


class _Cursor(NamedTuple):
    """How far the elimination of a batch has come."""

    board: int
    states: int  # Of that board.
    used: int  # Entries of its factors.
    work: int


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
    return Solution(turns_left[0], float(variance[0]), factors, work)


def general_moments(tables: Tables, rolls: Rolls, visits: Floats = _NO_VISITS) -> Moments:
    """It fills any `visits`, as [board, state], where winnable."""
    mean, variance = np.empty((2, len(tables)))
    turns_left = np.empty(tables.shape)
    for part in slices(len(tables), boards_at_once(rolls)):
        chains = chains_of(tables[part], rolls)
        mean[part], variance[part], left, *_ = _solve_all(chains, rolls.start, visits[part])
        turns_left[part] = left[:, rolls.states.ready]
    return Moments(mean, variance, turns_left)


def _solve_all(
    chains: Chains, start: int, visits: Floats
) -> tuple[Floats, Floats, Floats, Factors, int]:
    """Every board's mean, variance and turns left, and the last board's factors."""
    boards, states = chains.first.shape[0], chains.first.shape[1] - 1
    mean, variance = np.empty((2, boards))
    turns_left, second = np.empty((boards, states)), np.empty(states)
    factors = Factors(
        np.empty(states, bool),
        np.empty((states, 4), np.uint32),
        np.empty(128 * states, np.uint16),
        np.empty(128 * states),
        pivot=np.zeros(states),
        wins=np.zeros(states),
        row=np.zeros(states),
        panel=aligned(_PANEL * states, np.float64),
    )
    at, figures = _Cursor(0, 0, 0, 0), (turns_left, second, mean, variance, visits)
    while True:
        at = _Cursor(*_moments(chains, start, factors, *figures, at, piece_of()))
        if at.board == boards:
            return mean, variance, turns_left, factors, at.work
        report_progress(Message("solving"), (at.board + at.states / states) / boards)
        if at.used + _PANEL * states > len(factors.value):
            factors = _with_more_room(factors, at.used)


def _with_more_room(factors: Factors, used: int) -> Factors:
    room, most = 8 * len(factors.value), len(factors.row) * (len(factors.row) + _PANEL)
    room = room if 2 * room < most else most  # A last small step would hold nearly all twice.
    state, value = np.empty(room, np.uint16), np.empty(room)
    state[:used], value[:used] = factors.state[:used], factors.value[:used]
    return factors._replace(state=state, value=value)


@kernel
def _moments(
    chains: Chains,
    start: int,
    factors: Factors,
    all_turns_left: Floats,
    second: Floats,
    mean: Floats,
    variance: Floats,
    visits: Floats,
    at: _Cursor,
    most_work: int,
) -> tuple[int, int, int, int]:
    """Go on to the end, or for `most_work`, or until the factors need more room. Returns the
    cursor's fields."""
    goal, done, used, work = len(second) - 1, at.states, at.used, at.work
    for board in range(at.board, len(mean)):
        if not done:
            _mark_doomed(chains, board, factors.doomed)
        busy = done > 0
        for top in range(goal - 1 - done, -1, -_PANEL):
            if work - at.work >= most_work or used + _PANEL * goal > len(factors.value):
                return board, goal - 1 - top, used, work
            if busy:
                _fold_panel(chains, board, factors, top)
            used, spent = _eliminate(chains, board, factors, top, used, busy)
            work, busy = work + spent, spent > _BUSY * goal
        done, used, turns_left = 0, 0, all_turns_left[board]
        for state in range(goal + 1):
            turns_left[state] = state < goal
        _solve(factors, turns_left)
        for state in range(goal + 1):
            second[state] = turns_left[state]
        _solve(factors, second)
        m = mean[board] = turns_left[start]
        excess = 2 * second[start] - m - m * m
        variance[board] = 0.0 if excess < 0 else excess if excess < np.inf else np.inf
        if len(visits) and m < np.inf:
            _solve_transposed(factors, start, visits[board])
    return len(mean), done, used, work


@step
def _mark_doomed(chains: Chains, board: int, doomed: Flags) -> None:
    goal = len(doomed) - 1
    for state in range(goal + 1):
        doomed[state] = state == goal
    for _ in range(2):  # Mark what can reach the goal, then what can reach the rest.
        _mark_leading_to(chains, board, doomed)
        if doomed[goal]:
            for state in range(goal + 1):
                doomed[state] = not doomed[state]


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
def _fold_panel(chains: Chains, board: int, factors: Factors, top: int) -> None:
    """Lay out the rows of the panel from `top` down, and fold all higher states into them."""
    doomed, bounds, panel = factors.doomed, factors.bounds, factors.panel
    for cell in range(0, len(panel), DOUBLES):
        store(panel, cell, broadcast(panel, 0))
    for state in range(top, top - _PANEL if top >= _PANEL else -1, -1):
        if not doomed[state]:
            for entry in range(chains.first[board, state], chains.first[board, state + 1]):
                panel[chains.to[entry] * _PANEL + top - state] = chains.chance[entry]
    above = len(doomed) - 2
    while above > top:
        shared = bounds[above - 1, 3] if above - 3 > top else np.uint32(0)
        for other in range(above - 3, above - 1 if shared else above - 3):
            shared = bounds[other, 3] if bounds[other, 3] < shared else shared
        if 2 * shared <= bounds[above, 2] - bounds[above, 1]:
            shared = np.uint32(0)
        lowest, reached = above - 3 if shared else above, False
        for state in range(above, lowest - 1, -1):
            reached |= _fold_one(factors, state, shared)
        if reached and shared:
            _fold_four(factors, above, shared)
        above = lowest - 1


@step
def _fold_one(factors: Factors, above: int, skipped: np.uint32) -> bool:
    """Fold a state into the panel, but for its first drops. Returns whether any row reaches it."""
    _, bounds, states, values, _, _, _, panel = factors
    reached = False
    for lane in range(_PANEL):
        reached |= panel[np.uint64(above * _PANEL + lane)] != 0
    if reached:
        left, right = load(panel, above * _PANEL), load(panel, above * _PANEL + DOUBLES)
        for entry in range(bounds[above, 1] + skipped, bounds[above, 2]):
            cell, chance = states[entry] * _PANEL, broadcast(panel, values[entry])
            store(panel, cell, load(panel, cell) + left * chance)
            store(panel, cell + DOUBLES, load(panel, cell + DOUBLES) + right * chance)
    return reached


@step
def _fold_four(factors: Factors, above: int, shared: np.uint32) -> None:
    """Fold in the first drops of four states from `above` down, which they share."""
    _, bounds, states, values, _, _, _, panel = factors
    a, b, c, d = bounds[above, 1], bounds[above - 1, 1], bounds[above - 2, 1], bounds[above - 3, 1]
    for half in range(0, _PANEL, DOUBLES):
        at = above * _PANEL + half
        from_a, from_b = load(panel, at), load(panel, at - _PANEL)
        from_c, from_d = load(panel, at - 2 * _PANEL), load(panel, at - 3 * _PANEL)
        for drop in range(shared):
            cell = states[a + drop] * _PANEL + half
            total = load(panel, cell) + from_a * broadcast(panel, values[a + drop])
            total += from_b * broadcast(panel, values[b + drop])
            total += from_c * broadcast(panel, values[c + drop])
            store(panel, cell, total + from_d * broadcast(panel, values[d + drop]))


@step
def _shared_drops(factors: Factors, state: int) -> int:
    bounds, states, shared = factors.bounds, factors.state, 0
    if state + 2 < len(bounds) and not factors.doomed[state + 1]:
        for entry in range(bounds[state, 1], bounds[state, 2]):
            other = bounds[state + 1, 1] + shared
            if other == bounds[state + 1, 2] or states[entry] != states[other]:
                break
            shared += 1
    return shared


@step
def _eliminate(
    chains: Chains, board: int, factors: Factors, top: int, used: int, folded: bool
) -> tuple[int, int]:
    """The panel from `top` down, which may be `folded`. Returns `used` anew, and the work."""
    doomed, bounds, states, values, pivot, wins, row, panel = factors
    goal, work = len(row) - 1, 0
    for state in range(top, top - _PANEL if top >= _PANEL else -1, -1):
        bounds[state, 3] = 0
        if doomed[state]:
            continue
        low = high = state
        for entry in range(chains.first[board, state], chains.first[board, state + 1]):
            to = chains.to[entry] + 0
            row[to] = chains.chance[entry]
            low = to if to < low else low
            high = to if high < to < goal else high
        leaves, row[goal] = row[goal], 0.0
        for to in range(high + 1 if folded else 0):
            row[to] = panel[np.uint64(to * _PANEL + top - state)]

        bounds[state, 0] = used
        for above in range(high, state, -1):
            weight, row[above] = row[above], 0.0
            if weight:
                states[used], values[used] = above, weight
                used += 1
                leaves += weight * wins[above]
                first, last = bounds[above, 1], bounds[above, 2]
                if above <= top or not folded:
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
        if folded:
            bounds[state, 3] = _shared_drops(factors, state)
        pivot[state] = leaves
        wins[state] /= leaves
        for entry in range(bounds[state, 1], bounds[state, 2]):
            values[entry] /= leaves
        work += high - low
    return used, work


@step
def _solve(factors: Factors, x: Floats) -> None:
    """Replace x with (I - Q)^-1 x; infinite where doomed, or beyond the range of a float."""
    doomed, bounds, states, values, pivot, _, _, _ = factors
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
    _, bounds, states, values, pivot, _, _, _ = factors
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
