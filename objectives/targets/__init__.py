"""What a board must do, and how far a batch or an analysis is from doing it."""

from objectives.targets._target import MARGIN, Gap, Pace, Target, target_for

__all__ = ["MARGIN", "Gap", "Pace", "Target", "target_for"]
