"""Pairs under their counts: a lone number above each kind's, or two numbers above them all."""

import math
import re

from snl.files.boards._draft import Draft
from snl.files.boards._pairs import add_pairs, is_pairs
from snl.files.boards._remarks import BoardText, data_lines, without_comment
from snl.files.parsing import Line, LineError
from snl.text import Message

_COUNTS = re.compile(r'[\s,;"]*+(\d{1,5})(?:[\s,;"]++(\d{1,5}))?[\s,;"]*+')


def read_counted(text: BoardText) -> Draft | None:
    lines, draft = data_lines(text, lambda line: is_pairs(line) or _counts_on(line))
    lone = {line: counts[0] for line in lines if len(counts := _counts_on(line)) == 1}
    if not (lone or (lines and _counts_on(lines[0]))):
        return None
    draft.read_as = Message("as_counted", line=lines[0].number)
    add_pairs([line for line in lines if line not in (lone or lines[:1])], draft)
    jumps = [(line, end > start) for start, (end, line) in draft.parts["jumps"].items()]
    counts = [*lone.values()] or _counts_on(lines[0])
    if [*lone] in ([], lines[:2]):  # The ladders and the snakes, or the squares and the jumps.
        kinds = sorted(sum(up == kind for _, up in jumps) for kind in (True, False))
        is_size = counts[1:] == [len(jumps)] and all(max(j) <= counts[0] for j in draft.entries())
        if jumps and (sorted(counts) == kinds or (is_size and not lone and counts[0] > 15)):
            return draft
    sections, ends = list[set[bool]](), [*(line.number for line in lone), math.inf][1:]
    for ((number, _), count), end in zip(lone.items(), ends, strict=True):
        ups = [up for line, up in jumps if number < line < end]
        if count != len(ups) or (not sections and jumps and jumps[0][0] < number):
            raise LineError(number, Message("wrong_count", count=count, pairs=len(ups)))
        sections.append({*ups})
        if sections[2:] or (sections[1:] and sections[0] & sections[1]):
            raise LineError(number, Message("unknown_section"))
    return draft if lone else None


def _counts_on(line: Line) -> list[int]:
    match = _COUNTS.fullmatch(without_comment(line.text))
    return [int(count) for count in match.groups() if count] if match else []
