"""A file as numbered lines, and faults that name them."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from snl.inputs import InputError, limits, message_of
from snl.text import Message, shown

SEPARATORS = "\t;|,"
TITLE_LINES = 30  # How far down a header is looked for.
_MOST_NAMED = 12
QUOTED = r'"(?:[^"]++|"")*+"'

# The separator is not known yet, so `csv` cannot say where a quoted cell holds a line end.
_LINE = re.compile(
    rf'(?:(?<![^{SEPARATORS}\n]) *+{QUOTED}(?= *+(?:[{SEPARATORS}\n]|\Z))|[^\n" ]++|[" ])*+'
)


class Line(NamedTuple):
    number: int
    text: str


class PassedOver(dict[str, dict[Any, None]]):
    """By a message's kind, what was not used: lines, their numbers, or names."""

    def add(self, kind: str, *places: Line | int | str) -> None:
        for place in places:
            self.setdefault(kind, {})[place] = None

    def account(self, *others: "PassedOver") -> list[Message]:
        """The sentence that names it all, if there is anything."""
        parts = [part for passed in (self, *others) for part in passed.items()]
        what = [Message(kind, count=len(places), places=named([*places])) for kind, places in parts]
        return [Message("passed", what=what)] if what else []


def named(places: Sequence[Line | int | str]) -> list[str]:
    def one(place: Line | int | str) -> str:
        if isinstance(place, Line):
            text = " ".join(place.text.strip(SEPARATORS + ' "').split())
            return Message("remark", line=place.number, value=shown(text))
        return Message("line", line=place) if isinstance(place, int) else place

    return [*map(one, places[:_MOST_NAMED]), *[Message("more")] * (len(places) > _MOST_NAMED)]


@dataclass
class Document:
    """A file's lines that are not blank, and what to tell of reading them.

    Attributes:
        separator: The one that the file declares.
        unclear_cells: By its text, the row of a cell that each computer shows in its own way.
        bare_formulas: Likewise, of a formula that has no result.
        bold_lines: The numbers of the rows that are set in bold, as a header is.
    """

    lines: list[Line] = field(default_factory=list)
    separator: str | None = None
    text: str = ""
    warnings: list[Message] = field(default_factory=list)
    passed: PassedOver = field(default_factory=PassedOver)
    unclear_cells: dict[str, int] = field(default_factory=dict)
    bare_formulas: dict[str, int] = field(default_factory=dict)
    bold_lines: set[int] = field(default_factory=set)


class LineError(InputError):
    """A fault on a line. Line 0 stands for data that came from no file."""

    def __init__(self, line: int, cause: Message) -> None:
        super().__init__(Message("on_line", line=line, cause=cause) if line else cause)


@contextmanager
def at(line: int) -> Iterator[None]:
    """Name this line in any error that does not name one yet."""
    try:
        yield
    except LineError:
        raise
    except InputError as error:
        raise LineError(line, message_of(error)) from None


def check_count(count: int, things: Message, limit: int = limits.ITEMS) -> None:
    if count > limit:
        raise InputError(Message("too_many_items", things=things, limit=limit))


def check_line_lengths(document: Document) -> None:
    if long := [line.number for line in document.lines if len(line.text) > limits.LINE_LENGTH]:
        raise LineError(long[0], Message("line_too_long", limit=limits.LINE_LENGTH))


def split_lines(text: str) -> Document:
    """Split at line ends, except within a quoted cell, and take in Excel's `sep=;` line."""
    check_count(text.count("\n"), Message("lines"))
    lines, number = [], 1
    for match in _LINE.finditer(text):
        if match[0].strip():
            lines.append(Line(number, match[0]))
        number += match[0].count("\n") if match[0] else 1
    if lines and (declared := re.fullmatch(r'(?i)"?sep=([^\w"\n])"?[,;\s]*', lines[0].text)):
        return Document(lines[1:], declared[1], text)
    return Document(lines, None, text)
