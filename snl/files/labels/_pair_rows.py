"""A table of pairs: a column says ladder or snake beside two texts, or each end has a column."""

from itertools import chain

from snl.files.boards import order_in
from snl.files.labels._columns import WORDY, Table
from snl.files.labels._draft import LabelDraft
from snl.files.labels._nouns import kind_of
from snl.files.parsing import LineError, words_in
from snl.inputs import InputError
from snl.text import Message, shown


def side_by_side(headings: list[str], language: str) -> dict[str, tuple[int, int]]:
    """By kind, the columns of its start and its end, as "Snake head" and "Snake tail" are."""
    kinds, sides = [{kind_of(word, language) for word in words_in(x)} for x in headings], {}
    for kind in ("ladder", "snake"):
        ends = [column for column, named in enumerate(kinds) if {kind, None} == named]
        if len(ends) == 2:
            order = order_in(" ".join(headings[column] for column in ends))
            sides[kind] = order.jump(ends[0], ends[1], kind)[:2] if order else (ends[0], ends[1])
    return sides if len(sides) == 2 or order_in(" ".join(headings)) else {}


def read_pair_rows(
    table: Table, start: int | None, end: int | None, found: LabelDraft
) -> Message | None:
    """`start` and `end` are the user's columns, if any."""
    language, roles = found.file.options.language, table.roles
    if start is None and end is None and (sides := side_by_side(table.names, language)):
        for kind, (a, b) in sides.items():
            for line, *texts in zip(table.lines, table.cells(a), table.cells(b), strict=True):
                if any(texts):
                    found.add_pair(line, kind, texts)
            del roles[a], roles[b]
        return Message("sided_columns", names=[table.name(c) for c in chain(*sides.values())])
    if {"answer", "key"} & {*roles.values()}:
        return None
    for column in (c for c, role in roles.items() if role not in ("text", "language")):
        kinds = [kind_of(cell, language) for cell in table.cells(column)]
        wide = [kind for kind, last in zip(kinds, table.columns[-1], strict=True) if last] or kinds
        is_headed, has_room = roles[column] == "kind", sum(map(any, table.columns)) > 2
        mostly = is_headed or 2 * wide.count(None) < len(wide)
        if any(kinds) and (mostly if has_room else is_headed and all(kinds)):
            break
    else:
        return None
    del roles[column]
    if squares := [c for c in roles if roles[c] in ("square", "other") and table.is_numeric(c)]:
        raise InputError(Message("squares_for_pairs", name=table.name(squares[0])))
    start = table.take(*WORDY) if start is None else start
    end = table.take("effect", *WORDY) if end is None else end
    ends = [c for c in (start, end) if c is not None]
    order = order_in(" ".join(table.names[c] for c in ends))
    rows = zip(table.lines, kinds, *map(table.cells, (column, start, end)), strict=True)
    for line, kind, noun, a, b in rows:
        if not kind:
            raise LineError(line, Message("not_a_kind_of_pair", value=shown(noun)))
        found.add_pair(line, kind, order.jump(a, b, kind)[:2] if order else (a, b))
    return Message("pair_columns", name=table.name(column), names=[*map(table.name, ends)])
