"""An estimate of thrill from a walk forward and one back. `exact/_thrill` has the definition.

A jump nearly always moves the odds the same way wherever the other token is. So the sum over that
token's squares can go inside the absolute value, and there only its survival s[t] = P(length > t)
is left of it. A mover who finishes on turn n wins with s[n - 1] in the first seat and s[n] in the
second. With P the matrix of a turn, and p[t] the mover's distribution after t turns,

    H[n, goal] = s[n - 1] + s[n]        H[t] = P H[t + 1] on the other squares

    thrill = 100 x the sum of p[t, a] |H[t + 1, e] - H[t, a]| / faces

over every t, and every roll from a that takes a jump to e. That is a lower bound, and a close one.
The sum over t is by the trapezoid rule, with strides that widen as the distribution spreads out.
"""

import math
from typing import Any

import numpy as np

from snl.markov.siblings._stepping import HORIZON, Group, Singles, backward, cleared
from snl.runtime import SINGLES as LANES
from snl.runtime import Integers, absolute, load, spread, step, store

_WIDENING = 0.7  # The stride at turn t is so many times sqrt(t): near the spread of a walk.
# Turns are followed until one token is this unlikely to be playing. H at the goal for one that
# finishes later is this on average. That is taken off every H, which changes no difference.
# The games still going then, which are about its square, are taken to be as thrilling as others.
TAIL = 0.08


def _sampled_turns() -> Integers:
    turns = [-1, 0]  # The first only gives turn 0 its full weight.
    while turns[-1] < HORIZON:
        turns.append(turns[-1] + max(1, int(_WIDENING * math.sqrt(turns[-1]))))
    return np.array(turns)


SAMPLED = _sampled_turns()


@step
def walk_back(
    group: Group, jumps: int, prizes: Singles, turns: int, samples: Singles, sampled: int
) -> Any:
    """Thrill, given H at the goal after each of so many `turns`, and so many samples of p."""
    cells, goal = group.cells, group.goal * LANES
    (old, new), total = cleared(group), spread(cells, 0)
    for turn in range(turns - 1, -1, -1):
        store(cells, old + goal, load(prizes, turn * LANES))
        backward(group, jumps, old, new)
        if turn == SAMPLED[sampled]:
            stride = (SAMPLED[sampled + 1] - SAMPLED[sampled - 1]) / 2
            sampled -= 1
            swings = _swings(group, jumps, samples, sampled * goal, new, old)
            total += swings * spread(cells, 100 / (1 - TAIL * TAIL) * stride / group.faces)
        old, new = new, old
    return total


@step
def _swings(group: Group, jumps: int, samples: Singles, where: int, before: int, after: int) -> Any:
    """The sum for one turn, over every roll that takes a jump."""
    cells, goal, reach = group.cells, group.goal * LANES, group.faces * LANES
    total = spread(cells, 0)
    for jump in range(jumps):
        start, swings = group.jumps[jump, 0], spread(cells, 0)
        worth = load(cells, after + start)
        for row in range((start - reach) * (start > reach), start, LANES):
            swings += load(samples, where + row) * absolute(worth - load(cells, before + row))
        for row in range(2 * goal - start - reach, goal * group.bounce, LANES):
            swings += load(samples, where + row) * absolute(worth - load(cells, before + row))
        total += swings * load(group.masks, jump * LANES)
    return total
