"""What a file has said so far, and on which lines; then the board that it all makes."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from snl.files.boards._vocabulary import RULES
from snl.files.parsing import LineError, at, number_in, plain
from snl.game import (
    FORMAT,
    Board,
    Rules,
    Special,
    check_jump,
    check_picture_count,
    check_special,
    parse_specials,
    with_jumps,
)
from snl.inputs import InputError, defaults, limits, message_of, whole
from snl.text import Message, option, shown

SIZE = re.compile(r"(\d{1,5}) ?(?:[xX*]|by) ?(\d{1,5})")
_SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_FLAG = -1  # The "line" of a setting that the caller gave.
_A_SQUARE, _A_LABELS_SQUARE = Message("a_square"), Message("square_of_label")


class Draft:
    def __init__(self, **flags: int | None) -> None:
        self.settings: dict[str, Any] = {}
        self.lines: dict[str, int] = {}  # Where each setting was given.
        self.keys: set[str] = set()  # Those met in brackets, so that no two boards are merged.
        self.jumps: dict[int, tuple[int, int]] = {}  # The end and the line, by start.
        self.labels: dict[int, tuple[str, int]] = {}  # The text and the line, by square.
        self.answers: dict[int, tuple[str, int]] = {}  # Likewise.
        self.pictures: dict[int, tuple[bytes, int]] = {}  # Likewise.
        self.specials: dict[int, tuple[Special, int]] = {}  # Likewise.
        self._different_pictures: set[bytes] = set()
        self.passed_over: list[Message] = []
        for key, value in flags.items():
            if value is not None:
                self.set(key, whole(value, option(key), 1, limits.SQUARES + 1), _FLAG)

    def set(self, key: str, value: object, line: int) -> None:
        """Take one of the board file's keys or rules, or `rows`."""
        if isinstance(value, str) and key != "name" and not (key == "dice" and "," in value):
            if key == "squares" and (size := SIZE.fullmatch(plain(value).strip())):
                self.set("squares", int(size[1]) * int(size[2]), line)
                self.set("columns", int(size[2]), line)
                return
            value = _typed(value)
        if key == "format" and whole(value, "format", 1, 10**9) > FORMAT:
            raise InputError(Message("newer_format", format=value, newest=FORMAT))
        if key in ("squares", "rows", "columns", "goal"):
            value = whole(value, key, 1, limits.SQUARES + (key == "goal"))
        if (earlier := self.settings.setdefault(key, value)) != value:
            where = self.lines[key]
            said = Message("argument", name=key) if where == _FLAG else Message("line", line=where)
            values = {"value": shown(value), "earlier": shown(earlier)}
            raise InputError(Message("contradiction", key=key, source=said, **values))
        self.lines[key] = line

    def states(self, key: str) -> bool:
        """Whether the file itself gives this setting."""
        return self.lines.get(key, _FLAG) != _FLAG

    def add_jump(self, start: float, end: float, kind: str | None, line: int) -> None:
        start, end = (whole(n, _A_SQUARE, 1, limits.SQUARES + 1) for n in (start, end))
        check_jump(start, end, kind or _kind(start, end), limits.SQUARES + 2)
        if start in self.jumps:
            other, other_line = self.jumps[start]
            jumps = Message("two_ends", start=start, end=end, other=other)
            elsewhere = Message("two_ends_apart", jumps=jumps, line=other_line)
            raise InputError(jumps if other_line == line else elsewhere)
        self.jumps[start] = end, line

    def add_label(self, square: object, text: str, line: int, *, answer: bool = False) -> None:
        square = whole(square, _A_LABELS_SQUARE, 1, limits.SQUARES)
        if square in (texts := self.answers if answer else self.labels):
            raise InputError(Message("two_labels", square=square, line=texts[square][1]))
        texts[square] = checked_label(text), line

    def add_picture(self, square: object, picture: bytes, line: int) -> None:
        square = whole(square, Message("square_of_picture"), 1, limits.SQUARES)
        if square in self.pictures:
            raise InputError(Message("two_pictures", square=square, line=self.pictures[square][1]))
        self.pictures[square] = picture, line
        self._different_pictures.add(picture)
        check_picture_count(len(self._different_pictures))

    def add_special(self, key: str, given: object, line: int) -> None:
        ((square, what),) = parse_specials([(key, given)]).items()
        if square in self.specials:
            raise InputError(Message("two_specials", square=square))
        self.specials[square] = what, line

    def board(self) -> Board:
        """The finished board. Each part is checked by itself first, so that a fault has a line."""
        board, rules = self._blank(), {k: v for k, v in self.settings.items() if k in RULES}
        for key, value in self.settings.items():
            if key not in ("format", "squares", "rows", *RULES):
                with self._blaming(self.lines[key], too_small=key == "goal"):
                    board = replace(board, **{key: value})
        with self._blaming(min((self.lines[key] for key in rules), default=0)):
            board = replace(board, rules=Rules(**rules))
        if (rows := self.settings.get("rows")) not in (None, board.rows):
            cause = Message("rows_do_not_fit", squares=board.squares, rows=rows)
            raise LineError(self.lines["rows"], cause)
        for start, (end, line) in self.jumps.items():
            with self._blaming(line, too_small=max(start, end) > board.goal):
                check_jump(start, end, _kind(start, end), board.goal)
        for square, (what, line) in self.specials.items():
            with at(line):
                check_special(square, what, board.goal, self.jumps)
        for square, (_, line) in (self.pictures | self.answers | self.labels).items():
            with self._blaming(line, too_small=True):
                if square > board.squares:
                    kind = "picture_off_board" if square in self.pictures else "label_off_board"
                    raise InputError(Message(kind, square=square))
        board = with_jumps(board, without_lines(self.jumps).items())
        return replace(
            board,
            specials=without_lines(self.specials),
            labels=without_lines(self.labels),
            answers=without_lines(self.answers),
            pictures=without_lines(self.pictures),
        )

    def _blank(self) -> Board:
        squares, rows, columns = map(self.settings.get, ("squares", "rows", "columns"))
        with self._blaming(self.lines.get("squares", 0)):
            squares = squares or (rows * columns if rows and columns else defaults.SQUARES)
            return Board(squares, columns=squares // rows if rows and squares % rows == 0 else 0)

    @contextmanager
    def _blaming(self, line: int, *, too_small: bool = False) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            cause = message_of(error)
            if too_small and not self.states("squares"):
                cause = Message("with_size_hint", cause=cause)
            raise LineError(max(line, 0), cause) from None


def without_lines(parts: Mapping[int, tuple[Any, int]]) -> dict[int, Any]:
    return {square: part for square, (part, _) in parts.items()}


def checked_label(text: str) -> str:
    if len(text) > limits.LABEL_LENGTH:
        raise InputError(Message("label_too_long", length=len(text), limit=limits.LABEL_LENGTH))
    return text


def _kind(start: int, end: int) -> str:
    return "ladder" if end > start else "snake"


def _typed(text: str) -> object:
    """The number or the switch that `text` spells, or else the text."""
    number = number_in(text)
    return _SWITCHES.get(text.strip().lower(), text) if number is None else number
