"""Finding boards: the search, tuning, Optuna studies, reports and the `snl` command.

Names load on first use, so that `snl --help` imports neither numba nor Optuna.
"""

from typing import TYPE_CHECKING

from snl.runtime import lazy_exports

if TYPE_CHECKING:
    from optimizer.api import (
        design,
        design_many,
        explore,
        pareto_front,
        report,
        suggest_board,
        tune,
    )
    from optimizer.results import Result
else:
    __getattr__, __dir__ = lazy_exports(__name__)

__all__ = [
    "Result",
    "design",
    "design_many",
    "explore",
    "pareto_front",
    "report",
    "suggest_board",
    "tune",
]
