"""One turn at a time: the kernels behind every figure that moments cannot give.

`forward` moves a distribution over states on by a turn, and `backward` takes a function of the
state back by one. Both read the sparse chain, or on the fast path add up a window of d squares
and then patch the jumps.

`follow` steps forward to get the survival function s[t] = P(length > t). Its tail is geometric:
once the chance h of finishing on the next turn has settled, the part of the mean not yet counted,
R = mean - (s[0] + ... + s[t-1]), equals s[t] / h. The mean is known from the solver, so that
identity both says when to stop and proves that stopping was right.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from snl.markov.chain import Chains, Rolls, Tables
from snl.runtime import (
    BYTES,
    SINGLES,
    Floats,
    Integers,
    aligned,
    as_int,
    kernel,
    load,
    spread,
    step,
    store,
)

Vector = NDArray[Any]
NO_CHAINS = Chains(np.empty((0, 0), np.uint32), np.empty(0, np.uint16), np.empty(0), np.empty(0))
CALM_TURNS = 4  # The tail's identity must hold this many turns running.


class Walk(NamedTuple):
    """What stepping needs. A *slot* is an offset into `cells` at which a vector begins; each has
    `width` entries, and a margin on both sides for the window to read."""

    cells: Vector
    slots: Integers
    width: int
    goal: int  # The last state.
    faces: int  # 0 to read the chain instead.
    past_goal: NDArray[np.uint16]  # As in `Rolls`.
    share: Vector  # 1 / faces on the squares before the goal, else 0.
    stay: Vector  # The chance of a roll that does not fit.
    jumps: NDArray[np.uint32]  # [jump, (start, end)] on the board in hand.
    held: Vector


def walk_for(rolls: Rolls, dtype: type[np.floating[Any]], vectors: int, *, fast: bool) -> Walk:
    goal, faces = rolls.states.goal, rolls.fast_faces if fast else 0
    width, margin = (-(-size // SINGLES) * SINGLES for size in (goal + faces + 1, faces))
    cells = aligned(vectors * (width + margin) + margin, dtype)
    cells[:] = 0
    share, stay, held = np.zeros((3, width), dtype)
    if faces:
        share[:goal] = 1 / faces
        stay[:goal] = (faces - rolls.moving_totals) / faces
    slots = margin + np.arange(vectors) * (width + margin)
    jumps = np.empty((goal + 1, 2), np.uint32)
    return Walk(cells, slots, width, goal, faces, rolls.past_goal.copy(), share, stay, jumps, held)


@step
def take_up(walk: Walk, tables: Tables, board: int) -> int:
    """Clear the walk and note this board's jumps. Returns how many there are."""
    for cell in range(len(walk.cells)):
        walk.cells[cell] = 0
    count = 0
    for square in range(walk.goal if walk.faces else 0):
        walk.jumps[count, 0], walk.jumps[count, 1] = square, tables[board, square]
        count += tables[board, square] != square
    return count


@step
def _window(cells: Vector, first: int, faces: int) -> Any:
    total = load(cells, first) + load(cells, first + 1)
    if faces == 6:  # The usual die, without a loop.
        rest = load(cells, first + 2) + load(cells, first + 3)
        return total + rest + (load(cells, first + 4) + load(cells, first + 5))
    for face in range(2, faces):
        total += load(cells, first + face)
    return total


@step
def forward(walk: Walk, chains: Chains, board: int, jumps: int, old: int, new: int) -> float:
    """Write the distribution one turn after slot `old` to slot `new`. Returns the part that won."""
    cells, goal, faces, lanes = walk.cells, walk.goal, walk.faces, BYTES // walk.cells.itemsize
    if faces:
        share = spread(cells, walk.share[0])
        for square in range(0, walk.width, lanes):
            store(cells, new + square, _window(cells, old + square - faces, faces) * share)
        for past in range(1, faces):
            lands = walk.past_goal[np.uint64(past - 1)]
            if lands:
                cells[np.uint64(new + lands)] += cells[np.uint64(new + goal + past)]
            cells[np.uint64(new + goal + past)] = 0
        for jump in range(jumps):
            start = np.uint64(new + walk.jumps[jump, 0])
            walk.held[jump], cells[start] = cells[start], 0
        for jump in range(jumps):
            cells[np.uint64(new + walk.jumps[jump, 1])] += walk.held[jump]
        for square in range(goal - faces + 1 if goal >= faces else 0, goal):
            at = np.uint64(square)
            cells[np.uint64(new + square)] += cells[np.uint64(old + square)] * walk.stay[at]
    else:
        for square in range(0, walk.width, lanes):
            store(cells, new + square, spread(cells, 0))
        for square in range(goal):
            mass = cells[np.uint64(old + square)]
            if mass:
                for entry in range(chains.first[board, square], chains.first[board, square + 1]):
                    cells[np.uint64(new + chains.to[entry])] += mass * chains.chance[entry]
    won: float = cells[new + goal]
    cells[new + goal] = 0
    return won


