"""The mean and variance for a batch, where the outcomes make a `Window` of d faces.

Let V[s] be the expected turns left after landing on s, and E[s] those when standing there:

    n[s] E[s] = d + V[s + 1] + ... + V[s + d]

n[s] is d, or under an exact finish the number of rolls that fit. V is 0 from the goal on. On a
plain square V[s] is E[s], and at a ladder's foot it is E at the top, which a walk back from the
goal has already passed. At a snake's head it is an unknown. (A bounce is a snake from past the
goal.) So one sweep with a sliding window gives every E as an affine function of the unknowns, and
reading those at the snakes' tails leaves a small system x = c + A x. The second moment is
2 Y - E, where Y obeys the same equations with d E[s] in place of d, and so the same factors.

Boards go eight at a time, grouped by their number of unknowns. In the first sweep the vector
lanes hold eight coefficients of one board, and the boards take turns to hide each other's
latency. After it the lanes hold the eight boards. No step branches on where the jumps lie.

The window subtracts, which costs digits when a game is very long, and I - A is singular when a
board has a trap. Such boards, and invalid ones, come back as NaN for the general solver.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from snl.markov._outcomes import Rolls, Window
from snl.markov._sweep_unknowns import (
    GROUP,
    MOST_UNKNOWNS,
    Boards,
    Moments,
    Places,
    boards_for,
    factorise,
    is_sound,
    sort_boards,
    substitute,
)
from snl.markov._tables import Tables
from snl.runtime import DOUBLES as LANES
from snl.runtime import (
    Floats,
    Integers,
    aligned,
    broadcast,
    gather,
    kernel,
    load,
    step,
    store,
)


class _Space(NamedTuple):
    """Scratch. A *place* is row * LANES + lane, and the rows are: each square up to the goal, one
    row of zeros, then each unknown."""

    boards: Boards
    past_goal: NDArray[np.uint16]  # As in `Window`.
    plain: Places  # [square, lane]: the place of V on a board without jumps.
    source: Places  # The same for the boards in hand.
    tails: Places  # [unknown, lane]: the place that it equals; then one row for the start.
    highest: Integers  # [unknown]: the highest head among the lanes.
    affine: Floats  # [place, coefficient]: eight of each E's coefficients at a time.
    system: Floats  # [unknown, 1 + unknown, lane]: c, then A; then the start's coefficients.
    mean: Floats  # [place]
    second: Floats
    window: Floats  # [square, lane], for the mean and then for the second moment.


def window_moments(tables: Tables, rolls: Rolls, window: Window, out: Moments) -> None:
    """Fill in each board's moments, or NaN where the general solver must decide."""
    goal, (faces, past_goal) = tables.shape[1] - 1, window
    plain, share, keep = _constants(rolls)
    most = min(MOST_UNKNOWNS, goal + faces)
    places = (goal + 2 + most) * LANES
    space = _Space(
        boards=boards_for(tables, most, rolls.lowest_end),
        past_goal=past_goal,
        plain=plain,
        source=plain.copy(),
        tails=np.empty((most + 1) * LANES, np.uint32),
        highest=np.empty(most + 1, np.int64),
        affine=aligned(places * LANES),
        system=aligned((most + 1) ** 2 * LANES),
        mean=aligned(places),
        second=aligned(places),
        window=aligned(2 * len(plain)),
    )
    bounces = len(past_goal) if 0 < past_goal[0] < goal else 0
    _moments(tables, faces, bounces, rolls.start, share, keep, space, out)


@lru_cache(maxsize=16)
def _constants(rolls: Rolls) -> tuple[Places, Floats, Floats]:
    """The places of V without jumps; 1 / n[s]; and n[s + 1] / n[s], with n = 1 at the goal."""
    (goal, faces), n = rolls.landing.shape, np.count_nonzero(rolls.landing, axis=1)
    rows = np.arange(goal + faces + 1)
    rows[goal:] = goal + 1
    plain = (rows[:, None] * LANES + np.arange(LANES)).astype(np.uint32).ravel()
    return plain, 1 / n, np.append(n[1:], 1) / n


@kernel
def _moments(
    tables: Tables,
    faces: int,
    bounces: int,
    start: int,
    share: Floats,
    keep: Floats,
    space: _Space,
    out: Moments,
) -> None:
    goal, (mean, variance, turns_left) = len(share), out
    for first in range(0, len(tables), GROUP):
        last = first + GROUP if first + GROUP < len(tables) else len(tables)
        for board in range(first, last):
            mean[board] = variance[board] = np.nan
        boards = sort_boards(tables, first, last, bounces, space.boards)
        for group in range(0, boards, LANES):
            lanes = LANES if group + LANES < boards else boards - group
            unknowns = space.boards.unknowns[space.boards.order[group + lanes - 1]]
            _lay_out(tables, first, group, lanes, unknowns, bounces, space)
            for lane in range(LANES):
                space.tails[unknowns * LANES + lane] = start * LANES + lane
            _first_sweep(faces, bounces, unknowns, share, keep, space)
            factorise(space.system, unknowns)
            _second_sweep(faces, start, unknowns, share, space)
            for lane in range(lanes):
                if is_sound(space.system, unknowns, space.mean, (goal + 2) * LANES, lane):
                    board = first + space.boards.order[group + lane]
                    m = mean[board] = space.mean[start * LANES + lane]
                    excess = 2 * space.second[start * LANES + lane] - m - m * m
                    variance[board] = excess if excess > 0 else 0.0
                    for square in range(turns_left.shape[1] - 1):
                        turns_left[board, square] = space.mean[square * LANES + lane]


