"""The boards in hand, as one list of jumps.

A vector has a row for each square, and a lane for each board. Each jump that any of the boards has
is taken once for all, under a mask of the lanes that have it. Jumps go in the order of their starts
and a masked one adds exactly 0, so a board's figures do not depend on its neighbours.
"""

from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from snl.markov.chain import Rolls, Tables
from snl.runtime import SINGLES as LANES
from snl.runtime import Integers, Singles, aligned, as_int, load, spread, step, store

HORIZON = 4096  # Turns. Longer games are left to the general path, which need not step so far.


class Group(NamedTuple):
    """A vector is known by the offset in `cells` of its row for square 0, and has a margin of
    `faces` rows on both sides."""

    goal: int
    faces: int  # 0 under house rules.
    start: int
    exact: bool  # The finish. With neither, a roll past the goal wins.
    bounce: bool
    cells: Singles
    jumps: Integers  # [jump, (start, end)], as offsets of rows.
    masks: Singles  # [jump, lane]
    held: Singles  # [jump, lane]
    sound: Singles  # [lane]: 0 for a board that is left to the general path, else 1.


def group_for(rolls: Rolls, vectors: int, spare_rows: int) -> tuple[Group, Singles]:
    """Scratch for a group with so many vectors, and so many rows more."""
    goal, faces, *_ = game = _game(rolls)
    cells, jumps = vectors * (goal + 2 * faces + 1) * LANES, goal * LANES
    masks, held, sound = (cells + n * jumps * LANES for n in range(3))
    space = aligned(sound + (1 + spare_rows) * LANES, np.float32)
    parts = (space[masks:held], space[held:sound], space[sound : sound + LANES])
    group = Group(*game, space[:cells], np.empty((jumps, 2), np.int64), *parts)
    return group, space[sound + LANES :]


@lru_cache(maxsize=32)
def _game(rolls: Rolls) -> tuple[int, int, int, bool, bool]:
    goal, faces = rolls.states.goal, rolls.fast_faces
    lands = int(rolls.past_goal[0]) if faces else 0
    return goal, faces, rolls.start, lands == 0, 0 < lands < goal


@step
def take_up(group: Group, tables: Tables, first: int) -> int:
    """List the jumps of the boards from `first` on. Returns how many different ones there are.

    Under the usual rules a board is surely winnable unless it has as many snakes' heads in a row as
    the die has faces, since some roll then gains ground from every square. Any other is not sound.
    """
    boards, count = min(LANES, len(tables) - first), 0
    for lane in range(LANES):
        group.sound[lane] = lane < boards
    run = 0  # Of squares with a snake's head in any lane.
    for square in range(1, group.goal):
        here, heads = count, False
        for lane in range(boards):
            end = tables[np.uint64(first + lane), square]
            if end != square:
                jump, heads = here, heads | (end < square)
                while jump < count and group.jumps[np.uint64(jump), 1] != end * LANES:
                    jump += 1
                if jump == count:
                    group.jumps[count, 0], group.jumps[count, 1] = square * LANES, end * LANES
                    store(group.masks, count * LANES, spread(group.masks, 0))
                    count += 1
                group.masks[np.uint64(jump * LANES + lane)] = 1
        run = (run + 1) * heads
        for lane in range(boards if run >= group.faces > 0 else 0):
            wall = True
            for head in range(square - group.faces + 1, square + 1):
                wall &= tables[first + lane, head] < head
            group.sound[lane] *= not wall
    return count


@step
def vector(group: Group, number: int) -> int:
    return (number * (group.goal + 2 * group.faces + 1) + group.faces) * LANES


@step
def cleared(group: Group) -> tuple[int, int]:
    """The first two vectors, with nothing in them."""
    first, second = vector(group, as_int(0)), vector(group, as_int(1))
    for row in range(0, 2 * (second - first), LANES):
        store(group.cells, row, spread(group.cells, 0))
    return first, second


@step
def rise_of(group: Group, jump: int, old: int) -> Any:
    """From the jump's start to its end, in the lanes that have it."""
    start, end = old + group.jumps[jump, 0], old + group.jumps[jump, 1]
    return (load(group.cells, end) - load(group.cells, start)) * load(group.masks, jump * LANES)


@step
def any_lane(group: Group, lanes: Any) -> bool:
    """Whether any of these is not 0."""
    store(group.held, 0, lanes)
    found = False
    for lane in range(LANES):
        found |= group.held[lane] != 0
    return found
