"""Objectives, one to a file: which board to prefer among those that meet the target."""

from objectives.scores._named import objective_of, objective_option
from objectives.scores._objective import Objective
from objectives.scores._steady import Steady
from objectives.scores._thrill import Thrill, exact_tail, tail_excess

__all__ = [
    "Objective",
    "Steady",
    "Thrill",
    "exact_tail",
    "objective_of",
    "objective_option",
    "tail_excess",
]
