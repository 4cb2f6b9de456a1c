"""Labels in text: tables, lists of words, and pairs of texts for ladders and snakes.

A teacher's list holds sums, bare numbers and commas, so a line is a word, exactly as written,
unless a header, a heading, a choice or the whole file shows it to be something else.
"""

import re
from itertools import pairwise

from snl.files.labels._cards import read_cards
from snl.files.labels._draft import ARROW, SECTIONS, LabelDraft, two_texts
from snl.files.labels._headings import find_header, role_of
from snl.files.labels._table import has_cells, read_rows, rows_of
from snl.files.parsing import SEPARATORS, Line, LineError, at, plain, split_cells, unquoted
from snl.inputs import InputError
from snl.text import Message, shown

_KIND = re.compile(rf'(?is)"?(ladder|snake)s?"? *+([:：{SEPARATORS}])(.+)')
_NUMBERED = re.compile(
    r'(?is)"?(?:square )?(\d{1,5}(?:\.0)?)"? *+'
    rf"([{SEPARATORS}:]|(?:[-=]>|[->])(?= *+[^\W\d]{{2}})|(?<= ))(.*)"
)
_NUMBERED_SUM = re.compile(r"\d{1,5}(?:;|,(?!\d{3})) ?\d++ ?[-+x*/=÷]")
_BLANK_ROW = re.compile(rf'(?:[{SEPARATORS}\s]|"")*+')


def read_label_lines(found: LabelDraft) -> None:
    if read_cards(found):
        return
    separators = found.document.separator or SEPARATORS
    lines, separator, headings = _below_header(_filled(found.document.lines), separators, found)
    found.pass_over("comments", *(number for number, text in lines if text.startswith("# ")))
    sections = _take_pairs([x for x in lines if not x.text.startswith("# ")], separators, found)
    if separator:
        rows = sorted(sections[None] + sections["square"])
        read_rows(rows_of(rows, separator, headings), headings, found)
    else:
        _read_numbered(sections["square"], found)
        _read_loose(sections[None], separators, found)
    _read_words(sections["word"], found)


def _filled(lines: list[Line]) -> list[Line]:
    """The lines without empty rows. In a plain list, a lone comma is a word."""
    unused = {mark for mark in SEPARATORS if 2 * sum(mark in x.text for x in lines) <= len(lines)}
    return [x for x in lines if not _BLANK_ROW.fullmatch(x.text) or x.text in unused]


def _below_header(
    lines: list[Line], separators: str, found: LabelDraft
) -> tuple[list[Line], str | None, list[str]]:
    """The lines below any title and header, and a table's separator and headings."""
    choices, following = found.choices, [line.text for line in lines[1:]] + [""]
    headed = (n for n, x in enumerate(lines) if _section_headed(x.text, following[n]))
    top = lines[: next(headed, None)]
    given = (str(name).strip().casefold() for name in (choices.text_column, choices.answer_column))
    names = {name for name in given if len(name) > 1 and name != "none"}
    starts = [n for n, x in enumerate(top) if not x.text.startswith("# ")]
    if choices.header is False or not top:
        return lines, None, []
    if header := find_header(top, separators, names):
        place, separator = header
    elif starts:
        place = starts[bool(_has_title([top[n] for n in starts], separators))]
        text = top[place].text.strip()
        separator = next((mark for mark in separators if _cells(text, mark)[1:]), "")
        if _KIND.fullmatch(following[place]) and re.match(r'(?i)"?(type|kind)"? *[,;|\t]', text):
            separator = ""
        elif not (choices.header or (not separator and _heads_list(text, names))):
            return lines, None, []
    else:
        return lines, None, []
    headings = split_cells(top[place].text.removeprefix("# "), separator or "\t")
    for line, below in pairwise(top[: place + 1]):
        if line.text.startswith("# "):
            found.pass_over("comments", line.number)
            continue
        adjoins = below.number == line.number + 1 and "square" not in map(role_of, headings)
        is_row = adjoins and len(_cells(line.text, separator or "\t")) > 1 and not choices.header
        if is_row or _is_numbered_row(line.text) or _KIND.fullmatch(line.text):
            raise LineError(top[place].number, Message("header_below_rows"))
        found.pass_over("titles", line.number)
    found.pass_over(
        "header",
        Message("remark", line=top[place].number, value=shown(", ".join(filter(None, headings)))),
    )
    if not separator:
        found.columns = headings[:1]
    return lines[place + 1 :], separator or None, headings


