"""Designing and tuning, with news of the best board so far."""

import time
from collections.abc import Callable
from dataclasses import fields, replace
from typing import Any

from optimizer.control import Monitor
from optimizer.jobs import DesignJob, TuneJob
from optimizer.layouts import jump_named
from optimizer.search import Change, DesignRequest, Result, TuneRequest, warm_up
from optimizer.web.protocol import (
    CheckRequest,
    SearchRequest,
    TuningRequest,
    advice_label,
    page_terms,
    sentence,
)
from optimizer.web.tasks._inputs import board_of, check_printable, given
from optimizer.web.tasks._lessons import labels_of, places_on
from snl.analysis import deal_what_fits
from snl.game import Board, Rules, checked_language, parse_specials
from snl.inputs import defaults, limits, positive, take
from snl.text import LANGUAGE_BY_CODE, Language, Message, option

_Tell = Callable[[dict[str, Any]], None]

_NEWS_SECONDS = 0.3  # Between boards, and between lines of progress. Faster, they would flicker.
_LEAST_SHARE = 0.15  # Of the usual effort, however many wait.
_SEEN_ON_THE_BOARD = ("unwinnable", "idle_label", "texts_left_out")  # The page works these out.


def prepare() -> None:
    """Load and compile what a first search would wait for."""
    warm_up(second_core=False)
    DesignJob(DesignRequest.of(size="5x5", minutes=2, effort=0.01, seed=0)).run(Monitor())


def check(request: CheckRequest, _: Language) -> dict[str, Any]:
    """A language that no font has is let through, since a view can do without it."""
    if isinstance(request.search, SearchRequest):
        check_printable(_design_request(request.search).blank.name)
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

    def found(board: Board) -> dict[str, Any]:
        places = places_on(board, request.lesson, _kept(request))
        mixed = board.specials.keys() - parse_specials(request.options.special or ())
        return {"board": board.to_dict(), "places": places, "mixed": sorted(mixed)}

    def drafted(draft: Board) -> None:
        sized = asked.changed(size=(draft.rows, draft.columns)) if asked.auto_size else asked
        board = replace(sized.blank.with_jumps(draft.jumps.items()), design={"seed": asked.seed})
        if sized.labels:
            board, _ = deal_what_fits(board, sized.labels, asked.seed, asked.fill)
        tell({"draft": found(board)})

    monitor.on_progress, monitor.on_board = _progress(tell, language), _seldom(drafted)
    (result,) = DesignJob(asked).run(monitor).results
    said = {code: _said(result, each) for code, each in LANGUAGE_BY_CODE.items() if result.notes}
    return {"result": found(result.board) | {"met": result.met, "said": said}}


def tune(
    request: TuningRequest, language: Language, monitor: Monitor, tell: _Tell
) -> dict[str, Any]:
    monitor.on_progress = _progress(tell, language)
    result = TuneJob(_tune_request(request)).run(monitor).result
    changes = [
        {"lifted": c.before, "laid": c.after, "text": sentence(_told(c, result.board), language)}
        for c in result.changes or ()
    ]
    proposal = {"met": result.met, "changes": changes, "proven_least": result.proven_least}
    # The field of that rule is empty for its default.
    rules = {name: None if v == "winner" else v for name, v in result.house_rule.items()}
    return {"result": proposal | {"house_rule": rules or None} | _said(result, language)}


def _told(change: Change, board: Board) -> Message:
    before, after = change.before, change.after
    jump = jump_named(board, before or after or (0, 0))
    if not (before and after):
        return Message("lay_jump" if after else "lift_jump", jump=jump)
    moved = int(before[0] == after[0])
    return Message(("move_start", "move_end")[moved], jump=jump, square=after[moved])


def _design_request(request: SearchRequest, effort: float | None = None) -> DesignRequest:
    options = given(request.options) | ({"effort": effort} if effort else {})
    options.setdefault("questions", "none")  # The page has set a quiz's rule already.
    options["rules"] = Rules(**take(options, *(rule.name for rule in fields(Rules))))
    usual = options.pop("count", 1) ** -0.5
    positive(options.setdefault("effort", usual), option("effort"), limits.WEB_EFFORT)
    if options.get("max_tail") == "none":
        options["max_tail"] = None
    lesson, language = request.lesson, checked_language(options.get("language", defaults.LANGUAGE))
    if lesson.rows:
        options |= {"labels": labels_of(lesson, language, _kept(request)), "fill": lesson.fill}
    asked = DesignRequest.of(**options, time_limit=request.seconds)
    others = [] if asked.auto_size else map(board_of, request.unlike)
    if unlike := [other for other in others if other.goal == asked.layout.squares]:
        asked = asked.changed(unlike=unlike)
    return replace(asked, with_advice=request.with_advice)


def _kept(request: SearchRequest) -> dict[int, str]:
    return {int(square): name for square, name in request.places.items()}


def _tune_request(request: TuningRequest) -> TuneRequest:
    options = given(request.aim) | {"keep": request.pinned, "time_limit": request.seconds}
    return TuneRequest.of(board_of(request.board), only_remove=request.only_remove, **options)


def _said(result: Result, language: Language) -> dict[str, Any]:
    notes = (note for note in result.notes if note.kind not in _SEEN_ON_THE_BOARD)
    return {
        "notes": [sentence(note, language) for note in notes],
        "advice": [_offer(arguments, language) for arguments in result.advice],
    }


def _offer(arguments: list[str], language: Language) -> dict[str, Any]:
    names = (flag.removeprefix("--").replace("-", "_") for flag in arguments[::2])
    options = dict(zip(names, map(_typed, arguments[1::2]), strict=True))
    labels = (advice_label(language, name, value) for name, value in options.items())
    return {"label": " · ".join(labels), "options": options}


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
