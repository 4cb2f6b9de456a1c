"""The mean and variance for a batch under any rules, from `_sweep_equations`.

As in `_sweep_window`, a pass back from the goal gives every node as an affine function of the
unknowns, and leaves a small system x = c + A x. One pass finds A. Each right-hand side then takes
two, with eight boards in the lanes: one with x = 0, which finds c, and one with x. There are three:

- The chance of reaching a square that no roll leaves, as two dice leave none before an exact
  finish. Its sums have no negative term, so it is above 0 only if the board is unwinnable.
- E, the mean of the turns T.
- Y, the mean of T (T + 1) / 2. A node adds `turns` x E, and a link c (E + c) - c (c - 1) / 2.

Doubtful boards, and invalid ones, come back as NaN for the general solver.
"""

from typing import NamedTuple

import numpy as np

from snl.markov._outcomes import UNDOES_TURN, left_on
from snl.markov._sweep_equations import Equations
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
    as_int,
    broadcast,
    gather,
    kernel,
    load,
    step,
    store,
)

_STUCK, _MEAN, _SECOND = range(3)


class _Space(NamedTuple):
    """Scratch. A *place* is row * LANES + lane."""

    boards: Boards
    plain: Places  # [link, lane]: the place that it leads to on a board without jumps.
    source: Places  # The same for the boards in hand.
    tails: Places  # [unknown, lane]: the place that it equals.
    highest: Integers  # [unknown]: the first node above the highest head among the lanes.
    affine: Floats  # [place, coefficient]: eight of A's columns at a time.
    system: Floats
    values: Floats  # [place]
    share: Floats  # [node, lane]: 1 / leave.
    own: Floats  # [node, lane]: what it adds to the right-hand side.
    more: Floats  # [link, lane]: likewise.
    linked: Floats  # [link, lane]: its value.
    results: Floats  # [right-hand side, lane], at the start.


def roll_moments(tables: Tables, equations: Equations, out: Moments) -> None:
    """Fill in each board's moments, or NaN where the general solver must decide."""
    plain = (equations.plain_row[:, None] * LANES + np.arange(LANES)).astype(np.uint32).ravel()
    heads, share = min(MOST_UNKNOWNS, tables.shape[1]), np.repeat(1 / equations.leave, LANES)
    most = len(equations.back) + heads * equations.outcomes.phases
    places = (len(equations.stuck) + most + 1) * LANES
    sizes = [places * LANES, (most + 1) ** 2 * LANES, *[places] * 3, *[len(plain)] * 2, 3 * LANES]
    floats, ends = aligned(sum(sizes)), np.cumsum(sizes).tolist()
    space = _Space(
        boards_for(tables, heads, equations.lowest_end),
        plain,
        np.empty_like(plain),
        np.empty((most + 1) * LANES, np.uint32),
        np.empty(most + 1, np.int64),
        *(floats[end - size : end] for size, end in zip(sizes, ends, strict=True)),
    )
    space.share[: len(share)] = share
    first_side = _STUCK if equations.stuck_on.any() else _MEAN
    _moments(tables, equations, first_side, space, out)


@kernel
def _moments(tables: Tables, eq: Equations, first_side: int, space: _Space, out: Moments) -> None:
    mean, variance, turns_left = out
    solved, order, phases = len(eq.stuck) * LANES, space.boards.order, eq.outcomes.phases
    for first in range(0, len(tables), GROUP):
        last = first + GROUP if first + GROUP < len(tables) else len(tables)
        for board in range(first, last):
            mean[board] = variance[board] = np.nan
        boards = sort_boards(tables, first, last, as_int(0), space.boards)
        for group in range(0, boards, LANES):
            lanes = LANES if group + LANES < boards else boards - group
            unknowns = len(eq.back) + phases * space.boards.unknowns[order[group + lanes - 1]]
            _lay_out(tables, first, group, lanes, unknowns, eq, space)
            _find_matrix(unknowns, eq, space)
            factorise(space.system, unknowns)
            sound = 0
            for side in range(first_side, _SECOND + 1):
                _solve(side, unknowns, eq, space)
                for lane in range(lanes if side == _MEAN else 0):
                    sound |= is_sound(space.system, unknowns, space.values, solved, lane) << lane
                    for square in range(turns_left.shape[1] - 1):
                        place = np.uint64(eq.standing[square] * LANES + lane)
                        turns_left[first + order[group + lane], square] = space.values[place]
            for lane in range(lanes):
                board = first + order[group + lane]
                if not sound >> lane & 1:
                    continue
                if first_side == _STUCK and space.results[lane] > 0:
                    mean[board] = variance[board] = np.inf
                elif first_side != _STUCK or not _may_stick(tables, board, eq):
                    m = mean[board] = space.results[_MEAN * LANES + lane]
                    excess = 2 * space.results[_SECOND * LANES + lane] - m - m * m
                    variance[board] = excess if excess > 0 else 0.0


