"""From a request to a result: a new board by annealing in stages, with its size, its verdict and
advice; or an old one by tuning."""

from optimizer.search._designing import design_boards
from optimizer.search._request import DesignRequest
from optimizer.search._result import Change, Result
from optimizer.search._shortfalls import describe_broken_style
from optimizer.search._stages import find_board
from optimizer.search._tuning import TuneRequest, tune_board
from optimizer.search._tuning_screen import Screen
from optimizer.search._warm_up import warm_up

__all__ = [
    "Change",
    "DesignRequest",
    "Result",
    "Screen",
    "TuneRequest",
    "describe_broken_style",
    "design_boards",
    "find_board",
    "tune_board",
    "warm_up",
]
