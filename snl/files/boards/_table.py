"""Rows under a header, which says which column holds which end of a jump."""

import re
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from snl.files.boards._draft import Draft
from snl.files.boards._phrases import NUMBER, Pair, is_phrase, no_end, pairs_in, without_comment
from snl.files.boards._vocabulary import COLUMNS, ENDS, FILLERS, KINDS, Order, only_kind
from snl.files.parsing import could_be_header, number_in, words_in
from snl.inputs import InputError
from snl.text import Message, shown

_END_ROLES = frozenset(ENDS.values())
_RANGE = re.compile(r"\([01] ?(?:[-–]|\.\.|to) ?\d++\)")  # As in "Start (1-100)".
_TOTAL = re.compile(r"(?i)(?:sub|grand )?totals?:?")
_NOTHING = ("", "-", "–", "—", "n/a", "na", "none", "null")


class _Group(NamedTuple):
    """The columns of one jump: two with a number each, or one with a pair such as 4-14."""

    columns: tuple[int, ...]
    order: Order
    kind: str | None


@dataclass(frozen=True)
class JumpTable:
    header: list[str]
    roles: list[str]
    groups: list[_Group]

    @classmethod
    def under(cls, header: list[str], *, strict: bool = True) -> Self | None:
        """The table that these cells are the header of, if they are one.

        With `strict`, a header that names only one end of a jump is an error.
        """
        if not could_be_header(header):
            return None
        roles = [_role(cell or "#" * (column == 0)) for column, cell in enumerate(header)]
        if sum(role in _END_ROLES for role in roles) % 2 and "square" in roles:
            roles[roles.index("square")] = "end" if "start" in roles else "start"
        ends = [column for column, role in enumerate(roles) if role in _END_ROLES]
        if ends and len(ends) % 2 == 0:
            groups = _groups_of_ends(header, roles, ends)
        elif roles.count("pair") > 1 and set(roles) <= {"pair", "blank", "index"}:
            groups = _groups_of_kinds(header, roles)
        elif strict and ("move" in roles or any(is_phrase(header[column]) for column in ends)):
            raise InputError(Message("columns_without_ends"))
        else:
            return None
        if len(groups) == roles.count("pair") == 1:  # As in "Ladder,From,To" above "1,4,14".
            column = roles.index("pair")
            roles[column], groups = "index", [groups[0]._replace(kind=only_kind(header[column]))]
        if "label" not in roles and roles.count("other") == 1 and len(groups) == 1:
            roles[roles.index("other")] = "text"  # Labels, unless they turn out to be numbers.
        return cls(header, roles, groups)

    def below(self, upper: "JumpTable") -> Self:
        """This header as the second row of one whose first row says "Ladders" and "Snakes"."""
        groups = []
        for group in self.groups:
            kinds = [above.kind for above in upper.groups if above.columns[0] <= group.columns[0]]
            groups.append(group._replace(kind=(kinds and kinds[-1]) or group.kind))
        return replace(self, groups=groups)

    def holds(self, cells: list[str]) -> bool:
        """Whether these cells have numbers where a jump's two ends belong."""
        return any(
            sum(c < len(cells) and number_in(cells[c]) is not None for c in group.columns) == 2
            for group in self.groups
        )

    def read_row(self, cells: list[str], kind: str | None, line: int, draft: Draft) -> None:
        """Add the row's jumps and labels. `kind` is that of the heading above, if any."""
        if any(map(_TOTAL.fullmatch, cells)):
            raise InputError(Message("total_row"))
        used = {column for group in self.groups for column in group.columns}
        extras = {
            column: cell
            for column, cell in enumerate(cells)
            if cell and column not in used and self._role_of(column) not in ("index", "note")
        }
        for column, cell in extras.items():
            is_kind = self._role_of(column) == "kind" or self._names_kind(column, cell)
            if is_kind and not (kind := only_kind(cell)):
                raise InputError(Message("not_a_kind", value=shown(cell)))
        jumps: dict[int, Pair] = {}
        for group in self.groups:
            texts = [without_comment(cells[c]).strip() for c in group.columns if c < len(cells)]
            if any(texts := ["" if text.lower() in _NOTHING else text for text in texts]):
                jumps[group.columns[0]] = jump = _jump(texts, group.order, group.kind or kind)
                draft.add_jump(*jump, line)
        for column, cell in extras.items():
            nearest = max((c for c in jumps if c < column), default=min(jumps, default=-1))
            if not self._names_kind(column, cell):
                self._read_extra(column, cell, jumps.get(nearest), line, draft)

    def _read_extra(
        self, column: int, cell: str, jump: Pair | None, line: int, draft: Draft
    ) -> None:
        """Keep a label, check a length, and pass over nothing that could be a square."""
        role, numeric = self._role_of(column), is_phrase(cell) and NUMBER.search(cell)
        name = self.header[column] if column < len(self.header) else ""
        where = Message("column", name=shown(name)) if name else Message("unnamed_column")
        if jump and (role == "label" or (role == "text" and not numeric)):
            start, end, _ = jump
            named = ENDS.found_in(name)
            at_end = "end" in named or ("high" if end > start else "low") in named
            draft.add_label(end if at_end else start, cell, line)
        elif jump and role == "move" and abs(number_in(cell) or 0) == abs(jump[1] - jump[0]):
            return
        elif role == "label" or numeric or number_in(cell) is not None:
            raise InputError(Message("unused_cell", value=shown(cell), where=where))
        elif role == "blank" and {"label", "text"} & {*self.roles} and without_comment(cell):
            raise InputError(Message("extra_cells"))
        elif role != "kind" and without_comment(cell):
            draft.passed_over.append(where)

    def _role_of(self, column: int) -> str:
        return self.roles[column] if column < len(self.roles) else "blank"

    def _names_kind(self, column: int, cell: str) -> bool:
        return cell.lower() in KINDS and self._role_of(column) != "label"


