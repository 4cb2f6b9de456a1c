"""What both sweeps share: grouping boards by their snakes, and solving x = c + A x in lanes.

A *system* is [unknown, 1 + unknown, lane]: c, then A, with one board in each lane.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from snl.markov._tables import Tables
from snl.runtime import DOUBLES as LANES
from snl.runtime import Floats, Integers, broadcast, load, lowest_bit, moved, step, store

GROUP = 256  # Boards sorted together; their tables stay in the cache.
MOST_UNKNOWNS = 160  # Beyond this the sparse general solver is faster.
_LONGEST = 1e4  # The most turns left for which a sweep keeps ten digits.
_SMALLEST_PIVOT = 1e-5

Places = NDArray[np.uint32]


class Moments(NamedTuple):
    """Of one player's turns, by board."""

    mean: Floats
    variance: Floats
    turns_left: Floats  # [board, square], or no squares. Not for those from which none can win.


class Boards(NamedTuple):
    """Scratch for a group."""

    starts: NDArray[np.uint16]  # [board, jump]
    jumps: Integers  # How many each board has.
    unknowns: Integers
    order: Integers
    tally: Integers  # By the number of unknowns.
    lowest_end: int  # Of a valid jump.


def boards_for(tables: Tables, most_unknowns: int, lowest_end: int) -> Boards:
    jumps, unknowns, order = np.empty((3, GROUP), np.int64)
    starts = np.empty((min(GROUP, len(tables)), tables.shape[1]), np.uint16)
    return Boards(starts, jumps, unknowns, order, np.empty(most_unknowns + 2, np.int64), lowest_end)


@step
def sort_boards(tables: Tables, first: int, last: int, fixed: int, space: Boards) -> int:
    """List each board's jumps, and order the valid boards by their number of unknowns: one for
    each snake, and a `fixed` few. Returns how many boards that leaves."""
    states, most = tables.shape[1], len(space.tally) - 2
    for unknowns in range(most + 2):
        space.tally[unknowns] = 0
    for board in range(last - first):
        row, jumps, unknowns = first + board, 0, fixed
        valid = tables[row, 0] == 0 and tables[row, states - 1] == states - 1
        for base in range(0, states, 64):
            stop, bits, square = (base + 64 if base + 64 < states else states), 0, base
            while square + LANES <= stop:
                bits |= moved(tables, row * states + square, square) << (square - base)
                square += LANES
            while square < stop:
                bits |= (tables[row, square] != square) << (square - base)
                square += 1
            while bits:
                square = base + lowest_bit(bits)
                bits &= bits - 1
                end = tables[row, np.uint16(square)]
                space.starts[board, np.uint16(jumps)] = square
                jumps += 1
                unknowns += end < square
                valid &= (end >= space.lowest_end) & (end < states)
        space.jumps[board] = jumps
        space.unknowns[board] = unknowns if valid and unknowns <= most else most + 1
        space.tally[space.unknowns[board]] += 1
    for unknowns in range(most + 1):
        space.tally[unknowns + 1] += space.tally[unknowns]
    boards: int = space.tally[most]
    for board in range(last - first):
        space.tally[space.unknowns[board]] -= 1
        space.order[space.tally[space.unknowns[board]]] = board
    return boards


@step
def factorise(system: Floats, unknowns: int) -> None:
    """Factorise I - A in place. It needs no pivoting; the diagonal keeps 1 / pivot."""
    width, one = (unknowns + 1) * LANES, broadcast(system, 1)
    for u in range(unknowns):
        pivot_row, diagonal = u * width, (u + 1) * LANES
        inverse = one / (one - load(system, pivot_row + diagonal))
        store(system, pivot_row + diagonal, inverse)
        for below in range(u + 1, unknowns):
            row = below * width
            factor = load(system, row + diagonal) * inverse
            store(system, row + diagonal, factor)
            for column in range(u + 2, unknowns + 1):
                at = column * LANES
                store(
                    system, row + at, load(system, row + at) + factor * load(system, pivot_row + at)
                )


@step
def substitute(system: Floats, unknowns: int, values: Floats, offset: int) -> None:
    """Solve x = c + A x, with c from the system's first column, into values[offset:]."""
    width = (unknowns + 1) * LANES
    for u in range(unknowns):
        total = load(system, u * width)
        for v in range(u):
            total += load(system, u * width + (v + 1) * LANES) * load(values, offset + v * LANES)
        store(values, offset + u * LANES, total)
    for u in range(unknowns - 1, -1, -1):
        total = load(values, offset + u * LANES)
        for v in range(unknowns - 1, u, -1):
            total += load(system, u * width + (v + 1) * LANES) * load(values, offset + v * LANES)
        store(values, offset + u * LANES, total * load(system, u * width + (u + 1) * LANES))


@step
def is_sound(system: Floats, unknowns: int, means: Floats, offset: int, lane: int) -> bool:
    """Whether a lane's solution, in means[offset:], can be trusted."""
    sound = True
    for u in range(unknowns):
        sound &= 0 < system[(u * (unknowns + 2) + 1) * LANES + lane] < 1 / _SMALLEST_PIVOT
        sound &= means[offset + u * LANES + lane] < _LONGEST
    return sound
