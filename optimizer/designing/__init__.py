"""From a request to a result: the size, the search, the verdict, and advice that was tried."""

from optimizer.designing._designing import design_boards

__all__ = ["design_boards"]
