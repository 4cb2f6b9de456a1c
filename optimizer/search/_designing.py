"""From a request to a result: the search, the record, the labels and the verdict."""

from dataclasses import replace
from typing import Any

from objectives import exact_tail
from optimizer.control import Control, Monitor
from optimizer.layouts import usual_counts
from optimizer.search._advice import Advice, advise
from optimizer.search._judging import Met, how_met
from optimizer.search._lessons import find_for
from optimizer.search._params import precision_for
from optimizer.search._request import DesignRequest
from optimizer.search._result import Result, Search
from optimizer.search._shortfalls import describe_broken_style, describe_gap
from optimizer.search._sizing import choose_size
from optimizer.search._warm_up import warm_up
from snl.analysis import Analysis, deal_what_fits, label_hints
from snl.inputs import InputError
from snl.markov import table_of
from snl.text import Message


def design_boards(request: DesignRequest, monitor: Monitor) -> list[Result]:
    """The board, or each board of the set. A set that is stopped has the boards so far."""
    warm_up(
        request.resources.threads > 1,
        request.blank,
        precision_for(request.target),
        bool(request.target.length),
    )
    designer = _Designer()
    if request.count is None:
        return [designer.design(request, Control(request.resources, monitor))]
    results: list[Result] = []

    def caption(doing: Message) -> Message:
        return Message("board_of_set", number=len(results) + 1, count=request.count, doing=doing)

    try:
        for member in request.members():
            earlier = [tuple(result.board.jumps.items()) for result in results]
            member = replace(member, unlike=(*member.unlike, *earlier))
            results.append(designer.design(member, Control(member.resources, monitor, caption)))
            if monitor.on_member:
                monitor.on_member(results[-1].board)
            if results[-1].interrupted:
                break
    except KeyboardInterrupt:  # Between two searches.
        if not results:
            raise
    return results


class _Designer:
    """The boards of a set share the size that was chosen, and the advice that was tried."""

    def __init__(self) -> None:
        self._size: str | None = None
        self._advice: dict[Met, Advice] = {}

    def design(self, request: DesignRequest, control: Control) -> Result:
        with control.running():
            with_advice, request = request.with_advice, self._sized(request, control)
            found = find_for(request, control)
            asked, met = request, how_met(request, found)
            if not met and (more := _with_more_jumps(request, control)):
                request, found = more
                met = how_met(request, found)
            layout, notes = request.layout, control.notes
            many_snakes = layout.style == "gentle" and layout.snakes > asked.layout.snakes
            met = min(met, Met.TAIL) if many_snakes else met
            if with_advice and met < Met.ALL and not notes and met not in self._advice:
                self._advice[met] = advise(asked, found, met, control)
        advice = self._advice.get(met, Advice())

        board = replace(found.board, design=request.record())
        if request.labels:
            dealt, left_out = deal_what_fits(board, request.labels, request.seed, request.fill)
            board, notes = board if request.deals_questions else dealt, notes + left_out
        broken = request.style_judge.broken_parts(found) + ["snake_count"] * many_snakes
        if (
            request is not asked
            and request.labels
            and (request.labels.ladders or request.labels.snakes)
        ):
            notes.append(Message("more_jumps_than_pairs"))
        notes += [*_shortfalls(request, found, met, broken), *advice.notes]
        if too_alike := bool(request.likeness(table_of(board, as_drawn=True))[0]):
            notes.append(Message("too_alike"))
        new = board.jumps.items() - set(request.layout.kept)
        if any(square in request.layout.labelled for jump in new for square in jump):
            notes.append(Message("jumps_on_labels"))
        return Result(
            analysis=found.for_twin(board),
            met=met > Met.NOTHING and not too_alike,
            search=Search(control.evaluations, control.seconds, request.seed),
            tail_met=request.tail_met(found),
            style_met=not broken,
            advice=advice.arguments,
            notes=(*notes, *label_hints(board)),
            interrupted=control.interrupted,
        )

    def _sized(self, request: DesignRequest, control: Control) -> DesignRequest:
        if not request.auto_size:
            return request
        self._size = self._size or choose_size(request, control)
        return replace(request.changed(size=self._size), unlike=request.unlike, auto_size=True)


def _with_more_jumps(
    request: DesignRequest, control: Control
) -> tuple[DesignRequest, Analysis] | None:
    """Unless the user gave them, a gentle board's few snakes and a lesson's few pairs give way to
    the target."""
    layout = request.layout
    counts: dict[str, Any] = {
        kind: usual
        for kind, usual in zip(("ladders", "snakes"), usual_counts(layout.squares), strict=True)
        if request.options.get(kind) is None and usual > getattr(layout, kind)
    }
    if not counts or control.check_deadline():
        return None
    more = replace(request, layout=replace(layout, **counts))
    try:
        found = find_for(more, control)
    except InputError:  # They do not fit.
        return None
    return (more, found) if how_met(more, found) else None


def _shortfalls(
    request: DesignRequest, found: Analysis, met: Met, broken: list[str]
) -> list[Message]:
    if reason := found.why_unwinnable:
        return [Message("no_winnable_board"), reason]
    notes = [describe_gap(gap) for gap in request.target.gaps(found)]
    if met == Met.TARGET and (tail := exact_tail(found)):
        notes.append(Message("long_tail", tail=tail, limit=request.max_tail))
    if broken and met:
        notes.append(describe_broken_style(request.layout.style, broken))
    elif broken:
        notes.append(Message("style_given_up", style=request.layout.style))
    return notes
