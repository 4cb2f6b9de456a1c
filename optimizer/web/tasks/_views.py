"""A board as the page shows it: its picture, its figures and what is amiss."""

import math
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from objectives import Target
from optimizer.layouts import Drop, drops, untidy_places
from optimizer.web.protocol import DropsRequest, VerdictRequest, ViewRequest, sentence
from optimizer.web.tasks._figures import figures_of, if_worse
from optimizer.web.tasks._inputs import board_of, drawing_of, target_of
from snl.analysis import Analysis, label_hints, to_json, trap_squares
from snl.drawing import Drawing, Preview, notes_on_size, preview
from snl.game import BUILTIN, Board
from snl.inputs import InputError, limits, message_of
from snl.text import ENGLISH, Language, Message

_MOST_PROBLEMS = 40
_NO_CHANGE = 5e-4  # As a share of the minutes. It would not show in the figure.


class _Problem(NamedTuple):
    kind: str
    message: Message
    squares: Iterable[int] = ()


def prepare() -> None:
    """Load and compile what a first request would wait for."""
    import optimizer.search  # noqa: F401

    board = BUILTIN["classic"].to_dict()
    view(ViewRequest(board=board), ENGLISH)
    drop_map(DropsRequest(board=board, anchor=2), ENGLISH)


def view(request: ViewRequest, language: Language) -> dict[str, Any]:
    drawing = drawing_of(request.printing)
    board = board_of(request.board, request.printing.background)
    before = None if request.before is None else board_of(request.before)
    analysis, target = Analysis(board), target_of(request.aim, board)
    picture, problems = _picture(board, replace(drawing, poster=None), before)
    if picture:
        across, _, down = (request.printing.background_pixels or "").partition("x")
        notes = notes_on_size(board, drawing, (int(across), int(down)) if down else None)
        problems += [_Problem("note", note) for note in notes]
    if reason := analysis.why_unwinnable:
        problems.insert(0, _Problem("unwinnable", reason, trap_squares(analysis.solved)))
    if picture and request.original is not None:
        untidy = untidy_places(board, {jump[0]: jump[1] for jump in request.original})
        problems += [_Problem("untidy", place.message, place.squares) for place in untidy]
    problems += [_Problem("note", hint, [hint.fields["square"]]) for hint in label_hints(board)]
    return {
        "picture": picture,
        "figures": figures_of(analysis, language),
        "on_target": target and target.met_by(analysis),
        "problems": [
            {"kind": kind, "text": sentence(message, language), "squares": list(squares)}
            for kind, message, squares in problems[:_MOST_PROBLEMS]
        ],
    }


def verdict(request: VerdictRequest, _: Language) -> dict[str, Any]:
    """How each board of a document stands to its aim."""
    boards = map(board_of, request.boards)
    return {"boards": [_standing(board, target_of(request.aim, board)) for board in boards]}


@lru_cache(maxsize=4 * limits.WEB_COUNT)
def _standing(board: Board, target: Target | None) -> dict[str, Any]:
    """`chance` is that of a game ending within the limit on every group, or else on each game."""
    analysis, limit = Analysis(board), target and (target.all_within or target.max_minutes)
    worse = if_worse(board)
    return {
        "met": target.met_by(analysis) if target else analysis.winnable,
        "chance": to_json(analysis.finished_within(limit)) if limit else None,
        "if_worse": to_json(worse.finished_within(limit)) if limit and worse else None,
    }


def drop_map(request: DropsRequest, _: Language) -> dict[str, Any]:
    """By each square that takes the held end: the minutes, and how they compare with today's."""
    board = board_of(request.board)
    if board.squares > limits.DESIGN_SQUARES:
        sizes = {"squares": board.squares, "limit": limits.DESIGN_SQUARES}
        raise InputError(Message("too_large_to_print", **sizes))
    now, target = Analysis(board).game.minutes or math.inf, target_of(request.aim, board)
    places = drops(
        board, request.lifted, request.anchor, target, holding_start=request.holding_start
    )
    return {"drops": {square: _described(drop, now) for square, drop in places.items()}}


def _described(drop: Drop, now: float) -> dict[str, Any]:
    if not math.isfinite(drop.minutes):
        return {"minutes": None, "effect": "unwinnable", "on_target": False}
    effect = "longer" if drop.minutes > now else "shorter"
    if math.isclose(drop.minutes, now, rel_tol=_NO_CHANGE):
        effect = "same"
    return {"minutes": drop.minutes, "effect": effect, "on_target": drop.on_target}


def _picture(
    board: Board, drawing: Drawing, before: Board | None
) -> tuple[dict[str, Any] | None, list[_Problem]]:
    """A board that cannot be drawn still has its figures."""
    try:
        drawn, notes = _as_far_as_fonts_go(board, drawing, before)
    except InputError as error:
        if board.squares <= limits.DESIGN_SQUARES:
            raise
        return None, [_Problem("note", message_of(error))]
    problems = [_Problem("note", note) for note in notes]
    if drawn.keyed:
        problems.append(
            _Problem("note", Message("words_keyed", count=len(drawn.keyed)), drawn.keyed)
        )
    if drawn.cramped and not board.cards:
        problems.append(_Problem("note", Message("cards_offered"), drawn.cramped))
    return vars(drawn), problems


def _as_far_as_fonts_go(
    board: Board, drawing: Drawing, before: Board | None
) -> tuple[Preview, list[Message]]:
    """Without the user's own words, or in English, where no font has them or the language."""
    try:
        return preview(board, drawing, before=before), []
    except InputError as error:
        cause = message_of(error)
    try:
        wordless = replace(board, labels={}, answers={}, cards=(), name="")
        drawn = preview(wordless, replace(drawing, footer=None), before=before)
        return drawn, [Message("words_not_drawn", cause=cause)]
    except InputError as error:
        if board.language == ENGLISH.code:
            raise
        note = Message("language_not_drawn", cause=message_of(error))
    drawn, notes = _as_far_as_fonts_go(replace(board, language=ENGLISH.code), drawing, before)
    return drawn, [note, *notes]
