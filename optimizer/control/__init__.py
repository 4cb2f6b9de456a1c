"""How a front follows work and stops it, and the clock that a search runs against."""

from optimizer.control._control import Control, Resources
from optimizer.control._monitor import KeyboardMonitor, Monitor, Progress
from optimizer.control._processes import run_module

__all__ = ["Control", "KeyboardMonitor", "Monitor", "Progress", "Resources", "run_module"]
