"""Squares and their texts under a header."""

from dataclasses import dataclass, replace
from typing import Self

from snl.files.labels._draft import LabelDraft
from snl.files.parsing import (
    COLUMNS,
    FILLERS,
    Line,
    could_be_header,
    meanings_in,
    number_in,
    split_cells,
    words_in,
)
from snl.inputs import InputError
from snl.text import Message, shown


@dataclass(frozen=True)
class Header:
    """A table's separator and headings, and the columns of its squares and its texts."""

    separator: str
    cells: list[str]
    square: int | None
    text: int

    @classmethod
    def of(cls, line: str, separators: str) -> Self | None:
        for separator in separators:
            cells = split_cells(line.removeprefix("# "), separator)
            if not could_be_header(cells):
                continue
            roles = [role_of(cell) for cell in cells]
            squares = [c for role in ("square", "index") for c, r in enumerate(roles) if r == role]
            texts = [c for role in ("label", "other") for c, r in enumerate(roles) if r == role]
            if squares and texts and ("label" in roles or "square" in roles) and "" not in roles:
                return cls(separator, cells, squares[0], texts[0])
        return None

    def over(self, rows: list[Line]) -> Self | None:
        """The header as these rows bear it out: "No." above 1, 2, 3... only numbers a list."""
        column = self.square or 0
        cells = (split_cells(row.text, self.separator)[column:] for row in rows)
        numbers = [number_in(rest[0]) if rest else None for rest in cells]
        if rows and not any(numbers) and {*map(role_of, self.cells)} != {"square", "label"}:
            return None
        counts = role_of(self.cells[column]) == "index" and numbers == [*range(1, len(rows) + 1)]
        return replace(self, square=None) if counts else self

    def read_row(self, line: Line, found: LabelDraft) -> None:
        cells = split_cells(line.text, self.separator)
        if cells == self.cells or line.text.startswith("# "):
            return
        if len(cells) > len(self.cells):
            if self.text != len(self.cells) - 1 or self.separator == "\t" or '"' in line.text:
                raise InputError(Message("extra_label_cells"))
            cells[self.text] = line.text.split(self.separator, self.text)[-1].strip()
        cells += [""] * len(self.cells)
        for column, name in enumerate(self.cells):
            spare = cells[column] and column not in (self.square, self.text)
            if spare and role_of(name) not in ("index", "note"):
                raise InputError(
                    Message(
                        "unused_cell",
                        value=shown(cells[column]),
                        where=Message("column", name=shown(name)),
                    )
                )
        if self.square is not None and cells[self.text] and not cells[self.square]:
            raise InputError(Message("label_without_square", value=shown(cells[self.text])))
        found.add("" if self.square is None else cells[self.square], cells[self.text], line.number)


def role_of(heading: str) -> str:
    """One of `COLUMNS`, `blank` or `other`; or nothing for a number, which heads no column."""
    words, roles = words_in(heading), meanings_in(heading, COLUMNS)
    if not words:
        return {"": "blank", "#": "index"}.get(heading, "")
    if roles and {*words} <= {*COLUMNS, *FILLERS, "to", "print"}:
        return next((role for role in ("label", "square") if role in roles), roles[0])
    return "other"
