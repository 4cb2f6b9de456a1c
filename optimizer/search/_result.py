"""What a search returns."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from snl.analysis import Analysis, Baselines, baseline_notes, baselines_for, to_json
from snl.game import Board
from snl.simulation import Simulation, Validation, quick_check
from snl.text import Message


@dataclass(frozen=True)
class Search:
    evaluations: int
    seconds: float
    seed: int


@dataclass(frozen=True)
class Change:
    """`kind` is `remove`, `move` or `add`; the others are (start, end), or None for no jump."""

    kind: str
    before: tuple[int, int] | None
    after: tuple[int, int] | None


@dataclass(frozen=True, kw_only=True)
class Result:
    """What `design` and `tune` return. An unmet target is a result too, with the nearest board.

    Attributes:
        analysis: The board's exact figures.
        met: Whether those meet the target.
        tail_met: Whether they keep to the tail limit; None without one.
        style_met: Whether the board keeps all of its style; None from `tune`.
        advice: Up to three lists of command-line arguments, each of which met what was missed
            when it was tried. The smallest change is first.
        notes: What was missed, and what would help. Each is a string.
        changes: From `tune`, what to change on the board, in an order in which it can be done.
        proven_least: From `tune`, whether no fewer changes can meet the target.
        house_rule: From `tune`, the changes of the rules, if any, that bring the board as it was
            within a tenth of the target. The first note then says so.
        interrupted: Whether the search was stopped, as by Ctrl-C.
    """

    analysis: Analysis
    met: bool
    search: Search
    tail_met: bool | None = None
    style_met: bool | None = None
    advice: tuple[list[str], ...] = field(default=(), hash=False)
    notes: tuple[Message, ...] = ()
    changes: tuple[Change, ...] | None = None
    proven_least: bool | None = None
    house_rule: dict[str, Any] = field(default_factory=dict, hash=False)
    interrupted: bool = False

    @property
    def board(self) -> Board:
        return self.analysis.board

    @cached_property
    def baselines(self) -> Baselines:
        """The built-in boards, played in the same way; None where the rules do not fit them."""
        return baselines_for(self.board)

    @property
    def validation(self) -> Validation | None:
        """The check by simulation; None for a board that cannot be played."""
        return self.simulation.validation if self.simulation else None

    def to_dict(self) -> dict[str, Any]:
        """The object that `snl design --json` and `snl tune --json` print."""
        names = ["met", "baselines", "validation", "search"]
        designed = self.changes is None
        names += ["tail_met", "style_met", "advice"] if designed else ["changes", "proven_least"]
        data = self.analysis.to_dict() | {name: to_json(getattr(self, name)) for name in names}
        unchecked = [] if self.validation else [Message("not_simulated")]
        notes = [*self.notes, *self.analysis.notes, *unchecked, *baseline_notes(self.baselines)]
        return data | {"notes": to_json(list(dict.fromkeys(notes)))}

    def _repr_html_(self) -> str:
        """What a notebook shows: the sheet with any changes, the figures and the verdict."""
        from snl.drawing import analysis_html

        rows = [("Target", "met" if self.met else "not met"), *(("Note", n) for n in self.notes)]
        if not self.changes:
            return analysis_html(self.analysis, rows)
        kept = set(self.board.jumps.items()) - {change.after for change in self.changes}
        gone = [change.before for change in self.changes if change.before]
        rows.insert(1, ("Changes", str(len(self.changes))))
        return analysis_html(self.analysis, rows, self.board.with_jumps([*kept, *gone]))

    @cached_property
    def simulation(self) -> Simulation | None:
        return quick_check(self.analysis, self.search.seed)
