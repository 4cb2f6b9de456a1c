"""Design one board, or a numbered set."""

import math
from dataclasses import dataclass, replace
from typing import Any

from optimizer.control import Monitor
from optimizer.jobs._job import BOARD_FILE, BOARD_PDF, Job, Outcome, check_drawing, paper_notes
from optimizer.reports import board_report, board_report_names
from optimizer.search import DesignRequest, Result, design_boards
from snl.analysis import to_json
from snl.drawing import Drawing, render
from snl.files import board_file
from snl.text import Message, Terms

SET_PDF = "boards.pdf"


@dataclass(frozen=True, kw_only=True)
class DesignOutcome(Outcome):
    """`folders` has each board's own within `files`. A stopped set has fewer results than those."""

    request: DesignRequest
    results: list[Result]
    folders: list[str]

    @property
    def answered(self) -> bool:
        return len(self.results) == len(self.folders) and all(r.met for r in self.results)

    @property
    def warnings(self) -> list[Message]:
        if not self.request.count:
            return list(self.results[0].notes)
        boards: dict[Message, list[str]] = {}
        for result in self.results:
            for note in result.notes:
                boards.setdefault(note, []).append(result.board.name)
        return [Message("about_board", names=names, note=note) for note, names in boards.items()]

    @property
    def limit(self) -> float | None:
        """The minutes that the whole set is held to, or else each of its games."""
        return self.request.target.all_within or self.request.target.max_minutes

    @property
    def all_within(self) -> float | None:
        """The chance that a game on every board ends within `limit`, if there is one."""
        if not (minutes := self.limit):
            return None
        return math.prod(result.analysis.finished_within(minutes) for result in self.results)

    def to_dict(self) -> dict[str, Any]:
        if not self.request.count:
            return self.results[0].to_dict()
        data = {"boards": self.results, "met": self.answered, "all_within": self.all_within}
        return dict(to_json(data))


@dataclass(frozen=True)
class DesignJob(Job):
    """Without `drawing` it makes no files. With `report`, it adds one in those terms."""

    request: DesignRequest
    drawing: Drawing | None = None
    report: Terms | None = None

    def __post_init__(self) -> None:
        if self.drawing:
            blanks = [self.request.blank] * len(self._folders)
            check_drawing(blanks, self.request.labels, self.drawing)

    @property
    def file_names(self) -> list[str]:
        if not self.drawing:
            return []
        each = [BOARD_FILE, BOARD_PDF, *(board_report_names(1) if self.report else ())]
        names = [folder + name for folder in self._folders for name in each]
        return [*names, SET_PDF] if self.request.count else names

    def run(self, monitor: Monitor) -> DesignOutcome:
        results = design_boards(self.request, monitor)
        files = self._files(results, self.drawing, monitor) if self.drawing else {}
        if notes := paper_notes(results[0].board, self.request.labels, self.drawing):
            results = [replace(result, notes=(*result.notes, *notes)) for result in results]
        return DesignOutcome(
            request=self.request, results=results, folders=self._folders, files=files
        )

    @property
    def _folders(self) -> list[str]:
        if not (count := self.request.count):
            return [""]
        return [f"{number:0{len(str(count))}}/" for number in range(1, count + 1)]

    def _files(self, results: list[Result], drawing: Drawing, monitor: Monitor) -> dict[str, bytes]:
        made = list(zip(self._folders, results, strict=False))
        files = monitor.deliver({folder + BOARD_FILE: board_file(r.board) for folder, r in made})
        for done, (folder, result) in enumerate(made):
            monitor.progress(Message("drawing"), done / len(made))
            own = {BOARD_PDF: render([result.board], "pdf", drawing)}
            if self.report:
                named = [(result.board.name or "Your board", result.analysis)]
                baselines, simulation = results[0].baselines, result.simulation
                own |= board_report(named, self.report, baselines, simulation, result.notes)
            files |= monitor.deliver({folder + name: data for name, data in own.items()})
        if self.request.count:
            files |= monitor.deliver({SET_PDF: render([r.board for r in results], "pdf", drawing)})
        return files