@step
def _lay_out(
    tables: Tables, first: int, group: int, lanes: int, unknowns: int, bounces: int, space: _Space
) -> None:
    """Point each lane's V at its jumps. Unknowns are numbered from the top of the board down."""
    goal, plain, source, tails = tables.shape[1] - 1, space.plain, space.source, space.tails
    for place in range(len(plain)):
        source[place] = plain[place]
    for place in range((unknowns + 1) * LANES):
        tails[place] = (goal + 1) * LANES  # Spare unknowns equal zero.
    for u in range(unknowns + 1):
        space.highest[u] = goal if u < bounces else 0
    for lane in range(lanes):
        board = space.boards.order[group + lane]
        row, u = first + board, 0
        for past in range(1, bounces + 1):
            source[(goal + past) * LANES + lane] = (goal + 2 + u) * LANES + lane
            tails[u * LANES + lane] = plain[tables[row, space.past_goal[past - 1]] * LANES + lane]
            u += 1
        for jump in range(space.boards.jumps[board] - 1, -1, -1):
            start = space.boards.starts[board, np.uint16(jump)]
            end = tables[row, start]
            place, snake = plain[np.uint32(end * LANES + lane)], end < start
            unknown = (goal + 2 + u) * LANES + lane
            source[np.uint32(start * LANES + lane)] = place + snake * (unknown - place)
            slot = np.uint32(unknowns + snake * (u - unknowns))  # Ladders go to a spare slot.
            tails[np.uint32(slot * LANES + lane)] = place
            space.highest[slot] = start if start > space.highest[slot] else space.highest[slot]
            u += snake


@step
def _first_sweep(
    faces: int, bounces: int, unknowns: int, share: Floats, keep: Floats, space: _Space
) -> None:
    """Fill in c and A, eight columns at a time."""
    goal, affine, source = len(share), space.affine, space.source
    zero = broadcast(affine, 0)
    for column in range(0, unknowns + 1, LANES):
        columns = LANES if column + LANES <= unknowns else unknowns + 1 - column
        top = space.highest[column - 1] if column else goal  # Above it these columns are zero.
        for place in range(top * LANES, (goal + 2 + unknowns) * LANES):
            store(affine, place * LANES, zero)
        for c in range(columns):
            u = column + c - 1
            for lane in range(LANES):
                if u >= 0:
                    affine[((goal + 2 + u) * LANES + lane) * LANES + c] = 1
                if u < bounces:  # The goal's row holds the window's first sum.
                    affine[(goal * LANES + lane) * LANES + c] = faces if u < 0 else 1
        for square in range(top - 1, -1, -1):
            kept, shared = broadcast(affine, keep[square]), broadcast(affine, share[square])
            here, behind = square * LANES, (square + faces + 1) * LANES
            for lane in range(LANES):
                enters = load(affine, source[np.uint64(here + LANES + lane)] * LANES)
                leaves = load(affine, source[np.uint64(behind + lane)] * LANES)
                above = load(affine, (here + LANES + lane) * LANES)
                store(affine, (here + lane) * LANES, kept * above + shared * (enters - leaves))
        for u in range(unknowns + 1):
            for c in range(columns):
                entry = gather(affine, c, space.tails, u * LANES, LANES)
                store(space.system, (u * (unknowns + 1) + column + c) * LANES, entry)


@step
def _second_sweep(faces: int, start: int, unknowns: int, share: Floats, space: _Space) -> None:
    """Leave E in `space.mean`, and Y at the start in `space.second`."""
    goal, mean, second, window = len(share), space.mean, space.second, space.window
    zero, d = broadcast(mean, 0), broadcast(mean, faces)
    solved, seen = (goal + 2) * LANES, len(space.source)
    substitute(space.system, unknowns, mean, solved)
    store(mean, solved - LANES, zero)
    for row in range(unknowns + 1):
        store(second, solved + (row - 1) * LANES, zero)

    # E with the unknowns filled in, and beside it the part of Y that is free of its unknowns.
    mean_sum, second_sum = d, zero
    for square in range(goal + faces, goal, -1):
        value = gather(mean, 0, space.source, square * LANES, 1)
        store(window, square * LANES, value)
        store(window, seen + square * LANES, zero)
        mean_sum += value
    for square in range(goal - 1, -1, -1):
        enters, leaves = (square + 1) * LANES, (square + faces + 1) * LANES
        mean_value = gather(mean, 0, space.source, enters, 1)
        second_value = gather(second, 0, space.source, enters, 1)
        store(window, enters, mean_value)
        store(window, seen + enters, second_value)
        mean_sum = mean_sum - load(window, leaves) + mean_value
        second_sum = second_sum - load(window, seen + leaves) + second_value
        shared = broadcast(mean, share[square])
        store(mean, square * LANES, mean_sum * shared)
        store(second, square * LANES, (second_sum + d * shared * mean_sum) * shared)

    for u in range(unknowns):
        store(
            space.system, u * (unknowns + 1) * LANES, gather(second, 0, space.tails, u * LANES, 1)
        )
    substitute(space.system, unknowns, second, solved)
    total = load(second, start * LANES)
    for u in range(unknowns):
        weight = load(space.system, (unknowns * (unknowns + 1) + u + 1) * LANES)
        total += weight * load(second, solved + u * LANES)
    store(second, start * LANES, total)
