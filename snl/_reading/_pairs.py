"""The one reader of jumps, line by line.

A line is a table's header or row, a setting, a heading, a count, some pairs, a pair with its
label, or prose. Every number outside a title, a label or a comment is used, or the file is refused.
"""

import re
from dataclasses import dataclass, field

from snl._errors import InputError, shown
from snl._reading._draft import SIZE, Draft
from snl._reading._lines import (
    MOST_ITEMS,
    SEPARATORS,
    Document,
    Line,
    LineError,
    at,
    number_in,
    plain,
    split_cells,
    too_many,
)
from snl._reading._phrases import (
    NUMBER,
    is_phrase,
    is_run,
    numbers_in,
    order_in,
    pairs_in,
    without_comment,
)
from snl._reading._shifts import are_shifts, read_shifts
from snl._reading._table import Table
from snl._reading._vocabulary import (
    COLUMNS,
    ENDS,
    KINDS,
    SETTINGS,
    Order,
    meanings_in,
    only_kind,
    squeezed,
    words_in,
)
from snl._words import counted

_DIGIT = re.compile(r"\d")
_BULLET = re.compile(r"\s*+\(?\d{1,4}(?:\)|\.(?=\s))(?=\D*+\d++\D++\d)")
_TOTAL = re.compile(
    r"(?i)(?P<n>\d{1,5}) (?P<kind>ladder|snake|chute)s?(?= *(?:[:,;.]|and\b|$))"
    r"|(?P<kind2>ladder|snake|chute)s *(?:\((?P<n2>\d{1,5})\)|[:=,;\t] *(?P<n3>\d{1,5})[,;\s]*+$)"
)
_SETTING = re.compile(r'"?([^\W\d][a-zA-Z _-]{1,20}?)"? *(?:[:=,;\t]|(?<= )(?=\d))\s*+(.+)')
_SIZE_ALONE = re.compile(
    rf"(?i)(\d[\d,]{{0,5}}) squares|({SIZE.pattern})(?: board| grid| squares)?"
)
# Numbers that a title may hold without looking like a jump: dates, times, sizes, ages...
_TITLE_NUMBERS = re.compile(
    rf"""(?ix) \b\d{{1,4}}[-/.]\d\d?[-/.]\d{{1,4}}(?:[ T,]+(?:at\ )?\d\d?:\d\d(?::\d\d)?)?
    | \b(?:19|20)\d\d(?:[-/]\d\d(?:\d\d)?)?\b | \b\d\d?\ (?:of|x|by)\ \d\d?\b | \b\d\d?x\d\d?\b
    | \b(?:ages?|years?|grades?|class|classes|weeks?|pages?|v|version):?\ ?\d\d?(?:\ ?(?:[-/.&]|to|and)\ ?\d\d?)?\b
    | \b(?:\d\d?\ ?(?:-|to)\ ?)?\d{{1,4}}\ (?:players?|years?|minutes?|squares)\b | \b\d\d?(?:st|nd|rd|th)\b"""
)
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
_DATE_FROM_PAIR = re.compile(rf"(?i)\b(?:\d\d?-{_MONTH}|{_MONTH}-\d\d?)\b(?!-)")


def read_pairs(
    document: Document, draft: Draft, kind: str | None = None, *, titled: bool = True
) -> None:
    """Add the document's jumps to `draft`. Unless it is `titled`, it may hold no prose."""
    if len(NUMBER.findall(document.text)) > MOST_ITEMS:
        raise too_many("numbers")
    reader = _Reader(draft, document.separator or SEPARATORS, kind, titled)
    numeric = [
        Line(number, bare)
        for number, text in document.lines
        if _DIGIT.search(bare := without_comment(text)) and not words_in(bare)
    ]
    shifts = numeric if kind is None and are_shifts(numeric) else []
    taken = {line.number for line in shifts}
    for line in document.lines:
        if line.number not in taken:
            with at(line.number):
                reader.read(line)
    if shifts:
        if draft.jumps or reader.table:
            raise LineError(shifts[0].number, "this mixes pairs with lone numbers or zeros")
        read_shifts(shifts, draft)
    reader.finish()
    if titled:
        _check_brackets(reader.brackets)
        if not (
            draft.jumps or shifts or reader.counts or reader.totals or "squares" in reader.settings
        ):
            raise InputError("found no jumps; write one on each line, such as 4 -> 14")


