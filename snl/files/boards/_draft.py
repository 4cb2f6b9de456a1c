"""What a file has said so far, and on which lines; then the board that it all makes."""

import re
from dataclasses import fields
from typing import Any

from snl.files.parsing import LineError, at, number_in, plain
from snl.game import FORMAT, Board, Rules, check_jump
from snl.inputs import InputError, limits, whole
from snl.text import shown

RULES = tuple(field.name for field in fields(Rules))
SIZE = re.compile(r"(\d{1,5}) ?(?:[xX*]|by) ?(\d{1,5})")
_SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_FLAG = -1  # The "line" of a setting that the caller gave.


class Draft:
    def __init__(self, **flags: int | None) -> None:
        self.settings: dict[str, Any] = {}
        self.lines: dict[str, int] = {}  # Where each setting was given.
        self.keys: set[str] = set()  # Those met in brackets, so that no two boards are merged.
        self.jumps: dict[int, tuple[int, int]] = {}  # The end and the line, by start.
        self.labels: dict[int, tuple[str, int]] = {}  # The text and the line, by square.
        for key, value in flags.items():
            if value is not None:
                self.set(key, whole(value, f"--{key}", 1, limits.SQUARES + 1), _FLAG)

    def set(self, key: str, value: object, line: int) -> None:
        """Take one of the board file's keys or rules, or `rows`."""
        if isinstance(value, str) and key != "name":
            if key == "squares" and (size := SIZE.fullmatch(plain(value).strip())):
                self.set("squares", int(size[1]) * int(size[2]), line)
                self.set("columns", int(size[2]), line)
                return
            value = _typed(value)
        if key == "format" and whole(value, "format", 1, 10**9) > FORMAT:
            raise InputError(
                f"this file has format {value}, and this release reads up to format {FORMAT}: "
                "a newer release of snl-designer is needed"
            )
        if key in ("squares", "rows", "columns", "goal"):
            value = whole(value, key, 1, limits.SQUARES + (key == "goal"))
        if (earlier := self.settings.setdefault(key, value)) != value:
            said = f"--{key}" if self.lines[key] == _FLAG else f"line {self.lines[key]}"
            raise InputError(f"{key} is {shown(value)} here, but {said} says {shown(earlier)}")
        self.lines[key] = line

    def states(self, key: str) -> bool:
        """Whether the file itself gives this setting."""
        return self.lines.get(key, _FLAG) != _FLAG

    def add_jump(self, start: float, end: float, kind: str | None, line: int) -> None:
        start, end = (whole(n, "a square", 1, limits.SQUARES + 1) for n in (start, end))
        check_jump(start, end, kind or _kind(start, end), limits.SQUARES + 2)
        if start in self.jumps:
            other, other_line = self.jumps[start]
            where = "" if other_line == line else f" on line {other_line}"
            raise InputError(f"square {start} starts two jumps: to {end}, and to {other}{where}")
        self.jumps[start] = end, line

    def add_label(self, square: object, text: str, line: int) -> None:
        square = whole(square, "a label's square", 1, limits.SQUARES)
        if square in self.labels:
            raise InputError(
                f"square {square} has a label already, on line {self.labels[square][1]}"
            )
        self.labels[square] = checked_label(text), line

    def board(self) -> Board:
        """The finished board. Each part is checked by itself first, so that a fault has a line."""
        given = {key: value for key, value in self.settings.items() if key != "format"}
        rows = given.pop("rows", None)
        if rows and "columns" in given:
            given.setdefault("squares", rows * given["columns"])
        with at(self._line_of("squares")):
            squares = Board(given.pop("squares", 100)).squares
        if rows and squares % rows == 0:
            given.setdefault("columns", squares // rows)
        rules = {key: given.pop(key) for key in RULES if key in given}
        for key, value in given.items():
            with at(self._line_of(key)):
                self._check_setting(key, value, squares)
        with at(self._line_of(*rules)):
            blank = Board(squares, rules=Rules(**rules), **given)
        if rows not in (None, blank.rows):
            raise LineError(self._line_of("rows"), f"{squares} squares do not make {rows} rows")
        self._check_squares(blank)
        ends = [(start, end) for start, (end, _) in self.jumps.items()]
        return Board(
            squares,
            {start: end for start, end in ends if end > start},
            {start: end for start, end in ends if end < start},
            rules=blank.rules,
            labels={square: text for square, (text, _) in self.labels.items()},
            **given,
        )

    def _line_of(self, *keys: str) -> int:
        return max(0, min((self.lines.get(key, 0) for key in keys), default=0))

    def _check_setting(self, key: str, value: Any, squares: int) -> None:
        try:
            Board(squares, **{key: value})
        except InputError as error:
            raise InputError(f"{error}{self._size_hint() if key == 'goal' else ''}") from None

    def _check_squares(self, blank: Board) -> None:
        for start, (end, line) in self.jumps.items():
            try:
                check_jump(start, end, _kind(start, end), blank.goal)
            except InputError as error:
                hint = self._size_hint() if max(start, end) > blank.goal else ""
                raise LineError(line, f"{error}{hint}") from None
        for square, (_, line) in self.labels.items():
            if square > blank.squares:
                raise LineError(
                    line, f"the label on square {square} is off the board{self._size_hint()}"
                )

    def _size_hint(self) -> str:
        return "" if self.states("squares") else "; for a board of another size, give --squares"


def checked_label(text: str) -> str:
    if len(text) > limits.LABEL_LENGTH:
        raise InputError(
            f"a label has {len(text):,} characters; the limit is {limits.LABEL_LENGTH}"
        )
    return text


def _kind(start: int, end: int) -> str:
    return "ladder" if end > start else "snake"


def _typed(text: str) -> object:
    """The number or the switch that `text` spells, or else the text."""
    number = number_in(text)
    return _SWITCHES.get(text.strip().lower(), text) if number is None else number
