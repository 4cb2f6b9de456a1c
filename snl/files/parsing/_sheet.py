"""An .xlsx workbook's one filled sheet, as lines of cells between tabs."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

from snl.files.parsing._cells import join_cells
from snl.files.parsing._formats import as_shown
from snl.files.parsing._lines import TITLE_LINES, Document, Line, LineError, check_count
from snl.inputs import InputError, limits
from snl.text import Message, shown

_Rows = dict[int, dict[int, Any]]  # Filled cells, by row and column.

_CELLS = Message("cells")


def read_sheet(data: bytes, of_board: bool) -> Document:
    """Each line's number is its row's. A board loses no jump, so its hidden cells are read too."""
    try:
        with warnings.catch_warnings(action="ignore"), zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > limits.UNPACKED_BYTES:
                raise InputError(Message("workbook_too_large", limit=limits.UNPACKED_BYTES))
            return _read_workbook(data, of_board)
    except InputError:
        raise
    except Exception:  # A damaged workbook fails in zipfile, zlib, XML or openpyxl, in many ways.
        raise InputError(Message("bad_workbook")) from None


def _read_workbook(data: bytes, of_board: bool) -> Document:
    from openpyxl.reader.excel import ExcelReader
    from openpyxl.xml.functions import fromstring

    results, formulas = (ExcelReader(io.BytesIO(data), True, data_only=d) for d in (True, False))
    results.read()
    formulas.read()
    paths = {sheet.name: part.target for sheet, part in results.parser.find_sheets()}
    document, filled = Document(separator="\t"), None
    for sheet in results.wb.worksheets:
        if sheet.sheet_state != "visible":
            document.passed_over["hidden_sheets"].append(shown(sheet.title))
        elif rows := dict(_filled_rows(sheet, formulas.wb[sheet.title])):
            if filled:
                raise InputError(Message("two_sheets", first=filled, second=shown(sheet.title)))
            filled, tree = shown(sheet.title), fromstring(results.archive.read(paths[sheet.title]))
            visible = _without_hidden(rows, tree, document)
            if of_board:
                document.lines = list(_board_lines(rows))
            else:
                document.bold_line = _bold_line(rows)
                document.lines = [
                    _shown_line(n, row, document) for n, row in visible.items() if row
                ]
    return document


def _filled_rows(results: Any, formulas: Any) -> Iterator[tuple[int, dict[int, Any]]]:
    """Each row's filled cells by column. A formula that was never worked out is its own text."""
    results.reset_dimensions()  # The size that a sheet claims is often wrong.
    formulas.reset_dimensions()
    filled = blank = 0
    for number, row in enumerate(zip(results.rows, formulas.rows, strict=True), 1):
        cells = (
            typed if result.value is None and result.data_type == "n" else result
            for result, typed in zip(*row, strict=True)
        )
        by_column = {c.column: c for c in cells if c.value is not None and str(c.value).strip()}
        filled, blank = filled + len(by_column), blank + 10 + len(row[0])
        check_count(max(filled, blank // 50), _CELLS)
        if by_column:
            yield number, by_column


def _bold_line(rows: _Rows) -> int:
    """The last bold row, if it is the first row or has several cells and is near the top."""
    numbers = [*rows]
    bold = [n for n in numbers[:TITLE_LINES] if all(cell.font.b for cell in rows[n].values())]
    tops = numbers[:-1][: 3 if bold and len(rows[bold[-1]]) > 1 else 1]
    return bold[-1] if bold and bold[-1] in tops else 0


def _without_hidden(rows: _Rows, tree: Any, document: Document) -> _Rows:
    """openpyxl's quick reader does not say what is hidden, so this looks at the sheet's XML."""
    hidden = [part.attrib for part in tree.iter() if part.get("hidden") in ("1", "true")]
    numbers = {int(row["r"]) for row in hidden if "r" in row} & rows.keys()
    spans = [range(int(span["min"]), int(span["max"]) + 1) for span in hidden if "min" in span]
    letters = {cell.column: cell.column_letter for row in rows.values() for cell in row.values()}
    columns = {column for column in letters if any(column in span for span in spans)}
    document.passed_over["hidden_rows"] += sorted(numbers)
    document.passed_over["hidden_columns"] += [letters[column] for column in sorted(columns)]
    return {n: {c: rows[n][c] for c in rows[n].keys() - columns} for n in rows if n not in numbers}


def _shown_line(number: int, cells: dict[int, Any], document: Document) -> Line:
    texts = [""] * max(cells)
    for column, cell in cells.items():
        text = as_shown(cell.value, cell.number_format)
        texts[column - 1] = str(cell.value) if text is None else text
        if text is None:
            document.unclear_cells.setdefault(texts[column - 1], number)
        if cell.data_type == "f" and not document.warnings:
            document.warnings.append(Message("bare_formula", line=number, value=shown(text)))
    return Line(number, join_cells(texts))


def _board_lines(rows: _Rows) -> Iterator[Line]:
    """A square is its number, however it is rounded. A date may stand only in a title."""
    in_title = True
    for number, cells in rows.items():
        kinds = {cell.data_type for cell in cells.values()}
        in_title = in_title and "n" not in kinds
        if "d" in kinds and not (in_title and "s" in kinds):
            raise LineError(number, Message("date_cell"))
        texts = [""] * max(cells)
        for column, cell in cells.items():
            text = cell.data_type == "n" and as_shown(cell.value, cell.number_format)
            texts[column - 1] = text if text and re.search("[%/$£€]", text) else str(cell.value)
        yield Line(number, join_cells(texts))
