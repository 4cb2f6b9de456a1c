"""Rows under a header, which says which column holds which end of a jump."""

import re
from typing import NamedTuple

from snl.files.boards._draft import Draft
from snl.files.boards._pairs import heading_on, is_pairs
from snl.files.boards._remarks import BoardText, could_be_rules, data_lines, settings_in
from snl.files.boards._vocabulary import COLUMNS, ENDS, KINDS, TURN_ORDER, Order, only_kind
from snl.files.parsing import TITLE_LINES, Line, LineError, at, is_number, split_cells, words_in
from snl.inputs import InputError
from snl.text import Message, shown

_KNOWN = {*ENDS, *KINDS, *COLUMNS, "a", "at", "go", "goes", "land", "leads", "of", "on", "the"}


class Header(NamedTuple):
    """A role is one of `ENDS` or of `COLUMNS`, or `other`. Each jump has two columns."""

    names: list[str]
    roles: list[str]
    jumps: list[tuple[int, int, Order]]


def read_table(text: BoardText) -> Draft | None:
    tops = ((line, mark) for line in text.lines[:TITLE_LINES] for mark in text.separators + " ")
    top, separator = next((top for top in tops if _header_on(*top)), (None, ""))
    if not top:
        return None

    def is_data(line: Line) -> object:
        if not (numbers := sum(map(is_number, split_cells(line.text, separator)))):
            return _header_on(line, separator) or heading_on(line)
        is_row = numbers > 1 or (line > top and not settings_in(line.text))
        is_remark = line.text.lstrip().startswith(("#", "//"))
        could_be_row = is_remark and numbers > 1 and line > top
        if could_be_row and not is_pairs(Line(0, line.text.strip("#/ "))):
            raise InputError(Message("comment_or_row", value=shown(line.text)))
        return is_row and not is_remark

    lines, draft = data_lines(text, is_data, headed=True)
    header = kind = None
    for line in lines:
        with at(line.number):
            if above := _header_on(line, separator):
                header, is_plain = above, {*words_in(line.text)} <= _KNOWN and "(" not in line.text
                draft.passed.add("headings", *[line] * (not is_plain))
            elif named := heading_on(line):
                kind = named
            elif not header:
                raise InputError(Message("row_above_header"))
            else:
                add_row(header, split_cells(line.text, separator), kind, line.number, draft)
    return draft


def _header_on(line: Line, separator: str) -> Header | None:
    """It may be a comment, or have spaces between its headings, if all its words are known."""
    text, is_known = line.text.lstrip("/ ").removeprefix("# "), {*words_in(line.text)} <= _KNOWN
    if not is_known and (separator == " " or text != line.text.lstrip()):
        return None
    if is_pairs(line):  # As the heading "Snakes (tail, head)" is.
        return None
    cells = split_cells(text, separator)
    if "move" in map(_role, cells) and cells[1:] and is_known and not header_of(cells):
        raise LineError(line.number, Message("columns_without_ends"))
    return header_of(cells)


def header_of(names: list[str]) -> Header | None:
    if len(names) > 50 or any(map(is_number, names)):
        return None
    roles = [_role(name or "#" * (column == 0)) for column, name in enumerate(names)]
    ends = [column for column, role in enumerate(roles) if role in ENDS.values()]
    if len(ends) == 1 and "square" in roles:  # As in "Square,Goes to".
        roles[column := roles.index("square")] = "end" if "start" in roles else "start"
        ends.append(column)
    ends.sort(key=lambda column: only_kind(names[column]) == "snake")
    pairs = zip(ends[::2], ends[1::2], strict=False)
    jumps = [
        (a, b, Order(roles[a], roles[b], only_kind(f"{names[a]} {names[b]}"))) for a, b in pairs
    ]
    if "label" not in roles and roles.count("other") == len(jumps) == 1:
        roles[roles.index("other")] = "text"  # Labels, unless they turn out to be numbers.
    return Header(names, roles, jumps) if ends and len(ends) % 2 == 0 else None


def _role(heading: str) -> str:
    words, columns = words_in(heading), COLUMNS.found_in(heading)
    if role := next((role for role in ("label", "note", "kind") if role in columns), None):
        return role
    if not words or not {*words} <= _KNOWN or re.search(r"\d", heading.split("(")[0]):
        return "note" if heading == "#" else "other" if heading else "blank"
    roles = [*ENDS.found_in(heading)[-1:], *columns, *["kind"] * bool(KINDS.found_in(heading))]
    return roles[0] if roles else "other"


def add_row(header: Header, cells: list[str], kind: str | None, line: int, draft: Draft) -> None:
    """Add a row's jumps and labels. `kind` is that of the heading above, if any."""
    names, roles = ([*part, *[""] * len(cells)] for part in (header.names, header.roles))
    rest, jumps = {c: cell for c, cell in enumerate(cells) if cell.strip("-–")}, {}
    for column, cell in [*rest.items()]:
        is_kind = roles[column] == "kind" or (cell.lower() in KINDS and roles[column] != "label")
        if is_kind and not (kind := only_kind(rest.pop(column))):
            raise InputError(Message("not_a_kind", value=shown(cell)))
    for a, b, order in header.jumps:
        if any(ends := (rest.pop(a, ""), rest.pop(b, ""))):
            start, end, own = order.jump(*ends, kind if len(header.jumps) == 1 else None)
            if not (start and end):
                raise InputError(Message("no_end" if start else "no_start", square=start or end))
            jumps[min(a, b)] = draft.add_jump(start, end, own, line)
    for column, cell in rest.items():
        role, name = roles[column], shown(names[column] or column + 1)
        jump = jumps.get(max((c for c in jumps if c < column), default=min(jumps, default=-1)))
        is_numeric = not re.search(r"[^\W\d]", cell) and re.search(r"\d", cell)
        is_length = role == "move" and jump and cell.lstrip("+-") == str(abs(jump[1] - jump[0]))
        if role == "note" or is_length or (not role and cell.startswith(("# ", "//"))):
            draft.passed.add("unused_columns", name)
        elif not jump or re.fullmatch(r"(?i)totals?:?", cell) or (is_numeric and role != "label"):
            raise InputError(Message("unused_cell", value=shown(cell), name=name))
        elif role in ("label", "text"):
            at_end = {*ENDS.found_in(names[column])} & {"end", ("low", "high")[jump[1] > jump[0]]}
            draft.put("labels", jump[bool(at_end)], cell, line)
        elif TURN_ORDER.search(cell):
            raise could_be_rules(Line(line, cell))
        elif not role and {"label", "text"} & {*roles}:
            raise InputError(Message("extra_cells"))
        else:
            draft.doubts.add("unused_columns", name)
