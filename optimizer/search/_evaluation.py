"""Marks for a batch of boards, spending the dear figures only on those that stand a chance."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from objectives.batch import Batch
from objectives.targets import Target
from snl.inputs import InputError
from snl.runtime import Floats

LOOSE = 1e-3  # A search steers by this tolerance at the least, and notes what meets a tighter one.


class Marks(NamedTuple):
    """For each board. Those that were screened out have an infinite miss and no score (-inf)."""

    miss: Floats
    strict_miss: Floats  # Under the target's own tolerance, however tight.
    score: Floats
    calibration: Floats  # Its minutes, over the guess at its turns from the moments.


@dataclass(frozen=True)
class Judge:
    """A target, further conditions that are 0 where they hold, and a score to raise."""

    target: Target
    conditions: tuple[Callable[[Batch], Floats], ...] = ()
    score: Callable[[Batch], ArrayLike] | None = None
    strict: bool = True

    @property
    def scores(self) -> bool:
        return self.score is not None

    def mark(
        self, batch: Batch, parents: Marks | None = None, most_miss: Floats | None = None
    ) -> Marks:
        """Mark the boards that may miss by no more than `most_miss`."""
        target, share = self.target, self.target._share
        loose, marks = max(share, LOOSE), np.empty((4, len(batch)))
        marks[:2], marks[2], marks[3] = np.inf, -np.inf, np.nan
        rows, guess = np.arange(len(batch)), batch._rough_turns(batch.players)
        if parents is not None and most_miss is not None:
            rows = rows[target._miss(batch, loose, guess * parents.calibration) <= most_miss]
            batch, most_miss = batch[rows], most_miss[rows]

        others = sum(condition(batch) for condition in self.conditions)
        miss = target._miss(batch, loose) + others
        tight = self.strict and share < loose
        marks[0, rows], marks[1, rows] = (
            miss,
            target._miss(batch, share) + others if tight else miss,
        )
        if target.minutes:
            marks[3, rows] = target._minutes(batch) / guess[rows]

        hopeful = miss < np.inf if most_miss is None else (miss <= most_miss) & (miss < np.inf)
        if self.score is None:
            marks[2] = 0
        elif hopeful.any():
            marks[2, rows[hopeful]] = _checked(self.score(batch[hopeful]), int(hopeful.sum()))
        return Marks(*marks)


def _checked(scores: ArrayLike, boards: int) -> Floats:
    """An objective's scores, with NaN as the worst."""
    values = np.asarray(scores, float)
    if values.shape != (boards,):
        raise InputError(
            f"an objective must give one score for each board: {boards} boards "
            f"gave an array of shape {values.shape}"
        )
    return np.where(np.isnan(values), -np.inf, np.minimum(values, 1e300))
