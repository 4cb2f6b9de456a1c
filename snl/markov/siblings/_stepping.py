"""One turn forward or back on sixteen boards at once: one fair die, and one roll a turn.

A vector has a row for each square, and a lane for each board. A roll is a sliding window over the
rows. Each jump that any of the boards has is then taken once for all, under a mask of the lanes
that have it. Jumps go in the order of their starts and a masked one adds exactly 0, so a board's
figures do not depend on its neighbours.

A board is surely winnable unless it has as many snakes' heads in a row as the die has faces, since
some roll then gains ground from every square. Any other is left to the general path.
"""

from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from snl.markov.chain import Rolls, Tables
from snl.runtime import SINGLES as LANES
from snl.runtime import Integers, aligned, load, spread, step, store

Singles = NDArray[np.float32]

HORIZON = 4096  # Turns. Longer games are left to the general path, which need not step so far.
_MOST_SQUARES = 2_500  # Thrill keeps up to 35 MB of distributions there.
_DUST = 1e-15  # Added to every sum, because some processors crawl on subnormal numbers.


class Group(NamedTuple):
    """The boards in hand. A vector is known by the offset in `cells` of its row for square 0, and
    has a margin of `faces` rows on both sides."""

    goal: int
    faces: int
    start: int
    exact: bool  # The finish. With neither, a roll past the goal wins.
    bounce: bool
    cells: Singles  # Two vectors.
    jumps: Integers  # [jump, (start, end)], as offsets of rows.
    masks: Singles  # [jump, lane]
    held: Singles  # [jump, lane]
    sound: Singles  # [lane]: 1 for a board that is surely winnable, else 0.


def steps_in_lanes(rolls: Rolls) -> bool:
    """Whether this folder can play these rules."""
    return 0 < rolls.fast_faces <= rolls.states.goal <= _MOST_SQUARES


def group_for(rolls: Rolls, spare_rows: int) -> tuple[Group, Singles]:
    """Scratch for a group, and so many rows more."""
    goal, faces, *_ = game = _game(rolls)
    cells, jumps = 2 * (goal + 2 * faces + 1) * LANES, goal * LANES
    masks, held, sound = (cells + n * jumps * LANES for n in range(3))
    space = aligned(sound + (1 + spare_rows) * LANES, np.float32)
    parts = (space[masks:held], space[held:sound], space[sound : sound + LANES])
    group = Group(*game, space[:cells], np.empty((jumps, 2), np.int64), *parts)
    return group, space[sound + LANES :]


@lru_cache(maxsize=32)
def _game(rolls: Rolls) -> tuple[int, int, int, bool, bool]:
    goal, lands = rolls.states.goal, int(rolls.past_goal[0])
    return goal, rolls.fast_faces, rolls.start, lands == 0, 0 < lands < goal


@step
def take_up(group: Group, tables: Tables, first: int) -> int:
    """List the jumps of the boards from `first` on. Returns how many different ones there are."""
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
        for lane in range(boards if run >= group.faces else 0):
            wall = True
            for head in range(square - group.faces + 1, square + 1):
                wall &= tables[first + lane, head] < head
            group.sound[lane] *= not wall
    return count


@step
def cleared(group: Group) -> tuple[int, int]:
    """The two vectors, with nothing in them."""
    for row in range(0, len(group.cells), LANES):
        store(group.cells, row, spread(group.cells, 0))
    return group.faces * LANES, group.faces * LANES + len(group.cells) // 2


@step
def forward(group: Group, jumps: int, old: int, new: int) -> Any:
    """Write the distribution one turn after `old` to `new`. Returns the share of it that won."""
    cells, faces, goal = group.cells, group.faces, group.goal * LANES
    zero, share, reach = spread(cells, 0), spread(cells, 1 / faces), faces * LANES
    window = playing = spread(cells, _DUST)
    for row in range(0, goal, LANES):
        enters = load(cells, old + row)
        window += enters - load(cells, old + row - reach)
        playing += enters
        store(cells, new + row + LANES, window * share)
    store(cells, new, zero)
    if not group.exact:
        window = zero
        for past in range(reach - LANES, 0, -LANES):
            window += load(cells, old + goal + past - reach) * share
            lands = new + goal - past * group.bounce
            store(cells, lands, load(cells, lands) + window)
    for jump in range(jumps):
        start = new + group.jumps[jump, 0]
        landed = load(cells, start)
        taking = landed * load(group.masks, jump * LANES)
        store(group.held, jump * LANES, taking)
        store(cells, start, landed - taking)
    for jump in range(jumps):
        end = new + group.jumps[jump, 1]
        store(cells, end, load(cells, end) + load(group.held, jump * LANES))
    for misses in range(1, faces if group.exact else 0):
        row = goal - reach + misses * LANES
        stays = load(cells, old + row) * spread(cells, misses / faces)
        store(cells, new + row, load(cells, new + row) + stays)
    return load(cells, new + goal) / playing


@step
def backward(group: Group, jumps: int, old: int, new: int) -> None:
    """Write to `new` the mean of `old` one turn later. `old` becomes the worth of a landing."""
    cells, faces, goal = group.cells, group.faces, group.goal * LANES
    zero, share, reach = spread(cells, 0), spread(cells, 1 / faces), faces * LANES
    for misses in range(faces):
        row = goal - reach + misses * LANES
        store(cells, new + row, load(cells, old + row) * spread(cells, misses * group.exact))
    for jump in range(jumps):
        rise = load(cells, old + group.jumps[jump, 1]) - load(cells, old + group.jumps[jump, 0])
        store(group.held, jump * LANES, rise * load(group.masks, jump * LANES))
    for jump in range(jumps):
        start = old + group.jumps[jump, 0]
        store(cells, start, load(cells, start) + load(group.held, jump * LANES))
    window = spread(cells, _DUST)
    for past in range(LANES, reach + LANES, LANES):
        lands = load(cells, old + goal - past * group.bounce)
        worth = zero if group.exact or past == reach else lands
        store(cells, old + goal + past, worth)
        window += worth
    for row in range(goal, goal - reach, -LANES):
        window += load(cells, old + row) - load(cells, old + row + reach)
        store(cells, new + row - LANES, (window + load(cells, new + row - LANES)) * share)
    for row in range(goal - reach, 0, -LANES):
        window += load(cells, old + row) - load(cells, old + row + reach)
        store(cells, new + row - LANES, window * share)


@step
def any_lane(group: Group, lanes: Any) -> bool:
    """Whether any of these is not 0."""
    store(group.held, 0, lanes)
    found = False
    for lane in range(LANES):
        found |= group.held[lane] != 0
    return found
