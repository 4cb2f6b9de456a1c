"""From a request to a result: annealing in stages for a new board, and tuning for an old one."""

from optimizer.search._designing import design, design_many
from optimizer.search._stages import Request, board_from, search
from optimizer.search._tuning import tune
from optimizer.search._warm_up import warm_up

__all__ = ["Request", "board_from", "design", "design_many", "search", "tune", "warm_up"]