def _heads_list(text: str, names: set[str]) -> bool:
    """Whether a lone first line is a header. "question" in lower case is a word to spell."""
    text = unquoted(text.strip(SEPARATORS + " "))
    sure = re.fullmatch(r"(?i)(word|label|text)s?", text) or text.casefold() in names
    return bool(sure or (role_of(text) == "text" and not text.islower()))


def _cells(text: str, separator: str) -> list[str]:
    return [cell for cell in split_cells(text, separator) if cell]


def _has_title(lines: list[Line], separators: str) -> bool:
    """Whether the first line is one cell that stands apart from the rest, which are a table."""
    if len(lines) < 3 or lines[1].number == lines[0].number + 1 == lines[2].number - 2:
        return False
    apart = lines[1].number > lines[0].number + 1 and lines[2].number == lines[1].number + 1
    second = _heads_list(lines[1].text, set())
    return apart and (
        second
        or any(
            _cells(lines[1].text, mark)[1:] and not _cells(lines[0].text, mark)[1:]
            for mark in separators
        )
    )


def _section_headed(text: str, following: str) -> str | None:
    """Without a colon "Snakes" may be a word, so it then needs a pair of texts below it."""
    name = plain(text).strip(SEPARATORS + ' "').lower()
    if re.fullmatch(r"square +(text|label|word)", name):
        return "square"
    section = SECTIONS.get(name.rstrip(": "))
    paired = section in ("ladder", "snake") and (
        ARROW.search(following) or re.search(r"\t|[,;][^\s\d,;]", following)
    )
    return section if name.endswith(":") or paired else None


def _take_pairs(
    lines: list[Line], separators: str, found: LabelDraft
) -> dict[str | None, list[Line]]:
    """Add the pairs, and return the other lines by their section. "snake,Schlange" is no pair."""
    marked = {x.number: kind for x in lines if (kind := _KIND.fullmatch(x.text.strip()))}
    marks = {kind[2] for kind in marked.values()} & {*separators}
    others = [x.text for x in lines if x.number not in marked and not _numbered(x.text)]
    widths = [max((len(_cells(text, mark)) for mark in marks), default=0) for text in others]
    has_rows, has_wide_rows = max(widths, default=0) > 1, sum(w > 2 for w in widths) > len(marked)
    sections: dict[str | None, list[Line]] = {None: [], "word": [], "square": []}
    section = None
    for line, following in pairwise([*lines, Line(0, "")]):
        with at(line.number):
            text, kind = line.text.strip(), section != "word" and marked.get(line.number)
            texts = two_texts(kind[3], kind[2] + separators) if kind else []
            if kind and kind[2] in marks and not ARROW.search(text):
                in_list = len(marked) == 1 and re.fullmatch(r"\w+, [^>→]*+", text)
                kind = not (in_list or has_wide_rows or (has_rows and len(texts) == 1)) and kind
            if heading := _section_headed(text, following.text):
                section = heading
            elif kind:
                found.add_pair(kind[1].lower(), texts)
            elif section in found.pairs:
                found.add_pair(section, two_texts(text, separators))
            else:
                sections[section].append(line)
    return sections


