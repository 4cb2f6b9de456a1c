"""One turn forward or back under the usual rules: one roll of a fair die, as a sliding window.

It slides two rows at a step, which halves the chain of additions that must wait for each other.
"""

from typing import Any

from snl.markov.siblings._group import Group, rise_of
from snl.runtime import DUST, Singles, absolute, load, spread, step, store
from snl.runtime import SINGLES as LANES

VECTORS = 2


@step
def forward(group: Group, jumps: int, old: int, new: int) -> Any:
    """Write the distribution one turn after `old` to `new`. Returns the share of it that won."""
    cells, faces, goal = group.cells, group.faces, group.goal * LANES
    zero, share, reach = spread(cells, 0), spread(cells, 1 / faces), faces * LANES
    window = playing = spread(cells, DUST)
    store(cells, old + goal, zero)
    for row in range(0, goal, 2 * LANES):
        one, two = load(cells, old + row), load(cells, old + row + LANES)
        gain = one - load(cells, old + row - reach)
        store(cells, new + row + LANES, (window + gain) * share)
        window += gain + (two - load(cells, old + row + LANES - reach))
        store(cells, new + row + 2 * LANES, window * share)
        playing += one + two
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
        store(group.held, jump * LANES, rise_of(group, jump, old))
    for jump in range(jumps):
        start = old + group.jumps[jump, 0]
        store(cells, start, load(cells, start) + load(group.held, jump * LANES))
    window = spread(cells, DUST)
    for past in range(LANES, reach + LANES, LANES):
        lands = load(cells, old + goal - past * group.bounce)
        worth = zero if group.exact or past == reach else lands
        store(cells, old + goal + past, worth)
        window += worth
    for row in range(goal, goal - reach, -LANES):
        window += load(cells, old + row) - load(cells, old + row + reach)
        store(cells, new + row - LANES, (window + load(cells, new + row - LANES)) * share)
    for row in range(goal - reach, 0, -2 * LANES):
        gain = load(cells, old + row) - load(cells, old + row + reach)
        store(cells, new + row - LANES, (window + gain) * share)
        window += gain + (load(cells, old + row - LANES) - load(cells, old + row - LANES + reach))
        store(cells, new + row - 2 * LANES, window * share)


@step
def swings(group: Group, jumps: int, samples: Singles, sample: int, now: int, later: int) -> Any:
    """The sum for one turn, over every roll that takes a jump."""
    cells, goal, reach = group.cells, group.goal * LANES, group.faces * LANES
    total = spread(cells, 0)
    for jump in range(jumps):
        start, swung = group.jumps[jump, 0], spread(cells, 0)
        worth = load(cells, later + start)
        for row in range((start - reach) * (start > reach), start, LANES):
            swung += load(samples, sample + row) * absolute(worth - load(cells, now + row))
        for row in range(2 * goal - start - reach, goal * group.bounce, LANES):
            swung += load(samples, sample + row) * absolute(worth - load(cells, now + row))
        total += swung * load(group.masks, jump * LANES)
    return total / spread(cells, group.faces)
