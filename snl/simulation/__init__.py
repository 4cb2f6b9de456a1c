"""The independent player, its verdict on the exact figures, and the survey of random boards."""

from snl.simulation._survey import Sample, Survey, survey
from snl.simulation._validation import Simulation, Validation, quick_check, simulate

__all__ = ["Sample", "Simulation", "Survey", "Validation", "quick_check", "simulate", "survey"]
