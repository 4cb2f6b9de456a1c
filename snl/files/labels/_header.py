"""A table or a list under a header, which may have a title and instructions above it."""

import re
from itertools import chain, product

from snl.files.labels._companions import is_second_line
from snl.files.labels._draft import LabelDraft, LabelFile
from snl.files.labels._headings import choice_columns, role_of, trimmed
from snl.files.labels._nouns import kind_of
from snl.files.labels._pair_rows import side_by_side
from snl.files.labels._pictures import PICTURE_NAME
from snl.files.labels._rows import read_rows
from snl.files.labels._table import rows_of, stands_apart
from snl.files.parsing import (
    SEPARATORS,
    TITLE_LINES,
    Line,
    LineError,
    check_count,
    is_number,
    split_cells,
)
from snl.inputs import limits
from snl.text import Message

_AN_ANSWER = re.compile(r"(?i)one|two|three|four|five|six|seven|eight|nine|ten|\w+teen|twe\w+|half")


def read_headed(file: LabelFile) -> LabelDraft | None:
    if file.options.header is False or not (header := _find(file)):
        return None
    (place, mark, sure), lines = header, file.lines
    top, above, below = lines[place], lines[:place], lines[place + 1 :]
    headings = split_cells(top.text, mark) if mark else [file.texts[place].text]
    for number, text in above:  # What is above it is a title, unless that could be a row.
        cells = [*filter(None, split_cells(text, mark or "\t"))]
        if cells[1:] and ((number == top.number - 1 and not sure) or is_number(cells[0])):
            raise LineError(top.number, Message("header_below_rows"))
    if below and len(re.findall(r"(?i)\((?:required|optional)\b", below[0].text)) > 1:
        above.append(below.pop(0))  # A template's row of instructions.
    if mark or role_of(headings[0]) == "picture" or headings[0].lower() in file.options.columns:
        found = read_rows(rows_of(below, mark or "\t", headings), headings, LabelDraft(file))
    else:
        found = file.read_rest(below)
    found.passed.add("titles", *above)
    found.passed.add("header", Line(top.number, ", ".join(map(trimmed, filter(None, headings)))))
    return found


def _find(file: LabelFile) -> tuple[int, str, bool] | None:
    """The header's place, its separator if it has several cells, and whether it is beyond doubt."""
    marks, top = file.document.separator or SEPARATORS, file.lines[: 2 * TITLE_LINES]
    tables = {mark: [split_cells(text, mark) for _, text in top] for mark in marks}
    check_count(max(map(len, chain(*tables.values()))), Message("columns"), limits.COLUMNS)
    places = product(range(len(top[:TITLE_LINES])), marks)
    wide = [(place, mark) for place, mark in places if sum(map(bool, tables[mark][place])) > 1]
    bold = [p for p, line in enumerate(top[:-1][:3]) if line.number in file.document.bold_lines]
    for place, mark in wide:
        if _plainly_heads(tables[mark][place], tables[mark][place + 1 :], file):
            return place, mark, True
    for place, mark in wide:
        cells, *below = tables[mark][place:]
        parted = mark == "\t" or 2 * sum(mark in x.text for x in top[place + 1 :]) >= len(below)
        is_first = place <= len(below) and all(p >= place for p, m in wide if m == mark)
        if parted and not any(map(is_number, cells)) and _heads(cells, below, is_first):
            return place, mark, bool(file.options.header or place in bold)
    told = [(p, m) for p, m in wide if (p == bold[-1] if bold else file.options.header and p < 2)]
    if told:
        return *told[0], True
    for place in range(1 + stands_apart(top)):
        text, following, *_ = [line.text for line in file.texts[place : place + 2]] + [""]
        # Not "question" above "queue", nor "Question" above "Queue", which are words to spell.
        stands_out = text.istitle() and not (following.isalpha() and following.istitle())
        role = role_of(text) if following and trimmed(text) == text.rstrip(":") else ""
        usual = re.fullmatch(r"(?i)(word|label|text)s?", text) or (stands_out and role == "text")
        pictured = role == "picture" and PICTURE_NAME.search(following)
        if usual or pictured or (text[1:] and text.lower() in file.options.columns):
            return place, "", False
    is_title = bold == [0] and not file.document.bold_lines - {top[0].number}
    return (0, "", True) if file.options.header or is_title else None


def _plainly_heads(cells: list[str], below: list[list[str]], file: LabelFile) -> bool:
    """Whether it is the header of a quiz, of squares, of pictures or of pairs, or the user's."""
    roles, names = [*map(role_of, cells)], {trimmed(cell).lower() for cell in cells if cell[1:]}
    asks = any(re.search(r"[?？؟]|(?:\S+ ){3}", trimmed(cell)) or is_number(cell) for cell in cells)
    if len(choice_columns(cells)) > 1 - ("text" in roles) and ("text" in roles or not asks):
        return True
    if side_by_side(cells, file.options.language) or any(map(is_second_line, cells[1:])):
        return True
    for column, role in enumerate([] if any(map(is_number, cells)) else roles):
        under = [row[column] for row in below if row[column:] and row[column]]
        kinds = [kind_of(cell, file.options.language) for cell in [cells[column], *under]]
        worded = role == "index" and {"text", "answer", "language"} & {*roles}
        of_squares = (role == "square" or worded) and any(map(is_number, under))
        of_pictures = role == "picture" and any(map(PICTURE_NAME.search, under))
        of_pairs = any(kinds[1:]) if role == "kind" else under[2:] and all(kinds[1:])
        if of_squares or (of_pictures and "." not in "".join(cells)):
            return True
        if of_pairs and cells[2:] and not kinds[0]:
            return True
    return {*roles} == {"square", "text"} or bool(names & {*file.options.columns} - {"none"})


def _heads(cells: list[str], below: list[list[str]], is_first: bool) -> bool:
    """A row may be "back,Rücken" or "Half of ten,five", so a weak sign counts only at the very top
    of a table, in a row that is written as headings are."""
    roles, names = [*map(role_of, cells)], [trimmed(cell) for cell in cells if cell]
    if ("text" in roles and {"answer", "key", "effect"} & {*roles}) or roles.count("language") > 1:
        return True
    alike = len({name[0].islower() for name in names}) == 1
    if not (is_first and alike) or re.search(r"[\d?]| .* ", names[0]):
        return False
    columns = ([row[c] for row in below if row[c:] and row[c]] for c in range(len(cells)))
    over = [x for x, c in zip(cells, columns, strict=True) if c[1:] and all(map(is_number, c))]
    capitals = names[0][0].isupper() and below[1:] and "".join(chain(*below)).islower()
    known = names == ["Q", "A"] or {"text", "answer", "effect"} & {*roles} or roles[0] == "index"
    return bool(known or capitals or (over and not any(map(_AN_ANSWER.fullmatch, over))))
