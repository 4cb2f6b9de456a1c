"""A fast estimate of thrill for the search, in float32. `exact/_thrill` has the definition.

The exact figure sums two matrix products over every turn. Here turns are pooled into bins that
widen as the distributions spread out, and one last bin stands for the whole tail. Only the rows
that a jump leaves from or leads to are multiplied out. The error is usually under 1%, and
nearly the same for boards that differ by one jump.
"""

import math
from typing import NamedTuple

import numpy as np

from snl.markov.chain import Chains, Rolls, Tables, boards_at_once, chains_of, cut_short
from snl.markov.exact import Walk, backward, forward, take_up, walk_for
from snl.runtime import (
    DUST,
    Floats,
    Integers,
    Singles,
    absolute,
    aligned,
    kernel,
    load,
    slices,
    spread,
    step,
    store,
)
from snl.runtime import SINGLES as LANES

_BINS = 256
_WIDENING = 0.8  # A bin at turn t holds this many times sqrt(t) turns.
_TAIL = 0.15  # Stop when one token is this unlikely to be still playing.
_RARE_RUN = 1e-4  # Turns end after so rare a run of sixes. A long game may hang on likelier ones.


class _Space(NamedTuple):
    """Scratch. The first five are [bin, state], and the next three [listed state, state]."""

    finishing: Singles  # The chance of finishing within the bin, by the state started from.
    later: Singles  # The chance of finishing after a token that finishes within the bin.
    no_sooner: Singles  # The same, with ties.
    mover: Singles  # Turns begun on the state within the bin.
    waiter: Singles  # Where the other token is meanwhile, for both seats.
    before: Singles
    visits: Singles
    after: Singles
    leaving: Integers  # The states from which a turn can take a jump.
    arriving: Integers  # The states on which such a turn can end.
    rank: Integers  # Each state's position in `arriving`, or -1.
    total: Singles


def estimate_thrill(tables: Tables, rolls: Rolls) -> Floats:
    """The thrill of winnable boards, usually to within 1%."""
    rolls = cut_short(rolls, _RARE_RUN)
    walk = walk_for(rolls, np.float32, 5, fast=True)
    states = walk.goal + 5  # Rows are multiplied four at a time.
    space = _Space._make(
        [
            *aligned(5 * _BINS * walk.width, np.float32).reshape(5, -1),
            *aligned(3 * states * walk.width, np.float32).reshape(3, -1),
            *np.zeros((3, states), np.int64),
            np.empty(LANES, np.float32),
        ]
    )
    thrill = np.empty(len(tables))
    for part in slices(len(tables), min(64, boards_at_once(rolls))):
        chains = chains_of(tables[part], rolls)
        _estimate(walk, chains, tables[part], rolls.start, space, thrill[part])
    return thrill


@kernel
def _estimate(
    walk: Walk, chains: Chains, tables: Tables, start: int, space: _Space, thrill: Floats
) -> None:
    width = walk.width
    for board in range(len(tables)):
        bins = _pool(walk, chains, tables, board, start, space)
        leaving, arriving = _list_states(chains, board, walk.goal, bins, width, space)
        _multiply(
            space.finishing, space.no_sooner, bins, width, space.leaving, leaving, space.before
        )
        _multiply(space.finishing, space.later, bins, width, space.arriving, arriving, space.after)
        _multiply(space.mover, space.waiter, bins, width, space.leaving, leaving, space.visits)
        if space.rank[walk.goal] >= 0:
            for b in range(0, width, LANES):
                store(space.after, space.rank[walk.goal] * width + b, spread(space.after, 1))

        total = spread(space.total, 0)
        for row in range(leaving):
            state = space.leaving[row]
            for entry in range(chains.first[board, state], chains.first[board, state + 1]):
                if chains.jumped[entry]:
                    to, swings = space.rank[chains.to[entry]] * width, spread(space.total, 0)
                    for b in range(0, width, LANES):
                        change = load(space.after, to + b) - load(space.before, row * width + b)
                        swings += absolute(change) * load(space.visits, row * width + b)
                    total += swings * spread(space.total, chains.jumped[entry])
        store(space.total, 0, total)
        thrill[board] = 0
        for lane in range(LANES):
            thrill[board] += 100 * space.total[lane]


