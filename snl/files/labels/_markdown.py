"""A list as Markdown or a word processor has it: with headings, bullets or numbers."""

import re
from itertools import pairwise

from snl.files.labels._draft import LabelDraft, LabelFile
from snl.files.parsing import Line, LineError, join_cells, plain
from snl.text import Message, shown

HEADING = re.compile(r"#{2,6} |<!--.*-->$")
BOLD = re.compile(r"(?<![\w*])(\*\*|__)(?=[^\s_*])(.{1,500}?)(?<=[^\s_])\1(?![\w*])")

_RULE = re.compile(r"-{3,}|={3,}|\*{3,}")
_ITEM = re.compile(r"(?s)(?:[-*+•◦▪●>]\s++(?:\[ \] )?|(\d{1,4})(?:[.)]\s++|、))(.+)")
_INLINE = re.compile(
    r"(?<![\w*\\])\*(?=[^\s*])([^*]{1,500}+)(?<=[^\s\\])\*(?![\w*])|`([^`]++)`|\\([*_#.`\[\]-])"
    r"|(?<= )_([^\W_][^_]{2,500}+)(?<=\S)_(?!\w)|\[([^][]++)\]\([^()\s/.]*+[/.][^()\s]*+\)"
)


def read_markdown(file: LabelFile) -> LabelDraft | None:
    indents = {number: len(text) - len(text.lstrip(" ")) for number, text in file.lines}
    texts = _unwrapped([line for line in file.texts if not _RULE.fullmatch(line.text)], indents)
    items = {line: match for line in texts if (match := _ITEM.fullmatch(line.text))}
    numbers = [int(match[1]) for match in items.values() if match[1]]
    headings = {line for line in texts if HEADING.match(line.text)}
    bold = {line for line in texts if BOLD.fullmatch(line.text.removesuffix(":"))}
    headings |= bold if 2 * len(bold) <= len(texts) else set()
    in_order = 2 * sum(b in (a + 1, 1) for a, b in pairwise(numbers)) >= len(numbers) - 1
    listed = in_order and 2 * len(items) >= max(len(texts) - len(headings), 3 - bool(headings))
    if not (listed or headings or any(BOLD.search(text) for _, text in texts)):
        return None
    lines, titles, style = list[Line](), list[Line](), None
    for line in texts:
        item = items.get(line)
        is_title = line.text.endswith(":") or not (lines or "?" in plain(line.text))
        if line in headings or (listed and not item and is_title):
            titles, style = [*titles, Line(line.number, unmarked(line.text).strip("# :"))], None
            continue
        # A line under an item, or a few words under a question, may be a choice or an answer.
        under_question = not style and titles and plain(titles[-1].text).endswith("?")
        asked = under_question and line.text.count(" ") < 4
        own = (indents[line.number], bool(item and item[1]))
        is_marked = asked or re.search(r"(?i)!\[|\[x\]", line.text)
        if is_marked or (listed and not (item and own == (style or own))):
            raise LineError(line.number, Message("expected_item", value=shown(line.text)))
        text, style = unmarked(item[2] if item else line.text).removesuffix("\\"), own
        text = join_cells(text.split("\t")) if file.document.separator else text
        lines.append(Line(line.number, text))
    found = file.read_rest(lines)
    found.passed.add("headings", *titles)
    found.passed.add("numbering", *numbers)
    return found


def _unwrapped(lines: list[Line], indents: dict[int, int]) -> list[Line]:
    """An item's sentence may go on in the next line, which is indented."""
    joined = lines[:1]
    for number, text in lines[1:]:
        is_open = _ITEM.fullmatch(last := joined[-1].text) and last[-1] not in ".?!:"
        goes_on = is_open and indents[number] and text[:1].islower() and " " in text
        joined += [Line(joined.pop().number, f"{last} {text}") if goes_on else Line(number, text)]
    return joined


def unmarked(text: str) -> str:
    """Without the marks of bold, italics, code and links."""
    return _INLINE.sub(lambda match: match[match.lastindex or 0], BOLD.sub(r"\2", text))
