"""Finding boards: annealing in stages for a new one, and tuning for an old one."""

from optimizer.search._judging import Met, how_met
from optimizer.search._params import precision_for
from optimizer.search._request import AUTO_SIDES, USUAL_SIDE, DesignRequest
from optimizer.search._stages import find_board, try_request
from optimizer.search._tuning import TuneRequest, tune_board
from optimizer.search._warm_up import warm_up

__all__ = [
    "AUTO_SIDES",
    "USUAL_SIDE",
    "DesignRequest",
    "Met",
    "TuneRequest",
    "find_board",
    "how_met",
    "precision_for",
    "try_request",
    "tune_board",
    "warm_up",
]