@step
def _pool(walk: Walk, chains: Chains, tables: Tables, board: int, start: int, space: _Space) -> int:
    """Step both ways at once, and fill in the bins. Returns how many there are."""
    jumps, cells, width, slots = take_up(walk, tables, board), walk.cells, walk.width, walk.slots
    here, there, needs, needed, spare = slots[0], slots[1], slots[2], slots[3], slots[4]
    for state in range(walk.goal):
        cells[here + state], cells[needs + state] = DUST + (state == start), 1
    turn, bins, turns, left, won = 0, 0, 1, 1.0, 0.0
    while turns:
        row = bins * width
        turns = int(_WIDENING * math.sqrt(turn)) or 1
        if left < _TAIL or bins == _BINS - 1:
            turns = 0
        for b in range(0, width, LANES):
            store(space.finishing, row + b, load(cells, needs + b))
            store(space.waiter, row + b, load(cells, here + b))
            store(space.mover, row + b, spread(cells, 0))
        for _ in range(turns):
            won = forward(walk, chains, board, jumps, here, there)
            backward(walk, chains, board, jumps, needs, needed, spare)
            for b in range(0, width, LANES):
                store(space.mover, row + b, load(space.mover, row + b) + load(cells, here + b))
            here, there, needs, needed, left = there, here, needed, needs, left - won

        hazard = won / (left + won) + 1e-9
        ties = spread(cells, 1 / turns if turns else hazard / (2 - hazard))
        one, half = spread(cells, 1), spread(cells, 0.5)
        for b in range(0, width, LANES):
            now, mover = load(cells, here + b), load(space.mover, row + b)
            if turns:
                remaining = load(cells, needs + b)
                waiter = (mover + mover - load(space.waiter, row + b) + now) * ties
            else:  # The tail: both tokens keep their distribution, and fade.
                remaining, mover, waiter = spread(cells, 0), now, now / spread(cells, hazard)
            finishing = load(space.finishing, row + b) - remaining
            store(space.finishing, row + b, finishing)
            store(space.later, row + b, remaining + finishing * half * (one - ties))
            store(space.no_sooner, row + b, remaining + finishing * half * (one + ties))
            store(space.mover, row + b, mover)
            store(space.waiter, row + b, waiter)
        turn, bins = turn + turns, bins + 1
    return bins


@step
def _list_states(
    chains: Chains, board: int, goal: int, bins: int, width: int, space: _Space
) -> tuple[int, int]:
    for b in range(0, width, LANES):
        occupied = spread(space.visits, 0)
        for row in range(bins):
            occupied += load(space.mover, row * width + b)
        store(space.visits, b, occupied)
    for state in range(goal + 1):
        space.rank[state] = -1
    leaving = arriving = 0
    for state in range(goal):
        if space.visits[state] > 1e-7:
            listed = False
            for entry in range(chains.first[board, state], chains.first[board, state + 1]):
                jumps, to = chains.jumped[entry] > 0, chains.to[entry]
                listed |= jumps
                if jumps & (space.rank[to] < 0):
                    space.rank[to], space.arriving[arriving] = arriving, to
                    arriving += 1
            space.leaving[leaving] = state
            leaving += listed
    return leaving, arriving


@step
def _multiply(
    left: Singles, right: Singles, bins: int, width: int, listed: Integers, count: int, out: Singles
) -> None:
    """out[i, b] = the sum over bins of left[bin, listed[i]] right[bin, b]."""
    for i in range(0, count, 4):
        a0, a1, a2, a3 = listed[i], listed[i + 1], listed[i + 2], listed[i + 3]
        for b in range(0, width, LANES):
            sum0 = sum1 = sum2 = sum3 = spread(out, 0)
            for number in range(bins):
                row = number * width
                column = load(right, row + b)
                sum0 += spread(left, left[np.uint64(row + a0)]) * column
                sum1 += spread(left, left[np.uint64(row + a1)]) * column
                sum2 += spread(left, left[np.uint64(row + a2)]) * column
                sum3 += spread(left, left[np.uint64(row + a3)]) * column
            store(out, i * width + b, sum0)
            store(out, (i + 1) * width + b, sum1)
            store(out, (i + 2) * width + b, sum2)
            store(out, (i + 3) * width + b, sum3)