@step
def _may_stick(tables: Tables, board: int, eq: Equations) -> bool:
    """Whether any landing leads to a stuck square. If so, a chance of 0 may have underflowed."""
    found = False
    for square in range(1, tables.shape[1]):
        found |= eq.stuck_on[np.uint64(tables[board, square])]
    return found


@step
def _lay_out(
    tables: Tables, first: int, group: int, lanes: int, unknowns: int, eq: Equations, space: _Space
) -> None:
    """Point each lane's links at its jumps. Unknowns are numbered from the top down."""
    outcomes, phases, boards, nodes = eq.outcomes, eq.outcomes.phases, space.boards, len(eq.leave)
    for place in range(len(space.plain)):
        space.source[place] = space.plain[place]
    for link in range(len(eq.plain_more)):
        store(space.more, link * LANES, broadcast(space.more, eq.plain_more[link]))
    for link in range(len(eq.plain_leaves)):
        store(space.linked, link * LANES, broadcast(space.more, eq.plain_leaves[link]))
    for u in range(unknowns + 1):
        space.highest[u] = nodes if u < len(eq.back) else 0
        for lane in range(LANES):
            space.tails[u * LANES + lane] = nodes * LANES + lane  # Spare ones equal the goal's 0.
    for lane in range(lanes):
        board = boards.order[group + lane]
        row, u = first + board, len(eq.back)
        for back in range(u):
            link, kind, lands = eq.back[back, 0], eq.back[back, 1], eq.back[back, 2]
            end = left_on(outcomes, kind, lands, tables[row, lands])
            space.tails[back * LANES + lane] = eq.row_at[kind, end] * LANES + lane
            space.more[link * LANES + lane] = eq.more_at[kind, end]
        for jump in range(boards.jumps[board] - 1, -1, -1):
            start = boards.starts[board, jump]
            end = np.uint16(tables[row, start])
            snake, tail = np.uint8(end < start), outcomes.next_state[0, end] * phases
            shift, top = snake * (nodes + phases + u - tail), outcomes.next_state[0, start] * phases
            for kind in eq.jumping:
                cell = np.uint64(eq.link_at[np.uint64(kind), start, snake] * LANES + lane)
                space.source[cell] = (eq.row_at[np.uint64(kind), end] + shift) * LANES + lane
                space.more[cell], space.linked[cell] = eq.more_at[np.uint64(kind), end], 1
            for phase in range(phases):
                slot = np.uint32(unknowns + snake * (u + phase - unknowns))  # Ladders to a spare.
                space.tails[np.uint32(slot * LANES + lane)] = (tail + phase) * LANES + lane
                space.highest[slot] = top if top > space.highest[slot] else space.highest[slot]
            u += int(snake) * phases
    _take_off_undone(tables, first, group, lanes, eq, space)
    _take_off_returns(eq, space)


@step
def _take_off_returns(eq: Equations, space: _Space) -> None:
    """Add up `leave` anew, given 1 in `linked` where a link leaves."""
    for node in range(len(eq.leave) if len(eq.plain_leaves) else 0):
        leave = broadcast(space.share, eq.stuck[node])
        for term in range(eq.first[np.uint64(node)], eq.first[np.uint64(node + 1)]):
            weight = broadcast(space.share, eq.weight[np.uint64(term)])
            leave += weight * load(space.linked, eq.link[np.uint64(term)] * LANES)
        store(space.share, node * LANES, broadcast(space.share, 1) / leave)


@step
def _take_off_undone(
    tables: Tables, first: int, group: int, lanes: int, eq: Equations, space: _Space
) -> None:
    """Take the chance that a turn is undone off `leave`. One run of outcomes can do that."""
    outcomes, phases, undone = eq.outcomes, eq.outcomes.phases, space.own
    for phase in range(phases - 1, -1, -1):  # Each phase leads to later ones.
        for node in range(phase, len(eq.onward), phases):
            kind, lands = eq.onward[np.uint64(node), 0], eq.onward[np.uint64(node), 1]
            chance = broadcast(undone, eq.onward_chance[np.uint64(node)])
            if outcomes.next_phase[kind, lands] == UNDOES_TURN:
                store(undone, node * LANES, chance)
                continue
            for lane in range(lanes):
                board = np.uint64(first + space.boards.order[np.uint64(group + lane)])
                end = left_on(outcomes, kind, lands, np.uint16(tables[board, lands]))
                following = outcomes.next_phase[kind, end]
                after = np.uint64(
                    (outcomes.next_state[kind, end] * phases + following) * LANES + lane
                )
                undone[np.uint64(node * LANES + lane)] = undone[after] if following > 0 else 0.0
            store(undone, node * LANES, chance * load(undone, node * LANES))
    for begins in range(0, len(eq.onward), phases):
        row = begins + phases - 1
        taken = load(undone, begins * LANES) * broadcast(undone, not eq.stuck[row])
        store(
            space.share,
            row * LANES,
            broadcast(undone, 1) / (broadcast(undone, eq.leave[row]) - taken),
        )


