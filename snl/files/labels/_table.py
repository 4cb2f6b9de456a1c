"""Rows of cells: which column is the text, and which its answer, its picture and its square."""

import re
from statistics import mode
from string import ascii_lowercase

from snl.files.labels._draft import Choices, LabelDraft
from snl.files.labels._headings import role_of
from snl.files.labels._pictures import PICTURE_NAME
from snl.files.parsing import MOST_COLUMNS, Line, LineError, at, check_count, number_in, split_cells
from snl.inputs import InputError
from snl.text import Message, shown

Rows = list[tuple[int, list[str]]]  # Each with its line.

_CHOSEN = ("text_column", "answer_column", "picture_column", "square_column")


def rows_of(lines: list[Line], mark: str, headings: list[str]) -> Rows:
    """A row that is too long has a comma within a cell, which its writer did not quote."""
    rows = [(number, split_cells(text, mark)) for number, text in lines]
    if mark == "\t" or not (headings or mark == ","):
        return rows
    tight = [re.split(rf"{re.escape(mark)}(?! |(?<=\d,)\d{{3}}\b)", text) for _, text in lines]
    widths = (len(t if t[1:] else cells) for t, (_, cells) in zip(tight, rows, strict=True))
    width = len(headings) or max(mode(sorted(widths)), 2)
    ends_with_text = headings and {*map(role_of, headings[:-1])} <= {"square", "index", "note"}
    for (number, text), (_, cells), parts in zip(lines, rows, tight, strict=True):
        if len(cells) > width:
            parts = text.split(mark, width - 1) if ends_with_text else parts
            if '"' in text or len(parts) != width:
                raise LineError(number, Message("extra_label_cells"))
            cells[:] = [part.strip() for part in parts]
    return rows


def read_rows(rows: Rows, headings: list[str], found: LabelDraft) -> None:
    width = max([len(headings), *(len(cells) for _, cells in rows)])
    check_count(width, Message("columns"), MOST_COLUMNS)
    check_count(width * len(rows) // 10, Message("cells"))  # Nine in ten may be blank.
    names = headings + [""] * (width - len(headings))
    rows = [(n, row + [""] * (width - len(row))) for n, row in rows if row != headings]
    found.columns = names if headings or not rows else rows[0][1]
    roles = _roles(rows, names)
    chosen = _choose(roles, names, found.choices)
    named = [shown(n) if n else Message("column_number", number=c) for c, n in enumerate(names, 1)]
    if len(roles) > 1:
        said = [] if "text_column" in chosen else [Message("no_text_column")]
        said += [Message(kind, name=named[column]) for kind, column in chosen.items()]
        found.remarks.append(Message("columns_read", columns=said))
        if not headings and found.choices.header is None:
            found.remarks.append(Message("no_header"))
    found.pass_over("unused_columns", *(named[c] for c in roles if c not in chosen.values()))
    for line, cells in rows:
        text, answer, image, square = (cells[chosen[k]] if k in chosen else "" for k in _CHOSEN)
        with at(line):
            if (text or image) and not square and "square_column" in chosen:
                raise InputError(Message("label_without_square", value=shown(text or image)))
            if cells is rows[-1][1] and text.lower() == "total" and number_in(answer):
                found.pass_over("totals", line)
            else:
                found.add(square, text, line, answer, image)


def _roles(rows: Rows, names: list[str]) -> dict[int, str]:
    """Of each column in use, as its cells bear it out: 1, 2, 3... only numbers a list."""
    used = [c for c, name in enumerate(names) if name or any(row[c] for _, row in rows)]
    roles = {column: role_of(names[column]) for column in used}
    for column, role in roles.items():
        cells = [row[column] for _, row in rows if row[column]]
        if role == "picture" and not any(re.search(r"[^\W\d]|\d$", cell) for cell in cells):
            roles[column] = "note"  # Emoji, or nothing.
        elif role == "other" and cells and all(map(PICTURE_NAME.search, cells)):
            roles[column] = "picture"
    for column, role in roles.items():
        leads = column == used[0] and not names[column]
        leads &= len(used) > 2 or "picture" in roles.values()
        if not (leads or role in ("square", "index")):
            continue
        numbers = [number_in(row[column]) for _, row in rows]
        counts = numbers == [*range(1, len(rows) + 1)] or (leads and any(names) and any(numbers))
        if role == "square":
            roles[column] = role if any(numbers) or len(used) == 2 else "other"
        elif counts or (role == "index" and ("answer" in roles.values() or not any(numbers))):
            roles[column] = "note"
        elif leads and all(numbers):
            roles[column] = "index"
    return roles


def _choose(roles: dict[int, str], names: list[str], choices: Choices) -> dict[str, int]:
    """The column of each of `_CHOSEN` that has one."""
    text, answer = _column(choices.text_column, names), _column(choices.answer_column, names)
    if text is not None and text == answer:
        raise InputError(Message("same_column"))

    def first(*wanted: str) -> int | None:
        free = (c for w in wanted for c in roles if roles[c] == w and c not in (text, answer))
        return next(free, None)

    picture, wordless = first("picture"), text is None and choices.text_column is not None
    turned = ["text"] * (text is not None or wordless)
    if text is None and picture is None:
        if (text := first("text", "language", "other", "answer", "note")) is None:
            raise InputError(Message("no_labels"))
    elif text is None and not wordless:  # Beside a picture, an answer is never taken for the text.
        text = first("text", "language", "other")
    if choices.answer_column is None:
        others = [names[c] for c in roles if roles[c] == "other" and c != text]
        sole = len(others) == 1 or not any(others) or {*roles.values()} == {"other"}
        answer = first("answer", "language", *turned, *["other"] * sole)
    columns = zip(_CHOSEN, (text, answer, picture, first("square", "index")), strict=True)
    return {kind: column for kind, column in columns if column is not None}


def _column(given: str | int | None, names: list[str]) -> int | None:
    if given is None or (name := str(given).strip().lower()) == "none":
        return None
    numbers = [str(number) for number in range(1, len(names) + 1)]
    for labels in ([*map(str.lower, names)], numbers, [*ascii_lowercase[: len(names)]]):
        if name and name in labels:
            return labels.index(name)
    known = [shown(heading or number) for number, heading in enumerate(names[:9] or [""], 1)]
    raise InputError(Message("no_such_column", value=shown(given), columns=known))
