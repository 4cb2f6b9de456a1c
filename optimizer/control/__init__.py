"""How a front follows work and stops it, and the clock that a search runs against."""

from optimizer.control._control import INTERRUPTED, Control, Progress
from optimizer.control._processes import run_module

__all__ = ["INTERRUPTED", "Control", "Progress", "run_module"]
