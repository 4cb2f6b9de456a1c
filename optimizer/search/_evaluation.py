"""Evaluating a batch of boards, spending the costly figures only on those that stand a chance."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from objectives import Batch, Target
from optimizer.search._params import PARAMS
from snl.inputs import InputError
from snl.runtime import Floats
from snl.text import Message


class Evaluation(NamedTuple):
    """For each board. Those that were screened out have an infinite miss and no score (-inf)."""

    miss: Floats  # Of the target and the conditions, under a tolerance that can be steered by.
    strict_miss: Floats  # Under the target's own tolerance, however tight.
    score: Floats

    @classmethod
    def screened_out(cls, boards: int) -> "Evaluation":
        return cls(*np.repeat(_SCREENED_OUT, boards, axis=1))


_SCREENED_OUT = np.array([[np.inf], [np.inf], [-np.inf]])


@dataclass(frozen=True)
class Evaluator:
    """A target, further constraints that are 0 where they hold, and a score to raise.

    Unless `strict`, a tolerance too tight to steer by is widened for `strict_miss` too. With
    `jump_noise`, as [start, end], each jump adds that share to the score of a board that has it.
    """

    target: Target
    constraints: tuple[Callable[[Batch], Floats], ...] = ()
    score: Callable[[Batch], ArrayLike] | None = None
    strict: bool = True
    costly_constraint: Callable[[Batch], Floats] | None = None  # Asked only of hopeful boards.
    jump_noise: Floats | None = None
    by_thrill: bool = False  # Whether the score is known to ask for every board's thrill.

    @property
    def has_score(self) -> bool:
        return self.score is not None

    def evaluate(self, batch: Batch, most_miss: Floats | None = None) -> Evaluation:
        """Evaluate the boards that may miss by no more than `most_miss`."""
        target, tolerance = self.target, self.target.relative_tolerance
        loose = max(tolerance, PARAMS.steering_tolerance)
        result, rows = Evaluation.screened_out(len(batch)), np.arange(len(batch))
        most = np.full(len(batch), np.inf) if most_miss is None else most_miss
        if most_miss is not None and (target.sd or not target.minutes):
            rows = rows[target.miss_of_moments(batch, loose) <= most]
            batch = batch[rows]
        # The walk that gives thrill gives the durations too, so it is cheapest to begin with it.
        early = self._scores(batch) if self.by_thrill and batch.thrill_gives_durations else None

        others = sum((constraint(batch) for constraint in self.constraints), np.zeros(len(batch)))
        miss = target.miss_within(batch, loose) + others
        if self.costly_constraint:
            hopeful = miss <= most[rows]
            rows, batch = rows[hopeful], batch[hopeful]
            costly = self.costly_constraint(batch)
            miss, others = miss[hopeful] + costly, others[hopeful] + costly
            early = None if early is None else early[hopeful]
        result.miss[rows] = result.strict_miss[rows] = miss
        if self.strict and tolerance < loose:
            result.strict_miss[rows] = target.miss_within(batch, tolerance) + others

        hopeful = ((miss <= most[rows]) | (early is not None)) & (miss < np.inf)
        if self.score is None:
            result.score[:] = 0
        elif hopeful.any():
            scores = self._scores(batch[hopeful]) if early is None else early[hopeful]
            result.score[rows[hopeful]] = scores
        return result

    def _scores(self, batch: Batch) -> Floats:
        assert self.score
        scores = _checked(self.score(batch), len(batch))
        if self.jump_noise is None:
            return scores
        rows = np.arange(0, self.jump_noise.size, len(self.jump_noise))
        noise = self.jump_noise.take(rows + batch.tables).sum(axis=1)
        return np.asarray(scores * np.exp(np.sign(scores) * noise))


def _checked(scores: ArrayLike, boards: int) -> Floats:
    """An objective's scores, with NaN as the worst."""
    values = np.asarray(scores, float)
    if values.shape != (boards,):
        raise InputError(Message("wrong_scores", boards=boards, shape=str(values.shape)))
    return np.where(np.isnan(values), -np.inf, np.minimum(values, 1e300))
