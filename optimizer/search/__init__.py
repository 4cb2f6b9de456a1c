"""From a request to a result: annealing in stages for a new board, and tuning for an old one."""

from optimizer.search._designing import design_boards
from optimizer.search._request import DesignRequest
from optimizer.search._stages import find_board
from optimizer.search._tuning import TuneRequest, tune_board
from optimizer.search._warm_up import warm_up

__all__ = ["DesignRequest", "TuneRequest", "design_boards", "find_board", "tune_board", "warm_up"]
