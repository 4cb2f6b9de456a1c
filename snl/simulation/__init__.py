"""The independent player, its verdict on the exact figures, and the survey of random boards."""

from snl.simulation._regression import Fit
from snl.simulation._replay import replay
from snl.simulation._simulator import Roll
from snl.simulation._survey import Sample, Survey, SurveyData, run_survey, survey
from snl.simulation._validation import (
    Simulation,
    Validation,
    check_by_playing,
    quick_check,
    simulate,
)

__all__ = [
    "Fit",
    "Roll",
    "Sample",
    "Simulation",
    "Survey",
    "SurveyData",
    "Validation",
    "check_by_playing",
    "quick_check",
    "replay",
    "run_survey",
    "simulate",
    "survey",
]
