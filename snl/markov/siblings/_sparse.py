"""One turn forward or back under house rules, roll by roll.

A roll is a sparse matrix for the board without jumps, and a correction for each jump. With A the
roll of a total that rolls again and E that of the others, a turn takes the distribution p to

    (p + p A + ... + p A^(run - 1)) E

but for the part that rolls again `run` times, which forfeits the turn. That is the rule of three
sixes. Without that rule, `run` is so long that its forfeit is lost in the precision.
"""

from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from snl.markov.chain import Rolls, cut_short
from snl.markov.siblings._group import Group, rise_of, vector
from snl.runtime import DUST, Singles, absolute, as_int, load, spread, step, store
from snl.runtime import SINGLES as LANES

VECTORS = 11
_NOTHING, _FORFEITS, _BASE, _SPARE = 2, 3, 4, 5  # After the walk's own two. Six are spare.
_ENDING, _AGAIN = 0, 3  # The first of each roll's three matrices,
_INTO, _OUT_OF, _LANDINGS = range(3)  # whose rows are ends, origins, and ends but for staying put.
_FORFEIT_TURNS = 8  # About what a long run's forfeit costs.


class Matrices(NamedTuple):
    """Row r of matrix m owns the entries from first[m, r] to first[m, r + 1]."""

    first: NDArray[np.uint32]
    column: NDArray[np.uint32]  # As the offset of a vector's row.
    chance: Singles
    run: int  # 1 if no total rolls again.
    again: float  # The chance of the total that does.
    restarts: bool  # Whether a forfeit leads to the start, and not to where the turn began.


@lru_cache(maxsize=32)
def matrices_of(rolls: Rolls, precision: float) -> Matrices:
    turn, size = rolls.turn, rolls.states.goal + 1
    run = cut_short(rolls, precision / _FORFEIT_TURNS).longest_run
    origin, total = np.indices(turn.landing.shape)
    rolls_again = (total == total.max()) & (run > 1)
    dense, roll = np.zeros((6, size, size), np.float32), np.where(rolls_again, _AGAIN, _ENDING)
    end, chance = np.where(turn.landing, turn.landing, origin), turn.chance[total]
    np.add.at(dense, (roll + _INTO, end, origin), chance)
    np.add.at(dense, (roll + _OUT_OF, origin, end), chance)
    np.add.at(dense, (roll + _LANDINGS, end, origin), chance * (turn.landing > 0))
    dense[[_ENDING + _INTO, _ENDING + _OUT_OF], -1, -1] = 1  # A winner ends the turn on the goal.
    matrix, row, column = entries = dense.nonzero()
    rows = size * np.arange(len(dense))[:, None] + np.arange(size + 1)
    return Matrices(
        first=np.searchsorted(size * matrix + row, rows).astype(np.uint32),
        column=(column * LANES).astype(np.uint32),
        chance=dense[entries],
        run=run,
        again=float(turn.chance[-1]) * (run > 1),
        restarts=rolls.restarts,
    )


@step
def begin(group: Group, rolls: Matrices, jumps: int) -> None:
    """Work out the chance that a turn from each square is forfeited."""
    cells, nothing = group.cells, vector(group, as_int(_NOTHING))
    forfeits, spare = vector(group, as_int(_FORFEITS)), vector(group, as_int(_SPARE))
    old, new = (forfeits, spare) if rolls.run & 1 else (spare, forfeits)
    for row in range(0, (group.goal + 1) * LANES, LANES):
        store(cells, nothing + row, spread(cells, 0))
        store(cells, old + row, spread(cells, rolls.again * (row < group.goal * LANES)))
    for _ in range(rolls.run - 1):
        _roll_back(group, rolls, jumps, as_int(_AGAIN), nothing, old, new)
        old, new = new, old


@step
def forward(group: Group, rolls: Matrices, jumps: int, old: int, new: int) -> Any:
    """Write the distribution one turn after `old` to `new`. Returns the share of it that won."""
    cells, goal, zero = group.cells, group.goal * LANES, spread(group.cells, 0)
    forfeits, base = vector(group, as_int(_FORFEITS)), vector(group, as_int(_BASE))
    playing, lost, stays = spread(cells, DUST), zero, spread(cells, not rolls.restarts)
    for row in range(0, goal, LANES):
        here = load(cells, old + row)
        forfeited = here * load(cells, forfeits + row)
        store(cells, base + row, forfeited * stays + spread(cells, DUST))
        playing, lost = playing + here, lost + forfeited
    if rolls.restarts:
        store(cells, base + group.start * LANES, lost)
    store(cells, base + goal, zero)
    store(cells, old + goal, zero)
    rolling = old
    for roll in range(rolls.run - 1):
        further = vector(group, _SPARE + (roll & 1))
        _roll(group, rolls, jumps, as_int(_AGAIN), old, rolling, further, as_int(1))
        rolling = further
    _roll(group, rolls, jumps, as_int(_ENDING), base, rolling, new, as_int(1))
    return load(cells, new + goal) / playing


@step
def backward(group: Group, rolls: Matrices, jumps: int, old: int, new: int) -> None:
    """Write to `new` the mean of `old` one turn later."""
    cells, nothing = group.cells, vector(group, as_int(_NOTHING))
    forfeits, ending = vector(group, as_int(_FORFEITS)), vector(group, as_int(_BASE))
    _roll_back(group, rolls, jumps, as_int(_ENDING), nothing, old, ending)
    rolling = ending
    for roll in range(rolls.run - 1):
        earlier = vector(group, _SPARE + (roll & 1))
        _roll_back(group, rolls, jumps, as_int(_AGAIN), ending, rolling, earlier)
        rolling = earlier
    for row in range(0, group.goal * LANES, LANES):
        worth = load(cells, old + (group.start * LANES if rolls.restarts else row))
        forfeited = worth * load(cells, forfeits + row) + spread(cells, DUST)
        store(cells, new + row, load(cells, rolling + row) + forfeited)
    store(cells, new + group.goal * LANES, load(cells, old + group.goal * LANES))


