"""An OpenDocument workbook's sheets, through python-calamine.

That gives a cell's value, as 0.5 for 50%. So it reads a copy in which the value is what is shown.
"""

import io
import re
import zipfile
from collections.abc import Iterator
from typing import Any

from snl.files.parsing._cells import in_script
from snl.files.parsing._lines import check_count
from snl.files.parsing._sheet import Sheet
from snl.text import Language, Message

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "style", "table", "text")
)
_SPACES = {f"{_TEXT}s": " ", f"{_TEXT}tab": " ", f"{_TEXT}line-break": "\n"}
_CELLS = Message("cells")


def ods_sheets(archive: zipfile.ZipFile, language: Language) -> Iterator[Sheet]:
    from lxml import etree
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    tree = etree.fromstring(archive.read("content.xml"), etree.XMLParser(resolve_entities=False))
    looks = {
        part.getparent().get(f"{_STYLE}name"): {k.split("}")[-1]: v for k, v in part.items()}
        for part in tree.iter(f"{_STYLE}text-properties")
    }
    tables = {table: [*_rewrite(table, looks, language)] for table in tree.iter(f"{_TABLE}table")}
    with zipfile.ZipFile(file := io.BytesIO(), "w") as copy:
        for name in ("mimetype", "META-INF/manifest.xml"):
            copy.writestr(name, archive.read(name))
        copy.writestr("content.xml", etree.tostring(tree))
    book = CalamineWorkbook.from_filelike(io.BytesIO(file.getvalue()))
    for about, (table, bold) in zip(book.sheets_metadata, tables.items(), strict=True):
        grid = enumerate(book.get_sheet_by_name(about.name).to_python(skip_empty_area=False), 1)
        rows = {n: {c: str(x) for c, x in enumerate(row, 1) if x != ""} for n, row in grid}
        visible = about.visible == SheetVisibleEnum.Visible
        filled = {number: row for number, row in rows.items() if row} if visible else None
        yield Sheet(about.name, filled, bold, _hidden(table, "row"), _hidden(table, "column"))


def _spans(parent: Any, kind: str) -> Iterator[tuple[Any, range]]:
    """Each row, column or cell with its numbers from 1, since one may stand for many."""
    start, repeated = 1, f"{_TABLE}number-{'row' if kind == 'row' else 'column'}s-repeated"
    for part in parent.iter(f"{_TABLE}table-{kind}", f"{_TABLE}covered-table-{kind}"):
        yield part, range(start, start := start + max(int(part.get(repeated, 1)), 1))


def _hidden(table: Any, kind: str) -> list[range]:
    return [
        n for x, n in _spans(table, kind) if x.get(f"{_TABLE}visibility", "visible") != "visible"
    ]


def _rewrite(table: Any, looks: dict[str, Any], language: Language) -> Iterator[int]:
    """Make each cell's value what it shows, and yield the numbers of the bold rows."""
    width = 0
    for row, numbers in _spans(table, "row"):
        weights = set()
        for cell, columns in _spans(row, "cell"):
            text = "\n".join(_text(part, looks) for part in cell.findall(f"{_TEXT}p"))
            if value := cell.get(f"{_OFFICE}value"):
                text = language.with_own_marks(_with_point(text, float(value)) or value)
            look = looks.get(cell.get(f"{_TABLE}style-name"), {})
            cell.clear()
            cell.set(f"{_TABLE}number-columns-repeated", str(len(columns)))
            if text.strip():
                check_count((width := max(width, columns.stop)) * numbers.stop // 10, _CELLS)
                cell.attrib.update(
                    {f"{_OFFICE}value-type": "string", f"{_OFFICE}string-value": text}
                )
                weights.add(look.get("font-weight"))
        yield from numbers[: weights == {"bold"}]


def _text(part: Any, looks: dict[str, Any]) -> str:
    inner = ((_SPACES.get(child.tag) or _text(child, looks)) + (child.tail or "") for child in part)
    height = looks.get(part.get(f"{_TEXT}style-name"), {}).get("text-position", "0")
    script = "subscript" if height.startswith(("sub", "-")) else "superscript"
    return in_script((part.text or "") + "".join(inner), None if height[0] == "0" else script)


def _with_point(text: str, value: float) -> str:
    """A number as its writer's language shows it, with a decimal point."""
    digits, size = re.search(r"\d[\d,]*+(?:\.\d++)?", text), abs(value) * 100 ** ("%" in text)
    has_point = not digits or "E" in text or abs(float(digits[0].replace(",", "")) - size) <= 0.5
    return text if has_point else text.translate(str.maketrans(".,", ",."))
