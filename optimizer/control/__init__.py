"""How a front follows work and stops it, and the clock that a search runs against.

Names load on first use, since a front needs only the monitor.
"""

from typing import TYPE_CHECKING

from snl.runtime import lazy_exports

if TYPE_CHECKING:
    from optimizer.control._control import Control, Resources
    from optimizer.control._monitor import Cancelled, KeyboardMonitor, Monitor, Progress
    from optimizer.control._processes import module_command, run_module
else:
    __getattr__, __dir__ = lazy_exports(__name__)

__all__ = [
    "Cancelled",
    "Control",
    "KeyboardMonitor",
    "Monitor",
    "Progress",
    "Resources",
    "module_command",
    "run_module",
]
