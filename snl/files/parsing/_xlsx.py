"""An Excel workbook's sheets, through openpyxl. Only its parser tells of raised or hidden text."""

import io
import re
from collections.abc import Iterator
from typing import Any

from snl.files.parsing._cells import in_script
from snl.files.parsing._lines import Document, LineError, check_count
from snl.files.parsing._number_formats import as_shown
from snl.files.parsing._sheet import Sheet
from snl.text import Language, Message

_CELLS = Message("cells")


def xlsx_sheets(data: bytes, document: Document, language: Language | None) -> Iterator[Sheet]:
    """A board has no `language` for its numbers."""
    from openpyxl.cell.read_only import ReadOnlyCell
    from openpyxl.reader.excel import ExcelReader
    from openpyxl.worksheet._reader import WorkSheetParser

    (reader := ExcelReader(io.BytesIO(data), read_only=True, rich_text=True)).read()
    book, paths = reader.wb, {s.name: part.target for s, part in reader.parser.find_sheets()}
    times = book.epoch, book._date_formats, book._timedelta_formats  # noqa: SLF001
    yield from (Sheet(s.title, None) for s in book.worksheets if s.sheet_state != "visible")
    for sheet in (s for s in book.worksheets if s.sheet_state == "visible"):
        xml, strings = reader.archive.read(paths[sheet.title]), reader.shared_strings
        results, formulas = (
            WorkSheetParser(io.BytesIO(xml), strings, only, *times, True) for only in (True, False)
        )
        rows, bold, size = {}, [], 0
        for (number, worked), (_, typed) in zip(results.parse(), formulas.parse(), strict=True):
            parts = zip(worked, typed, strict=True)  # A formula with no result is its own text.
            used = (b if a["value"] is None and a["data_type"] == "n" else a for a, b in parts)
            cells = [ReadOnlyCell(sheet, **c) for c in used if c["value"] is not None]
            if cells := [cell for cell in cells if str(cell.value).strip()]:
                check_count(size := size + len(cells) + cells[-1].column // 50, _CELLS)
                kinds = {cell.data_type for cell in cells}
                if not language and "d" in kinds and (kinds - {"d", "s"} or kinds == {"d"}):
                    raise LineError(number, Message("date_cell"))
                rows[number] = {cell.column: _text(cell, document, language) for cell in cells}
                bold += [number] * all(cell.font.b for cell in cells)
        hidden = _hidden(results.row_dimensions, "r", "r"), _hidden(results.column_dimensions)
        yield Sheet(sheet.title, rows, bold, *hidden)


def _hidden(dimensions: dict[str, Any], first: str = "min", last: str = "max") -> list[range]:
    hidden = (part for part in dimensions.values() if part.get("hidden") in ("1", "true"))
    return [range(int(part[first]), int(part[last]) + 1) for part in hidden]


def _text(cell: Any, document: Document, language: Language | None) -> str:
    if isinstance(runs := cell.value, list):
        parts = (r if isinstance(r, str) else in_script(r.text, r.font.vertAlign) for r in runs)
        return "".join(parts)
    text, is_number = as_shown(cell.value, cell.number_format), cell.data_type == "n"
    if not language:  # A square is its number, however it is rounded.
        return text if text and re.search("[%/$£€]", text) else str(cell.value)
    if text is None:
        document.unclear_cells.setdefault(text := str(cell.value), cell.row)
    elif cell.data_type == "f":
        document.bare_formulas.setdefault(text, cell.row)
    return language.with_own_marks(text) if is_number else text
