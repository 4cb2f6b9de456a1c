"""A table without a header: each row has a text and its answer."""

import re
from statistics import mode

from snl.files.labels._columns import Rows
from snl.files.labels._draft import LabelDraft, LabelFile
from snl.files.labels._headings import role_of
from snl.files.labels._pictures import PICTURE_NAME
from snl.files.labels._rows import read_rows
from snl.files.labels._squares import has_squares
from snl.files.parsing import SEPARATORS, Line, LineError, filled_cells, plain, split_cells
from snl.text import Message, shown

# A separator that is no punctuation, unlike those of "red, green", "1,000", "2,5 kg" and "(3,4)".
_BETWEEN_CELLS = {
    ",": r"(?s)(?!\W{0,3}\d++, ?\d).*?(?:(?<!\d),(?! |[^(]{0,20}\))"
    r'|(?<=\d),(?=[^\d\s]|(?!\d{3}\b)[\d./]++(?:,|$))|", +"|\w ?\?, )',
    ";": r"(?s)(?!\d++; ?\d++;).*?;(?! .{0,500}\.$)",  # Nor those of "2; 4; 6" and of a sentence.
}
_MAYBE_AN_ANSWER = re.compile(r"(?!\W?[\d. ]*+,)[^,]++, ?-?[\d.]++")  # As in "10 x 10,100".


def read_table(file: LabelFile) -> LabelDraft | None:
    mark, lines, found = separator_of(file) or "\t", file.lines, LabelDraft(file)
    doubtful = 2 * sum(bool(_MAYBE_AN_ANSWER.fullmatch(text)) for _, text in lines) >= len(lines)
    if not (doubtful or is_table(file)):
        return None
    if stands_apart(lines) and not filled_cells(lines[0].text, mark)[1:]:
        found.passed.add("titles", lines[0])
        lines = lines[1:]
    rows = rows_of(lines, mark, [])
    wide = [(line, cells) for line, cells in rows if cells[3:]]
    keyed = all(re.fullmatch(r"(?i)[a-h1-8]", c[-1]) or len({*c}) < len(c) for _, c in wide)
    asks = any(plain(cell).endswith("?") for _, cells in wide for cell in cells)
    if 2 * len(wide) > len(rows) and (keyed or asks) and not file.options.columns[1]:
        raise LineError(wide[0][0], Message("quiz_without_header", value=shown(wide[0][1][1])))
    return read_rows(rows, [], found)


def is_table(file: LabelFile) -> bool:
    """Whether the lines are plainly rows of cells, or the user says so."""
    mark, texts = separator_of(file), [line.text for line in file.lines]
    pictured = all(any(map(PICTURE_NAME.search, filled_cells(x, mark or "\t"))) for x in texts)
    if pictured or not mark or any(file.options.columns):
        return pictured or bool(mark)
    cut = sum(_has_cells(text, mark) for text in texts)
    spaced = sum(f"{mark} " in text and not _has_cells(text, mark) for text in texts)
    wide = 2 * sum(_has_cells(text.partition(mark)[2], mark) for text in texts) > len(texts)
    if (not texts[1:] and mark != "\t") if wide else has_squares(file.lines):
        return False  # A run of words, or squares and their texts.
    most = 2 * sum(mark in text for text in texts) > len(texts) and cut >= max(spaced, 1)
    return bool(most or mark == "\t" or file.document.separator)


def separator_of(file: LabelFile) -> str:
    """The one that could part these lines into cells, if any."""

    def merit(mark: str) -> int:
        split = [text for _, text in file.lines if mark in text and filled_cells(text, mark)[1:]]
        return (2 * len(split) > len(file.lines)) + any(_has_cells(text, mark) for text in split)

    return best if merit(best := max(file.document.separator or SEPARATORS, key=merit)) else ""


def _has_cells(text: str, mark: str) -> bool:
    between = re.match(_BETWEEN_CELLS.get(mark, ""), text.rstrip(mark))
    return bool(between and filled_cells(text, mark)[1:])


def stands_apart(lines: list[Line]) -> bool:
    """Whether a blank line follows the first, as it does a title, and none follows the second."""
    return len(lines) > 2 and lines[0].number + 1 < lines[1].number == lines[2].number - 1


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
