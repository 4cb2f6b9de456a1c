"""A board: its squares, its jumps, and how it is played."""

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import partial
from typing import Any, NoReturn

from snl.game._cards import CARD_SIGN, Card, checked_pack, stored_cards, texts_on
from snl.game._dice import parse_dice
from snl.game._pictures import check_pictures, picture_url, small_picture, stored_pictures
from snl.game._rules import Rules
from snl.game._specials import START, Special, check_special, moves_of, parse_specials
from snl.inputs import (
    InputError,
    checked_text,
    choice,
    defaults,
    limits,
    message_of,
    positive,
    whole,
)
from snl.runtime import Pictured
from snl.text import LANGUAGE_BY_CODE, Message, option, shown

FORMAT = 3  # The newest. A board is written in the oldest that can hold it.
PLAY = ("rules", "players", "seconds_per_turn", "seconds_per_question")  # How a board is played.
LOOK = ("language", "world", "background")  # How it is drawn.
WORLDS = ("garden", "space", "playground", "plain")


class _FrozenDict(dict[Any, Any]):
    """A dict that prints, compares and pickles as one, but cannot change."""

    def _refuse(self, *args: Any, **kwargs: Any) -> NoReturn:
        raise TypeError("a Board cannot change: make a new one with dataclasses.replace")

    __setitem__ = __delitem__ = __ior__ = _refuse
    clear = pop = popitem = setdefault = update = _refuse

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (dict(self),)


