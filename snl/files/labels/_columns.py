"""A table's columns, and the role of each: by its heading, as its cells bear that out."""

import re
from collections.abc import Iterable
from string import ascii_lowercase

from snl.files.labels._headings import role_of, trimmed
from snl.files.labels._pictures import PICTURE_NAME
from snl.files.parsing import check_count, is_number, plain
from snl.inputs import InputError, limits
from snl.text import Message, shown

Rows = list[tuple[int, list[str]]]  # Each with its line.

WORDY = ("text", "language", "other")


class Table:
    """`roles` has the columns that are in use and not yet taken."""

    def __init__(self, rows: Rows, headings: list[str]) -> None:
        width = max([len(headings), *(len(cells) for _, cells in rows)])
        check_count(width, Message("columns"), limits.COLUMNS)
        check_count(width * len(rows) // 10, Message("cells"))  # Nine in ten may be blank.
        self.lines, self.names = [n for n, _ in rows], headings + [""] * (width - len(headings))
        self.columns = [[row[c] if row[c:] else "" for _, row in rows] for c in range(width)]
        self.roles = {c: role_of(x) for c, x in enumerate(self.names) if x or any(self.columns[c])}
        for judge in (self._role_by_pictures, self._role_by_numbers):
            self.roles = {column: judge(column, role) for column, role in self.roles.items()}

    def name(self, column: int) -> str:
        heading = trimmed(self.names[column])
        return shown(heading) if heading else Message("column_number", number=column + 1)

    def cells(self, column: int | None) -> list[str]:
        return [""] * len(self.lines) if column is None else self.columns[column]

    def is_numeric(self, column: int) -> bool:
        return {*map(is_number, filter(None, self.columns[column]))} == {True}

    def take(self, *roles: str) -> int | None:
        """The first column that is left with the first of these roles that any has."""
        column = next((c for role in roles for c in self.roles if self.roles[c] == role), None)
        return self._taken(column)

    def take_all(self, columns: Iterable[int]) -> list[int]:
        for column in (taken := [*columns]):
            self._taken(column)
        return taken

    def take_named(self, typed: str) -> int | None:
        """The column that a user gives by its heading, its number or its letter."""
        if (given := typed.lower()) in ("", "none"):
            return None
        names, numbers = [*map(str.lower, self.names)], range(1, len(self.names) + 1)
        for labels in (names, map(trimmed, names), map(str, numbers), ascii_lowercase):
            if given in (known := [*labels][: len(names)]):
                return self._taken(known.index(given))
        headings = [shown(trimmed(name) or n) for n, name in enumerate(self.names[:9] or [""], 1)]
        raise InputError(Message("no_such_column", value=shown(typed), columns=headings))

    def _taken(self, column: int | None) -> int | None:
        self.roles = {other: role for other, role in self.roles.items() if other != column}
        return column

    def _role_by_pictures(self, column: int, role: str) -> str:
        cells = [*filter(None, self.columns[column])]
        if role == "picture" and not any(re.search(r"[^\W\d]|\d$", cell) for cell in cells):
            return "note"  # Emoji, or nothing.
        names_files = role == "other" and cells and all(map(PICTURE_NAME.search, cells))
        return "picture" if names_files else role

    def _role_by_numbers(self, column: int, role: str) -> str:
        """1, 2, 3 only numbers a list. Other numbers are squares, unless nothing else is a text."""
        roles, cells = {*self.roles.values()}, self.columns[column]
        counts = all(plain(cell).rstrip(".)") == str(n) for n, cell in enumerate(cells, 1))
        worded = any(r in WORDY and not self.is_numeric(c) for c, r in self.roles.items())
        if "index" in roles and len(roles) > 1 and not (worded or {"text", "picture"} & roles):
            return {"index": "text", "square": "answer"}.get(role, role)  # As in "Number,Square".
        if role == "square":
            return role if any(map(is_number, cells)) or len(self.roles) == 2 else "other"
        leads = column == min(self.roles) and (len(self.roles) > 2 or "picture" in roles)
        if leads and not self.names[column] and self.is_numeric(column):
            return "note" if counts or any(self.names) else "index"
        numbers_rows = counts or {"answer", "key"} & roles or not any(map(is_number, cells))
        return "note" if role == "index" and numbers_rows else role
