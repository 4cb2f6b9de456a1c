"""Many boards of one size, whose figures are computed when first asked for."""

from objectives.batch._batch import Batch, durations_of, turns_outlasted
from objectives.batch._search_batch import SearchBatch

__all__ = ["Batch", "SearchBatch", "durations_of", "turns_outlasted"]
