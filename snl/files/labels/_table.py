"""Rows of cells: which column is the text, which its answer, and which its square."""

import re
from collections import Counter

from snl.files.labels._draft import LabelDraft
from snl.files.labels._headings import role_of
from snl.files.parsing import MOST_COLUMNS, Line, at, number_in, split_cells
from snl.inputs import InputError
from snl.text import Message, shown

Row = tuple[int, list[str]]  # With its line.

# A separator that is no punctuation, unlike those of "red, green", "1,000", "2,5 kg" and "(3,4)".
_BETWEEN_CELLS = {
    ",": r'(?<!\d),(?! |[^(]{0,20}\))|(?<=\d),(?=[^\d\s]|(?!\d{3}\b)[\d./]++(?:,|$))|(?<="), +"',
    ";": r";(?! .{0,500}\.$)",
}
_NUMBERS = re.compile(r"\W{0,3}\d++(?:, ?\d|; ?\d++;)")  # As "2,5 + 1" and "2; 4; 6; ?" begin.


def has_cells(text: str, separator: str) -> bool:
    """Whether the line is plainly several cells, and not one text with punctuation."""
    pattern = _BETWEEN_CELLS.get(separator)
    return not pattern or bool(re.search(pattern, text) and not _NUMBERS.match(text))


def rows_of(lines: list[Line], separator: str, headings: list[str]) -> list[Row]:
    """A row that is too long has a separator within a cell, which its writer did not quote."""
    rows = [(number, split_cells(text, separator)) for number, text in lines]
    if separator == "\t" or not (headings or separator == ","):
        return rows
    tight = [re.split(rf"{re.escape(separator)}(?! |(?<=\d,)\d{{3}}\b)", x.text) for x in lines]
    widths = Counter(
        sorted(len(t) if t[1:] else len(r) for t, (_, r) in zip(tight, rows, strict=True))
    )
    width = len(headings) or max(widths.most_common(1)[0][0], 2)
    roles = {*map(role_of, headings)}
    text_is_last = (
        roles <= {"square", "index", "text", "other"} and len(roles) == width and headings
    )
    for (number, cells), (_, text), parts in zip(rows, lines, tight, strict=True):
        with at(number):
            if len(cells) <= width:
                continue
            if '"' not in text and len(parts) != width and text_is_last:
                parts = text.split(separator, width - 1)
            if '"' in text or len(parts) != width:
                raise InputError(Message("extra_label_cells"))
            cells[:] = [part.strip() for part in parts]
    return rows


def read_rows(rows: list[Row], headings: list[str], found: LabelDraft) -> None:
    rows = [(line, cells) for line, cells in rows if cells != headings]
    width = max([len(headings), *(len(cells) for _, cells in rows)])
    if width > MOST_COLUMNS:
        raise InputError(Message("too_many_items", things=Message("columns"), limit=MOST_COLUMNS))
    names = headings + [""] * (width - len(headings))
    roles = _roles(rows, names)
    found.columns = [name or _cell(rows[0][1] if rows else [], c) for c, name in enumerate(names)]
    square, text, answer = _choose(roles, names, found)
    named = [shown(name) if name else str(c + 1) for c, name in enumerate(names)]
    if len(roles) > 1:
        said = {"text_column": text, "answer_column": answer, "square_column": square}
        said_of = [Message(kind, name=named[c]) for kind, c in said.items() if c is not None]
        found.remarks += [Message("columns_read", columns=said_of)]
        found.remarks += (
            [] if headings or found.choices.header is not None else [Message("no_header")]
        )
    found.pass_over("unused_columns", *(named[c] for c in roles if c not in (square, text, answer)))
    for line, cells in rows:
        with at(line):
            place, label, reply = (_cell(cells, column) for column in (square, text, answer))
            if square is not None and label and not place:
                raise InputError(Message("label_without_square", value=shown(label)))
            if line == rows[-1][0] and label.lower() == "total" and number_in(reply):
                found.pass_over("totals", line)
            else:
                found.add(place, label, line, reply)


def _cell(cells: list[str], column: int | None) -> str:
    return cells[column] if column is not None and column < len(cells) else ""


def _roles(rows: list[Row], names: list[str]) -> dict[int, str]:
    """Of each column in use, as its cells bear it out: 1, 2, 3... only numbers a list."""
    used = {c for _, cells in rows for c, cell in enumerate(cells) if cell}
    roles = {c: role_of(name) for c, name in enumerate(names) if name or c in used}
    for column, role in roles.items():
        leads = column == min(roles) and not names[column] and len(roles) > 2
        if role in ("square", "index") or leads:
            numbers = [number_in(_cell(cells, column)) for _, cells in rows]
            if role == "square":
                roles[column] = role if any(numbers) or len(roles) == 2 else "other"
            elif numbers == [*range(1, len(rows) + 1)] or (leads and any(names)):
                roles[column] = "note"
            elif all(numbers) if leads else any(numbers) and "answer" not in roles.values():
                roles[column] = "index"
            elif not leads:
                roles[column] = "note"
    return roles


def _choose(
    roles: dict[int, str], names: list[str], found: LabelDraft
) -> tuple[int | None, int, int | None]:
    """The columns of the square, the text and the answer."""
    choices = found.choices
    text, answer = _column(choices.text_column, names), _column(choices.answer_column, names)
    if text is not None and text == answer:
        raise InputError(Message("same_column"))

    def free(*wanted: str) -> list[int]:
        return [
            c for w in wanted for c, role in roles.items() if role == w and c not in (text, answer)
        ]

    if text is None:
        text = next(iter(free("text", "language", "other", "answer", "note", "index")), None)
    if text is None:
        raise InputError(Message("no_labels"))
    if choices.answer_column is None:
        others = free("other")
        sole = len(others) == 1 or not any(role_of(name) != "other" for name in names)
        swapped = ["text"] if roles.get(text) == "answer" or choices.text_column else []
        answer = next(iter(free("answer", "language", *swapped) + others * sole), None)
    return next(iter(free("square", "index")), None), text, answer


def _column(given: str | int | None, names: list[str]) -> int | None:
    if given is None:
        return None
    name = str(given).strip().casefold()
    headings = [heading.casefold() for heading in names]
    for labels in (
        headings,
        [str(n + 1) for n in range(len(names))],
        [*"abcdefghijklmnopqrstuvwxyz"],
    ):
        if name and name in labels[: len(names)]:
            return labels.index(name)
    if name == "none":
        return None
    known = [shown(heading) if heading else str(n) for n, heading in enumerate(names[:12], 1)]
    raise InputError(Message("no_such_column", value=shown(given), columns=known or ["1"]))
