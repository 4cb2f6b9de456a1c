"""One board's chain, a turn at a time: what is behind every figure that moments cannot give."""

import numpy as np

from snl.markov.exact._turns import Chains
from snl.runtime import Floats, kernel


def forward(chain: Chains, where: Floats, turns: int) -> Floats:
    """[turn, state]: a distribution now and after each of so many turns. The goal's entry is the
    part that wins on that very turn."""
    rows = np.zeros((turns + 1, len(where)))
    rows[0] = where
    _step(chain, True, rows)
    return rows


def backward(chain: Chains, values: Floats, turns: int) -> Floats:
    """[turn, state]: the mean of `values` that many turns later, with 0 for a token that wins."""
    rows = np.zeros((turns + 1, len(values)))
    rows[0, :-1] = values[:-1]
    _step(chain, False, rows)
    return rows


@kernel
def _step(chain: Chains, ahead: bool, rows: Floats) -> None:
    for turn in range(1, len(rows)):
        old, new = rows[turn - 1], rows[turn]
        for state in range(len(old) - 1):
            entries = range(chain.first[0, state], chain.first[0, state + 1])
            if not ahead:
                total = 0.0
                for entry in entries:
                    total += chain.chance[entry] * old[chain.to[entry]]
                new[state] = total
            elif old[state]:
                mass = old[state]
                for entry in entries:
                    new[chain.to[entry]] += mass * chain.chance[entry]