@dataclass(frozen=True)
class Board(Pictured):
    """Squares numbered from 1 at the bottom left, winding back and forth, and their jumps.

    Attributes:
        squares: How many squares there are.
        ladders: Each ladder's top, by its foot.
        snakes: Each snake's tail, by its head.
        columns: Squares in a row; left at 0, the square root of `squares` rounded up.
        goal: `squares` (also when left at 0), or `squares + 1` for one step past the last.
        specials: By square: "miss" a turn, roll "again", back to the "start", or a move, as -5.
        name: The title on paper.
        rules, players, seconds_per_turn, seconds_per_question: How the board is played.
        labels: Text to print, by square.
        answers: The answers to those, by square, which are never printed on the board.
        pictures: The bytes of a PNG or a JPEG, by square. Each is made upright and small.
        cards: What a player draws on a square whose label is "?". They are numbered from 1.
        language: The code of the language that it is printed in.
        world: What it shows: a garden, space, a playground, or just plain snakes and ladders.
        background: The bytes of a PNG or a JPEG to lie behind the track, or b"" for none.
        design: The request and the seed that made the board, if it was designed. Once the board
            is changed, only the seed is left.
    """

    squares: int = defaults.SQUARES
    ladders: Mapping[int, int] = field(default_factory=dict)
    snakes: Mapping[int, int] = field(default_factory=dict)
    _: KW_ONLY
    columns: int = 0
    goal: int = 0
    specials: Mapping[int, Special] = field(default_factory=dict)
    name: str = ""
    rules: Rules = field(default_factory=Rules)
    players: int = defaults.PLAYERS
    seconds_per_turn: float = defaults.SECONDS_PER_TURN
    seconds_per_question: float = defaults.SECONDS_PER_QUESTION
    labels: Mapping[int, str] = field(default_factory=dict)
    answers: Mapping[int, str] = field(default_factory=dict)
    pictures: Mapping[int, bytes] = field(default_factory=dict, repr=False)
    cards: Sequence[Card] = ()
    language: str = defaults.LANGUAGE
    world: str = defaults.WORLD
    background: bytes = field(default=b"", repr=False)
    design: Mapping[str, Any] | None = field(default=None, hash=False)

    def __post_init__(self) -> None:
        def put(name: str, value: object) -> None:
            object.__setattr__(self, name, value)

        put("squares", squares := whole(self.squares, "squares", 2, limits.SQUARES))
        put("columns", whole(self.columns or math.isqrt(squares - 1) + 1, "columns", 1, squares))
        put("goal", whole(self.goal or squares, "goal", squares, squares + 1))
        put("name", checked_text(self.name, partial(Message, "the_name"), limits.NAME_LENGTH))
        put("players", whole(self.players, "players", 1, limits.PLAYERS))
        turn, question = checked_pace(self.seconds_per_turn, self.seconds_per_question)
        put("seconds_per_turn", turn)
        put("seconds_per_question", question)
        starts: set[int] = set()
        put("ladders", _jumps(self.ladders, "ladder", self.goal, starts))
        put("snakes", _jumps(self.snakes, "snake", self.goal, starts))
        put("specials", _FrozenDict(parse_specials(self.specials)))
        for square, what in self.specials.items():
            check_special(square, what, self.goal, starts)
        put("labels", texts_by_square(self.labels, "labels", squares))
        put("answers", texts_by_square(self.answers, "answers", squares))
        put("pictures", pictures_by_square(self.pictures, "pictures", squares))
        put("cards", checked_pack(self.cards))
        check_pictures([*self.pictures.values(), *(c.picture for c in self.cards if c.picture)])
        put("language", checked_language(self.language))
        put("world", choice(self.world, "world", WORLDS))
        if self.background != b"":
            put("background", small_picture(self.background, "background"))
        if not isinstance(self.design, Mapping | None):
            raise InputError(Message("not_an_object", what="design", value=shown(self.design)))
        if not isinstance(self.rules, Rules):
            raise InputError(Message("not_rules", value=shown(self.rules)))
        self.rules.check_bounce(self.goal)
        if self.rules.chain:
            follow_chains(self.jumps_in_play)

    @property
    def rows(self) -> int:
        """The number of rows; the top one may be short."""
        return -(-self.squares // self.columns)

    @property
    def jumps(self) -> dict[int, int]:
        """Every ladder's and snake's end, by its start, in the order of the starts."""
        return dict(sorted({**self.ladders, **self.snakes}.items()))

    def to_dict(self) -> dict[str, Any]:
        """The object that a board file holds."""
        turn, question = (
            int(seconds) if seconds.is_integer() else seconds
            for seconds in (self.seconds_per_turn, self.seconds_per_question)
        )
        data = {
            "format": _format_for(self),
            "name": self.name or None,
            "squares": self.squares,
            "columns": self.columns,
            "goal": self.goal,
            "ladders": [list(jump) for jump in self.ladders.items()],
            "snakes": [list(jump) for jump in self.snakes.items()],
            "specials": {str(square): what for square, what in self.specials.items()} or None,
            "rules": self.rules.to_dict(),
            "players": self.players,
            "seconds_per_turn": turn,
            "seconds_per_question": question if self.sets_questions else None,
            "labels": {str(square): text for square, text in self.labels.items()} or None,
            "answers": {str(square): text for square, text in self.answers.items()} or None,
            "language": None if self.language == defaults.LANGUAGE else self.language,
            "world": None if self.world == defaults.WORLD else self.world,
            "design": None if self.design is None else dict(self.design),
            "cards": stored_cards(self.cards) or None,
            "pictures": stored_pictures(self.pictures) or None,
            "background": picture_url(self.background) if self.background else None,
        }
        return {key: value for key, value in data.items() if value is not None}

    @property
    def printed_texts(self) -> list[str]:
        """Its labels, answers and cards."""
        return [*self.labels.values(), *self.answers.values(), *texts_on(self.cards)]

    @property
    def card_squares(self) -> list[int]:
        """Those that are marked for a card to be drawn."""
        return [square for square, text in self.labels.items() if text == CARD_SIGN and self.cards]

    @property
    def sets_questions(self) -> bool:
        """Whether any of their settings is given."""
        usual = (None, defaults.RIGHT, defaults.SECONDS_PER_QUESTION)
        return (self.rules.questions, self.rules.right, self.seconds_per_question) != usual

    @property
    def question_squares(self) -> frozenset[int]:
        """Those that ask a question under the rule `squares`, unless a jump starts there."""
        if self.rules.questions != "squares":
            return frozenset()
        written = (square for square, text in self.labels.items() if text.strip())
        return frozenset({*written, *self.pictures} - {*self.specials, self.goal})

    @property
    def seed(self) -> int | None:
        """The seed that it was designed with, which also varies its art."""
        seed = (self.design or {}).get("seed")
        return seed if isinstance(seed, int) else None

    def without_request(self) -> "Board":
        """For a board that was changed, which its request no longer makes. It keeps its looks."""
        return replace(self, design=None if self.seed is None else {"seed": self.seed})

    @property
    def jumps_in_play(self) -> dict[int, int]:
        """`jumps`, and the signs that move a token, which the rules take for jumps too."""
        return dict(sorted({**self.ladders, **self.snakes, **self.moves}.items()))

    @property
    def moves(self) -> dict[int, int]:
        """Where each of those signs leads, by its square."""
        return moves_of(self.specials, self.rules.start)

    def with_jumps(self, jumps: Iterable[tuple[int, int]]) -> "Board":
        """The board with these (start, end) pairs in place of its own jumps."""
        pairs = list(jumps)
        ladders = {start: end for start, end in pairs if end > start}
        return replace(self, ladders=ladders, snakes={a: b for a, b in pairs if b < a})

    @property
    def play(self) -> dict[str, Any]:
        """How it is played: its rules, players and pace, as keywords."""
        return {name: getattr(self, name) for name in PLAY}


def checked_pace(turn: object, question: object) -> tuple[float, float]:
    """The seconds for each."""
    most = limits.SECONDS_PER_TURN
    return (
        positive(turn, Message("the_pace"), most),
        positive(question, option("seconds_per_question"), most, or_zero=True),
    )


def _format_for(board: Board) -> int:
    if board.cards or board.sets_questions or START in board.specials.values():
        return 3
    if board.background or board.world == "plain":
        return 3
    newer = board.specials or board.rules.plays_on or parse_dice(board.rules.dice).by_faces
    usual = (board.language, board.world) == (defaults.LANGUAGE, defaults.WORLD)
    return 2 if newer or board.answers or board.pictures or not usual else 1


def follow_chains(jumps: Mapping[int, int]) -> dict[int, int]:
    """Where each jump finally leads when jumps chain. A cycle is an error."""
    final: dict[int, int] = {}
    for square in jumps:
        path: dict[int, None] = {}
        while square in jumps and square not in final:
            if square in path:
                cycle = list(path)[list(path).index(square) :]
                named = [*cycle[:12], "..."] if len(cycle) > 12 else cycle
                raise InputError(Message("jump_cycle", squares=named))
            path[square] = None
            square = jumps[square]
        final.update(dict.fromkeys(path, final.get(square, square)))
    return final


def check_jump(start: int, end: int, kind: str, goal: int) -> None:
    """Refuse a `ladder` or a `snake` that cannot lie on a board with this goal."""
    jump = partial(Message, "jump", kind=kind, start=start, end=end)  # Worded only for a fault.
    for square in (start, end):
        if not 1 <= square <= goal:
            raise InputError(Message("jump_off_board", jump=jump(), square=square, goal=goal))
    if start == goal:
        raise InputError(Message("jump_from_goal", jump=jump(), goal=goal))
    if start == end:
        raise InputError(Message("jump_to_itself", jump=jump()))
    if (end > start) != (kind == "ladder"):
        raise InputError(
            Message("snake_goes_up" if end > start else "ladder_goes_down", jump=jump())
        )


def _pairs(given: Any, what: str) -> list[tuple[object, object]]:
    try:
        return [(a, b) for a, b in (given.items() if isinstance(given, Mapping) else given)]
    except (TypeError, ValueError):
        raise InputError(Message("not_pairs", what=what, value=shown(given))) from None


def _jumps(given: object, kind: str, goal: int, starts: set[int]) -> _FrozenDict:
    jumps, what = {}, Message("square_of_jump", kind=kind)
    for pair in _pairs(given, f"{kind}s"):
        start, end = (whole(square, what, 1, limits.SQUARES + 1) for square in pair)
        check_jump(start, end, kind, goal)
        if start in starts:
            raise InputError(Message("two_jumps", start=start))
        starts.add(start)
        jumps[start] = end
    return _FrozenDict(sorted(jumps.items()))


def texts_by_square(given: object, name: str, squares: int) -> _FrozenDict:
    labels, what = {}, Message("square_of_label")
    for key, text in _pairs(given, name):
        square = whole(key, what, 1, squares)
        labels[square] = checked_text(
            text, partial(Message, "label_on_square", square=square), limits.LABEL_LENGTH
        )
    return _FrozenDict(sorted(labels.items()))


def pictures_by_square(given: object, name: str, squares: int) -> _FrozenDict:
    pictures, what = {}, Message("square_of_picture")
    for key, data in _pairs(given, name):
        square = whole(key, what, 1, squares)
        try:
            pictures[square] = small_picture(data)
        except InputError as error:
            cause = message_of(error)
            raise InputError(Message("picture_on_square", square=square, cause=cause)) from None
    return _FrozenDict(sorted(pictures.items()))


def checked_language(given: object) -> str:
    """The code of a language that has a catalogue. A region, as in pt-BR, is dropped."""
    code = re.split("[-_]", given)[0].strip().lower() if isinstance(given, str) else None
    return choice(code if code in LANGUAGE_BY_CODE else given, "language", [*LANGUAGE_BY_CODE])


def as_played(board: Board, **play: Any) -> Board:
    """`board` with whichever of its fields are given, and not None, in place of its own."""
    if not isinstance(board, Board):
        raise InputError(Message("not_a_board", value=shown(board)))
    return replace(board, **{name: value for name, value in play.items() if value is not None})
