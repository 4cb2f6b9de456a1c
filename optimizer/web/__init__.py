"""The front for a browser. `page/` is what the browser runs, and holds all of a user's work.

The `server` guards the routes and keeps the queues. It hands each request of the `protocol` to a
process that runs `tasks`, so that it stays quick and can end any work that passes its limit.
"""

from typing import TYPE_CHECKING

from snl.runtime import lazy_exports

if TYPE_CHECKING:
    from optimizer.web.server import serve
else:
    __getattr__, __dir__ = lazy_exports(__name__)

__all__ = ["serve"]
