"""The one reader of jumps, line by line.

A line is a table's header or row, a setting, a heading, a count, some pairs, a pair with its
label, or prose. Every number outside a title, a label or a comment is used, or the file is refused.
"""

import re
from dataclasses import dataclass, field

from snl.files.boards import _phrases as phrases
from snl.files.boards._draft import Draft
from snl.files.boards._phrases import NUMBER, is_phrase, numbers_in, order_in, without_comment
from snl.files.boards._settings import settings_in, totals_in
from snl.files.boards._shifts import lines_of_shifts, read_shifts
from snl.files.boards._table import JumpTable
from snl.files.boards._tally import Tally, could_be_data, could_be_jump, possible_squares, unclear
from snl.files.boards._vocabulary import COLUMNS, ENDS, KINDS, PLURAL_KINDS, Order, only_kind
from snl.files.parsing import (
    SEPARATORS,
    TITLE_LINES,
    Document,
    Line,
    LineError,
    at,
    check_count,
    number_in,
    plain,
    split_cells,
    words_in,
)
from snl.inputs import InputError
from snl.text import Message, shown

LONGEST_LINE = 200_000  # Characters, in a list of jumps that is not JSON.

_GAME_TITLE = re.compile(r"(?i)(?:snakes|chutes) (?:and|&) ladders[ ,#-]++(?:\d++|\d{4}[-/]\d++)")
_PLAINLY_A_JUMP = re.compile(r"\D*+\d++(?:\W++| to )\d++ *+[,;:|\t]|.*>")
_DECIMAL_COMMA = re.compile(r"(?<=\d),00?(?!\d)")
_BULLET = re.compile(r"\s*+\(?\d{1,4}(?:\)|\.(?=\s))(?=\D*+\d++\D++\d)")


def read_pairs(document: Document, draft: Draft) -> None:
    """Read a whole file of text or cells."""
    check_count(NUMBER.subn("", document.text)[1], Message("numbers"))
    tally = read_lines(document.lines, draft, document.separator or SEPARATORS)
    if not (draft.jumps or draft.states("squares") or tally.counts or tally.totals):
        raise InputError(Message("no_jumps"))


def read_lines(
    lines: list[Line], draft: Draft, separators: str, kind: str | None = None, listed: bool = False
) -> Tally:
    """`listed` lines are the items of a list in brackets, which has no title and no counts."""
    for number, text in lines:
        if len(text) > LONGEST_LINE:
            raise LineError(number, Message("line_too_long", limit=LONGEST_LINE))
    reader = _Reader(draft, tally := Tally(draft), separators, kind, listed)
    shifts = [] if kind else lines_of_shifts(lines)
    shifts = [] if listed and len(shifts) < len(lines) else shifts
    taken = {line.number for line in shifts}
    lines = [line for line in lines if line.number not in taken]
    for line in lines if listed else reader.without_title(lines):
        with at(line.number):
            reader.read(line)
    for line in shifts:
        tally.follow_brackets(line)
    if shifts:
        read_shifts(shifts, draft, beside_pairs=bool(draft.jumps or reader.table))
    tally.check()
    return tally


