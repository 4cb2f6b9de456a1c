"""The parts of the page's document, as they come in requests, in saved files and in links."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from snl.inputs import defaults, limits

Square = Annotated[int, Field(ge=1, le=limits.SQUARES + 1)]
Jump = Annotated[list[Square], Field(min_length=2, max_length=2)]
Number = int | float  # A whole number that is not whole gets the job's own words.
Picture = str  # A data URL.
Places = dict[Annotated[str, Field(pattern=r"^[1-9][0-9]{0,4}$")], str]


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class Aim(Request):
    """The part of a request that any board can be held to."""

    minutes: Number | None = None
    length: Number | None = None
    tolerance: Number | str | None = None
    sd: Number | None = None
    min_minutes: Number | None = None
    max_minutes: Number | None = None
    all_within: Number | None = None
    groups: Number | None = None


class Options(Aim):
    """The flags of `snl design`, by their keywords."""

    name: str | None = None
    players: Number | None = None
    seconds_per_turn: Number | None = None
    seconds_per_question: Number | None = None
    questions: str | None = None
    right: Number | None = None
    finish: str | None = None
    dice: str | None = None
    start: Number | None = None
    chain: bool | None = None
    six_again: bool | None = None
    three_sixes: str | None = None
    enter_on: Number | None = None
    until: str | None = None
    objective: str | None = None
    max_tail: Number | Literal["none"] | None = None
    count: Annotated[int, Field(ge=1, le=limits.WEB_COUNT)] | None = None
    size: str | None = None
    ladders: Number | None = None
    snakes: Number | None = None
    layout: str | None = None
    style: str | None = None
    max_drop: Number | None = None
    keep: list[str] | None = None
    special: list[str] | None = None
    specials: Number | None = None
    seed: Number | None = None
    effort: Number | None = None
    language: str | None = None
    world: str | None = None


class Printing(Request):
    paper: str = defaults.PAPER
    theme: str = defaults.THEME
    poster: Number | None = None
    kit: bool = False
    kit_rule: list[str] = []
    board_only: bool = False
    footer: str | None = None
    logo: Picture | None = None
    bleed: Number = 0
    background: Picture | None = None  # For every board. A screen gets a small copy.
    background_pixels: (
        Annotated[str, Field(pattern=r"^[1-9][0-9]{0,4}x[1-9][0-9]{0,4}$")] | None
    ) = None


class Row(Request):
    """One item of a lesson. Without a `place` it is dealt, or goes on a card.

    Attributes:
        second, second_picture: Of a pair, those at the jump's end.
        source: The file that it came from.
        own_picture: Its picture was put there by hand, and so outlasts that file.
    """

    id: Annotated[str, Field(pattern=r"^[a-z0-9]{1,16}$")]
    place: Square | Literal["ladder", "snake"] | None = None
    text: str = ""
    second: str = ""
    choices: list[str] = []
    answer: str = ""
    picture: Picture = ""
    second_picture: Picture = ""
    source: str = ""
    own_picture: bool = False


class Lesson(Request):
    rows: list[Row] = []
    cards: bool = False
    fill: bool = False


class Marks(Request):
    """What the page knows of one board that a board file does not say.

    Attributes:
        places: By square, the id of the row that was dealt there, or the sign of a card.
        pinned: The starts of the pinned jumps.
        original: Jumps that are not held to the tidy rules.
        mixed: The special squares that a search chose.
        unfinished: Its search was stopped.
    """

    places: Places = {}
    pinned: list[Square] = []
    original: list[Jump] = []
    mixed: list[Square] = []
    unfinished: bool = False


class Sheet(Marks):
    """One board, without what it shares with the rest of its set."""

    squares: Square
    columns: Square
    goal: Square
    ladders: list[Jump]
    snakes: list[Jump]
    specials: dict[str, str | int] = {}
    design: dict[str, Any] | None = None


class Document(Request):
    """It has `boards`, or else stands in the file of one board, which `marks` complete."""

    request: Options = Options()
    lesson: Lesson = Lesson()
    printing: dict[str, str | Number | bool] = {}  # As the page's fields have it.
    boards: Annotated[list[Sheet], Field(max_length=limits.WEB_COUNT)] = []
    marks: Marks = Marks()
