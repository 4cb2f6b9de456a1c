"""Rows under a header, which says which column holds which end of a jump."""

import re
from dataclasses import dataclass, replace
from typing import Self

from snl._errors import InputError, shown
from snl._reading._draft import Draft
from snl._reading._lines import number_in
from snl._reading._phrases import is_phrase, pairs_in, without_comment
from snl._reading._vocabulary import (
    COLUMNS,
    ENDS,
    FILLERS,
    KINDS,
    Order,
    meanings_in,
    only_kind,
    words_in,
)

_END_ROLES = frozenset(ENDS.values())
_NOTHING = ("", "-", "–", "—", "n/a", "na", "none", "null")


@dataclass(frozen=True)
class _Group:
    """The columns of one jump: two with a number each, or one with a pair such as 4-14."""

    columns: tuple[int, ...]
    order: Order
    kind: str | None


@dataclass(frozen=True)
class Table:
    header: list[str]
    roles: list[str]
    groups: list[_Group]

    @classmethod
    def under(cls, header: list[str], *, strict: bool = True) -> Self | None:
        """The table that these cells are the header of, if they are one.

        With `strict`, a header that names only one end of a jump is an error.
        """
        if sum(map(bool, header)) < 2 or any(number_in(cell) is not None for cell in header):
            return None
        roles = [_role(cell) for cell in header]
        if sum(role in _END_ROLES for role in roles) % 2 and "square" in roles:
            roles[roles.index("square")] = "end" if "start" in roles else "start"
        ends = [column for column, role in enumerate(roles) if role in _END_ROLES]
        if ends and len(ends) % 2 == 0:
            groups = _groups_of_ends(header, roles, ends)
        elif roles.count("pair") > 1 and set(roles) <= {"pair", "blank", "index"}:
            groups = _groups_of_kinds(header, roles)
        elif strict and ("move" in roles or any(is_phrase(header[column]) for column in ends)):
            raise InputError("name a column for each end of a jump, such as from and to")
        else:
            return None
        if "label" not in roles and roles.count("other") == 1 and len(groups) == 1:
            roles[roles.index("other")] = "label"
        return cls(header, roles, groups)

    def below(self, upper: "Table") -> Self:
        """This header as the second row of one whose first row says "Ladders" and "Snakes"."""

        def kind_above(group: _Group) -> str | None:
            kinds = [above.kind for above in upper.groups if above.columns[0] <= group.columns[0]]
            return kinds[-1] if kinds else None

        return replace(self, groups=[replace(g, kind=kind_above(g) or g.kind) for g in self.groups])

    def read_row(self, cells: list[str], kind: str | None, line: int, draft: Draft) -> None:
        """Add the row's jumps and labels. `kind` is that of the heading above, if any."""
        used = {column for group in self.groups for column in group.columns}
        stated, labels = None, []
        for column, cell in enumerate(cells):
            role = self.roles[column] if column < len(self.roles) else "blank"
            if column in used or not cell or role in ("index", "note") or cell.startswith("# "):
                continue
            if role != "label" or not meanings_in(self.header[column], COLUMNS):
                if cell.lower() in KINDS:
                    stated = KINDS[cell.lower()]
                    continue
                if role == "kind":
                    stated = only_kind(cell)
                if number_in(cell) is not None or (is_phrase(cell) and re.search(r"\d", cell)):
                    raise self._unused(column, cell)
            if role == "label":
                labels.append((column, cell))
            elif role == "blank" and "label" in self.roles:
                raise self._unused(column, cell)
        jumps = {}
        for group in self.groups:
            texts = [without_comment(cells[c]).strip() for c in group.columns if c < len(cells)]
            if texts := [text for text in texts if text.lower() not in _NOTHING]:
                jump = _jump(texts, group, group.kind or stated or kind)
                draft.add_jump(*jump, line)
                jumps[group.columns[0]] = jump
        for column, text in labels:
            if not jumps:
                raise InputError(f"the label {shown(text)} has no jump")
            start, end, _ = jumps[max((c for c in jumps if c < column), default=min(jumps))]
            at_end = {"end", "high" if end > start else "low"} & {
                *meanings_in(self.header[column], ENDS)
            }
            draft.add_label(end if at_end else start, text, line)

    def _unused(self, column: int, cell: str) -> InputError:
        name = self.header[column] if column < len(self.header) else ""
        where = f"the column {shown(name)}" if name else "a column without a heading"
        return InputError(f"{shown(cell)} in {where} would go unused; remove it, or head it 'note'")


def _role(heading: str) -> str:
    """What a column holds: one of `ENDS` or `COLUMNS`, or a `pair`, `blank` or `other`."""
    words = words_in(heading)
    if not words:
        return "index" if heading in ("#", "№") else "blank" if not heading else "other"
    if len(words) > 6 or re.search(r"\d\D+\d", re.sub(r"\([^()]*\)", "", heading)):
        return "other"
    ends, columns = meanings_in(heading, ENDS), meanings_in(heading, COLUMNS)
    for role in ("label", "note", "kind"):
        if role in columns:
            return role
    if ends:
        return ends[-1] if len({*ends} - {"low", "high"}) < 2 else "other"
    if kinds := {KINDS[word] for word in words if word in KINDS}:
        if columns:
            return columns[0]
        return "kind" if len(kinds) == 2 else "pair" if is_phrase(heading) else "other"
    if words[0] == "unnamed":
        return "index"
    return columns[0] if columns and {*words} <= {*COLUMNS, *FILLERS} else "other"


def _groups_of_ends(header: list[str], roles: list[str], ends: list[int]) -> list[_Group]:
    ends = sorted(ends, key=lambda column: only_kind(header[column]) == "snake")
    if len({only_kind(header[column]) for column in ends[:2]} - {None}) > 1 and len(ends) == 2:
        ends.sort()
    groups = []
    for a, b in zip(ends[::2], ends[1::2], strict=True):
        names = f"{header[a]} {header[b]}"
        implied = only_kind(names)
        if implied is None and "snake" in map(only_kind, header) and len(ends) == 4:
            implied = "ladder"
        kind = implied if meanings_in(names, KINDS) or len(ends) > 2 else None
        groups.append(_Group((a, b), Order(roles[a], roles[b], implied), kind))
    return groups


def _groups_of_kinds(header: list[str], roles: list[str]) -> list[_Group]:
    """Under "Ladders" and "Snakes", each of which may span the blank column to its right."""
    return [
        _Group((c, c + 1) if following == "blank" else (c,), Order(), only_kind(header[c]))
        for c, (role, following) in enumerate(zip(roles, [*roles[1:], "blank"], strict=True))
        if role == "pair"
    ]


def _jump(texts: list[str], group: _Group, kind: str | None) -> tuple[float, float, str | None]:
    numbers = [number_in(text) for text in texts]
    match numbers:
        case [int(a) | float(a), int(b) | float(b)]:
            return group.order.jump(a, b, kind)
        case [int(a) | float(a)]:
            raise InputError(f"{a} has no end: a jump needs two squares")
        case [None] if (
            is_phrase(texts[0]) and len(pairs := pairs_in(texts[0], group.order, kind)) == 1
        ):
            return pairs[0]
    raise InputError(f"expected a square's number, not {shown(texts[numbers.index(None)])}")
