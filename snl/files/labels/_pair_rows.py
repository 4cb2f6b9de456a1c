"""A table of pairs: a column says ladder or snake beside two texts, or each end has a column."""

from collections.abc import Sequence
from itertools import chain

from snl.files.boards import order_in
from snl.files.labels._columns import WORDY, Table
from snl.files.labels._companions import (
    by_end,
    extends,
    names_a_language,
    take_extensions,
    take_pictures,
    with_second_line,
)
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
        ends = [c for c in ends if not any(extends(headings[c], headings[other]) for other in ends)]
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
        columns = table.take_all(chain(*sides.values()))
        halves, more = _halves(table, columns, take_pictures(table), take_extensions(table))
        for number, kind in enumerate(sides):
            for line, *ends in zip(table.lines, *halves[2 * number : 2 * number + 2], strict=True):
                if any(chain(*ends)):
                    found.add_pair(line, kind, *zip(*ends, strict=True))
        said = Message("sided_columns", names=[*map(table.name, columns)])
        return Message("sentences", parts=[said, *more])
    translations = [c for c, name in enumerate(table.names) if "translat" in name.lower()]
    if {"answer", "key"} & {role for c, role in roles.items() if c not in translations}:
        return None
    if translations and "kind" not in roles.values():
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
    pictures, lines = take_pictures(table), take_extensions(table)
    start = table.take(*WORDY) if start is None else start
    end = table.take("effect", *WORDY) if end is None else end
    lines += table.take_all(
        c for c in table.roles if roles[c] == "answer" or names_a_language(table.names[c])
    )
    halves, more = _halves(table, [start, end], pictures, sorted(lines))
    ends = [c for c in (start, end) if c is not None]
    order = order_in(" ".join(table.names[c] for c in ends))
    for line, kind, noun, a, b in zip(
        table.lines, kinds, table.cells(column), *halves, strict=True
    ):
        if not kind:
            raise LineError(line, Message("not_a_kind_of_pair", value=shown(noun)))
        found.add_pair(
            line, kind, *zip(*(order.jump(a, b, kind)[:2] if order else (a, b)), strict=True)
        )
    said = Message("pair_columns", name=table.name(column), names=[*map(table.name, ends)])
    return Message("sentences", parts=[said, *more])


def _halves(
    table: Table, ends: Sequence[int | None], pictures: list[int], lines: list[int]
) -> tuple[list[list[tuple[str, str]]], list[Message]]:
    """For each of the columns `ends`, each row's text and picture; and what goes with which."""
    halves, said = [], []
    for end, picture, line in zip(
        ends, by_end(table, pictures, ends), by_end(table, lines, ends), strict=True
    ):
        texts = map(with_second_line, table.cells(end), table.cells(line))
        halves.append([*zip(texts, table.cells(picture), strict=True)])
        said += [
            Message(kind, name=table.name(column), other=table.name(end))
            for kind, column in (("second_line_of", line), ("pictures_of", picture))
            if column is not None and end is not None
        ]
    return halves, said
