"""The Python front: the public functions, each a thin call of a job.

Names load on first use, so that designing a board does not import Optuna.
"""

from typing import TYPE_CHECKING

from snl.runtime import lazy_exports

if TYPE_CHECKING:
    from optimizer.api._explore import explore
    from optimizer.api._report import report
else:
    __getattr__, __dir__ = lazy_exports(__name__)

__all__ = ["explore", "report"]
