"""Bring a board that exists to a target, with the fewest changes."""

from dataclasses import dataclass, replace
from typing import Any

from optimizer.control import Monitor
from optimizer.jobs._job import (
    BOARD_FILE,
    BOARD_PDF,
    Job,
    Outcome,
    check_drawing,
    paper_notes,
    with_labels,
)
from optimizer.search import Result, TuneRequest, tune_board
from snl.analysis import Analysis, deal_what_fits, label_hints, ready_for
from snl.drawing import Drawing, render
from snl.files import board_file
from snl.game import Labels
from snl.text import Message

CHANGES_PDF = "changes.pdf"


@dataclass(frozen=True, kw_only=True)
class TuneOutcome(Outcome):
    result: Result
    before: Analysis

    @property
    def answered(self) -> bool:
        return self.result.met

    @property
    def warnings(self) -> list[Message]:
        """A house rule is no warning."""
        return [*self.result.notes[bool(self.result.house_rule) :], *label_hints(self.result.board)]

    def to_dict(self) -> dict[str, Any]:
        return self.result.to_dict() | {"before": self.before.to_dict()}


@dataclass(frozen=True)
class TuneJob(Job):
    """Without `drawing` it makes no files. `labels` are dealt by `seed`: over the new board, or
    first if they ask questions on their squares."""

    request: TuneRequest
    drawing: Drawing | None = None
    labels: Labels | None = None
    seed: int | None = None
    fill: bool = False

    def __post_init__(self) -> None:
        if self.drawing:
            check_drawing([self.request.board], self.labels, self.drawing)

    @property
    def file_names(self) -> list[str]:
        return [BOARD_FILE, BOARD_PDF, CHANGES_PDF] if self.drawing else []

    def run(self, monitor: Monitor) -> TuneOutcome:
        (request, labels), files = self._with_lesson(), {}
        before, result = request.board, tune_board(request, monitor)
        if labels:
            board, left_out = deal_what_fits(result.board, labels, self.seed or 0, self.fill)
            result = replace(result, analysis=Analysis(board), notes=(*result.notes, *left_out))
        if self.drawing:
            sheet = replace(self.drawing, poster=None, kit=False, kit_rule=(), board_only=False)
            files = monitor.deliver({BOARD_FILE: board_file(result.board)})
            monitor.progress(Message("drawing"), 0)
            files |= monitor.deliver({BOARD_PDF: render([result.board], "pdf", self.drawing)})
            changes = render([replace(result.board, cards=())], "pdf", sheet, before=before)
            files |= monitor.deliver({CHANGES_PDF: changes})
        if notes := paper_notes(result.board, self.labels, self.drawing):
            result = replace(result, notes=(*result.notes, *notes))
        return TuneOutcome(result=result, before=Analysis(before), files=files)

    def _with_lesson(self) -> tuple[TuneRequest, Labels | None]:
        """The request with all of the lesson that changes the game, and what is left to deal."""
        request = self.request
        if not self.labels:
            return request, None
        board, labels = ready_for(request.board, self.labels, self.seed or 0)
        dealt = with_labels(board, labels, self.seed, self.fill)  # Refuses too many words at once.
        if dealt.question_squares:
            return replace(request, board=dealt), None
        return replace(request, board=board), labels
