"""Optuna: what a study explores, its trials and workers, its storage and its front."""

from optimizer.studies._front import pareto_front
from optimizer.studies._optuna import quiet_optuna, sampler_for
from optimizer.studies._plan import DIRECTIONS, TRIALS, Plan
from optimizer.studies._storage import open_study
from optimizer.studies._suggest import suggest_board
from optimizer.studies._trials import completed, run_study

__all__ = [
    "DIRECTIONS",
    "TRIALS",
    "Plan",
    "completed",
    "open_study",
    "pareto_front",
    "quiet_optuna",
    "run_study",
    "sampler_for",
    "suggest_board",
]