def _role(heading: str) -> str:
    """What a column holds: one of `ENDS` or `COLUMNS`, or a `pair`, `blank` or `other`."""
    words = words_in(heading)
    if not words:
        return "index" if heading in ("#", "№") else "blank" if not heading else "other"
    if len(words) > 6 or NUMBER.search(_RANGE.sub("", heading)):
        return "other"
    ends, columns = ENDS.found_in(heading), COLUMNS.found_in(heading)
    for role in ("label", "note", "kind"):
        if role in columns:
            return role
    if words[0] in ("to", "from") and not (columns or is_phrase(heading)):
        return "other"  # As in the title "To Sam, from Gran".
    if ends:
        return ends[-1] if len({*ends} - {"low", "high"}) < 2 else "other"
    if kinds := {*KINDS.found_in(heading)}:
        if columns:
            return columns[0]
        return "kind" if len(kinds) == 2 else "pair" if is_phrase(heading) else "other"
    if words[0] in ("new", "next", "final", "stop") and columns == ["square"] * (len(words) - 1):
        return "end"
    if words[0] == "unnamed":
        return "index"
    return columns[0] if columns and {*words} <= {*COLUMNS, *FILLERS} else "other"


def _groups_of_ends(header: list[str], roles: list[str], ends: list[int]) -> list[_Group]:
    ends = sorted(ends, key=lambda column: only_kind(header[column]) == "snake")
    groups = []
    for a, b in zip(ends[::2], ends[1::2], strict=True):
        names = f"{header[a]} {header[b]}"
        implied = only_kind(names)
        if implied is None and "snake" in map(only_kind, header) and len(ends) == 4:
            implied = "ladder"
        kind = implied if KINDS.found_in(names) or len(ends) > 2 else None
        groups.append(_Group((a, b), Order(roles[a], roles[b], implied), kind))
    return groups


def _groups_of_kinds(header: list[str], roles: list[str]) -> list[_Group]:
    """Under "Ladders" and "Snakes", each of which may span the blank column to its right."""
    return [
        _Group((c, c + 1) if following == "blank" else (c,), Order(), only_kind(header[c]))
        for c, (role, following) in enumerate(zip(roles, [*roles[1:], "blank"], strict=True))
        if role == "pair"
    ]


def _jump(texts: list[str], order: Order, kind: str | None) -> Pair:
    """The jump in two cells of a number each, or in one cell with a pair."""
    filled = [text for text in texts if text]
    numbers = [number_in(text) for text in filled]
    match numbers:
        case [a, b] if a is not None and b is not None:
            return order.jump(a, b, kind)
        case [a] if a is not None:
            raise no_end(a, "start" if bool(texts[0]) == (order.first == "end") else "end")
        case [None] if is_phrase(filled[0]) and len(pairs := pairs_in(filled[0], order, kind)) == 1:
            return pairs[0]
    raise InputError(Message("not_a_square", value=shown(filled[numbers.index(None)])))
