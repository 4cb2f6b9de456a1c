"""What a search needs of a batch, beyond what an objective does."""

from functools import partial
from statistics import NormalDist
from typing import Self

import numpy as np

from objectives.batch._batch import Batch
from snl.game import Board, play_of, plays_on
from snl.markov import FINEST_PRECISION, USUAL_RISK, Tables, sibling_figures, steps_in_lanes
from snl.runtime import Floats

_SKEW_CORRECTION = 0.2  # Times the log's variance: the winner's length varies less than one's own.
_THRILL_PRECISION = 1e-2  # Of the durations, where a walk is only for thrill.


class SearchBatch(Batch):
    """Batches that are all played as `board` is, with durations to a relative `precision`.

    Their boards are taken to be alike, so they are walked side by side where the rules allow.

    Attributes:
        thrill_gives_durations: Whether one walk gives both, if thrill is asked for first.
        has_cheap_minutes: Whether they cost so little more than the moments that a guess at them
            saves nothing.
    """

    def __init__(self, board: Board, precision: float) -> None:
        super().__init__(np.arange(board.goal + 1)[None], specials=board.specials, **play_of(board))
        self._precision, self._in_lanes = precision, steps_in_lanes(self._rolls)
        self.thrill_gives_durations = self._in_lanes and precision >= FINEST_PRECISION
        usual = self._rolls.fast_faces > 0 and not plays_on(self.rules)
        self.has_cheap_minutes = self.thrill_gives_durations and usual

    def with_tables(self, tables: Tables) -> Self:
        """A batch of these boards. They are not checked, so they must be valid."""
        return self._holding(tables, {})

    def rough_turns(self, players: int) -> Floats:
        """The mean turns to a winner from the moments alone, as if lengths were lognormal."""
        # Blom's approximation of how far the best of so many normal draws lies from their mean.
        lead = NormalDist().inv_cdf((players - 0.375) / (players + 0.25))
        with np.errstate(invalid="ignore"):
            spread = np.log1p(self.variance / self.mean**2)
        skew = _SKEW_CORRECTION * spread * (players > 1)
        return players * self.mean * np.exp(-lead * np.sqrt(spread) - skew)

    def _compute_thrill(self) -> Floats:
        if not self._in_lanes:
            return super()._compute_thrill()
        figures = self._walked(USUAL_RISK, thrill=True)
        thrill = figures[:, -1]
        if (left := np.isnan(thrill)).any():
            thrill[left] = super(SearchBatch, self[left])._compute_thrill()
        if self.thrill_gives_durations:
            durations = partial(self._completed, figures[:, :-1], USUAL_RISK)
            self._figure(f"durations {USUAL_RISK}", durations)
        return thrill

    def _compute_durations(self, risk: float) -> Floats:
        if not self.thrill_gives_durations:
            return super()._compute_durations(risk)
        return self._completed(self._walked(risk, thrill=False), risk)

    def _completed(self, durations: Floats, risk: float) -> Floats:
        if (left := np.isnan(durations[:, 0])).any():
            durations[left] = super(SearchBatch, self[left])._compute_durations(risk)
        return durations

    def _walked(self, risk: float, *, thrill: bool) -> Floats:
        """A row is NaN where the walk cannot tell."""
        precision = self._precision if self.thrill_gives_durations else _THRILL_PRECISION
        winnable = slice(None) if self._rolls.fast_faces else np.isfinite(self.mean)
        game, figures = (self.players, precision, risk), np.full((len(self), 4 + thrill), np.nan)
        figures[winnable] = sibling_figures(
            self._played[winnable], self._rolls, *game, thrill=thrill
        )
        return figures
