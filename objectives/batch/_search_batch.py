"""What a search needs of a batch, beyond what an objective does."""

from statistics import NormalDist
from typing import Self

import numpy as np

from objectives.batch._batch import Batch
from snl.game import Board, play_of, plays_on
from snl.markov import Tables
from snl.runtime import Floats

_SKEW_CORRECTION = 0.2  # Times the log's variance: the winner's length varies less than one's own.


class SearchBatch(Batch):
    """Batches that are all played as `board` is, with durations to a relative `precision`."""

    def __init__(self, board: Board, precision: float) -> None:
        super().__init__(np.arange(board.goal + 1)[None], specials=board.specials, **play_of(board))
        self._precision = precision

    def with_tables(self, tables: Tables) -> Self:
        """A batch of these boards. They are not checked, so they must be valid."""
        return self._holding(tables, {})

    @property
    def has_cheap_minutes(self) -> bool:
        """Whether they cost so little more than the moments that a guess at them saves nothing."""
        return self._durations_in_lanes and not plays_on(self.rules)

    def rough_turns(self, players: int) -> Floats:
        """The mean turns to a winner from the moments alone, as if lengths were lognormal."""
        # Blom's approximation of how far the best of so many normal draws lies from their mean.
        lead = NormalDist().inv_cdf((players - 0.375) / (players + 0.25))
        with np.errstate(invalid="ignore"):
            spread = np.log1p(self.variance / self.mean**2)
        skew = _SKEW_CORRECTION * spread * (players > 1)
        return players * self.mean * np.exp(-lead * np.sqrt(spread) - skew)
