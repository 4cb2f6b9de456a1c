"""An .xlsx workbook's one filled sheet, as lines of cells between tabs."""

import datetime
import io
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

from snl.files.parsing._lines import Document, Line, LineError, join_cells, too_many
from snl.inputs import InputError, limits
from snl.text import Message, shown

_MOST_BLANKS = 50 * limits.ITEMS
_DATES = (datetime.date, datetime.time, datetime.timedelta)


def read_sheet(data: bytes) -> Document:
    """Each line's number is its row's."""
    try:
        with warnings.catch_warnings(action="ignore"):
            sheets = _filled_sheets(data)
    except InputError:
        raise
    except Exception:  # A damaged workbook fails in zipfile, zlib, XML or openpyxl, in many ways.
        raise InputError(Message("bad_workbook")) from None
    if len(sheets) > 1:
        first, second, *_ = map(shown, sheets)
        raise InputError(Message("two_sheets", first=first, second=second))
    return Document(next(iter(sheets.values()), []), "\t")


def _filled_sheets(data: bytes) -> dict[str, list[Line]]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > limits.UNPACKED_BYTES:
            raise InputError(Message("workbook_too_large", limit=limits.UNPACKED_BYTES))

    import openpyxl

    results, formulas = (
        openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=only).worksheets
        for only in (True, False)
    )
    sheets = {}
    for sheet, typed in zip(results, formulas, strict=True):
        if lines := list(_lines(sheet, typed)):
            sheets[sheet.title] = lines
        if len(sheets) > 1:
            break
    return sheets


def _lines(results: Any, formulas: Any) -> Iterator[Line]:
    """A formula gives its stored result, or its own text where it has none."""
    results.reset_dimensions()  # The size that a sheet claims is often wrong.
    formulas.reset_dimensions()
    filled = blank = 0
    in_title = True
    for number, rows in enumerate(zip(results.values, formulas.values, strict=True), 1):
        row = [typed if result is None else result for result, typed in zip(*rows, strict=True)]
        values = [value for value in row if value is not None]
        filled += len(values)
        blank += 10 + len(row) - len(values)
        if filled > limits.ITEMS or blank > _MOST_BLANKS:
            raise too_many(Message("cells"))
        in_title = in_title and not any(isinstance(value, int | float) for value in values)
        captioned = in_title and any(isinstance(value, str) for value in values)
        if not captioned and any(isinstance(value, _DATES) for value in values):
            raise LineError(
                number,
                Message("date_cell"),
            )
        text = join_cells("" if value is None else str(value) for value in row).rstrip("\t")
        if text.strip():
            yield Line(number, text)
