"""Moments, durations and thrill for batches of boards, in vector lanes where the rules allow."""

from snl.markov.fast._durations import USUAL_RISK, Durations, batch_durations, batch_sum_quantiles
from snl.markov.fast._moments import batch_moments, moments_of
from snl.markov.fast._thrill_estimate import estimate_thrill

__all__ = [
    "USUAL_RISK",
    "Durations",
    "batch_durations",
    "batch_moments",
    "batch_sum_quantiles",
    "estimate_thrill",
    "moments_of",
]
