"""Labels in text: texts by square, words to deal, and pairs of texts for ladders and snakes.

A teacher's list holds sums, bare numbers and commas, so a line is a word, exactly as written,
unless a header, a heading or the whole file shows it to be something else.
"""

import re
from itertools import pairwise

from snl.files.labels._draft import ARROW, SECTIONS, LabelDraft, two_texts
from snl.files.labels._table import Header
from snl.files.parsing import (
    SEPARATORS,
    TITLE_LINES,
    Document,
    Line,
    LineError,
    at,
    plain,
    split_cells,
    unquoted,
)
from snl.inputs import InputError
from snl.text import Message, shown

_KIND = re.compile(rf'(?is)"?(ladder|snake)s?"? *+([:：{SEPARATORS}])(.+)')
_NUMBERED = re.compile(
    r'(?is)"?(?:square )?(\d{1,5}(?:\.0)?)"? *+'
    rf"([{SEPARATORS}:]|(?:[-=]>|[->])(?= *+[^\W\d]{{2}})|(?<= ))(.*)"
)
_NUMBERED_SUM = re.compile(r"\d{1,5}(?:;|,(?!\d{3})) ?\d++ ?[-+x*/=÷]")
_BLANK_ROW = re.compile(rf'(?:[{SEPARATORS}\s]|"")*+')


def read_label_lines(document: Document, found: LabelDraft) -> None:
    separators = document.separator or SEPARATORS
    header, lines = _after_header(_filled(document.lines, separators), separators)
    several_pairs = sum(bool(_KIND.fullmatch(line.text.strip())) for line in lines) > 1
    sections: dict[str | None, list[Line]] = {None: [], "word": [], "square": []}
    section = None
    for line, following in pairwise([*lines, Line(0, "")]):
        with at(line.number):
            text = line.text.strip()
            marked = section != "word" and _KIND.fullmatch(text)
            if heading := _section_headed(text, following.text):
                section = heading
            elif marked and (several_pairs or not re.fullmatch(r"\w+, [^>→]*+", text)):
                found.add_pair(marked[1].lower(), two_texts(marked[3], marked[2] + separators))
            elif section in found.pairs:
                found.add_pair(section, two_texts(text, separators))
            elif header and section != "word":
                header.read_row(line, found)
            else:
                sections[section].append(line)
    loose = sections[None]
    sections["square" if _is_table(loose) else "word"][:0] = loose
    _read_numbered(sections["square"], found)
    _read_words(sections["word"], document.separator, found)


def _filled(lines: list[Line], separators: str) -> list[Line]:
    """The lines without comments and empty rows. In a plain list, a lone comma is a word."""
    in_use = {mark for mark in SEPARATORS if 2 * sum(mark in x.text for x in lines) > len(lines)}
    return [
        line
        for line in lines
        if (not _BLANK_ROW.fullmatch(line.text) or line.text in {*SEPARATORS} - in_use)
        and (not line.text.startswith("# ") or Header.of(line.text, separators))
    ]


def _after_header(lines: list[Line], separators: str) -> tuple[Header | None, list[Line]]:
    """The table's header, if there is one, and the lines below it; those above are a title."""
    for place, line in enumerate(lines[:TITLE_LINES]):
        text, below = line.text.strip(), lines[place + 1 :]
        following = below[0].text if below else ""
        if _section_headed(text, following) or _KIND.fullmatch(text):
            break
        if (header := Header.of(line.text, separators)) and (header := header.over(below)):
            if any(_is_row(above.text) for above in lines[:place]):
                raise LineError(line.number, Message("header_below_rows"))
            return header, below
        heads_pairs = _KIND.fullmatch(following) and re.match(r'(?i)"?(type|kind)"? *[,;|\t]', text)
        heads_words = place == 0 and re.fullmatch(r'(?i)"?(word|label|text)s?"?[,;]*', text)
        if heads_pairs or heads_words:
            return None, below
    return None, [line for line in lines if not line.text.startswith("# ")]


def _section_headed(text: str, following: str) -> str | None:
    """Without a colon "Snakes" may be a word, so it then needs a pair of texts below it."""
    name = plain(text).strip(SEPARATORS + ' "').lower()
    if re.fullmatch(r"square +(text|label|word)", name):
        return "square"
    section = SECTIONS.get(name.rstrip(": "))
    paired = ARROW.search(following) or re.search(r"\t|[,;][^\s\d,;]", following)
    return section if name.endswith(":") or (paired and section in ("ladder", "snake")) else None


def _numbered(text: str) -> re.Match[str] | None:
    """The number, the separator and the rest of a line that might be a square and its text."""
    match = _NUMBERED.fullmatch(plain(text).strip())
    return match if match and match[2] else None


def _is_row(text: str) -> bool:
    """Whether this is plainly a square and its text, unlike "1,000", "3:45" or "12 - 5"."""
    match = _numbered(text)
    return bool(match and (match[2] == "\t" or re.match(r"\s*+[^\d\s_?.]", match[3])))


def _is_table(lines: list[Line]) -> bool:
    """Whether lines under no header are squares and texts. If in doubt, they are refused."""
    others = [line for line in lines if not _numbered(line.text)]
    rows = sum(_is_row(line.text) for line in lines)
    mostly_rows = 2 * rows >= len(lines)
    sums = len(lines) > 1 and all(_NUMBERED_SUM.match(plain(line.text)) for line in lines)
    if not others and (mostly_rows or (sums and ";" in lines[0].text)):
        return True
    if sums or (rows and not others) or (rows > 1 and mostly_rows):
        odd = (others or lines)[0]
        raise LineError(
            odd.number,
            Message("table_or_list", value=shown(odd.text)),
        )
    return False


def _read_numbered(lines: list[Line], found: LabelDraft) -> None:
    for number, text in lines:
        with at(number):
            text = text.strip()
            if not (match := _NUMBERED.fullmatch(plain(text))):
                raise InputError(Message("not_a_label_line", value=shown(text)))
            rest = text[match.start(3) :]
            cells = split_cells(rest, match[2]) if match[2] and match[2] in SEPARATORS else []
            if len(cells) > 1 and match[2] == "\t":
                raise InputError(Message("not_two_cells"))
            found.add(match[1], cells[0] if len(cells) == 1 else unquoted(rest), number)


def _read_words(lines: list[Line], separator: str | None, found: LabelDraft) -> None:
    """Quotes and separators are taken off only where a spreadsheet must have added them."""
    texts = [line.text.strip() for line in lines]
    all_quoted = all(text.startswith('"') for text in texts)
    ending = "".join({text[-1] for text in texts})
    padded = ending in (",", ";") and (len(texts) > 1 or texts[0].endswith(2 * ending))
    for line, text in zip(lines, texts, strict=True):
        with at(line.number):
            if edge := separator or (ending if padded else "\t" if "\t" in text else None):
                text, *others = filter(None, split_cells(text, edge) or [" "])
                if others:
                    raise InputError(Message("several_cells"))
            elif all_quoted or re.search(r'[,;\n]|""', text):
                text = unquoted(text)
            found.add("", text.strip(), line.number)
