"""The body of each request. Only its shape is checked here: the jobs check the values.

A board is a board file's object, and a file comes as its contents. No field leads to a file, a font
or an address, and a field that is not listed is refused.
"""

import json
from typing import Annotated, Any, Literal, TypeVar

from pydantic import Base64Bytes, BaseModel, ConfigDict, Field, ValidationError

from snl.inputs import InputError, defaults, limits
from snl.text import Message, shown

_Board = dict[str, Any]
_Square = Annotated[int, Field(ge=1, le=limits.SQUARES + 1)]
_Jump = Annotated[list[_Square], Field(min_length=2, max_length=2)]
_Text = Annotated[str, Field(max_length=limits.LABEL_LENGTH)]
_Pair = Annotated[list[_Text], Field(min_length=2, max_length=2)]
_SquareKey = Annotated[str, Field(pattern=r"^[1-9][0-9]{0,4}$")]
_BySquare = dict[_SquareKey, _Text]
_Picture = str  # A data URL.
_Content = Annotated[Base64Bytes, Field(strict=False)]
_Number = int | float  # A whole number that is not whole gets the job's own words.


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class Aim(Request):
    """The part of a design's target that one board can be held to."""

    minutes: _Number | None = None
    length: _Number | None = None
    tolerance: _Number | str | None = None
    max_minutes: _Number | None = None


class _Rules(Request):
    finish: str | None = None
    dice: str | None = None
    start: _Number | None = None
    chain: bool | None = None
    six_again: bool | None = None
    three_sixes: str | None = None
    enter_on: _Number | None = None
    until: str | None = None


class _Settings(_Rules):
    name: str | None = None
    players: _Number | None = None
    seconds_per_turn: _Number | None = None


class _DesignOptions(Aim, _Settings):
    """The flags of `snl design`, by their keywords."""

    sd: _Number | None = None
    objective: str | None = None
    max_tail: _Number | Literal["none"] | None = None
    count: _Number | None = None
    all_within: _Number | None = None
    size: str | None = None
    ladders: _Number | None = None
    snakes: _Number | None = None
    layout: str | None = None
    style: str | None = None
    max_drop: _Number | None = None
    keep: list[str] | None = None
    special: list[str] | None = None
    specials: _Number | None = None
    seed: _Number | None = None
    effort: _Number | None = None
    language: str | None = None
    world: str | None = None
    fill: bool | None = None
    cards: bool | None = None


class _Printing(Request):
    paper: str = defaults.PAPER
    theme: str = defaults.THEME
    poster: _Number | None = None
    kit: bool = False
    footer: str | None = None
    logo: _Picture | None = None
    bleed: _Number = 0


class Words(Request):
    """`Labels`, with each fixed label as its square and its text."""

    squares: _BySquare = {}
    words: list[_Text] = []
    ladders: list[_Pair] = []
    snakes: list[_Pair] = []
    answers: list[_Text] = []
    square_answers: _BySquare = {}
    pictures: list[_Picture] = []
    square_pictures: dict[_SquareKey, _Picture] = {}
    choices: list[list[_Text]] = []
    cards: bool = False


class JumpEdit(Request):
    kind: Literal["jump"]
    lifted: _Square | None = None
    laid: _Jump | None = None


class LabelEdit(Request):
    kind: Literal["label"]
    square: _Square
    text: str
    answer: str | None = None


class SpecialEdit(Request):
    kind: Literal["special"]
    square: _Square
    what: str | int | None


class WordsEdit(Request):
    kind: Literal["words"]
    words: Words
    seed: int = 0
    fill: bool = False


class PictureEdit(Request):
    kind: Literal["picture"]
    square: _Square
    picture: _Picture | None


class LookEdit(Request):
    """What is left out stays as it is."""

    kind: Literal["look"]
    language: str | None = None
    world: str | None = None


class SettingsEdit(Request):
    """A title or a rule that is left out takes its default."""

    kind: Literal["settings"]
    settings: _Settings


_Edit = JumpEdit | LabelEdit | SpecialEdit | WordsEdit | PictureEdit | LookEdit | SettingsEdit


class AnalyzeRequest(Request):
    board: _Board


class ReportRequest(Request):
    board: _Board


class ViewRequest(Request):
    """A board as the page shows it, after any `edit`.

    Jumps that are not `original` are held to the tidy rules, if that is given. With `before`, the
    picture marks the changes since that board.
    """

    board: _Board
    edit: Annotated[_Edit, Field(discriminator="kind")] | None = None
    aim: Aim = Aim()
    printing: _Printing = _Printing()
    original: list[_Jump] | None = None
    before: _Board | None = None


class DropsRequest(Request):
    board: _Board
    aim: Aim = Aim()
    lifted: _Square | None = None
    anchor: _Square
    holding_start: bool = False


class GameRequest(Request):
    board: _Board
    seed: int


class PictureRequest(Request):
    content: _Content
    logo: bool = False


class _FileRequest(Request):
    content: _Content
    encoding: str | None = None


class OpenRequest(_FileRequest):
    squares: _Number | None = None
    columns: _Number | None = None


class WordsRequest(_FileRequest):
    """`pictures` are those that a table may name, by their files' names."""

    pictures: dict[str, _Picture] = {}
    language: str = defaults.LANGUAGE
    text_column: str | None = None
    answer_column: str | None = None
    header: bool | None = None


class DownloadRequest(Request):
    boards: Annotated[list[_Board], Field(min_length=1, max_length=limits.WEB_COUNT)]
    format: Literal["pdf", "svg", "png", "json"]
    printing: _Printing = _Printing()


class SearchRequest(Request):
    """A design. The new board is `unlike` that one, if they are of a size."""

    options: _DesignOptions
    words: Words | None = None
    unlike: _Board | None = None

    @property
    def seconds(self) -> float:
        """Its time limit."""
        return limits.WEB_SEARCH_SECONDS


class TuningRequest(Request):
    board: _Board
    aim: Aim
    pinned: list[_Jump] = []

    @property
    def seconds(self) -> float:
        """Its time limit."""
        return limits.WEB_SEARCH_SECONDS


class CheckRequest(Request):
    """Refuse what can be refused of a search, before it waits its turn."""

    search: SearchRequest | TuningRequest


EDIT_ROUTES: dict[str, type[Request]] = {
    "view": ViewRequest,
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
