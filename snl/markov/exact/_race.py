"""Each player's chance of winning, from any position of a game.

With N[t, s] the chance that a token in state s needs more than t turns, the player who moves i-th
wins on their turn t + 1 with the chance

    (N[t, s_i] - N[t + 1, s_i]) x the product of N[t + 1, s_j] for j < i, and N[t, s_j] for j > i.
"""

import numpy as np

from snl.markov.exact._solved import SolvedBoard
from snl.markov.exact._stepping import trace, walk_for
from snl.runtime import Floats, Integers

_TURNS_AT_ONCE = 32
_NEGLIGIBLE = 1e-10


def winning_chances(solved: SolvedBoard, positions: Integers) -> Floats:
    """[position, player], for `positions` that hold each player's state in the order of moving.

    The board's mean must be finite, and no player on the goal.
    """
    walk = walk_for(solved.rolls, np.float64, 2, fast=False)
    needs = np.zeros((_TURNS_AT_ONCE + 1, solved.rolls.states.goal + 1))
    needs[-1, :-1] = 1
    chances = np.zeros(positions.shape)
    while needs[-1, positions].prod(axis=1).max() > _NEGLIGIBLE:
        needs[0] = needs[-1]
        trace(walk, solved.chain, False, needs)
        before, after = needs[:-1, positions], needs[1:, positions]
        for player in range(positions.shape[1]):
            others = after[..., :player].prod(axis=2) * before[..., player + 1 :].prod(axis=2)
            chances[:, player] += ((before - after)[..., player] * others).sum(axis=0)
    return chances
