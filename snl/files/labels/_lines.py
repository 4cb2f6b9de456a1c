"""Labels in text: a title and a header, sections, and pairs of texts for ladders and snakes."""

import re
from itertools import filterfalse, pairwise, takewhile

from snl.files.labels._cards import read_cards
from snl.files.labels._draft import SECTIONS, LabelDraft
from snl.files.labels._headings import find_header, is_comment, role_of
from snl.files.labels._lists import is_numbered_row, read_numbered, read_unheaded, read_words
from snl.files.labels._marks import ARROW, PairNouns, pair_nouns, two_texts
from snl.files.labels._table import read_rows, rows_of
from snl.files.parsing import (
    SEPARATORS,
    TITLE_LINES,
    Line,
    LineError,
    at,
    filled_cells,
    plain,
    split_cells,
)
from snl.text import Message, shown

_BLANK_ROW = re.compile(rf'(?:[{SEPARATORS}\s]|"")*+|\|?(?: ?:?-{{3,}}+:? ?\|)++[-: ]*+')


def read_label_lines(found: LabelDraft) -> None:
    if read_cards(found):
        return
    lines = _without_blank_rows(found.document.lines)
    nouns = pair_nouns(found.choices.language)
    headed = {x: _section_headed(x.text, y.text, nouns) for x, y in pairwise([*lines, Line(0, "")])}
    top = [*takewhile(lambda line: not headed[line], lines)]
    place, separator = (
        (-1, "") if found.choices.header is False else _header_place(top, nouns, found)
    )
    if place >= 0:
        _take_header(lines.pop(place), separator, lines[:place], nouns, found)
    found.pass_over("comments", *(line.number for line in lines if is_comment(line)))
    body = [line for line in lines[max(place, 0) :] if not is_comment(line)]
    sections = _take_pairs(body, headed, nouns, found)
    if separator:
        rows = sorted(sections[None] + sections["square"])
        read_rows(rows_of(rows, separator, found.columns), found.columns, found)
    else:
        read_numbered(sections["square"], found)
        read_unheaded(sections[None], found)
    read_words(sections["word"], found)


def _without_blank_rows(lines: list[Line]) -> list[Line]:
    """In a plain list, a lone comma is a word."""
    words = {mark for mark in SEPARATORS if 2 * sum(mark in x.text for x in lines) <= len(lines)}
    return [line for line in lines if not _BLANK_ROW.fullmatch(line.text) or line.text in words]


def _header_place(lines: list[Line], nouns: PairNouns, found: LabelDraft) -> tuple[int, str]:
    """As `find_header` gives it, or else where the user or a sheet's bold type says that it is."""
    choices, marks = found.choices, found.document.separator or SEPARATORS
    given = {str(name).strip().lower() for name in (choices.text_column, choices.answer_column)}
    place, separator = find_header(lines, marks, {name for name in given - {"none"} if name[1:]})
    for row, (line, below) in enumerate(pairwise(lines[: place + 1 or TITLE_LINES])):
        if nouns.marked(below.text) and re.match(r'(?i)"?(type|kind)"? *[,;|\t]', line.text):
            return row, ""
    rows = [row for row, line in enumerate(lines) if line.number == found.document.bold_line]
    if choices.header and not rows:
        rows = [row for row, line in enumerate(lines) if not is_comment(line)][:2]
    if place >= 0 or not rows:
        return place, separator
    wide = ((r, mark) for r in rows for mark in marks if filled_cells(lines[r].text, mark)[1:])
    return next(wide, (rows[0], ""))


def _take_header(
    header: Line, separator: str, above: list[Line], nouns: PairNouns, found: LabelDraft
) -> None:
    """What is above it is a title, unless that could be a row."""
    found.columns = split_cells(header.text.removeprefix("# "), separator or "\t")
    has_squares = {"square", "index"} & {*map(role_of, found.columns)}
    sure = has_squares or found.choices.header or header.number == found.document.bold_line
    for number, text in filterfalse(is_comment, above):
        adjoins = number == header.number - 1 and filled_cells(text, separator or "\t")[1:]
        if (adjoins and not sure) or is_numbered_row(text) or nouns.marked(text):
            raise LineError(header.number, Message("header_below_rows"))
        found.pass_over("titles", number)
    value = shown(", ".join(filter(None, found.columns)))
    found.pass_over("header", Message("remark", line=header.number, value=value))


def _section_headed(text: str, following: str, nouns: PairNouns) -> str | None:
    """Without a colon "Snakes" may be a word, so it then needs a pair of texts below it."""
    name = plain(text).strip(SEPARATORS + ' "').lower()
    if re.fullmatch(r"square +(text|label|word)", name):
        return "square"
    noun = name.rstrip(": ")
    section = SECTIONS.get(noun)
    if not section and ARROW.search(following) and not nouns.marked(following):
        section = nouns.kind_of(noun, following)
    paired = ARROW.search(following) or re.search(r"\t|[,;][^\s\d,;]", following)
    return section if name.endswith(":") or (paired and section in ("ladder", "snake")) else None


def _take_pairs(
    lines: list[Line], headed: dict[Line, str | None], nouns: PairNouns, found: LabelDraft
) -> dict[str | None, list[Line]]:
    """Add the pairs, and return the other lines by their section."""
    separators, section = found.document.separator or SEPARATORS, None
    marked = {line: kind for line in lines if (kind := nouns.marked(line.text))}
    marks = {kind.mark for kind in marked.values()} & {*separators}
    others = (x.text for x in lines if x not in marked and not is_numbered_row(x.text))
    widths = [len(filled_cells(text, mark)) for text in others for mark in marks]
    has_rows, has_wide_rows = max(widths, default=0) > 1, sum(w > 2 for w in widths) > len(marked)
    sections: dict[str | None, list[Line]] = {None: [], "word": [], "square": []}
    for line in lines:
        with at(line.number):
            text, kind = line.text.strip(), None if section == "word" else marked.get(line)
            texts = two_texts(kind.rest, kind.mark + separators) if kind else []
            if kind and kind.mark in marks and not ARROW.search(text):  # As "snake;Schlange" is.
                in_list = len(marked) == 1 and re.fullmatch(r"\w+, .*", text)
                kind = None if in_list or has_wide_rows or (has_rows and not texts[1:]) else kind
            if headed[line]:
                section = headed[line]
            elif kind:
                found.add_pair(kind.kind, texts)
            elif section in found.pairs:
                found.add_pair(section, two_texts(text, separators))
            else:
                sections[section].append(line)
    return sections
