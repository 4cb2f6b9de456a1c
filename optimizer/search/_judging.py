"""Judging what a search found by its exact figures."""

import math
from enum import IntEnum

from objectives import Pace, exact_tail
from optimizer.control import Control
from optimizer.layouts import StyleJudge
from optimizer.search._annealing import Candidate
from optimizer.search._params import boards_between_stops
from optimizer.search._request import DesignRequest
from snl.analysis import Analysis
from snl.markov import board_from


class Met(IntEnum):
    """How much of a request is met, in the order of what matters most."""

    NOTHING, TARGET, TAIL, ALL = range(4)


def how_met(request: DesignRequest, analysis: Analysis) -> Met:
    near_enough = isinstance(request.target, Pace) and analysis.winnable
    if not (near_enough or request.target.met_by(analysis)):
        return Met.NOTHING
    if request.tail_met(analysis) is False:
        return Met.TARGET
    return Met.TAIL if StyleJudge(request.layout).broken_parts(analysis.board) else Met.ALL


def best_of(request: DesignRequest, found: list[Candidate], control: Control) -> Analysis:
    """The first that meets the target and the tail limit, or the shortest tail, or the nearest.

    After Ctrl-C, only a few costly boards are looked at.
    """
    on_target, few = [], boards_between_stops(request.blank, request.target)
    tables = {best.table.tobytes(): best.table for best in found if not best.miss}
    for tried, table in enumerate(tables.values()):
        if control.interrupted and tried >= few:
            break
        analysis = Analysis(board_from(request.blank, table))
        if request.target.met_by(analysis):
            if request.tail_met(analysis) is not False:
                return analysis
            on_target.append(analysis)
    nearest = Analysis(board_from(request.blank, found[0].table))
    return min(on_target, key=lambda board: exact_tail(board) or math.inf, default=nearest)
