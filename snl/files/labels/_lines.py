"""Labels in text: a title and a header, sections, and pairs of texts for ladders and snakes."""

import re
from itertools import pairwise

from snl.files.labels._cards import read_cards
from snl.files.labels._draft import ARROW, SECTIONS, LabelDraft, filled_cells, two_texts
from snl.files.labels._headings import find_header, role_of
from snl.files.labels._lists import is_numbered_row, read_numbered, read_unheaded, read_words
from snl.files.labels._table import read_rows, rows_of
from snl.files.parsing import SEPARATORS, TITLE_LINES, Line, LineError, at, plain, split_cells
from snl.text import Message, shown

_KIND = re.compile(rf'(?is)\s*+"?(ladder|snake)s?"? *+([:：{SEPARATORS}])(.+)')
_BLANK_ROW = re.compile(rf'(?:[{SEPARATORS}\s]|"")*+|\|?(?: ?:?-{{3,}}+:? ?\|)++[-: ]*+')


def read_label_lines(found: LabelDraft) -> None:
    if read_cards(found):
        return
    lines = found.document.lines
    words = {mark for mark in SEPARATORS if 2 * sum(mark in x.text for x in lines) <= len(lines)}
    lines = [x for x in lines if not _BLANK_ROW.fullmatch(x.text) or x.text in words]
    headed = {x: _section_headed(x.text, y.text) for x, y in pairwise([*lines, Line(0, "")])}
    top = lines[: next((place for place, x in enumerate(lines) if headed[x]), None)]
    place, separator = _take_header(top, found)
    comments = {x for x in lines if x.text.startswith("# ")} - {*lines[max(place, 0) : place + 1]}
    found.pass_over("comments", *sorted(line.number for line in comments))
    sections = _take_pairs([x for x in lines[place + 1 :] if x not in comments], headed, found)
    if separator:
        rows = sorted(sections[None] + sections["square"])
        read_rows(rows_of(rows, separator, found.columns), found.columns, found)
    else:
        read_numbered(sections["square"], found)
        read_unheaded(sections[None], found)
    read_words(sections["word"], found)


def _take_header(lines: list[Line], found: LabelDraft) -> tuple[int, str]:
    """The header's place and its separator, as `find_header` gives them. Above it is a title."""
    choices, marks = found.choices, found.document.separator or SEPARATORS
    given = {str(name).strip().lower() for name in (choices.text_column, choices.answer_column)}
    names = {name for name in given - {"none"} if len(name) > 1}
    sure = bool(choices.header) or found.document.begins_in_bold
    place, separator = find_header(lines, marks, names, sure)
    for row, (line, below) in enumerate(
        pairwise(lines[:TITLE_LINES] if place < 0 else lines[: place + 1])
    ):
        if _KIND.fullmatch(below.text) and re.match(r'(?i)"?(type|kind)"? *[,;|\t]', line.text):
            place, separator = row, ""
            break
    if place < 0 or choices.header is False:
        return -1, ""
    number, text = lines[place]
    found.columns = split_cells(text.removeprefix("# "), separator or "\t")
    for line in (line for line in lines[:place] if not line.text.startswith("# ")):
        adjoins = line.number == number - 1 and not {"square", "index"} & {
            *map(role_of, found.columns)
        }
        is_row = adjoins and not sure and filled_cells(line.text, separator or "\t")[1:]
        if is_row or is_numbered_row(line.text) or _KIND.fullmatch(line.text):
            raise LineError(number, Message("header_below_rows"))
        found.pass_over("titles", line.number)
    value = shown(", ".join(filter(None, found.columns)))
    found.pass_over("header", Message("remark", line=number, value=value))
    return place, separator


def _section_headed(text: str, following: str) -> str | None:
    """Without a colon "Snakes" may be a word, so it then needs a pair of texts below it."""
    name = plain(text).strip(SEPARATORS + ' "').lower()
    if re.fullmatch(r"square +(text|label|word)", name):
        return "square"
    section = SECTIONS.get(name.rstrip(": "))
    paired = ARROW.search(following) or re.search(r"\t|[,;][^\s\d,;]", following)
    return section if name.endswith(":") or (paired and section in ("ladder", "snake")) else None


def _take_pairs(
    lines: list[Line], headed: dict[Line, str | None], found: LabelDraft
) -> dict[str | None, list[Line]]:
    """Add the pairs, and return the other lines by their section."""
    separators, section = found.document.separator or SEPARATORS, None
    marked = {line: kind for line in lines if (kind := _KIND.fullmatch(line.text))}
    marks = {kind[2] for kind in marked.values()} & {*separators}
    others = (x.text for x in lines if x not in marked and not is_numbered_row(x.text))
    widths = [len(filled_cells(text, mark)) for text in others for mark in marks]
    has_rows, has_wide_rows = max(widths, default=0) > 1, sum(w > 2 for w in widths) > len(marked)
    sections: dict[str | None, list[Line]] = {None: [], "word": [], "square": []}
    for line in lines:
        with at(line.number):
            text, kind = line.text.strip(), None if section == "word" else marked.get(line)
            texts = two_texts(kind[3], kind[2] + separators) if kind else []
            if kind and kind[2] in marks and not ARROW.search(text):  # As "snake;Schlange" is.
                in_list = len(marked) == 1 and re.fullmatch(r"\w+, .*", text)
                kind = None if in_list or has_wide_rows or (has_rows and not texts[1:]) else kind
            if headed[line]:
                section = headed[line]
            elif kind:
                found.add_pair(kind[1].lower(), texts)
            elif section in found.pairs:
                found.add_pair(section, two_texts(text, separators))
            else:
                sections[section].append(line)
    return sections
