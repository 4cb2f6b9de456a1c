"""A file as numbered lines, and faults that name them."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from snl.inputs import InputError, limits, message_of
from snl.text import Message

SEPARATORS = "\t;|,"
TITLE_LINES = 30  # How far down a header is looked for.
QUOTED = r'"(?:[^"]++|"")*+"'

# The separator is not known yet, so `csv` cannot say where a quoted cell holds a line end.
_LINE = re.compile(
    rf'(?:(?<![^{SEPARATORS}\n]) *+{QUOTED}(?= *+(?:[{SEPARATORS}\n]|\Z))|[^\n" ]++|[" ])*+'
)


class Line(NamedTuple):
    number: int
    text: str


@dataclass
class Document:
    """A file's lines that are not blank, and what to tell of reading them.

    Attributes:
        separator: The one that the file declares.
        passed_over: By a message's kind, the lines' numbers or the names of what was not used.
        unclear_cells: By its text, the row of a cell that each computer shows in its own way.
        bold_line: The row of a sheet that is set in bold as a header is, or 0.
    """

    lines: list[Line] = field(default_factory=list)
    separator: str | None = None
    text: str = ""
    warnings: list[Message] = field(default_factory=list)
    passed_over: dict[str, list[int | str]] = field(default_factory=lambda: defaultdict(list))
    unclear_cells: dict[str, int] = field(default_factory=dict)
    bold_line: int = 0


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
