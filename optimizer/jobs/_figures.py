"""Work out the exact figures of one board, or of several side by side."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from optimizer.control import Monitor, Progress
from optimizer.jobs._job import Job, Outcome, unwinnable_notes
from optimizer.reports import board_report, board_report_names
from snl.analysis import Analysis, Baselines, analyze, baseline_notes, baselines_for, to_json
from snl.game import Board
from snl.inputs import InputError
from snl.runtime import watching
from snl.text import Message, Terms


@dataclass(frozen=True, kw_only=True)
class AnalyzeOutcome(Outcome):
    analysis: Analysis

    @property
    def answered(self) -> bool:
        return self.analysis.winnable

    @property
    def warnings(self) -> list[Message]:
        return unwinnable_notes(self.analysis)

    def to_dict(self) -> dict[str, Any]:
        return self.analysis.to_dict()


@dataclass(frozen=True)
class AnalyzeJob(Job):
    """With `report`, it makes one in those terms, under `title` or else as "Your board"."""

    board: Board
    title: str = ""
    after: int | None = None
    report: Terms | None = None

    @property
    def file_names(self) -> list[str]:
        return board_report_names(1) if self.report else []

    def run(self, monitor: Monitor) -> AnalyzeOutcome:
        analysis, files = analyze(self.board, after=self.after), {}
        _work_out(analysis, monitor.progress)
        if self.report:
            with watching(monitor.progress):
                files = monitor.deliver(board_report([(self.title, analysis)], self.report))
        monitor.check()
        return AnalyzeOutcome(analysis=analysis, files=files)


@dataclass(frozen=True, kw_only=True)
class CompareOutcome(Outcome):
    """`baselines` are played as the first board is."""

    boards: list[tuple[str, Analysis]]
    baselines: Baselines

    @property
    def answered(self) -> bool:
        return not self.warnings

    @property
    def warnings(self) -> list[Message]:
        return unwinnable_notes(*(analysis for _, analysis in self.boards))

    def to_dict(self) -> dict[str, Any]:
        boards, notes = [analysis for _, analysis in self.boards], baseline_notes(self.baselines)
        return dict(to_json({"boards": boards, "baselines": self.baselines, "notes": notes}))


@dataclass(frozen=True)
class CompareJob(Job):
    """Each board comes with its title. With `report`, it makes one in those terms."""

    boards: Sequence[tuple[str, Board]]
    report: Terms | None = None

    def __post_init__(self) -> None:
        if not self.boards:
            raise InputError(Message("nothing_to_report"))

    @property
    def file_names(self) -> list[str]:
        return board_report_names(len(self.boards)) if self.report else []

    def run(self, monitor: Monitor) -> CompareOutcome:
        boards = [(title, analyze(board)) for title, board in self.boards]
        baselines, files = baselines_for(self.boards[0][1]), {}
        for done, (_, analysis) in enumerate(boards):
            _work_out(analysis, _one_of(monitor, done, len(boards)))
            if done:  # A report plays games on the first.
                analysis.solved.lighten()
        if self.report:
            with watching(monitor.progress):
                files = monitor.deliver(board_report(boards, self.report, baselines))
        monitor.check()
        return CompareOutcome(boards=boards, baselines=baselines, files=files)


def _work_out(analysis: Analysis, progress: Progress) -> None:
    """An analysis is lazy. Its cost and its refusals belong in the job, not in the front."""
    with watching(progress):
        for figure in ("after", "length", "game", "thrill", "drama", "jumps", "notes"):
            progress(Message("analysing"), 0)
            getattr(analysis, figure)


def _one_of(monitor: Monitor, done: int, count: int) -> Progress:
    """Progress on one board, as progress through them all."""

    def progress(doing: Message, _: float) -> None:
        caption = Message("board_of_set", number=done + 1, count=count, doing=doing)
        monitor.progress(caption, done / count)

    return progress
