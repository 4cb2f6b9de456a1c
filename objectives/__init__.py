"""What makes a board good: a `Target` to meet, and an `Objective` that scores a `Batch`."""

from objectives._batch import Batch
from objectives._scores import Objective, Steady, Thrill
from objectives._target import Target

__all__ = ["Batch", "Objective", "Steady", "Target", "Thrill"]
