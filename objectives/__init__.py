"""What makes a board good: a `Target` to meet, and an `Objective` that scores a `Batch`."""

from objectives.batch import Batch
from objectives.scores import Objective, Steady, Thrill
from objectives.targets import Target

__all__ = ["Batch", "Objective", "Steady", "Target", "Thrill"]
