from collections.abc import Callable, Sequence
from pathlib import Path

import pytest

Write = Callable[[str | bytes], Path]
WriteSheets = Callable[..., Path]


@pytest.fixture
def write(tmp_path: Path) -> Write:
    """Write text as UTF-8, or bytes, to `sample.txt`."""

    def write_file(content: str | bytes) -> Path:
        path = tmp_path / "sample.txt"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write_file


@pytest.fixture
def write_sheets(tmp_path: Path) -> WriteSheets:
    """Write a workbook with a sheet for each list of rows."""
    import openpyxl

    def write_workbook(*sheets: Sequence[Sequence[object]]) -> Path:
        workbook = openpyxl.Workbook()
        for rows in sheets:
            sheet = workbook.create_sheet()
            for row in rows:
                sheet.append(row)
        workbook.save(path := tmp_path / "sample.xlsx")
        return path

    return write_workbook
