"""Text as numbered lines, lines as cells, and cells as numbers."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from snl.inputs import InputError, limits, message_of
from snl.text import Message, shown

SEPARATORS = "\t;|,"
LONGEST_LINE = 200_000  # Characters, in a list of jumps that is not JSON.
MOST_COLUMNS = 200
MOST_DIGITS = 40
TITLE_LINES = 30  # How far down a header is looked for.

_QUOTED = r'"(?:[^"]++|"")*+"'
_LINE = re.compile(
    rf'(?:(?<![^{SEPARATORS}\n]) *+{_QUOTED}(?= *+(?:[{SEPARATORS}\n]|\Z))|[^\n" ]++|[" ])*+'
)
_NUMBER = re.compile(r"[+-]?\d++(?:[.,]\d++)?(?:[eE][+-]?\d\d?)?")
_THOUSANDS = re.compile(r"\d\d?[, ']\d{3}")

# One character for one, so that a place in the plain text is the same place in the original.
_PLAIN = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {
    ord(fancy): ord(ordinary)
    for ordinary, fancies in {
        "-": "‐‑‒–—―−﹣ー─",
        ">": "→⇒⟶⟹➔➜➝➞➡⇨↦»›↗↘⮕\uf0e0",
        "←": "⇐⟵⬅",
        "~": "〜∼",
        ",": "،、",
        ";": "؛",
        ".": "。",
        "*": "•◦▪●·\uf0b7",
        "x": "×",
        "L": "🪜",
        "S": "🐍",
        '"': "“”„",
        "'": "‘’",
        " ": "\xa0\u2002\u2003\u2007\u2009\u202f\u3000\u200b\u200e\u200f\ufe0f\ufeff",
    }.items()
    for fancy in fancies
}


class Line(NamedTuple):
    number: int
    text: str


@dataclass(frozen=True)
class Document:
    """A file's lines that are not blank, the separator that it declares, and its whole text."""

    lines: list[Line]
    separator: str | None = None
    text: str = ""


class LineError(InputError):
    """A fault on a line. Line 0 stands for data that came from no file."""

    def __init__(self, line: int, cause: Message) -> None:
        super().__init__(Message("on_line", line=line, cause=cause) if line else cause)
        self.line = line


@contextmanager
def at(line: int) -> Iterator[None]:
    """Name this line in any error that does not name one yet."""
    try:
        yield
    except LineError:
        raise
    except InputError as error:
        raise LineError(line, message_of(error)) from None


def too_many(things: Message) -> InputError:
    return InputError(Message("too_many_items", things=things, limit=limits.ITEMS))


def split_lines(text: str) -> Document:
    """Split at line ends, except within a quoted cell, and take in Excel's `sep=;` line."""
    if text.count("\n") > limits.ITEMS:
        raise too_many(Message("lines"))
    lines, number = [], 1
    for match in _LINE.finditer(text):
        if match[0].strip():
            lines.append(Line(number, match[0]))
        number += match[0].count("\n") if match[0] else 1
    if lines and (declared := re.fullmatch(r'(?i)"?sep=([^\w"])"?[,;\s]*', lines[0].text)):
        return Document(lines[1:], declared[1], text)
    return Document(lines, None, text)


def split_cells(text: str, separator: str) -> list[str]:
    """A line's cells, unquoted and trimmed, without the empty ones at its end."""
    if '"' in text:
        edge = re.escape(separator)
        pattern = rf"(?:^|(?<={edge}))(?: *+({_QUOTED}) *+(?={edge}|\Z)|([^{edge}]*+))(?:{edge}|\Z)"
        cells = [
            quoted[1:-1].replace('""', '"') or bare for quoted, bare in re.findall(pattern, text)
        ]
    else:
        cells = text.split(separator)
    cells = [cell.strip() for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def unquoted(text: str) -> str:
    """`text` trimmed, and without its quotes if it is one quoted cell."""
    text = text.strip()
    return text[1:-1].replace('""', '"').strip() if re.fullmatch(_QUOTED, text) else text


def could_be_header(cells: list[str]) -> bool:
    """Whether there are at least two headings, and all are short and none is a number."""
    return (
        len(cells) <= MOST_COLUMNS
        and sum(map(bool, cells)) >= 2
        and all(len(cell) < 100 and number_in(cell) is None for cell in cells)
    )


def join_cells(cells: Iterable[str]) -> str:
    """The line that `split_cells` takes apart again at tabs."""
    return "\t".join(
        '"' + cell.replace('"', '""') + '"' if re.search(r'["\t\n]', cell) else cell
        for cell in cells
    )


def plain(text: str) -> str:
    """`text` with typographers' dashes, arrows, spaces and full-width forms as ASCII."""
    return text if text.isascii() else text.translate(_PLAIN)


def number_in(text: str) -> float | None:
    """The number that is all of `text`, in any script's digits: an int where it is whole."""
    text = plain(text).strip().removeprefix("'")
    if _THOUSANDS.fullmatch(text):
        return int(text[:-4] + text[-3:])
    if not _NUMBER.fullmatch(text):
        return None
    if len(text) > MOST_DIGITS:
        raise InputError(Message("number_too_long", value=shown(text)))
    if re.fullmatch(r"[1-9]\.000", text):
        raise InputError(Message("point_or_thousands", text=text, digit=text[0]))
    value = float(text.replace(",", "."))
    return int(value) if value.is_integer() else value
