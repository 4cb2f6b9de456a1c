"""Optuna: what a study explores, its trials and workers, its storage and its front."""

from optimizer.studies._front import front_of
from optimizer.studies._optuna import quiet_optuna, sampler_for
from optimizer.studies._plan import Plan
from optimizer.studies._record import DIRECTIONS
from optimizer.studies._storage import open_study
from optimizer.studies._suggest import suggested_board
from optimizer.studies._trials import completed, run_study

__all__ = [
    "DIRECTIONS",
    "Plan",
    "completed",
    "front_of",
    "open_study",
    "quiet_optuna",
    "run_study",
    "sampler_for",
    "suggested_board",
]
