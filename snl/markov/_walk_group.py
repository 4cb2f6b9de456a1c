"""The boards that walk together, one in each lane, as one list of jumps.

A *vector* has a row of lanes for each node. Each jump that any of the boards has is taken once for
all, under a *mask*: 1 in the lanes that have it, and 0 in the others. A masked jump adds exactly 0,
so a board's figures do not depend on its neighbours. Boards that share most of their jumps, as a
search's do, walk quickest.
"""

from typing import Any, NamedTuple

import numpy as np

from snl.markov._outcomes import Rolls
from snl.markov._tables import Tables
from snl.runtime import BYTES, Integers, Reals, aligned, as_int, broadcast, lanes_in, step, store


class Group(NamedTuple):
    """A vector is known by the offset of its first row in `cells`, and a row by its offset from
    that. The first two vectors are the walk's own."""

    start: int  # A row, as is `goal`.
    goal: int
    margin: int  # On both sides of each vector.
    cells: Reals
    jumps: Integers  # [jump, (start, end)], in the order of their starts.
    first_jump: Integers  # Square s starts the jumps from first_jump[s] to first_jump[s + 1].
    masks: Reals  # [jump, lane]
    spare: Reals  # [jump, lane]


def group_for(rolls: Rolls, dtype: type[np.floating[Any]], vectors: int, margin_rows: int) -> Group:
    lanes, squares = BYTES // dtype().itemsize, len(rolls.states.ready)
    row, margin = rolls.outcomes.phases * lanes, margin_rows * lanes
    goal, jumps = rolls.states.goal * row, squares * lanes
    cells = aligned(vectors * (goal + lanes + 2 * margin), dtype)
    lists = np.empty((jumps, 2), np.int64), np.empty(squares + 1, np.int64)
    masks, spare = aligned(2 * jumps * lanes, dtype).reshape(2, -1)
    return Group(rolls.start * row, goal, margin, cells, *lists, masks, spare)


@step
def list_jumps(group: Group, tables: Tables, first: int) -> int:
    """List the jumps of the boards from `first` on. Returns how many different ones there are."""
    lanes, count = lanes_in(group.cells), 0
    boards = lanes if first + lanes < len(tables) else len(tables) - first
    for square in range(tables.shape[1]):
        group.first_jump[square] = here = count
        for lane in range(boards):
            end = tables[np.uint64(first + lane), square]
            if end != square:
                jump = here
                while jump < count and group.jumps[np.uint64(jump), 1] != end:
                    jump += 1
                if jump == count:
                    group.jumps[count, 0], group.jumps[count, 1] = square, end
                    store(group.masks, count * lanes, broadcast(group.masks, 0))
                    count += 1
                group.masks[np.uint64(jump * lanes + lane)] = 1
    group.first_jump[tables.shape[1]] = count
    return count


@step
def vector(group: Group, number: int) -> int:
    size: int = group.goal + lanes_in(group.cells) + 2 * group.margin
    return number * size + group.margin


@step
def cleared(group: Group) -> tuple[int, int]:
    """The first two vectors, with nothing in them."""
    first, second = vector(group, as_int(0)), vector(group, as_int(1))
    for row in range(0, 2 * (second - first), lanes_in(group.cells)):
        store(group.cells, row, broadcast(group.cells, 0))
    return first, second
