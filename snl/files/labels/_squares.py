"""Squares and their texts, as `3: Swept up` or `3,Swept up`."""

import re

from snl.files.labels._draft import LabelDraft, LabelFile
from snl.files.labels._pictures import PICTURE_NAME
from snl.files.parsing import Line, LineError, plain, unquoted
from snl.game import Card
from snl.text import Message, shown

_SQUARE = re.compile(
    r'(?is)"?(?:square )?(\d{1,5})(?:\.0)?"? *+([\t;|,:]|(?:[-=]>|[->])(?= *+[^\W\d]{2}))'
    r"\s*+(.*?)[\t;,]*"
)
# The number could be a square, or a question, or the start of a decimal.
_DOUBTFUL = re.compile(r"\d{1,5}(?:,(?!\d{3}) ?\d++ ?[-+x*/=÷].*|[;\t] ?[\d.,]++)")
_MORE_CELLS = re.compile(r'"?\d++"?([\t;|,])(?:"[^"]*+"|[^"]*?)\1(?!\1)\S')


def read_squares(file: LabelFile) -> LabelDraft | None:
    texts = [plain(line.text) for line in file.lines]
    wide = 2 * sum(bool(_MORE_CELLS.match(text)) for text in texts) > len(texts)
    if wide or any(file.options.columns) or all(map(PICTURE_NAME.search, texts)):
        return None
    if not (has_squares(file.lines) or (texts[1:] and all(map(_DOUBTFUL.fullmatch, texts)))):
        return None
    return add_squares(file.lines, LabelDraft(file, Message("as_squares")))


def has_squares(lines: list[Line]) -> bool:
    """Whether most lines are plainly a square and its text, unlike "1,000", "3:45" or "12 - 5"."""
    parts = [_SQUARE.fullmatch(plain(line.text).strip()) for line in lines]
    worded = [
        m
        for m in parts
        if m and re.match(r"[^\d_?.]" + r"|\d++ ?[^\d\s.,;]" * (m[2] in "\t;"), m[3])
    ]
    return 2 * len(worded) >= len(lines) and (len(worded) > 1 or all(parts))


def add_squares(lines: list[Line], found: LabelDraft) -> LabelDraft:
    for number, text in lines:
        if not (match := _SQUARE.fullmatch(plain(text := text.strip()))) or "\t" in match[3]:
            raise LineError(number, Message("not_a_label_line", value=shown(text)))
        found.add(number, Card(unquoted(text[slice(*match.span(3))])), match[1])
    return found
