"""From the parts of a request to the objects that the jobs take."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from objectives import Target, take_target
from optimizer.web.protocol import Aim, Request, option_named, sentence
from snl.descriptions import name_in_set
from snl.drawing import Drawing, check_text
from snl.files import board_from_dict
from snl.game import Board, picture_from_url
from snl.inputs import limits, take, whole
from snl.text import Language, Message


def given(part: Request) -> dict[str, Any]:
    return part.model_dump(exclude_none=True)


def board_of(data: dict[str, Any], background: object = None) -> Board:
    """A board file's object, which may have its `number` in a set beside the set's name. A set's
    `background` is sent once, apart from its boards."""
    board = board_from_dict({key: value for key, value in data.items() if key != "number"})
    if background:
        board = replace(board, background=picture_from_url(background))
    if "number" not in data:
        return board
    number = whole(data["number"], "number", 1, limits.WEB_COUNT)
    return replace(board, name=name_in_set(board, number))


def target_of(aim: Aim, board: Board) -> Target | None:
    options = given(aim)
    return take_target(options, board.squares) if options else None


def drawing_of(printing: Request) -> Drawing:
    options = given(printing)
    take(options, "background", "background_pixels")
    if "logo" in options:
        options["logo"] = picture_from_url(options["logo"])
    return Drawing(**options)


def check_printable(*texts: str) -> None:
    check_text(list(texts), Drawing())


def worded_doubts(doubts: Iterable[Message], language: Language) -> list[dict[str, Any]]:
    return [{"text": sentence(doubt, language), "option": option_named(doubt)} for doubt in doubts]
