"""From a request to a result: the search, the record, the labels and the verdict."""

from dataclasses import replace

from objectives.scores import exact_tail
from objectives.targets import Pace, gaps_of
from optimizer.control import Control, Monitor
from optimizer.results import Result, Search, advise, advise_on_tail
from optimizer.search._request import DesignRequest
from optimizer.search._stages import find_board
from optimizer.search._warm_up import warm_up
from snl.analysis import Analysis, deal_labels, game_of, why_unwinnable
from snl.markov import table_of
from snl.text import Message


def design_boards(request: DesignRequest, monitor: Monitor) -> list[Result]:
    """The board, or each board of the set. A set that is stopped has the boards so far."""
    if request.count is None:
        return [_design_board(request, Control(request.resources, monitor))]
    results: list[Result] = []

    def caption(doing: Message) -> Message:
        return Message("board_of_set", number=len(results) + 1, count=request.count, doing=doing)

    try:
        for member in request.members():
            earlier = [tuple(result.board.jumps.items()) for result in results]
            member = replace(member, unlike=(*member.unlike, *earlier))
            results.append(_design_board(member, Control(member.resources, monitor, caption)))
            if results[-1].interrupted:
                break
    except KeyboardInterrupt:  # Between two searches.
        if not results:
            raise
    return results


def _design_board(request: DesignRequest, control: Control) -> Result:
    warm_up(control.threads > 1)
    with control.running():
        found = find_board(request, control)
    search = Search(control.evaluations, control.seconds, request.seed)
    notes, interrupted = control.notes, control.interrupted

    board = replace(found.board, design=request.record())
    if request.labels:
        board = deal_labels(board, request.labels, seed=request.seed)
    met, shortfalls = _verdict(request, found)
    return Result(
        analysis=Analysis(board),
        met=met,
        search=search,
        tail_met=request.tail_met(found),
        notes=(*notes, *shortfalls),
        interrupted=interrupted,
    )


def _verdict(request: DesignRequest, analysis: Analysis) -> tuple[bool, list[Message]]:
    """Whether the exact figures meet the request, and what would help where they do not."""
    if reason := why_unwinnable(analysis):
        return False, [Message("no_winnable_board"), reason]
    gaps = gaps_of(request.target, analysis)
    notes = [advise(gap, request.layout, analysis.board.rules) for gap in gaps]
    met = not gaps or isinstance(request.target, Pace)
    if request.likeness(table_of(analysis.board, as_drawn=True))[0]:
        met = False
        notes.append(Message("too_alike"))
    drags = met and request.tail_met(analysis) is False
    if drags and request.max_tail and (tail := exact_tail(analysis)):
        turns = game_of(analysis, 2).turns.mean or 0
        notes.append(advise_on_tail(tail, request.max_tail, turns, request.layout))
    return met, notes