@step
def backward(
    walk: Walk, chains: Chains, board: int, jumps: int, old: int, new: int, spare: int
) -> None:
    """Write to slot `new` the mean of slot `old` one turn later. Both are 0 on the goal."""
    cells, goal, faces, lanes = walk.cells, walk.goal, walk.faces, BYTES // walk.cells.itemsize
    if faces:
        for square in range(0, walk.width, lanes):
            store(cells, spare + square, load(cells, old + square))
        for jump in range(jumps):
            start, end = walk.jumps[jump, 0], walk.jumps[jump, 1]
            cells[np.uint64(spare + start)] = cells[np.uint64(old + end)]
        for past in range(1, faces if 0 < walk.past_goal[0] < goal else 1):
            cells[spare + goal + past] = cells[spare + walk.past_goal[past - 1]]
        for square in range(0, walk.width, lanes):
            moves = _window(cells, spare + square + 1, faces) * load(walk.share, square)
            store(cells, new + square, moves + load(cells, old + square) * load(walk.stay, square))
    else:
        for square in range(goal):
            total = 0.0
            for entry in range(chains.first[board, square], chains.first[board, square + 1]):
                total += chains.chance[entry] * cells[np.uint64(old + chains.to[entry])]
            cells[np.uint64(new + square)] = total


@kernel
def follow(
    walk: Walk,
    chains: Chains,
    tables: Tables,
    board: int,
    start: int,
    precision: float,
    contested: bool,
    survival: Floats,
    chance: Floats,
    last: int,
    remainder: float,
    calm: int,
) -> tuple[int, float, int]:
    """Fill in P(length > t) and P(length = t) until the tail is geometric, or the arrays run out.

    Returns the last t, the mean's remainder R there, and how many turns have been calm, which is
    `CALM_TURNS` once it has settled. Those begin as 0, the mean and 0, and a walk that reads the
    chain can go on from them. In a `contested` game late turns count for less, because another
    token has probably won.
    """
    old, new, jumps = walk.slots[last % 2], walk.slots[1 - last % 2], 0
    if not last:
        jumps = take_up(walk, tables, board)
        walk.cells[old + start], survival[0], chance[0] = 1.0, 1.0, 0.0
    left = survival[last]
    for turn in range(last + 1, len(survival)):
        remainder -= left
        chance[turn] = won = forward(walk, chains, board, jumps, old, new)
        old, new, hazard = new, old, won / left
        if walk.faces:
            left = left - won if left > won else 0.0
        else:  # A sum keeps its digits when little is left.
            left = 0.0
            for square in range(walk.goal):
                left += walk.cells[np.uint64(old + square)]
        survival[turn] = left
        weight = left if contested else 1.0
        calm = calm + 1 if abs(hazard * remainder - left) * weight < precision else 0
        if calm == CALM_TURNS or left * weight < precision * 1e-3:
            return turn, remainder if remainder > left else left, CALM_TURNS
    return len(survival) - 1, remainder, calm


@kernel
def trace(walk: Walk, chain: Chains, ahead: bool, rows: Floats) -> None:
    """Fill `rows` by stepping the first of them, forward if `ahead` and else backward."""
    old, new = walk.slots[0], walk.slots[1]
    for square in range(walk.goal):
        walk.cells[old + square] = rows[0, square]
    none = as_int(0)
    for turn in range(1, len(rows)):
        if ahead:
            rows[turn, walk.goal] = rows[turn - 1, walk.goal]
            rows[turn, walk.goal] += forward(walk, chain, none, none, old, new)
        else:
            rows[turn, walk.goal] = 0
            backward(walk, chain, none, none, old, new, new)
        old, new = new, old
        for square in range(walk.goal):
            rows[turn, square] = walk.cells[old + square]
