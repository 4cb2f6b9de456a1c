"""Numbers and marks that can be judged only when all the jumps are known."""

import re
from dataclasses import dataclass, field

from snl.files.boards._draft import Draft
from snl.files.boards._prose import unclear
from snl.files.parsing import Line, LineError
from snl.text import Message

_UNPAIRED = Message("unpaired_numbers")


@dataclass
class Tally:
    """What the reader of pairs took on trust.

    Attributes:
        counts: Each lone number, with its line and how many jumps came before it.
        totals: Each claim such as "3 ladders", with its line.
        numbering: The first of three numbers, taken to number the list, by line.
        runs: Lines such as "4 14 9 31", which are safe only as a file's sole line of jumps.
        brackets: The line of each bracket that is still open.
        title_or_jump: A first line such as "3-4 Blue class", a jump only if others have labels too.
    """

    counts: list[tuple[float, int, int]] = field(default_factory=list)
    totals: list[tuple[int, str, int]] = field(default_factory=list)
    numbering: dict[int, float] = field(default_factory=dict)
    runs: list[int] = field(default_factory=list)
    brackets: list[int] = field(default_factory=list)
    title_or_jump: Line | None = None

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

    def check(self, draft: Draft) -> None:
        if self.brackets:
            raise LineError(self.brackets[-1], Message("open_bracket"))
        if self.title_or_jump and len(draft.labels) == 1 < len(draft.jumps):
            raise unclear(self.title_or_jump)
        if self.runs or self.numbering:
            self._check_pairing({line for _, line in draft.jumps.values()})
        bounds = [above for _, _, above in self.counts[1:]] + [len(draft.jumps)]
        for (count, line, above), bound in zip(self.counts, bounds, strict=False):
            if count != bound - above:
                pairs = bound - above
                raise LineError(line, Message("wrong_count", count=count, pairs=pairs))
        if self.totals:
            ladders = sum(end > start for start, (end, _) in draft.jumps.items())
            for count, kind, line in self.totals:
                if count != (found := ladders if kind == "ladder" else len(draft.jumps) - ladders):
                    raise LineError(
                        line, Message("wrong_total", count=count, kind=kind, found=found)
                    )

    def _check_pairing(self, lines_with_jumps: set[int]) -> None:
        if self.runs and len(lines_with_jumps) > 1:
            raise LineError(self.runs[0], _UNPAIRED)
        counts_up = len(set(self.numbering.values())) > 1
        if self.numbering and not (counts_up and lines_with_jumps == self.numbering.keys()):
            raise LineError(min(self.numbering), _UNPAIRED)