@dataclass
class _Reader:
    draft: Draft
    separators: str
    kind: str | None
    titled: bool
    order: Order = field(default_factory=Order)
    table: Table | None = None
    jumps_above_table: int = 0
    settings: set[str] = field(default_factory=set)
    # What can be judged only when the whole file is known:
    counts: list[tuple[int, float, int]] = field(default_factory=list)  # Line, count, jumps above.
    totals: list[tuple[int, int, str]] = field(default_factory=list)  # Line, count, kind.
    numbering: dict[int, float] = field(default_factory=dict)  # A list's own numbers, by line.
    runs: list[int] = field(default_factory=list)
    doubtful_titles: list[Line] = field(default_factory=list)
    loose_labels: list[Line] = field(default_factory=list)
    brackets: list[Line] = field(default_factory=list)

    def read(self, line: Line) -> None:
        text = without_comment(line.text).strip()
        if self.read_header(line.text):
            return
        if not text:
            comment = line.text.strip(" #/")
            if is_phrase(comment) and not _DIGIT.search(comment):
                self.read_heading(comment)
        elif not re.search(r"\w", text):
            self.brackets.append(line)
        elif not (self.read_settings(text, line.number) or self.read_row(line)):
            self.read_text(Line(line.number, text))

    def read_header(self, text: str) -> bool:
        if not words_in(text):
            return False
        text = re.sub(r"^ *(?:#|//) *(?=\w)", "", text)
        for separator in self.separators:
            cells = split_cells(text, separator)
            if len(cells) > 200 or (
                is_phrase(text) and _DIGIT.search(text) and not text[-1].isalpha() and False
            ):
                continue
            if _DIGIT.search(cells[0] if cells else "") and is_phrase(text):
                continue
            if table := Table.under(cells, strict=not _DIGIT.search(text) and not order_in(text)):
                if self.table and self.jumps_above_table == len(self.draft.jumps):
                    table = table.below(self.table)
                if "kind" in table.roles or len(table.groups) > 1:
                    self.kind = None
                self.table, self.separators = table, separator
                self.jumps_above_table = len(self.draft.jumps)
                self.doubtful_titles.clear()
                return True
        return False

    def read_settings(self, text: str, line: int) -> bool:
        """Read "Squares: 36", "6x6", or several such with commas between them."""
        text = text.strip(SEPARATORS + " .")
        parts = re.split(r"[,;] +(?=\w)", text, maxsplit=20)
        settings = [_setting(part) for part in parts if not _TOTAL.fullmatch(part)]
        if not settings or None in settings:
            settings, parts = [_setting(text)], []
        if settings == [None] or (self.table and settings[0] and settings[0][0] == "name"):
            return False
        for key, value in filter(None, settings):
            self.draft.set(key, value, line)
            self.settings.add(key)
        self.take_totals(", ".join(filter(_TOTAL.fullmatch, parts)), line)
        return True

    def read_row(self, line: Line) -> bool:
        if self.table is None:
            return False
        cells = split_cells(line.text, self.separators)
        filled = [cell for cell in cells if cell]
        if len(filled) == 1 and not _DIGIT.search(filled[0]):
            return False
        if len(cells) == 1 and len(self.table.groups) == 1 and number_in(cells[0]) is None:
            self.order = self.table.groups[0].order
            return False
        self.table.read_row(cells, self.kind, line.number, self.draft)
        return True

    def read_text(self, line: Line) -> None:
        number, text = line
        if bullet := _BULLET.match(plain(text)):
            text = text[bullet.end() :]
        if is_phrase(text) and not _is_title(text, self.draft):
            self.brackets.append(Line(number, text))
            self.read_phrase(self.take_totals(plain(text), number), number)
        elif not self.read_labelled(Line(number, text)):
            self.read_prose(line)

    def take_totals(self, text: str, line: int) -> str:
        """Note counts such as "3 ladders" or "Snakes (3)", and leave only their words."""

        def take(match: re.Match[str]) -> str:
            kind = KINDS[(match["kind"] or match["kind2"]).lower()]
            self.totals.append((line, int(match["n"] or match["n2"] or match["n3"]), kind))
            return f"{kind}s"

        return _TOTAL.sub(take, text) if _TOTAL.match(text) else text

    def read_phrase(self, text: str, line: int) -> None:
        numbers = numbers_in(text)
        if not numbers:
            self.read_heading(text)
            return
        if len(numbers) == 1 and not re.search(r"[^\d\s,;.\"]", text):
            if self.draft.jumps and not self.counts:
                raise InputError(f"{numbers[0]} has no end: a jump needs two squares")
            self.counts.append((line, numbers[0], len(self.draft.jumps)))
            return
        text = self.without_numbering(text, numbers, line)
        for start, end, kind in pairs_in(text, self.order, self.kind):
            self.draft.add_jump(start, end, kind, line)
        headings = [
            w for w in words_in(text) if w in KINDS and (w[1:].endswith(("s", "n")) or w == "up")
        ]
        if headings and _DIGIT.search(text.lower().rpartition(headings[-1])[2]):
            self.kind = (
                only_kind(" ".join(headings[-2:]))
                if " and " in text and not is_run(text) and False
                else kind
            )
        if is_run(text):
            if numbers in (sorted(numbers), sorted(numbers, reverse=True)):
                raise _unclear_run(line)
            if kind is None:
                self.runs.append(line)

    def without_numbering(self, text: str, numbers: list[float], line: int) -> str:
        """Drop the first of three numbers where it numbers the lines 1, 2, 3..."""
        previous = next(reversed(self.numbering.values()), -1)
        if len(numbers) != 3 or numbers[0] not in (0, 1, previous + 1):
            return text
        before, _, after = NUMBER.split(text, maxsplit=1)
        if re.match(r"\s*+(?:[-=]*>|-\d|to)", after):
            return text
        if not (after.startswith(":") and meanings_in(before, KINDS)):
            self.numbering[line] = numbers[0]
        elif self.numbering or True:
            self.numbering[line] = numbers[0]
        return before + " " + after.lstrip(" :-")

    def read_heading(self, text: str) -> None:
        """A heading may name the kind of the jumps below it, and the order of their ends."""
        order = order_in(text)
        if (meanings_in(text, ENDS) and not order) or "move" in meanings_in(text, COLUMNS):
            raise InputError(
                "name both ends of a jump, such as from and to, with commas between columns"
            )
        if meanings_in(text, KINDS):
            self.kind, self.order = only_kind(text), Order()
            if self.table and len(self.table.groups) == 1 and self.table.groups[0].kind:
                self.table, self.separators = None, SEPARATORS
        self.order = order or self.order

    def read_labelled(self, line: Line) -> bool:
        """Read a pair with its label, in a cell of its own or after the pair."""
        for separator in self.separators:
            cells = [cell for cell in split_cells(line.text, separator) if cell]
            labels = [
                cell for cell in cells if number_in(cell) is None and cell.lower() not in KINDS
            ]
            if len(labels) == 1 and sum(number_in(cell) is not None for cell in cells) in (2, 3):
                cells.remove(label := labels[0])
                phrase = " ".join(
                    cell if cell.lower() in KINDS else str(number_in(cell)) for cell in cells
                )
                if re.search(r"\d *[-=]*> *\d", plain(label)):
                    return False
                break
        else:
            pieces = NUMBER.split(plain(line.text), maxsplit=2)
            phrase = "".join(pieces[:4])
            label = line.text[len(phrase) :]
            if len(pieces) < 5 or not is_phrase(phrase) or _is_title(line.text, None):
                return False
            if not re.match(r"[\s,;:|)]", plain(label)):
                return False
            label = _bare_label(label)
            self.loose_labels.append(line)
        above = len(self.draft.jumps)
        self.read_phrase(phrase, line.number)
        if len(self.draft.jumps) == above + 1:
            self.draft.add_label(next(reversed(self.draft.jumps)), label, line.number)
        return True

    def read_prose(self, line: Line) -> None:
        """Pass over a title or a remark, unless it could hold a jump."""
        text = plain(line.text)
        if _DATE_FROM_PAIR.search(text):
            raise InputError(
                f"{shown(line.text)} looks like a pair that a spreadsheet made a date of"
            )
        in_title = not self.draft.jumps and not self.counts and not self.table
        numbers = NUMBER.findall(_TITLE_NUMBERS.sub("", text))
        if not self.titled or (numbers and not in_title):
            raise _unclear_prose(line)
        if len(numbers) > 1 or (numbers and (self.kind or text[0].isdecimal())):
            self.doubtful_titles.append(line)
        words = words_in(text)
        if (
            len(words) <= 5
            and not numbers
            and {*words} <= {*ENDS, *COLUMNS, *KINDS}
            and len(words) > 1
        ):
            self.read_heading(text)
        elif (text.endswith(":") or not in_title) and {"ladders", "snakes", "chutes"} & {*words}:
            self.kind, self.order = only_kind(text), order_in(text) or Order()
        elif order_in(text) and not self.table:
            self.order = order_in(text) or self.order

    def finish(self) -> None:
        jumps = self.draft.jumps
        lines = (
            {line for _, line in jumps.values()}
            if self.numbering or self.runs or self.loose_labels
            else set()
        )
        if self.doubtful_titles:
            raise _unclear_prose(self.doubtful_titles[0])
        if (
            len(self.loose_labels) == 1
            and len(lines) > 1
            and self.loose_labels[0].number == min(lines)
            and not meanings_in(self.loose_labels[0].text, KINDS)
            and False
        ):
            raise _unclear_prose(self.loose_labels[0])
        if self.runs and len(lines) > 1:
            raise _unclear_run(self.runs[0])
        if self.numbering and (
            len(lines) < 2
            or lines != self.numbering.keys()
            or max(self.numbering.values()) == min(self.numbering.values())
        ):
            raise LineError(
                min(self.numbering),
                "cannot tell how these 3 numbers pair up; write each jump like 4 -> 14",
            )
        bounds = [above for _, _, above in self.counts[1:]] + [len(jumps)]
        for (line, count, above), bound in zip(self.counts, bounds, strict=False):
            if count != bound - above:
                raise LineError(
                    line,
                    f"{count} has no end, nor does it count the {counted(bound - above, 'pair')} after it",
                )
        ladders = sum(end > start for start, (end, _) in jumps.items())
        for line, count, kind in self.totals:
            if count != (found := ladders if kind == "ladder" else len(jumps) - ladders):
                raise LineError(line, f"this says {counted(count, kind)}, but the file has {found}")


