"""Judging what a search found by its exact figures."""

import math
from enum import IntEnum

from objectives import Pace, exact_tail
from optimizer.control import Control
from optimizer.search._annealing import Candidate
from optimizer.search._params import boards_between_stops
from optimizer.search._request import DesignRequest
from snl.analysis import Analysis
from snl.markov import board_from

_FINALISTS = 4  # Boards whose style is judged exactly, in case a batch's figures misjudged one.


class Met(IntEnum):
    """How much of a request is met, in the order of what matters most."""

    NOTHING, TARGET, TAIL, ALL = range(4)


def how_met(request: DesignRequest, analysis: Analysis) -> Met:
    near_enough = isinstance(request.target, Pace) and analysis.winnable
    if not (near_enough or request.target.met_by(analysis)):
        return Met.NOTHING
    if request.tail_met(analysis) is False:
        return Met.TARGET
    return Met.TAIL if request.style_judge.broken_parts(analysis) else Met.ALL


def best_of(request: DesignRequest, found: list[Candidate], control: Control) -> Analysis:
    """The first that meets the target and the tail limit with most of the style, or else the one
    with the shortest tail, or the nearest.

    After Ctrl-C, only a few costly boards are looked at.
    """
    few, judge = boards_between_stops(request.blank, request.target), request.style_judge
    long_tailed, off_style = list[Analysis](), dict[Analysis, int]()
    tables = {best.table.tobytes(): best.table for best in found if not best.miss}
    for tried, table in enumerate(tables.values()):
        if (control.interrupted and tried >= few) or len(off_style) == _FINALISTS:
            break
        analysis = Analysis(board_from(request.blank, table))
        if not request.target.met_by(analysis):
            continue
        if request.tail_met(analysis) is False:
            long_tailed.append(analysis)
        elif broken := judge.broken_parts(analysis):
            off_style[analysis] = len(broken)
        else:
            return analysis
    if off_style:
        return min(off_style, key=off_style.__getitem__)
    nearest = Analysis(board_from(request.blank, found[0].table))
    return min(long_tailed, key=lambda board: exact_tail(board) or math.inf, default=nearest)
