"""The order in which a lesson's formats are tried. Those in one list must agree."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from snl.files.labels._aiken import read_aiken
from snl.files.labels._draft import LabelDraft, LabelFile, LabelOptions
from snl.files.labels._flash_cards import read_flash_cards
from snl.files.labels._header import read_headed
from snl.files.labels._json import read_json
from snl.files.labels._list import read_list, read_separated
from snl.files.labels._markdown import read_markdown, unmarked
from snl.files.labels._pictures import PictureFinder
from snl.files.labels._sections import read_sections
from snl.files.labels._squares import read_squares
from snl.files.labels._table import read_table
from snl.files.parsing import SEPARATORS, Document, Line, check_line_lengths, read_whole

_Formats = Sequence[Sequence[Callable[[LabelFile], LabelDraft | None]]]

_FORMATS: _Formats = (
    [read_sections],
    [read_aiken, read_headed],
    [read_markdown],
    [read_squares, read_table, read_separated, read_list],
)
_BLANK_ROW = re.compile(rf'(?:[{SEPARATORS}\s]|"")*+')
_MARKDOWN_RULE = re.compile(r"\|?(?: *+:?-++:? *+\|)++[-: ]*+")  # Under a table's header.


def read_lesson(document: Document, options: LabelOptions, finder: PictureFinder) -> LabelDraft:
    file = LabelFile(document, document.lines, options, finder, partial(_read, _FORMATS))
    if found := read_json(file):
        return found
    check_line_lengths(document)
    return read_flash_cards(file) or file.read_rest(_content(document))


def _read(formats: _Formats, file: LabelFile) -> LabelDraft:
    if not (file.lines and formats):
        return LabelDraft(file)
    later = partial(_read, formats[1:])
    return read_whole(formats[0], replace(file, later=later)) or later(file)


def _content(document: Document) -> list[Line]:
    """The lines less comments and empty rows. In a plain list, a lone comma is a word."""
    texts, lines, ruled = [line.text for line in document.lines], list[Line](), False
    words = {mark for mark in SEPARATORS if 2 * sum(mark in text for text in texts) <= len(texts)}
    for line in document.lines:
        if line.text.startswith("# "):
            document.passed.add("comments", line)
        elif lines and _MARKDOWN_RULE.fullmatch(line.text):
            document.bold_lines, ruled = {*document.bold_lines, lines[-1].number}, True
        elif not _BLANK_ROW.fullmatch(line.text) or line.text in words:
            lines.append(line)
    return [Line(number, unmarked(text)) for number, text in lines] if ruled else lines
