"""Designing and tuning, with news of the best board so far."""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from optimizer.control import Monitor
from optimizer.jobs import DesignJob, TuneJob
from optimizer.reports import describe_change
from optimizer.results import Result
from optimizer.search import DesignRequest, TuneRequest, warm_up
from optimizer.web.protocol import (
    CheckRequest,
    SearchRequest,
    TuningRequest,
    advice_label,
    page_terms,
    sentence,
)
from optimizer.web.tasks._inputs import check_printable, given, labels_of, with_rules
from snl.analysis import deal_labels
from snl.files import board_from_dict
from snl.game import Board, without_request
from snl.inputs import InputError, limits, positive, whole
from snl.text import Language, Message, option

_Tell = Callable[[dict[str, Any]], None]

_NEWS_SECONDS = 0.3  # Between boards, and between lines of progress. Faster, they would flicker.
_LEAST_SHARE = 0.15  # Of the usual effort, however many wait.
_SHOWN_BY_VIEWS = ("unwinnable", "idle_label")


def prepare() -> None:
    """Load and compile what a first search would wait for."""
    warm_up(second_core=False)
    DesignJob(DesignRequest.of(size="5x5", minutes=2, effort=0.01, seed=0)).run(Monitor())


def check(request: CheckRequest, _: Language) -> dict[str, Any]:
    """A language that no font has is let through, since a view can do without it."""
    if isinstance(request.search, SearchRequest):
        asked = _design_request(request.search)
        check_printable(asked.blank.name, labels=asked.labels)
    else:
        _tune_request(request.search)
    return {}


def design(
    request: SearchRequest, language: Language, waiting: int, monitor: Monitor, tell: _Tell
) -> dict[str, Any]:
    """While others are `waiting`, a search that was given no effort takes less than the usual."""
    asked = _design_request(request)
    if waiting and request.options.effort is None:
        asked = _design_request(request, asked.effort * max(1 / (1 + waiting), _LEAST_SHARE))

    def with_words(board: Board) -> Board:
        with suppress(InputError):  # An early board may have no room for them yet.
            if asked.labels:
                return deal_labels(board, asked.labels, seed=asked.seed, fill=asked.fill)
        return board

    monitor.on_progress = _progress(tell, language)
    monitor.on_board = _seldom(lambda board: tell({"board": with_words(board).to_dict()}))
    monitor.on_member = lambda board: tell({"member": board.to_dict()})
    outcome = DesignJob(asked).run(monitor)
    return {
        "results": [_result(result, language) for result in outcome.results],
        "all_within": outcome.all_within if asked.count else None,
        "limit": outcome.limit,
    }


def tune(
    request: TuningRequest, language: Language, monitor: Monitor, tell: _Tell
) -> dict[str, Any]:
    monitor.on_progress = _progress(tell, language)
    result = TuneJob(_tune_request(request)).run(monitor).result
    board = without_request(result.board) if result.changes else result.board
    changes = [sentence(describe_change(c, printed=False), language) for c in result.changes or ()]
    tuned = {"board": board.to_dict(), "changes": changes, "proven_least": result.proven_least}
    return {"results": [_result(result, language) | tuned]}


def _design_request(request: SearchRequest, effort: float | None = None) -> DesignRequest:
    options = with_rules(request.options) | ({"effort": effort} if effort else {})
    if "count" in options:
        whole(options["count"], option("count"), 1, limits.WEB_COUNT)
    if "effort" in options:
        positive(options["effort"], option("effort"), limits.WEB_EFFORT)
    if options.get("max_tail") == "none":
        options["max_tail"] = None
    options |= {"labels": request.words and labels_of(request.words), "time_limit": request.seconds}
    asked = DesignRequest.of(**options)
    if request.unlike is not None and not asked.auto_size:
        other = board_from_dict(request.unlike)
        if other.goal == asked.layout.squares:
            return asked.changed(unlike=[other])
    return asked


def _tune_request(request: TuningRequest) -> TuneRequest:
    options = given(request.aim) | {"keep": request.pinned, "time_limit": request.seconds}
    return TuneRequest.of(board_from_dict(request.board), **options)


def _result(result: Result, language: Language) -> dict[str, Any]:
    settings = [each.fields for note in result.notes for each in note.fields.get("settings", ())]
    advice = [(each["name"], _typed(each["value"])) for each in settings]
    return {
        "board": result.board.to_dict(),
        "met": result.met,
        "notes": [
            sentence(note, language) for note in result.notes if note.kind not in _SHOWN_BY_VIEWS
        ],
        "advice": [
            {"label": advice_label(language, name, value), "options": {name: value}}
            for name, value in advice
        ],
    }


def _typed(value: str) -> float | str:
    try:
        return int(value) if value.isdigit() else float(value)
    except ValueError:
        return value


def _progress(tell: _Tell, language: Language) -> Callable[[Message, float], None]:
    terms = page_terms(language)
    return _seldom(lambda doing, share: tell({"doing": doing.worded(terms), "share": share}))


def _seldom(action: Callable[..., None]) -> Callable[..., None]:
    due = 0.0

    def if_due(*arguments: Any) -> None:
        nonlocal due
        if time.monotonic() >= due:
            action(*arguments)
            due = time.monotonic() + _NEWS_SECONDS

    return if_due
