"""Draw a board into one file."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from optimizer.control import Monitor
from optimizer.jobs._job import Job, Outcome, paper_notes, unwinnable_notes, with_labels
from snl.analysis import Analysis, analyze, label_hints, lesson_figures, to_json
from snl.drawing import Drawing, kind_of, render
from snl.game import Board, Labels
from snl.text import Message


@dataclass(frozen=True, kw_only=True)
class ExportOutcome(Outcome):
    """An unwinnable board is drawn too, with a warning."""

    analysis: Analysis
    notes: Sequence[Message] = ()

    @property
    def warnings(self) -> list[Message]:
        return [*unwinnable_notes(self.analysis), *label_hints(self.analysis.board), *self.notes]

    def to_dict(self) -> dict[str, Any]:
        analysis, board = self.analysis, self.analysis.board
        names = ["board", "winnable", "game", *lesson_figures(board)]
        figures = {name: getattr(analysis, name) for name in names}
        return dict(to_json(figures | {"notes": self.warnings}))


@dataclass(frozen=True)
class ExportJob(Job):
    """`file_name` ends in .pdf, .svg or .png. `labels` are dealt over the board by `seed`.

    `more` are further boards for the same PDF, as they are.
    """

    board: Board
    file_name: str
    drawing: Drawing = field(default_factory=Drawing)
    labels: Labels | None = None
    seed: int | None = None
    fill: bool = False
    more: Sequence[Board] = ()

    def __post_init__(self) -> None:
        kind_of(self.file_name)

    @property
    def file_names(self) -> list[str]:
        return [self.file_name]

    def run(self, monitor: Monitor) -> ExportOutcome:
        monitor.progress(Message("drawing"), 0)
        board = with_labels(self.board, self.labels, self.seed, self.fill)
        data = render([board, *self.more], kind := kind_of(self.file_name), self.drawing)
        files = monitor.deliver({self.file_name: data})
        notes = paper_notes(board, self.labels, self.drawing)
        notes += [Message("cards_need_pdf")] * (bool(board.cards) and kind != "pdf")
        return ExportOutcome(analysis=analyze(board), notes=notes, files=files)
