"""A Word document as the lines that one would type for it, through python-docx."""

import io
from functools import cache
from string import ascii_uppercase
from typing import Any

from snl.files.parsing._cells import in_script, join_cells
from snl.files.parsing._lines import Document, Line, check_count
from snl.inputs import InputError
from snl.text import Message

_NOT_TEXT = ".//m:oMath | .//w:txbxContent | .//w:sym | .//w:object | .//w:tbl//w:tbl"
_MOST_OUTSIDE = 8  # Paragraphs around a table.


def add_docx(data: bytes, document: Document, of_board: bool) -> None:
    import docx

    word: Any = docx.Document(io.BytesIO(data))
    body, styles = word.element.body, {style.style_id: style for style in word.styles}
    if body.xpath(_NOT_TEXT):
        raise InputError(Message("not_plain_paragraphs"))
    check_count(len(body.xpath(".//w:p")), Message("lines"))

    @cache
    def numbering(number: int, level: int) -> str:
        abstract = f"./w:abstractNum[@w:abstractNumId=../w:num[@w:numId={number}]/*/@w:val]"
        path = f"string({abstract}/w:lvl[@w:ilvl={level}]/w:numFmt/@w:val)"
        return str(word.part.numbering_part.element.xpath(path)) if number else ""

    paragraphs, rows, letters, items = list[Line](), list[Line](), 0, 0
    for number, block in enumerate(body.xpath(".//w:p[not(ancestor::w:tbl)] | .//w:tr"), 1):
        document.passed.add("pictures_within", *[number] * bool(block.xpath(".//w:drawing")))
        if block.tag.endswith("}tr"):
            cells = [""] * block.grid_before
            for cell in block.xpath(".//w:tc"):
                cells += ["\n".join(map(_text, cell.xpath(".//w:p")))] + [""] * (cell.grid_span - 1)
            rows += [Line(number, join_cells(cells))] * any(map(str.strip, cells))
            document.bold_lines |= {number} if all(run.bold for run in _runs(block)) else set()
        elif text := _text(block):
            style = styles.get(block.style)  # Word numbers a list by itself, often by its style.
            owners = [block, style.element] if style else [block]
            listed = [part for owner in owners for part in owner.xpath("./w:pPr/w:numPr[w:numId]")]
            level = int(getattr(listed[0].ilvl, "val", 0)) if listed else 0
            kind = numbering(listed[0].numId.val, level) if listed else ""
            letters, items = (letters + 1) * ("Letter" in kind), items + (kind == "decimal")
            mark = f"{items}. " if kind == "decimal" else "- " * bool(kind)
            mark = f"{ascii_uppercase[(letters - 1) % 26]}) " if letters else "  " * level + mark
            is_heading = style and str(style.name).lower().startswith(("heading", "title", "subt"))
            parts = (("## " if is_heading else mark) + text).split("\n")
            paragraphs += [Line(number, part) for part in parts if part.strip()]
    if rows and not of_board:
        if len(paragraphs) > min(_MOST_OUTSIDE, len(rows) + 1):
            raise InputError(Message("table_and_paragraphs"))
        document.passed.add("outside_table", *paragraphs)
        paragraphs = []
    document.lines = sorted(paragraphs + rows, key=lambda line: line.number)
    document.separator = "\t" if rows else None


def _runs(block: Any) -> list[Any]:
    from docx.text.run import Run

    runs = (Run(r, block) for r in block.xpath(".//w:r[not(ancestor::w:del|ancestor::w:moveFrom)]"))
    return [run for run in runs if run.text and not run.font.hidden]


def _text(paragraph: Any) -> str:
    runs = (
        (r.text, r.element.xpath("string(./w:rPr/w:vertAlign/@w:val)")) for r in _runs(paragraph)
    )
    return "".join(in_script(*run) for run in runs).strip()
