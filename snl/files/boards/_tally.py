"""No number goes unused: counts are checked, and a remark may hide neither a jump nor a size."""

import math
import re
from dataclasses import dataclass, field
from itertools import pairwise

from snl.files.boards._draft import SIZE, Draft, without_lines
from snl.files.boards._phrases import NUMBER, SPREADSHEET_ERROR, is_phrase, numbers_in, order_in
from snl.files.boards._vocabulary import KINDS, REMARKS, SETTINGS, squeezed
from snl.files.parsing import Line, LineError, plain, words_in
from snl.inputs import InputError, defaults
from snl.text import Message, shown

_UNPAIRED = Message("unpaired_numbers")
_TITLE_NUMBERS = re.compile(
    r"""(?ix)
      \b\d{1,4} ([-/.]) \d\d? \1 \d{1,4} (?: [ T,]{1,2} (?:at\ )? \d\d?:\d\d (?::\d\d)? )?
    | (?! ^\d++\W++\d ) \b(?:19|20)\d\d (?: [-/] \d\d (?:\d\d)? )? \b
    | \b\d\d? (?: \ of\ \d\d? | st | nd | rd | th ) \b
    | \b(?:ages?|years?|grades?|class|weeks?|pages?|v|version|col|column) :?\ ? \d\d?
        (?: \ ? (?:[-/.&]|to|and|of) \ ? \d\d? )? \b
    | \b(?: \d\d? \ ?(?:-|to)\ ? )? \d{1,4} \ (?:players?|years?|minutes?) (?:\ olds?)? \b(?!\ \w)
    """
)
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
_DATE_FROM_PAIR = re.compile(rf"(?i)\b(?:\d\d?-{_MONTH}|{_MONTH}-\d\d?)\b(?!-)")
_NO_SIZE = re.compile(
    r"(?i)\b(?:room|try|day|draft|unit|lesson|term|group|level|class|seed)\W*+\d++"
)
_KEY_AND_NUMBER = re.compile(r"[^\d:=]*?\w\W{0,3}?(?:[:=;|\t]|,(?! ))\W*+\d++\W*+")


def _unexplained(remark: str) -> str:
    """The remark without those numbers that are plainly a date, an age, a page or the like."""
    if not NUMBER.search(remark):
        return remark
    if date := _DATE_FROM_PAIR.search(plain(remark)):
        raise InputError(Message("pair_as_date", value=shown(date[0])))
    return _TITLE_NUMBERS.sub(" ", plain(remark))


def possible_squares(remark: str) -> list[float]:
    return numbers_in(SIZE.sub(" ", _unexplained(remark)))


def could_be_jump(remark: str) -> bool:
    """Whether two numbers stand together, unlike the classes 3-4, or beside a jump's name."""
    rest = SIZE.sub(" ", _unexplained(remark))
    squares, gaps = numbers_in(rest), NUMBER.split(rest)[::2]
    named = len({*KINDS.found_in(remark)}) == 1
    return any(
        named or ">" in gap or (b != a + 1 and (is_phrase(gap) or not re.search(r"\w{3}", gap)))
        for (a, b), gap in zip(pairwise(squares), gaps[1:], strict=False)
    )


def could_be_data(remark: str) -> bool:
    """Whether, with no header below it, this might be a jump or the order of the columns."""
    text, words, order = plain(remark), words_in(remark), order_in(remark)
    if SPREADSHEET_ERROR.search(text) or (squares := len(possible_squares(text))) > 1:
        return True
    if squares == 1:
        return bool(re.search(r"^\d|(?:\bto|>) *+\d", text) or max(map(len, ["", *words])) < 3)
    sized = {SETTINGS.get(word) for word in words} <= {"squares", "rows", "columns"}
    return bool((order and order.first == "end") or (words and sized))


def _could_be_setting(remark: str) -> bool:
    """Whether it is like "Players: three", and is neither a note nor a heading of jumps."""
    key, *value = re.split("[:=]", remark, maxsplit=1)
    has_both = bool(value and words_in(key) and words_in(value[0]))
    return has_both and squeezed(key) not in REMARKS and not KINDS.found_in(key)


def unclear(line: Line) -> LineError:
    return LineError(line.number, Message("unreadable_line", value=shown(line.text)))


