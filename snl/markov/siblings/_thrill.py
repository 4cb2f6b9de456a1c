"""An estimate of thrill from a walk forward and one back. `exact/_thrill` has the definition.

A jump nearly always moves the odds the same way wherever the other token is. So the sum over that
token's squares can go inside the absolute value, and there only its survival s[t] = P(length > t)
is left of it. A mover who finishes on turn n wins with s[n - 1] in the first seat and s[n] in the
second. With P the matrix of a turn, and p[t] the mover's distribution after t turns,

    H[n, goal] = s[n - 1] + s[n]        H[t] = P H[t + 1] on the other squares

    thrill = 100 x the sum of p[t, a] |H[t + 1, e] - H[t, a]| x the roll's chance

over every t, and every roll from a that takes a jump to e. On a tidy board it is within 1%, or
2% where sixes roll again. The sum over t is by the trapezoid rule, with strides that widen as the
distribution spreads out.
"""

import math
from typing import Any

import numpy as np

from snl.markov.siblings import _sparse, _window
from snl.markov.siblings._group import HORIZON, Group, cleared
from snl.runtime import SINGLES as LANES
from snl.runtime import Integers, Singles, load, spread, step, store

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
    group: Group,
    rolls: _sparse.Matrices | None,
    jumps: int,
    prizes: Singles,
    turns: int,
    samples: Singles,
    sampled: int,
) -> Any:
    """Thrill, given H at the goal after each of so many `turns`, and so many samples of p."""
    cells, goal = group.cells, group.goal * LANES
    (old, new), total = cleared(group), spread(cells, 0)
    for turn in range(turns - 1, -1, -1):
        store(cells, old + goal, load(prizes, turn * LANES))
        if rolls is None:
            _window.backward(group, jumps, old, new)
        else:
            _sparse.backward(group, rolls, jumps, old, new)
        if turn == SAMPLED[sampled]:
            stride = (SAMPLED[sampled + 1] - SAMPLED[sampled - 1]) / 2
            sampled -= 1
            if rolls is None:
                swings = _window.swings(group, jumps, samples, sampled * goal, new, old)
            else:
                swings = _sparse.swings(group, rolls, jumps, samples, sampled * goal, new, old)
            total += swings * spread(cells, 100 / (1 - TAIL * TAIL) * stride)
        old, new = new, old
    return total
