"""Figures for batches of boards, side by side in vector lanes.

Moments come from a *sweep* back from the goal, and durations and thrill from a *walk* turn by
turn. Each reads any rules' outcomes, and has a quicker form where those make a `Window`. What they
cannot trust is left to `exact`. A `Neighbourhood` scores the boards near a solved one.
"""

from snl.markov.fast._durations import Durations, batch_durations, batch_sum_quantiles
from snl.markov.fast._moments import batch_moments, moments_of
from snl.markov.fast._neighbourhood import Neighbourhood, edited_tables
from snl.markov.fast._walk import SINGLE_PRECISION, USUAL_RISK
from snl.markov.fast._window import window_of

__all__ = [
    "SINGLE_PRECISION",
    "USUAL_RISK",
    "Durations",
    "Neighbourhood",
    "batch_durations",
    "batch_moments",
    "batch_sum_quantiles",
    "edited_tables",
    "moments_of",
    "window_of",
]