@dataclass
class Tally:
    """What the reader of pairs took on trust, to judge when all the jumps are known.

    Attributes:
        counts: Each lone number, with its line and how many jumps came before it.
        totals: Each claim such as "3 ladders", with its line.
        numbering: The first of three numbers, taken to number the list, by line.
        runs: Lines such as "4 14 9 31", which are safe only as a file's sole line of jumps.
        brackets: The line of each bracket that is still open.
        title_or_jump: A first line such as "3-4 Blue class", a jump only if others have labels too.
        counts_or_jump: A first line such as "2,3", a jump only if it does not count the others.
    """

    draft: Draft
    counts: list[tuple[float, int, int]] = field(default_factory=list)
    totals: list[tuple[int, str, int]] = field(default_factory=list)
    numbering: dict[int, float] = field(default_factory=dict)
    runs: list[int] = field(default_factory=list)
    brackets: list[int] = field(default_factory=list)
    remarks: list[Line] = field(default_factory=list)
    title_or_jump: Line | None = None
    counts_or_jump: Line | None = None

    def numbers_the_list(self, number: float, line: int) -> bool:
        """Whether `number` begins or continues a count of the lines; if so it is noted."""
        if counts := number in (0, 1, next(reversed(self.numbering.values()), 0) + 1):
            self.numbering[line] = number
        return counts

    def follow_brackets(self, line: Line) -> None:
        for bracket in re.findall(r"[][(){}]", line.text):
            if bracket in "[({":
                self.brackets.append(line.number)
            elif self.brackets:
                self.brackets.pop()

    def add_run(self, numbers: list[float], kind: str | None, line: int) -> None:
        """Numbers in order may be starts alone. With a kind, each pair's direction is a check."""
        if sorted(numbers) in (numbers, numbers[::-1]):
            raise LineError(line, _UNPAIRED)
        if kind is None:
            self.runs.append(line)

    def check(self) -> None:
        jumps = self.draft.jumps
        if self.brackets:
            raise LineError(self.brackets[-1], Message("open_bracket"))
        if self.title_or_jump and len(self.draft.labels) == 1 < len(jumps):
            raise unclear(self.title_or_jump)
        if self.runs or self.numbering:
            lines, counts_up = {line for _, line in jumps.values()}, {*self.numbering.values()}
            if self.runs and len(lines) > 1:
                raise LineError(self.runs[0], _UNPAIRED)
            if self.numbering and not (len(counts_up) > 1 and lines == self.numbering.keys()):
                raise LineError(min(self.numbering), _UNPAIRED)
        pairs = [*without_lines(jumps).items()]
        self._check_counts(pairs)
        self._check_remarks(max(map(max, pairs), default=2))

    def _check_counts(self, jumps: list[tuple[int, int]]) -> None:
        ups = [end > start for start, end in jumps]
        bounds = [above for _, _, above in self.counts[1:]] + [len(jumps)]
        sections = []
        for (count, line, above), bound in zip(self.counts, bounds, strict=False):
            if count != (pairs := bound - above):
                names = [shown(remark.text) for remark in self.remarks if remark.number > line]
                kind = "counts_names" if names and not pairs else "wrong_count"
                raise LineError(line, Message(kind, count=count, pairs=pairs, names=names[:3]))
            sections += [{*ups[above:bound]}] if pairs else []
            if len(sections) > 1 and sections not in ([{True}, {False}], [{False}, {True}]):
                raise LineError(line, Message("unknown_section"))
        for count, kind, line in self.totals:
            if count != (found := ups.count(kind == "ladder")):
                raise LineError(line, Message("wrong_total", count=count, kind=kind, found=found))
        if self.counts_or_jump and jumps[1:]:
            (a, b), others = jumps[0], sorted(map(ups[1:].count, (True, False)))
            is_size = a >= max(map(max, jumps)) and (a % 10 == 0 or math.isqrt(a) ** 2 == a)
            if sorted((a, b)) == others or (is_size and b == sum(others)):
                raise LineError(self.counts_or_jump.number, Message("counts_or_jump", a=a, b=b))

    def _check_remarks(self, highest: int) -> None:
        """A size may be in any language, so a number is suspect if the board could be as large."""
        known = self.draft.settings.keys()
        sized, last = "squares" in known or {"rows", "columns"} <= known, 1.0
        for number, text in self.remarks:
            rest = _NO_SIZE.sub(" ", _unexplained(text))
            numbers = numbers_in(SIZE.sub(" ", rest)) + [
                int(a) * int(b) for a, b in SIZE.findall(rest)
            ]
            sizes = [*numbers, *(a * b for a, b in pairwise([last, *numbers]))]
            fits = not sized and any(highest <= size != defaults.SQUARES for size in sizes)
            if fits or _KEY_AND_NUMBER.fullmatch(rest):
                raise LineError(number, Message("size_or_remark", value=shown(text)))
            could_be_header = re.search(r"\w[,;|\t]\w", text)
            if numbers or could_be_header or _could_be_setting(rest):
                self.draft.passed_over.append(Message("remark", line=number, value=shown(text)))
            last = numbers[-1] if numbers else last
