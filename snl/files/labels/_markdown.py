"""A list as Markdown or a word processor has it: with headings, bullets or numbers."""

import re
from itertools import pairwise

from snl.files.labels._draft import LabelDraft, LabelFile
from snl.files.parsing import Line, LineError, join_cells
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
    texts = [line for line in file.texts if not _RULE.fullmatch(line.text)]
    items = {line: match for line in texts if (match := _ITEM.fullmatch(line.text))}
    numbers = [int(match[1]) for match in items.values() if match[1]]
    headings = {line for line in texts if HEADING.match(line.text)}
    if 2 * len(bold := {x for x in texts if BOLD.fullmatch(x.text.removesuffix(":"))}) <= len(
        texts
    ):
        headings |= bold
    in_order = 2 * sum(b in (a + 1, 1) for a, b in pairwise(numbers)) >= len(numbers) - 1
    listed = in_order and 2 * len(items) >= max(len(texts) - len(headings), 3 - bool(headings))
    if not (listed or headings or any(BOLD.search(text) for _, text in texts)):
        return None
    indents = {number: len(text) - len(text.lstrip(" ")) for number, text in file.lines}
    lines, titles, style = list[Line](), list[Line](), None
    for line in texts:
        item, is_title = items.get(line), line.text.endswith(":") or not (lines or "?" in line.text)
        if line in headings or (listed and not item and is_title):
            titles, style = [*titles, Line(line.number, unmarked(line.text).strip("# :"))], None
            continue
        # A line under an item, or a few words under a question, may be a choice or an answer.
        asked = not style and titles and titles[-1].text.endswith("?") and line.text.count(" ") < 4
        own = (indents[line.number], bool(item and item[1]))
        if (
            asked
            or re.search(r"(?i)!\[|\[x\]", line.text)
            or (listed and not (item and own == (style or own)))
        ):
            raise LineError(line.number, Message("expected_item", value=shown(line.text)))
        text, style = unmarked(item[2] if item else line.text).removesuffix("\\"), own
        lines.append(
            Line(line.number, join_cells(text.split("\t")) if file.document.separator else text)
        )
    found = file.read_rest(lines)
    found.passed.add("headings", *titles)
    found.passed.add("numbering", *numbers)
    return found


def unmarked(text: str) -> str:
    """Without the marks of bold, italics, code and links."""
    return _INLINE.sub(lambda match: match[match.lastindex or 0], BOLD.sub(r"\2", text))
