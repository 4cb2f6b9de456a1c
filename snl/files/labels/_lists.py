"""Lines under no header: a list of words, squares with their texts, or a table.

A teacher's list holds sums, bare numbers and commas, so a line is a word, exactly as written,
unless the whole file or the user's choice shows it to be something else.
"""

import re

from snl.files.labels._draft import LabelDraft
from snl.files.labels._headings import role_of, stands_apart
from snl.files.labels._marks import ARROW
from snl.files.labels._pictures import PICTURE_NAME
from snl.files.labels._table import read_rows, rows_of
from snl.files.parsing import (
    SEPARATORS,
    Line,
    LineError,
    at,
    filled_cells,
    plain,
    split_cells,
    unquoted,
)
from snl.inputs import InputError
from snl.text import Message, shown

_NUMBERED = re.compile(
    r'(?is)"?(?:square )?(\d{1,5}(?:\.0)?)"? *+'
    rf"([{SEPARATORS}:]|(?:[-=]>|[->])(?= *+[^\W\d]{{2}})|(?<= ))(.*)"
)
_NUMBERED_SUM = re.compile(r"\d{1,5}(?:;|,(?!\d{3})) ?\d++ ?[-+x*/=÷]")
# A separator that is no punctuation, unlike those of "red, green", "1,000", "2,5 kg" and "(3,4)".
_BETWEEN_CELLS = {
    ",": r"(?s)(?!\W{0,3}\d++, ?\d).*?"
    r'(?:(?<!\d),(?! |[^(]{0,20}\))|(?<=\d),(?=[^\d\s]|(?!\d{3}\b)[\d./]++(?:,|$))|", +")',
    ";": r"(?s)(?!\d++; ?\d++;).*?;(?! .{0,500}\.$)",  # Nor those of "2; 4; 6" and of a sentence.
}


def read_unheaded(lines: list[Line], found: LabelDraft) -> None:
    if not lines:
        return
    mark, is_table = _separator(lines, found.document.separator)
    parts = [line.text.partition(mark or "\t") for line in lines]
    is_wide = is_table and 2 * sum(_has_cells(rest, mark) for *_, rest in parts) > len(lines)
    if is_wide and mark != "\t" and len(lines) == 1:  # A run of words.
        is_table = is_wide = False
    has_squares = parts[0][0].strip().isdecimal() or any(is_numbered_row(x) for _, x in lines)
    is_chosen = (found.choices.text_column, found.choices.answer_column) != (None, None)
    names = (filled_cells(line.text, mark if is_table else "\t") for line in lines)
    is_chosen |= all(any(map(PICTURE_NAME.search, cells)) for cells in names)
    headings = [name for name in found.columns if not mark or role_of(name) == "text"]  # One cell.
    if mark:
        found.columns = split_cells(next(text for _, text in lines if mark in text), mark)
    if not (is_chosen or is_wide) and (has_squares or not is_table) and _are_numbered(lines):
        read_numbered(lines, found)
    elif is_table or is_chosen:
        if mark and stands_apart(lines) and not filled_cells(lines[0].text, mark)[1:]:
            found.pass_over("titles", lines.pop(0).number)
        read_rows(rows_of(lines, mark or "\t", []), headings, found)
    else:
        read_words(lines, found)
        if mark:
            count = sum(len(filled_cells(line.text, mark)) for line in lines)
            found.document.warnings.append(Message("whole_lines", mark=mark, count=count))
        if pairs := [
            x for _, x in lines if re.match(r"[^\s:：]{1,20}\s?[:：]", x) and ARROW.search(x)
        ]:
            found.document.warnings.append(Message("like_pairs", value=shown(pairs[0])))


def _separator(lines: list[Line], declared: str | None) -> tuple[str, bool]:
    """The one that could part these lines into cells, if any, and whether it plainly does."""
    possible = ""
    for mark in declared or SEPARATORS:
        split = [text for _, text in lines if mark in text and filled_cells(text, mark)[1:]]
        cut, most = {text for text in split if _has_cells(text, mark)}, 2 * len(split) > len(lines)
        spaced = {text for text in split if f"{mark} " in text} - cut
        if (split and declared) or (most and len(cut) >= max(len(spaced), 1)):
            return mark, True
        possible = possible or (mark if most or cut else "")
    return possible, possible == "\t"


def _has_cells(text: str, mark: str) -> bool:
    between = re.match(_BETWEEN_CELLS.get(mark, ""), text.rstrip(mark))
    return bool(between and filled_cells(text, mark)[1:])


def _numbered(text: str) -> re.Match[str] | None:
    """The number, the separator and the rest of a line that might be a square and its text."""
    match = _NUMBERED.fullmatch(plain(text).strip())
    return match if match and match[2] else None


def is_numbered_row(text: str) -> bool:
    """Whether this is plainly a square and its text, unlike "1,000", "3:45" or "12 - 5"."""
    match = _numbered(text)
    return bool(match and (match[2] == "\t" or re.match(r"\s*+[^\d\s_?.]", match[3])))


def _are_numbered(lines: list[Line]) -> bool:
    """Whether the lines are squares and texts. If in doubt, they are refused."""
    others = [line for line in lines if not _numbered(line.text)]
    rows = sum(is_numbered_row(line.text) for line in lines)
    mostly_rows = 2 * rows >= len(lines)
    sums = len(lines) > 1 and all(_NUMBERED_SUM.match(plain(line.text)) for line in lines)
    if not others and (mostly_rows or (sums and ";" in lines[0].text)):
        return True
    if sums or (rows and not others) or (rows > 1 and mostly_rows):
        odd = (others or lines)[0]
        raise LineError(odd.number, Message("table_or_list", value=shown(odd.text)))
    return False


def read_numbered(lines: list[Line], found: LabelDraft) -> None:
    for number, text in lines:
        with at(number):
            if not (match := _NUMBERED.fullmatch(plain(text := text.strip()))):
                raise InputError(Message("not_a_label_line", value=shown(text)))
            rest = text[match.start(3) :]
            cells = split_cells(rest, match[2] if match[2] in [*SEPARATORS] else "\t")
            if cells[1:] and "\t" in rest:
                raise InputError(Message("not_two_cells"))
            found.add(match[1], cells[0] if len(cells) == 1 else unquoted(rest), number)


def read_words(lines: list[Line], found: LabelDraft) -> None:
    """Quotes and separators are taken off only where a spreadsheet must have added them."""
    texts = [line.text.strip() for line in lines]
    all_quoted = all(text.startswith('"') for text in texts)
    ends = [mark for mark in ",;" for end in (0, -1) if {text[end] for text in texts} == {mark}]
    padding = next((mark for mark in ends if texts[1:] or 2 * mark in texts[0]), None)
    if padding and any(filled_cells(text, padding)[1:] for text in texts):
        padding = None
    for line, text in zip(lines, texts, strict=True):
        with at(line.number):
            if edge := found.document.separator or padding or "\t" * ("\t" in text):
                text, *others = filled_cells(text, edge) or [""]
                if others:
                    raise InputError(Message("several_cells"))
            elif all_quoted or re.search(r'[,;\n]|""', text):
                text = unquoted(text)
            found.add("", text, line.number)
