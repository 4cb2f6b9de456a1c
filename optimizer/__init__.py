"""Finding boards: the search, tuning, Optuna studies, reports and the `snl` command.

Names load on first use, so that `snl --help` imports neither numba nor Optuna.
"""

from typing import TYPE_CHECKING

from snl.runtime import lazy_exports

if TYPE_CHECKING:
    from optimizer._design import design, design_many
    from optimizer._explore import explore, pareto_front, suggest_board
    from optimizer._report import report
    from optimizer._tune import tune
    from optimizer.search import Result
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
