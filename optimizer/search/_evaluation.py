"""Evaluating a batch of boards, spending the dear figures only on those that stand a chance."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from objectives.batch import Batch
from objectives.targets import (
    Target,
    miss_of_moments,
    miss_within,
    relative_tolerance,
)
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
    """A target, further conditions that are 0 where they hold, and a score to raise.

    Unless `strict`, a tolerance too tight to steer by is widened for `strict_miss` too. With
    `taste`, as [start, end], each jump adds that share to the score of a board that has it.
    """

    target: Target
    conditions: tuple[Callable[[Batch], Floats], ...] = ()
    score: Callable[[Batch], ArrayLike] | None = None
    strict: bool = True
    dear_condition: Callable[[Batch], Floats] | None = None  # Asked only of boards still hopeful.
    taste: Floats | None = None
    by_thrill: bool = False  # Whether the score is known to ask for every board's thrill.

    @property
    def has_score(self) -> bool:
        return self.score is not None

    def evaluate(self, batch: Batch, most_miss: Floats | None = None) -> Evaluation:
        """Evaluate the boards that may miss by no more than `most_miss`."""
        target, tolerance = self.target, relative_tolerance(self.target)
        loose = max(tolerance, PARAMS.steering_tolerance)
        result, rows = Evaluation.screened_out(len(batch)), np.arange(len(batch))
        most = np.full(len(batch), np.inf) if most_miss is None else most_miss
        if most_miss is not None and (target.sd or not target.minutes):
            rows = rows[miss_of_moments(target, batch, loose) <= most]
            batch = batch[rows]
        # The walk that gives thrill gives the durations too, so it is cheapest to begin with it.
        early = self._scores(batch) if self.by_thrill and batch.thrill_gives_durations else None

        others = sum((condition(batch) for condition in self.conditions), np.zeros(len(batch)))
        miss = miss_within(target, batch, loose) + others
        if self.dear_condition:
            hopeful = miss <= most[rows]
            rows, batch = rows[hopeful], batch[hopeful]
            dear = self.dear_condition(batch)
            miss, others = miss[hopeful] + dear, others[hopeful] + dear
            early = None if early is None else early[hopeful]
        result.miss[rows] = result.strict_miss[rows] = miss
        if self.strict and tolerance < loose:
            result.strict_miss[rows] = miss_within(target, batch, tolerance) + others

        hopeful = (miss <= most[rows]) & (miss < np.inf)
        if self.score is None:
            result.score[:] = 0
        elif hopeful.any():
            scores = self._scores(batch[hopeful]) if early is None else early[hopeful]
            result.score[rows[hopeful]] = scores
        return result

    def _scores(self, batch: Batch) -> Floats:
        assert self.score
        scores = _checked(self.score(batch), len(batch))
        if self.taste is None:
            return scores
        rows = np.arange(0, self.taste.size, len(self.taste))
        liking = self.taste.take(rows + batch.tables).sum(axis=1)
        return np.asarray(scores * np.exp(np.sign(scores) * liking))


def _checked(scores: ArrayLike, boards: int) -> Floats:
    """An objective's scores, with NaN as the worst."""
    values = np.asarray(scores, float)
    if values.shape != (boards,):
        raise InputError(Message("wrong_scores", boards=boards, shape=str(values.shape)))
    return np.where(np.isnan(values), -np.inf, np.minimum(values, 1e300))