@dataclass
class _Reader:
    """Its `kind`, `order` and `table` are those of the last heading or header."""

    draft: Draft
    tally: Tally
    separators: str
    kind: str | None = None
    listed: bool = False
    order: Order = field(default_factory=Order)
    table: JumpTable | None = None
    table_has_rows: bool = False

    def without_title(self, lines: list[Line]) -> list[Line]:
        for place, line in enumerate(lines[:TITLE_LINES]):
            with at(line.number):
                if header := self.header_in(line.text):
                    titles = [x for x in lines[:place] if _is_title(x, *header)]
                    self.tally.remarks += [Line(n, without_comment(text)) for n, text in titles]
                    return [x for x in lines[:place] if x not in titles] + lines[place:]
        return lines

    def read(self, line: Line) -> None:
        bare = Line(line.number, without_comment(line.text).strip())
        if self.table and self.table.holds(cells := split_cells(line.text, self.separators)):
            if bare.text:
                self.read_row(line)
            elif self.table.roles[0] in ("label", "text", "index"):
                raise InputError(Message("comment_or_row", value=shown(cells[0])))
        elif header := self.header_in(line.text):
            self.start_table(*header)
        elif not bare.text:  # A comment such as "# Snakes" is also a heading.
            known = {*words_in(line.text)} <= {*KINDS, *ENDS} and not NUMBER.search(line.text)
            if known and (only_kind(line.text) or order_in(line.text)):
                self.read_heading(line.text)
        elif not re.search(r"\w", bare.text):
            self.tally.follow_brackets(bare)
        elif not (self.read_settings(bare) or self.read_row(line)):
            self.read_text(bare)

    def header_in(self, text: str) -> tuple[JumpTable, str] | None:
        """The table that this line heads, and its separator."""
        numbered = bool(NUMBER.search(text))
        if not words_in(text) or (numbered and is_phrase(text) and "(" not in text):
            return None
        text, comment = re.subn(r"^ *+(?:#|//) *+(?=\w)", "", text)
        if comment and not {*words_in(text)} <= {*ENDS, *KINDS, *COLUMNS}:
            return None
        for separator in self.separators:
            strict = not (numbered or comment or order_in(text))
            if table := JumpTable.under(split_cells(text, separator), strict=strict):
                return table, separator
        return None

    def start_table(self, table: JumpTable, separator: str) -> None:
        if self.table and not self.table_has_rows:
            table = table.below(self.table)
        if "kind" in table.roles or len(table.groups) > 1:
            self.kind = None
        self.table, self.separators, self.table_has_rows = table, separator, False

    def read_settings(self, line: Line) -> bool:
        settings, totals = settings_in(line.text)
        if self.table and any(key == "name" for key, _ in settings):
            return False
        for key, value in settings:
            self.draft.set(key, value, line.number)
        if totals:
            self.read_phrase(totals, line.number)
        return bool(settings)

    def read_row(self, line: Line) -> bool:
        if self.table is None:
            return False
        cells = split_cells(line.text, self.separators)
        filled = [cell for cell in cells if cell]
        if len(filled) == 1 and (number_in(filled[0]) is None or numbers_in(filled[0])[1:]):
            if not NUMBER.search(filled[0]):
                return False  # A heading or a remark.
            if len(cells) == len(self.table.groups) == 1:
                self.order = self.table.groups[0].order
                return False  # A pair that is written with another separator than the header.
            if not is_phrase(filled[0]) and not possible_squares(filled[0]):
                return False  # A footer.
        self.table.read_row(cells, self.kind, line.number, self.draft)
        self.table_has_rows = True
        return True

    def read_text(self, line: Line) -> None:
        bullet = _BULLET.match(plain(line.text))
        text = line.text[bullet.end() :] if bullet else line.text
        is_title = not self.draft.jumps and _GAME_TITLE.fullmatch(plain(text))
        in_cells = any(text.count(mark) > 1 for mark in self.separators)
        could_be_pair = in_cells or is_phrase(text) or possible_squares(text)[1:]
        if could_be_pair and (labelled := phrases.with_label(text, self.separators)):
            phrase, label = labelled
            if not self.draft.jumps and not _PLAINLY_A_JUMP.match(plain(text)):
                self.tally.title_or_jump = line
            self.read_phrase(phrase, line.number)
            if not self.draft.jumps:
                raise unclear(line)
            self.draft.add_label(next(reversed(self.draft.jumps)), label, line.number)
        elif is_phrase(text) and not is_title:
            self.tally.follow_brackets(Line(line.number, text))
            self.read_phrase(plain(text), line.number)
        else:
            self.read_remark(line)

    def read_phrase(self, text: str, line: int) -> None:
        totals, text = totals_in(_DECIMAL_COMMA.sub("", text) if re.search("[;\t]", text) else text)
        self.tally.totals += [(count, kind, line) for count, kind in totals]
        numbers = numbers_in(text)
        if not numbers:
            self.read_heading(text)
        elif len(numbers) == 1 and re.fullmatch(r'[\d\s,;."]+', text):
            if self.listed or (self.draft.jumps and not self.tally.counts):
                raise phrases.no_end(numbers[0])
            self.tally.counts.append((numbers[0], line, len(self.draft.jumps)))
        else:
            if len(numbers) == 2 and not self.draft.jumps and not re.search(r"[-<>←~]|to", text):
                self.tally.counts_or_jump = None if self.kind or self.table else Line(line, text)
            self.read_jumps(self.without_numbering(text, line) if len(numbers) == 3 else text, line)

    def without_numbering(self, text: str, line: int) -> str:
        """Drop the first of three numbers if it numbers the list, as in "Ladder 2: 9 to 31"."""
        before, _, after = NUMBER.split(text, maxsplit=1)
        if re.match(r"\s*+(?:[-=]*+>|-\d|to)", after):
            return text
        marked = KINDS.found_in(before) and re.match(r":.*(?:[->]|to)", after)
        if marked or self.tally.numbers_the_list(numbers_in(text)[0], line):
            return f"{before} {after.lstrip(' :-')}"
        return text

    def read_jumps(self, phrase: str, line: int) -> None:
        for start, end, kind in phrases.pairs_in(phrase, self.order, self.kind):
            self.draft.add_jump(start, end, kind, line)
        if phrases.is_run(phrase):
            self.tally.add_run(numbers_in(phrase), kind, line)
        opening = NUMBER.split(phrase, maxsplit=1)[0]
        if PLURAL_KINDS.intersection(words_in(opening)):
            self.kind, self.order = kind, order_in(opening) or Order()

    def read_heading(self, text: str) -> None:
        """A heading may name the kind of the jumps below it, and the order of their ends."""
        order = order_in(text)
        if (ENDS.found_in(text) and not order) or "move" in COLUMNS.found_in(text):
            raise InputError(Message("header_without_ends"))
        if KINDS.found_in(text):
            self.kind, self.order = only_kind(text), Order()
            if self.table and all(group.kind for group in self.table.groups):
                self.table = None
        self.order = order or self.order

    def read_remark(self, line: Line) -> None:
        """Pass over a title or a remark, unless it could hold a jump."""
        squares, words = possible_squares(line.text), words_in(line.text)
        in_title = not (self.draft.jumps or self.tally.counts or self.table)
        misplaced = (squares or line.text[0].isdecimal()) and (self.kind or not in_title)
        if self.listed or misplaced:
            raise unclear(line)
        self.tally.remarks.append(line)
        if not squares and len(words) > 1 and {*words} <= {*ENDS, *COLUMNS, *KINDS}:
            self.read_heading(line.text)
        elif could_be_data(line.text):
            raise unclear(line)
        elif PLURAL_KINDS.intersection(words) and (line.text.endswith(":") or not in_title):
            self.kind, self.order = only_kind(line.text), order_in(line.text) or Order()
        elif line.text.endswith(":") and not in_title:
            self.kind, self.order = None, Order()


def _is_title(line: Line, table: JumpTable, separator: str) -> bool:
    """Whether a line above the header is neither a setting, a heading nor plainly a jump."""
    with at(line.number):
        text = without_comment(line.text).strip()
        if table.holds(split_cells(text, separator)):
            raise InputError(Message("row_above_header"))
        squares, known = len(possible_squares(text)), is_phrase(text)
        is_data = could_be_jump(text) or settings_in(text)[0] or squares > (1 if known else 3)
        return not is_data and (not only_kind(text) or (squares > 0 and not known))
