"""How a front follows work and stops it, a search's clock, and helper processes.

Names load on first use, since a front needs only the monitor.
"""

from typing import TYPE_CHECKING

from snl.runtime import lazy_exports

if TYPE_CHECKING:
    from optimizer.control._control import Control, Resources
    from optimizer.control._monitor import Cancelled, KeyboardMonitor, Monitor, Progress
    from optimizer.control._processes import (
        FRAME_HEADER,
        Pipes,
        frame,
        module_command,
        run_module,
        unframe,
    )
else:
    __getattr__, __dir__ = lazy_exports(__name__)

__all__ = [
    "FRAME_HEADER",
    "Cancelled",
    "Control",
    "KeyboardMonitor",
    "Monitor",
    "Pipes",
    "Progress",
    "Resources",
    "frame",
    "module_command",
    "run_module",
    "unframe",
]
