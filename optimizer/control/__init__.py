"""How a front follows work and stops it, and the clock that a search runs against.

Names load on first use, since a front needs only the monitor.
"""

from typing import TYPE_CHECKING

from snl.runtime import lazy_exports

if TYPE_CHECKING:
    from optimizer.control._control import Control, Resources
    from optimizer.control._monitor import KeyboardMonitor, Monitor, Progress
    from optimizer.control._processes import run_module
else:
    __getattr__, __dir__ = lazy_exports(__name__)

__all__ = ["Control", "KeyboardMonitor", "Monitor", "Progress", "Resources", "run_module"]
