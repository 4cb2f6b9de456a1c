"""One turn of the walk, forward or back, where the outcomes make a `Window`.

The window slides two rows at a step, which halves the chain of additions that wait for each other.
"""

from typing import Any

from snl.markov._outcomes import Window
from snl.markov._walk_group import Group
from snl.runtime import DUST, Reals, absolute, broadcast, lanes_in, load, step, store


@step
def forward(group: Group, window: Window, jumps: int, old: int, new: int) -> Any:
    """Write the distribution one turn after `old` to `new`. Returns the share of it that won."""
    cells, goal, faces, lanes = group.cells, group.goal, window.faces, lanes_in(group.cells)
    zero, share, reach = broadcast(cells, 0), broadcast(cells, 1 / faces), faces * lanes
    total = playing = broadcast(cells, DUST)
    store(cells, old + goal, zero)
    for row in range(0, goal, 2 * lanes):
        one, two = load(cells, old + row), load(cells, old + row + lanes)
        gain = one - load(cells, old + row - reach)
        store(cells, new + row + lanes, (total + gain) * share)
        total += gain + (two - load(cells, old + row + lanes - reach))
        store(cells, new + row + 2 * lanes, total * share)
        playing += one + two
    store(cells, new, zero)
    stays, total = not window.past_goal[0], zero
    for past in range(0 if stays else faces - 1, 0, -1):
        total += load(cells, old + goal + past * lanes - reach) * share
        lands = new + window.past_goal[past - 1] * lanes
        store(cells, lands, load(cells, lands) + total)
    for jump in range(jumps):
        start = new + group.jumps[jump, 0] * lanes
        landed = load(cells, start)
        taking = landed * load(group.masks, jump * lanes)
        store(group.spare, jump * lanes, taking)
        store(cells, start, landed - taking)
    for jump in range(jumps):
        end = new + group.jumps[jump, 1] * lanes
        store(cells, end, load(cells, end) + load(group.spare, jump * lanes))
    for misses in range(1, faces * stays):
        row = goal - reach + misses * lanes
        staying = load(cells, old + row) * broadcast(cells, misses / faces)
        store(cells, new + row, load(cells, new + row) + staying)
    return load(cells, new + goal) / playing


@step
def backward(group: Group, window: Window, jumps: int, old: int, new: int) -> None:
    """Write to `new` the mean of `old` one turn later. `old` becomes the value of a landing."""
    cells, goal, faces, lanes = group.cells, group.goal, window.faces, lanes_in(group.cells)
    share, reach, stays = broadcast(cells, 1 / faces), faces * lanes, not window.past_goal[0]
    for misses in range(faces):
        row = goal - reach + misses * lanes
        store(cells, new + row, load(cells, old + row) * broadcast(cells, misses * stays))
    for jump in range(jumps):
        start, end = old + group.jumps[jump, 0] * lanes, old + group.jumps[jump, 1] * lanes
        rise = (load(cells, end) - load(cells, start)) * load(group.masks, jump * lanes)
        store(group.spare, jump * lanes, rise)
    for jump in range(jumps):
        start = old + group.jumps[jump, 0] * lanes
        store(cells, start, load(cells, start) + load(group.spare, jump * lanes))
    total = broadcast(cells, DUST)
    for past in range(1, faces + 1):
        value = broadcast(cells, 0)
        if past < faces and not stays:
            value = load(cells, old + window.past_goal[past - 1] * lanes)
        store(cells, old + goal + past * lanes, value)
        total += value
    for row in range(goal, goal - reach, -lanes):
        total += load(cells, old + row) - load(cells, old + row + reach)
        store(cells, new + row - lanes, (total + load(cells, new + row - lanes)) * share)
    for row in range(goal - reach, 0, -2 * lanes):
        gain = load(cells, old + row) - load(cells, old + row + reach)
        store(cells, new + row - lanes, (total + gain) * share)
        total += gain + (load(cells, old + row - lanes) - load(cells, old + row - lanes + reach))
        store(cells, new + row - 2 * lanes, total * share)


@step
def swings(group: Group, window: Window, jumps: int, where: Reals, now: int, later: int) -> Any:
    """One turn's term of thrill, over every roll that takes a jump."""
    cells, goal, lanes = group.cells, group.goal, lanes_in(group.cells)
    total, reach = broadcast(cells, 0), window.faces * lanes
    passing = window.faces if window.past_goal[0] else 0
    for jump in range(jumps):
        start, swung = group.jumps[jump, 0] * lanes, broadcast(cells, 0)
        value = load(cells, later + start)
        for row in range((start - reach) * (start > reach), start, lanes):
            swung += load(where, row) * absolute(value - load(cells, now + row))
        for past in range(1, passing):
            if window.past_goal[past - 1] * lanes == start:
                for row in range(goal + past * lanes - reach, goal, lanes):
                    swung += load(where, row) * absolute(value - load(cells, now + row))
        total += swung * load(group.masks, jump * lanes)
    return total / broadcast(cells, window.faces)
