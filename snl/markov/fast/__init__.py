"""Moments, durations and thrill for batches of boards, in vector lanes where the rules allow."""

from snl.markov.fast._durations import Durations, batch_durations
from snl.markov.fast._moments import batch_moments, moments_of
from snl.markov.fast._thrill_estimate import estimate_thrill

__all__ = ["Durations", "batch_durations", "batch_moments", "estimate_thrill", "moments_of"]
