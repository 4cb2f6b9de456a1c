"""The body of each request. Only its shape is checked here: the jobs check the values.

A board is a board file's object, and a file comes as its contents. No field leads to a file, a font
or an address, and a field that is not listed is refused.
"""
# ruff: noqa: RUF012 (pydantic copies each default)

import json
from typing import Annotated, Any, Literal, TypeVar

from pydantic import Base64Bytes, Field, ValidationError

from optimizer.web.protocol._document import (
    Aim,
    Document,
    Jump,
    Lesson,
    Number,
    Options,
    Picture,
    Places,
    Printing,
    Request,
    Square,
)
from snl.inputs import InputError, defaults, limits
from snl.text import Message, shown

_Board = dict[str, Any]
_Boards = Annotated[list[_Board], Field(max_length=limits.WEB_COUNT)]
_Content = Annotated[Base64Bytes, Field(strict=False)]


class AnalyzeRequest(Request):
    board: _Board


class ReportRequest(Request):
    board: _Board


class ViewRequest(Request):
    """A board as the page shows it.

    Jumps that are not `original` are held to the tidy rules, if that is given. With `before`, the
    picture marks the changes since that board.
    """

    board: _Board
    aim: Aim = Aim()
    printing: Printing = Printing()
    original: list[Jump] | None = None
    before: _Board | None = None


class VerdictRequest(Request):
    boards: _Boards
    aim: Aim


class DealRequest(Request):
    """Squares for a lesson's rows on each board, which keep their `places` where they can.

    Each board has the labels that it had before. With `all_of_it`, a lesson that does not fit is
    refused.
    """

    lesson: Lesson
    boards: _Boards
    places: list[Places]
    new_texts: list[str] = []
    all_of_it: bool = False


class AdoptRequest(Request):
    """A board that exists, with the special squares and the jumps that `options` ask for."""

    board: _Board
    options: Options
    lesson: Lesson


class DropsRequest(Request):
    board: _Board
    aim: Aim = Aim()
    lifted: Square | None = None
    anchor: Square
    holding_start: bool = False


class GameRequest(Request):
    board: _Board
    seed: int


class PictureRequest(Request):
    content: _Content
    use: Literal["square", "logo", "background"] = "square"


class _FileRequest(Request):
    content: _Content
    encoding: str | None = None


class OpenRequest(_FileRequest):
    squares: Number | None = None
    columns: Number | None = None


class WordsRequest(_FileRequest):
    """`pictures` are those that a table may name, by their files' names."""

    pictures: dict[str, Picture] = {}
    language: str = defaults.LANGUAGE
    text_column: str | None = None
    answer_column: str | None = None
    header: bool | None = None


class DownloadRequest(Request):
    boards: Annotated[_Boards, Field(min_length=1)]
    format: Literal["pdf", "svg", "png"]
    printing: Printing = Printing()


class SaveRequest(Request):
    """A document's file. With a `board` it is that board's file too."""

    document: Document
    board: _Board | None = None


class SearchRequest(Request):
    """A design of one board, which differs from those of `unlike` that are of its size.

    `options.count` is the size of the set that it is for. `places` are those of the messages of
    the jumps that are kept.
    """

    options: Options
    lesson: Lesson = Lesson()
    places: Places = {}
    unlike: _Boards = []
    with_advice: bool = True

    @property
    def seconds(self) -> float:
        """Its time limit."""
        return limits.WEB_SEARCH_SECONDS


class TuningRequest(Request):
    board: _Board
    aim: Aim
    pinned: list[Jump] = []
    only_remove: bool = False

    @property
    def seconds(self) -> float:
        """Its time limit."""
        return limits.WEB_SEARCH_SECONDS


class CheckRequest(Request):
    """Refuse what can be refused of a search, before it waits its turn."""

    search: SearchRequest | TuningRequest


EDIT_ROUTES: dict[str, type[Request]] = {
    "view": ViewRequest,
    "verdict": VerdictRequest,
    "deal": DealRequest,
    "adopt": AdoptRequest,
    "drops": DropsRequest,
    "game": GameRequest,
    "open": OpenRequest,
    "words": WordsRequest,
}
FILE_ROUTES: dict[str, type[Request]] = {
    "analyze": AnalyzeRequest,
    "download": DownloadRequest,
    "picture": PictureRequest,
    "report": ReportRequest,
    "save": SaveRequest,
}
SEARCH_ROUTES: dict[str, type[SearchRequest | TuningRequest]] = {
    "design": SearchRequest,
    "tune": TuningRequest,
}

_Model = TypeVar("_Model", bound=Request)


def parse_request(model: type[_Model], body: bytes) -> _Model:
    try:
        data = json.loads(body, object_pairs_hook=_without_repeats, parse_constant=_not_finite)
    except InputError:
        raise
    except RecursionError:
        raise InputError(Message("nested_too_deeply", limit=limits.NESTING)) from None
    except ValueError as error:
        raise InputError(Message("not_json", reason=str(error)[:100])) from None
    if not isinstance(data, dict):
        raise InputError(Message("not_an_object", what=Message("the_request"), value=shown(data)))
    return validated(model, data)


def validated(model: type[_Model], data: object) -> _Model:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        fault = error.errors()[0]
        place = shown(".".join(map(str, fault["loc"])))
        raise InputError(Message("bad_request", field=place, reason=fault["msg"])) from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise InputError(Message("repeated_key", value=shown(key)))
        found[key] = value
    return found


def _not_finite(constant: str) -> None:
    raise InputError(Message("not_finite", value=constant))
