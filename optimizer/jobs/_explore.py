"""Run a study, and gather its front."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from typing import Any

from optuna import Study

from optimizer.control import Monitor
from optimizer.jobs._job import Job, Outcome, check_drawing
from optimizer.reports import FRONT_NAMES, front_report
from optimizer.studies import Plan, completed, front_of, run_study
from snl.analysis import Analysis, Baselines, baseline_notes, baselines_for, to_json
from snl.drawing import Drawing, render
from snl.files import board_file
from snl.game import Board
from snl.text import Message

FRONT_FOLDER = "front"


def front_file(number: int | str, suffix: str) -> str:
    """The name of the file for the board of a trial."""
    return f"{FRONT_FOLDER}/board-{number}.{suffix}"


@dataclass(frozen=True, kw_only=True)
class ExploreOutcome(Outcome):
    """`front` is by trial number, and `trials` counts those that the study has completed."""

    plan: Plan
    front: dict[int, Analysis]
    baselines: Baselines
    trials: int

    @property
    def answered(self) -> bool:
        return bool(self.front)

    @property
    def warnings(self) -> list[Message]:
        notes = baseline_notes(self.baselines)
        notes += [Message("study_interrupted")] if self.trials < self.plan.trials else []
        return notes + ([] if self.front else [Message("empty_front")])

    def to_dict(self) -> dict[str, Any]:
        boards = {"front": list(self.front.values()), "baselines": self.baselines}
        run = {"trials": self.trials, "seed": self.plan.seed, "notes": self.warnings}
        return dict(to_json(boards | run))


@dataclass(frozen=True)
class ExploreJob(Job):
    """The front says where the study is kept, with `open_study`. Without `drawing`, no files.

    `look` has the language, world and background of the front's boards, which are no part of the
    study.
    """

    plan: Plan
    open_study: Callable[[], AbstractContextManager[Study]]
    drawing: Drawing | None = None
    look: Mapping[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        blank = self._with_look(self.plan.blank)  # Refuses an unknown language or world.
        if self.drawing:
            check_drawing([blank], None, self.drawing)

    def _with_look(self, board: Board) -> Board:
        return replace(board, **self.look)

    @property
    def file_names(self) -> list[str]:
        """A * stands for a trial's number."""
        if not self.drawing:
            return []
        return [*FRONT_NAMES, front_file("*", "json"), front_file("*", "pdf")]

    def run(self, monitor: Monitor) -> ExploreOutcome:
        self.plan.check_room()  # Before a study is made.
        monitor.check()
        with self.open_study() as study:
            run_study(study, self.plan, monitor)
            front, trials = front_of(study), completed(study)
        front = {number: Analysis(self._with_look(found.board)) for number, found in front.items()}
        baselines, files = baselines_for(self.plan.blank), {}
        if self.drawing and front:
            monitor.progress(Message("drawing"), 0)
            files = monitor.deliver(front_report(front, baselines, trials))
            for done, (number, analysis) in enumerate(front.items()):
                monitor.progress(Message("drawing"), done / len(front))
                own = {
                    front_file(number, "json"): board_file(analysis.board),
                    front_file(number, "pdf"): render([analysis.board], "pdf", self.drawing),
                }
                files |= monitor.deliver(own)
        return ExploreOutcome(
            plan=self.plan, front=front, baselines=baselines, trials=trials, files=files
        )