@step
def swings(
    group: Group, rolls: Matrices, jumps: int, samples: Singles, sample: int, now: int, later: int
) -> Any:
    """The sum for one turn, over the first jump that it takes. If that was by a total that rolls
    again, the next roll is followed too, and any more count as a turn that has just begun."""
    cells, total = group.cells, spread(group.cells, 0)
    tokens, worths = _before_a_jump(group, rolls, jumps, samples, sample, now)
    if_ending = _worth_of_landing(group, jumps, later, vector(group, as_int(_SPARE + 4)))
    if_again = _worth_of_landing(group, jumps, now, vector(group, as_int(_SPARE + 5)))
    for jump in range(jumps):
        start, end, swung = group.jumps[jump, 0], group.jumps[jump, 1], spread(cells, 0)
        for entry in _entries(rolls, as_int(_ENDING + _LANDINGS), start):
            row, worth = rolls.column[entry], load(cells, later + end)
            change = worth * load(cells, tokens + row) - load(cells, worths + row)
            swung += absolute(change) * spread(cells, rolls.chance[entry])
        for entry in _entries(rolls, as_int(_AGAIN + _LANDINGS), start):
            row, chance = rolls.column[entry], rolls.chance[entry]
            for roll, landed in ((_ENDING, if_ending), (_AGAIN, if_again)):
                for then in _entries(rolls, roll + _OUT_OF, end):
                    worth = load(cells, landed + rolls.column[then])
                    change = worth * load(cells, tokens + row) - load(cells, worths + row)
                    swung += absolute(change) * spread(cells, chance * rolls.chance[then])
        total += swung * load(group.masks, jump * LANES)
    return total


@step
def _before_a_jump(
    group: Group, rolls: Matrices, jumps: int, samples: Singles, sample: int, now: int
) -> tuple[int, int]:
    """The tokens that are about to roll and have taken no jump in this turn, and the same weighted
    by their H when it began."""
    cells, tokens = group.cells, vector(group, as_int(_SPARE))
    worths, halfway = vector(group, as_int(_SPARE + 1)), vector(group, as_int(_BASE))
    for row in range(0, group.goal * LANES, LANES):
        store(cells, tokens + row, load(samples, sample + row))
        store(cells, worths + row, load(samples, sample + row) * load(cells, now + row))
    if rolls.run == 1:
        return tokens, worths
    results = vector(group, as_int(_SPARE + 2)), vector(group, as_int(_SPARE + 3))
    for base, result in ((tokens, results[0]), (worths, results[1])):
        for old, new in ((base, halfway), (halfway, result)):  # A longer run is too rare to count.
            _roll(group, rolls, jumps, as_int(_AGAIN), base, old, new, as_int(0))
    return results


@step
def _worth_of_landing(group: Group, jumps: int, old: int, new: int) -> int:
    cells = group.cells
    for row in range(0, (group.goal + 1) * LANES, LANES):
        store(cells, new + row, load(cells, old + row))
    for jump in range(jumps):
        start = new + group.jumps[jump, 0]
        store(cells, start, load(cells, start) + rise_of(group, jump, old))
    return new


@step
def _roll(
    group: Group, rolls: Matrices, jumps: int, roll: int, base: int, old: int, new: int, arrive: int
) -> None:
    """`new` becomes `base`, and `old` one roll later. Unless they `arrive`, jumpers are dropped."""
    cells = group.cells
    _multiply(group, rolls, roll + _INTO, base, old, new)
    for jump in range(jumps):
        start, end = group.jumps[jump, 0], new + group.jumps[jump, 1]
        landed = _row_sum(cells, rolls, roll + _LANDINGS, start, old, spread(cells, 0))
        taking = landed * load(group.masks, jump * LANES)
        store(cells, new + start, load(cells, new + start) - taking)
        store(cells, end, load(cells, end) + taking * spread(cells, arrive))


@step
def _roll_back(
    group: Group, rolls: Matrices, jumps: int, roll: int, base: int, old: int, new: int
) -> None:
    """`new` becomes `base`, and the mean of `old` one roll later."""
    cells = group.cells
    _multiply(group, rolls, roll + _OUT_OF, base, old, new)
    for jump in range(jumps):
        rise = rise_of(group, jump, old)
        for entry in _entries(rolls, roll + _LANDINGS, group.jumps[jump, 0]):
            row = new + rolls.column[entry]
            store(cells, row, load(cells, row) + rise * spread(cells, rolls.chance[entry]))


@step
def _multiply(group: Group, rolls: Matrices, matrix: int, base: int, old: int, new: int) -> None:
    cells = group.cells
    for row in range(0, (group.goal + 1) * LANES, LANES):
        store(cells, new + row, _row_sum(cells, rolls, matrix, row, old, load(cells, base + row)))


@step
def _row_sum(cells: Singles, rolls: Matrices, matrix: int, row: int, old: int, total: Any) -> Any:
    for entry in _entries(rolls, matrix, row):
        total += load(cells, old + rolls.column[entry]) * spread(cells, rolls.chance[entry])
    return total


@step
def _entries(rolls: Matrices, matrix: int, row: int) -> range:
    """`row` is an offset, as in a vector."""
    first, square = rolls.first[np.uint64(matrix)], np.uint64(row) // np.uint64(LANES)
    return range(np.uint64(first[square]), np.uint64(first[square + np.uint64(1)]))
