"""Small office files, as bytes."""

import io
import zipfile

import docx
import openpyxl

_SPACES = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for name in ("office", "style", "table", "text")
)
_RAISED = (
    '<style:style style:name="up" style:family="text">'
    '<style:text-properties style:text-position="super 58%"/></style:style>'
)


def _saved(book):
    book.save(file := io.BytesIO())
    return file.getvalue()


def xlsx(rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return _saved(book)


def ods(rows, hidden=()):
    """A cell is its text's XML, or a number and what it shows. `hidden` rows count from 1."""

    def cell(given):
        value, text = given if isinstance(given, tuple) else (None, given)
        kind = '"string"' if value is None else f'"float" office:value="{value}"'
        return (
            f"<table:table-cell office:value-type={kind}><text:p>{text}</text:p></table:table-cell>"
        )

    table = "".join(
        f'<table:table-row table:visibility="{"collapse" if number in hidden else "visible"}">'
        f"{''.join(map(cell, row))}</table:table-row>"
        for number, row in enumerate(rows, 1)
    )
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {_SPACES}><office:automatic-styles>{_RAISED}"
            "</office:automatic-styles><office:body><office:spreadsheet>"
            f'<table:table table:name="A">{table}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return file.getvalue()


def word(paragraphs=(), rows=()):
    """A paragraph is its text, or that and its style. What follows a ^ is raised."""
    document = docx.Document()
    for given in paragraphs:
        text, style = given if isinstance(given, tuple) else (given, None)
        level, _, raised = text.partition("^")
        document.add_paragraph(level, style).add_run(raised).font.superscript = True
    if rows:
        table = document.add_table(0, len(rows[0]))
        for row in rows:
            for cell, text in zip(table.add_row().cells, row, strict=True):
                cell.text = str(text)
    return _saved(document)