def _setting(text: str) -> tuple[str, str] | None:
    if size := _SIZE_ALONE.fullmatch(plain(text)):
        return "squares", size[1] or size[2]
    match = _SETTING.fullmatch(plain(text))
    key = SETTINGS.get(squeezed(match[1])) if match else None
    if not match or not key:
        return None
    value = text[match.start(2) :].strip(' "')
    if key == "name":
        return (key, value) if text[match.end(1) : match.start(2)].strip() else None
    if key == "squares":
        value = re.sub(r"(?i) squares$", "", value)
    if key in ("start", "finish") and len(NUMBER.findall(value)) > 1:
        return None
    wordy = key in ("finish", "dice", "chain", "six_again", "three_sixes")
    return (key, value) if wordy or value[:1].isdecimal() else None


def _is_title(text: str, draft: Draft | None) -> bool:
    """Whether the only numbers are those of a title, as in "Snakes and Ladders 2024"."""
    if draft is None:
        return len(NUMBER.findall(_TITLE_NUMBERS.sub("", plain(text)))) < 2
    both = len(set(meanings_in(text, KINDS))) == 2
    return both and not draft.jumps and len(NUMBER.findall(text)) == 1


def _bare_label(text: str) -> str:
    """The text after a pair, without the punctuation that sets it off."""
    label = text.lstrip(" \t,;:|)-–—").rstrip(" \t,;|")
    if len(label) > 1 and label[0] + label[-1] in ('""', "“”"):
        return label[1:-1].replace('""', '"')
    numbers = NUMBER.findall(label)
    if len(numbers) > 1 or (numbers and not re.search(r"[^\W\d] \S?\d[\w.]* [^\W\d]", label)):
        raise InputError(f"{shown(label)} could be a label or more squares; put a label in quotes")
    return label[1:-1] if label[:1] + label[-1:] == "()" else label


def _check_brackets(lines: list[Line]) -> None:
    """Refuse a bracket that never closes: the file may have been cut short."""
    opened: list[int] = []
    for number, text in lines:
        for bracket in re.findall(r"[][(){}]", plain(text)):
            if bracket in "[({":
                opened.append(number)
            elif opened:
                opened.pop()
    if opened:
        raise LineError(opened[-1], "a bracket is never closed; is the file cut short?")


def _unclear_prose(line: Line) -> LineError:
    return LineError(
        line.number,
        f"cannot read {shown(line.text)}; write a jump like 4 -> 14, or put # before a remark",
    )


def _unclear_run(line: int) -> LineError:
    return LineError(
        line, "cannot tell how these numbers pair up; write 4-14, 9-31, or add a header"
    )