@step
def _find_matrix(unknowns: int, eq: Equations, space: _Space) -> None:
    """Fill in A, eight columns at a time. Four boards take turns, to hide each other's latency."""
    affine, source, share = space.affine, space.source, space.share
    zero, solved = broadcast(affine, 0), len(eq.stuck)
    for column in range(0, unknowns, LANES):
        columns = LANES if column + LANES < unknowns else unknowns - column
        top = space.highest[column]  # From it on these columns are zero.
        for place in range(top * LANES, (solved + unknowns) * LANES):
            store(affine, place * LANES, zero)
        for c in range(columns):
            for lane in range(LANES):
                affine[np.uint64(((solved + column + c) * LANES + lane) * LANES + c)] = 1
        for lane in range(0, LANES, 4):
            for node in range(top - 1, -1, -1):
                sum0 = sum1 = sum2 = sum3 = zero
                for term in range(eq.first[np.uint64(node)], eq.first[np.uint64(node + 1)]):
                    weight = broadcast(affine, eq.weight[np.uint64(term)])
                    at = eq.link[np.uint64(term)] * LANES + lane
                    sum0 += weight * load(affine, source[np.uint64(at)] * LANES)
                    sum1 += weight * load(affine, source[np.uint64(at + 1)] * LANES)
                    sum2 += weight * load(affine, source[np.uint64(at + 2)] * LANES)
                    sum3 += weight * load(affine, source[np.uint64(at + 3)] * LANES)
                at = node * LANES + lane
                store(affine, at * LANES, sum0 * broadcast(affine, share[np.uint64(at)]))
                store(affine, (at + 1) * LANES, sum1 * broadcast(affine, share[np.uint64(at + 1)]))
                store(affine, (at + 2) * LANES, sum2 * broadcast(affine, share[np.uint64(at + 2)]))
                store(affine, (at + 3) * LANES, sum3 * broadcast(affine, share[np.uint64(at + 3)]))
        for u in range(unknowns):
            for c in range(columns):
                entry = gather(affine, c, space.tails, u * LANES, LANES)
                store(space.system, (u * (unknowns + 1) + 1 + column + c) * LANES, entry)


@step
def _solve(side: int, unknowns: int, eq: Equations, space: _Space) -> None:
    """Leave the solution in `values`. The second moment reads the mean's, and its `linked`."""
    values, more, nodes = space.values, space.more, len(eq.leave)
    zero, one, half = broadcast(values, 0), broadcast(values, 1), broadcast(values, 0.5)
    for node in range(nodes):
        own = broadcast(values, eq.turns[node])
        if side == _STUCK:
            own *= broadcast(values, eq.stuck[node])
        elif side == _SECOND:
            own *= load(values, node * LANES)
        store(space.own, node * LANES, own)
    for at in range(0, len(more) if side == _SECOND else 0, LANES):
        c = load(more, at)
        store(more, at, c * (load(space.linked, at) - (c - one) * half))
    for row in range(nodes, len(eq.stuck) + unknowns):
        store(values, row * LANES, zero)
    for with_unknowns in range(2):
        _pass_back(side != _STUCK, eq, space)
        if not with_unknowns:
            for u in range(unknowns):
                entry = gather(values, 0, space.tails, u * LANES, 1)
                store(space.system, u * (unknowns + 1) * LANES, entry)
            substitute(space.system, unknowns, values, len(eq.stuck) * LANES)
    store(space.results, side * LANES, load(values, eq.start * LANES))


@step
def _pass_back(counts_turns: bool, eq: Equations, space: _Space) -> None:
    values, linked, link = space.values, space.linked, 0
    counted = broadcast(values, counts_turns)
    for node in range(len(eq.leave) - 1, -1, -1):
        while link < eq.needs[np.uint64(node)]:
            value = gather(values, 0, space.source, link * LANES, 1)
            store(linked, link * LANES, value + counted * load(space.more, link * LANES))
            link += 1
        total = load(space.own, node * LANES)
        for term in range(eq.first[np.uint64(node)], eq.first[np.uint64(node + 1)]):
            weight = broadcast(values, eq.weight[np.uint64(term)])
            total += weight * load(linked, eq.link[np.uint64(term)] * LANES)
        store(values, node * LANES, total * load(space.share, node * LANES))
