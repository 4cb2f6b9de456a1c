"""Many boards of one size, whose figures are computed when first asked for."""

from objectives.batch._batch import Batch

__all__ = ["Batch"]