def _read_loose(lines: list[Line], separators: str, found: LabelDraft) -> None:
    """Lines under no header are a table, numbered squares or a list."""
    separator, plainly = "", False
    for mark in separators:
        split = [x.text for x in lines if mark in x.text and _cells(x.text, mark)[1:]]
        cut = sum(has_cells(text, mark) for text in split)
        most = 2 * len(split) > len(lines) or (split and mark in ("\t", found.document.separator))
        spaced = sum(f"{mark} " in text and not has_cells(text, mark) for text in split)
        plainly = bool(most and cut >= max(spaced, 1)) or bool(split and found.document.separator)
        if plainly or (not separator and (most or cut)):
            separator = mark
        if plainly:
            break
    chosen = found.choices.text_column is not None or found.choices.answer_column is not None
    wide = plainly and 2 * sum(
        len(_cells(x.text, separator)) > 2 and has_cells(x.text.partition(separator)[2], separator)
        for x in lines
    ) > len(lines)
    if wide and len(lines) == 1 and separator == ",":
        plainly = wide = False
    if lines and not (chosen or wide) and _are_numbered(lines):
        _read_numbered(lines, found)
    elif lines and (plainly or (chosen and (separator or not found.columns))):
        if _has_title(lines, separator):
            found.pass_over("titles", lines.pop(0).number)
        read_rows(rows_of(lines, separator or "\t", []), [], found)
        return
    else:
        _read_words(lines, found)
        if separator:
            count = sum(len(_cells(line.text, separator)) for line in lines)
            found.document.warnings.append(Message("whole_lines", mark=separator, count=count))
        if pairs := [x for x in lines if re.match(r"\w{1,20} ?:", x.text) and ARROW.search(x.text)]:
            found.document.warnings.append(Message("like_pairs", value=shown(pairs[0].text)))
    if separator:
        found.columns = split_cells(next(x.text for x in lines if separator in x.text), separator)


def _numbered(text: str) -> re.Match[str] | None:
    """The number, the separator and the rest of a line that might be a square and its text."""
    match = _NUMBERED.fullmatch(plain(text).strip())
    return match if match and match[2] else None


def _is_numbered_row(text: str) -> bool:
    """Whether this is plainly a square and its text, unlike "1,000", "3:45" or "12 - 5"."""
    match = _numbered(text)
    return bool(match and (match[2] == "\t" or re.match(r"\s*+[^\d\s_?.]", match[3])))


def _are_numbered(lines: list[Line]) -> bool:
    """Whether lines under no header are squares and texts. If in doubt, they are refused."""
    others = [line for line in lines if not _numbered(line.text)]
    rows = sum(_is_numbered_row(line.text) for line in lines)
    mostly_rows = 2 * rows >= len(lines)
    sums = len(lines) > 1 and all(_NUMBERED_SUM.match(plain(line.text)) for line in lines)
    if not others and (mostly_rows or (sums and ";" in lines[0].text)):
        return True
    if sums or (rows and not others) or (rows > 1 and mostly_rows):
        odd = (others or lines)[0]
        raise LineError(odd.number, Message("table_or_list", value=shown(odd.text)))
    return False


def _read_numbered(lines: list[Line], found: LabelDraft) -> None:
    for number, text in lines:
        with at(number):
            if not (match := _NUMBERED.fullmatch(plain(text := text.strip()))):
                raise InputError(Message("not_a_label_line", value=shown(text)))
            rest = text[match.start(3) :]
            cells = split_cells(rest, match[2]) if match[2] and match[2] in SEPARATORS else []
            if len(cells) > 1 and match[2] == "\t":
                raise InputError(Message("not_two_cells"))
            found.add(match[1], cells[0] if len(cells) == 1 else unquoted(rest), number)


def _read_words(lines: list[Line], found: LabelDraft) -> None:
    """Quotes and separators are taken off only where a spreadsheet must have added them."""
    texts = [line.text.strip() for line in lines]
    all_quoted = all(text.startswith('"') for text in texts)
    ending = "".join({text[-1] for text in texts})
    padded = ending in (",", ";") and (len(texts) > 1 or texts[0].endswith(2 * ending))
    padded = padded and not any(_cells(text, ending)[1:] for text in texts)
    for line, text in zip(lines, texts, strict=True):
        with at(line.number):
            if edge := found.document.separator or (ending if padded else "\t" * ("\t" in text)):
                text, *others = _cells(text, edge) or [""]
                if others:
                    raise InputError(Message("several_cells"))
            elif all_quoted or re.search(r'[,;\n]|""', text):
                text = unquoted(text)
            found.add("", text, line.number)
