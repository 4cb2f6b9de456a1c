"""A workbook's one filled sheet, as lines of cells between tabs."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from snl.files.parsing._cells import join_cells
from snl.files.parsing._lines import Document, Line
from snl.inputs import InputError
from snl.text import Message, shown


class Sheet(NamedTuple):
    """`rows` has what the filled cells show, by row and column from 1; or None, if it is hidden."""

    name: str
    rows: dict[int, dict[int, str]] | None
    bold_rows: Sequence[int] = ()
    hidden_rows: Sequence[range] = ()
    hidden_columns: Sequence[range] = ()


def add_sheet(sheets: Iterable[Sheet], document: Document, of_board: bool) -> None:
    """Each line's number is its row's. A board loses no jump, so its hidden cells are read too."""
    sheets = [*sheets]
    document.passed.add("hidden_sheets", *(shown(s.name) for s in sheets if s.rows is None))
    filled = [sheet for sheet in sheets if sheet.rows] or [Sheet("", {})]
    if filled[1:]:
        first, second, *_ = (shown(sheet.name) for sheet in filled)
        raise InputError(Message("two_sheets", first=first, second=second))
    sheet, rows = filled[0], filled[0].rows or {}
    numbers = _within(rows, sheet.hidden_rows)
    columns = _within({column for row in rows.values() for column in row}, sheet.hidden_columns)
    if of_board:
        document.warnings += [Message("hidden_row_read", line=n) for n in sorted(numbers)[:1]]
        numbers = columns = set()
    document.passed.add("hidden_rows", *sorted(numbers))
    document.passed.add("hidden_columns", *map(_letters, sorted(columns)))
    for number, row in rows.items():
        if number not in numbers and (kept := row.keys() - columns):
            cells = (row[column] if column in kept else "" for column in range(1, max(kept) + 1))
            document.lines.append(Line(number, join_cells(cells)))
    document.separator, document.bold_lines = "\t", {*sheet.bold_rows}


def _within(numbers: Iterable[int], spans: Iterable[range]) -> set[int]:
    return {*numbers}.intersection(number for span in spans for number in span[: 1 << 20])


def _letters(column: int) -> str:
    return _letters((column - 1) // 26) + chr(ord("A") + (column - 1) % 26) if column else ""
