"""The states of a chain: all that a token's future depends on between two turns.

Most are a square and no more. A token that must wait out a turn is in a state of its own, on the
same square. States are numbered along the track with the goal last, which keeps the solver's
factors sparse. Kernels see states alone; `States` says which square each one is on.
"""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from snl.runtime import Flags, Floats, Integers


class States(NamedTuple):
    square: NDArray[np.uint16]  # By state.
    can_roll: Flags  # By state: false while waiting, and on the goal.
    ready: NDArray[np.uint16]  # By square: the state of a token that is not waiting there.
    arrival: NDArray[np.uint16]  # By square: the state in which a move leaves a token there.

    @property
    def goal(self) -> int:
        return len(self.square) - 1

    @property
    def squares_first(self) -> Integers:
        """Every state: those of the squares from 0 to the goal, and then the others."""
        others = np.setdiff1d(np.arange(len(self.square)), self.ready)
        return np.concatenate([self.ready, others], dtype=np.int64)

    def by_square(self, amounts: Floats) -> Floats:
        """Amounts by state, added up on each square."""
        return np.asarray(np.bincount(self.square, amounts), float)


def states_of(goal: int, waits: Collection[int] = ()) -> States:
    """The states on a track where a token that a move leaves on one of `waits` misses a turn."""
    waiting = np.isin(np.arange(goal + 1), list(waits))
    ready = np.cumsum(1 + waiting) - 1
    can_roll = np.zeros(ready[-1] + 1, bool)
    can_roll[ready[:-1]] = True
    square = np.repeat(np.arange(goal + 1), 1 + waiting)
    return States(
        square.astype(np.uint16),
        can_roll,
        ready.astype(np.uint16),
        (ready - waiting).astype(np.uint16),
    )
