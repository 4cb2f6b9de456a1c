"""The objective `thrill`, and its limit on the tail."""

from dataclasses import dataclass

import numpy as np

from objectives._batch import Batch
from snl.analysis import Analysis
from snl.inputs import InputError, defaults, limits, positive
from snl.runtime import Floats
from snl.text import Message, option, shown


@dataclass(frozen=True, kw_only=True)
class Thrill:
    """Prefers the most thrilling board without a long tail.

    Attributes:
        max_tail: The most that a two-player game's 95th percentile may be, as a multiple of its
            mean; None for no limit. Where no board keeps to it, the shortest tail wins.
        steadiness: From 0 to 1, the weight of a small standard deviation against thrill. The
            score is thrill^(1 - steadiness) / sd^steadiness.
    """

    max_tail: float | None = defaults.MAX_TAIL
    steadiness: float = 0.0

    def __post_init__(self) -> None:
        if (
            self.max_tail is not None
            and positive(self.max_tail, option("max_tail"), limits.MAX_TAIL) < 1
        ):
            raise InputError(
                Message("too_small", what=option("max_tail"), least=1, value=shown(self.max_tail))
            )
        if not isinstance(self.steadiness, int | float) or not 0 <= self.steadiness <= 1:
            raise InputError(Message("bad_steadiness", value=shown(self.steadiness)))

    def score(self, batch: Batch) -> Floats:
        if not self.steadiness:
            return batch.thrill
        return batch.thrill ** (1 - self.steadiness) / (batch.sd + 1e-9) ** self.steadiness


def tail_excess(batch: Batch, max_tail: float) -> Floats:
    """How far each tail is over the limit: 0 just when it keeps to it, and sloping from there."""
    turns = batch.durations()
    mean = np.minimum(turns.mean_for_two, 1e300)
    return np.maximum(turns.p95_for_two - np.floor(max_tail * (1 - 1e-5) * mean), 0) / mean


def exact_tail(analysis: Analysis) -> float | None:
    turns = analysis.game_for(2).turns
    return turns.p95 / turns.mean if turns.p95 and turns.mean else None
