"""What a file has said so far, and on which lines; then the board that it all makes."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from snl.files.boards._vocabulary import RULES
from snl.files.parsing import LineError, PassedOver, at, number_in, plain
from snl.game import FORMAT, Board, Rules, check_jump, check_picture_count, check_special
from snl.inputs import InputError, defaults, limits, message_of, whole
from snl.text import Message, option, shown

SIZE = re.compile(r"(\d{1,5}) ?(?:[xX*]|by) ?(\d{1,5})")
_SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_FLAG = -1  # The "line" of a setting that the caller gave.
_A_SQUARE = Message("a_square")
_PARTS = ("jumps", "specials", "labels", "answers", "pictures")


class Draft:
    read_as = Message("as_pairs")

    def __init__(self, **flags: int | None) -> None:
        self.settings: dict[str, Any] = {}
        self.lines: dict[str, int] = {}  # Where each setting was given.
        self.keys: set[str] = set()  # Those met in brackets, so that no two boards are merged.
        self.parts = {name: dict[int, tuple[Any, int]]() for name in _PARTS}  # Each with its line.
        self.page: Any = None  # What the page saved beside the board.
        self.totals = list[tuple[int, str, int]]()  # Each claim such as "3 ladders", and its line.
        self.passed, self.doubts = PassedOver(), PassedOver()  # The second might have mattered.
        for key, value in flags.items():
            if value is not None:
                self.set(key, whole(value, option(key), 1, limits.SQUARES + 1), _FLAG)

    def by_square(self, part: str) -> dict[int, Any]:
        return {square: value for square, (value, _) in self.parts[part].items()}

    def entries(self) -> list[tuple[Any, ...]]:
        return [*self.by_square("jumps").items()]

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

    def add_jump(self, a: object, b: object, kind: str | None, line: int) -> tuple[int, int]:
        start, end = _square(a), _square(b)
        check_jump(start, end, kind or _kind(start, end), limits.SQUARES + 2)
        if earlier := self.parts["jumps"].get(start):
            jumps = Message("two_ends", start=start, end=end, other=earlier[0])
            elsewhere = Message("two_ends_apart", jumps=jumps, line=earlier[1])
            raise InputError(jumps if earlier[1] == line else elsewhere)
        self.parts["jumps"][start] = end, line
        return start, end

    def put(self, part: str, square: object, value: Any, line: int) -> None:
        """Put a special, a label, an answer or a picture on a square."""
        if earlier := self.parts[part].get(square := _square(square)):
            kind = {"pictures": "two_pictures", "specials": "two_specials"}.get(part, "two_labels")
            raise InputError(Message(kind, square=square, line=earlier[1]))
        check_lengths(*[value] * isinstance(value, str))
        self.parts[part][square] = value, line
        if part == "pictures" and len(self.parts[part]) % 50 == 1:
            check_picture_count(len({*self.by_square(part).values()}))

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
        for count, kind, line in self.totals:
            if count != (found := sum(_kind(*jump) == kind for jump in self.entries())):
                raise LineError(line, Message("wrong_total", count=count, kind=kind, found=found))
        for start, (end, line) in self.parts["jumps"].items():
            with self._blaming(line, too_small=max(start, end) > board.goal):
                check_jump(start, end, _kind(start, end), board.goal)
        for square, (what, line) in self.parts["specials"].items():
            with at(line):
                check_special(square, what, board.goal, self.parts["jumps"])
        for part in _PARTS[2:]:
            if (square := max(self.parts[part], default=0)) > board.squares:
                with self._blaming(self.parts[part][square][1], too_small=True):
                    kind = "picture_off_board" if part == "pictures" else "label_off_board"
                    raise InputError(Message(kind, square=square))
        parts: dict[str, Any] = {part: self.by_square(part) for part in _PARTS[1:]}
        for kind in ("ladder", "snake"):
            parts[f"{kind}s"] = dict(jump for jump in self.entries() if _kind(*jump) == kind)
        return replace(board, **parts)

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


def check_lengths(*texts: str) -> None:
    if (length := max(map(len, texts), default=0)) > limits.LABEL_LENGTH:
        raise InputError(Message("label_too_long", length=length, limit=limits.LABEL_LENGTH))


def _square(given: object) -> int:
    if (number := number_in(given) if isinstance(given, str) else given) is None:
        raise InputError(Message("not_a_square", value=shown(given)))
    return whole(number, _A_SQUARE, 1, limits.SQUARES + 1)


def _kind(start: int, end: int) -> str:
    return "ladder" if end > start else "snake"


def _typed(text: str) -> object:
    """The number or the switch that `text` spells, or else the text."""
    number = number_in(text)
    return _SWITCHES.get(text.strip().lower(), text) if number is None else number
