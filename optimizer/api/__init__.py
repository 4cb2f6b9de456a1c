"""The Python front: the public functions, each a thin call of a job.

Names load on first use, so that designing a board does not import Optuna.
"""

from typing import TYPE_CHECKING

from snl.runtime import lazy_exports

if TYPE_CHECKING:
    from optimizer.api._design import design, design_many
    from optimizer.api._explore import explore, pareto_front, suggest_board
    from optimizer.api._report import report
    from optimizer.api._tune import tune
else:
    __getattr__, __dir__ = lazy_exports(__name__)

__all__ = ["design", "design_many", "explore", "pareto_front", "report", "suggest_board", "tune"]
