"""Finding boards: the search, tuning, Optuna studies, reports and the `snl` command.

Names load on first use, so that `snl --help` imports neither numba nor Optuna.
"""

from typing import TYPE_CHECKING

from snl._lazy import lazy_exports

if TYPE_CHECKING:
    from optimizer._design import design, design_many
    from optimizer._explore import explore, pareto_front
    from optimizer._report import report
    from optimizer._result import Result
    from optimizer._suggest import suggest_board
    from optimizer._tune import tune
else:
    __getattr__, __dir__ = lazy_exports(
        __name__,
        _design="design design_many",
        _explore="explore pareto_front",
        _report="report",
        _result="Result",
        _suggest="suggest_board",
        _tune="tune",
    )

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
