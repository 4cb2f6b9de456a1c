"""Fit the length of games on random boards, and report it."""

from dataclasses import dataclass
from typing import Any

from optimizer.control import Monitor
from optimizer.jobs._job import Job, Outcome
from optimizer.reports import SURVEY_NAMES, survey_report
from snl.simulation import Survey, run_survey
from snl.text import Message


@dataclass(frozen=True, kw_only=True)
class SurveyOutcome(Outcome):
    survey: Survey

    def to_dict(self) -> dict[str, Any]:
        return self.survey.to_dict()


@dataclass(frozen=True)
class SurveyJob(Job):
    seed: int | None = None

    @property
    def file_names(self) -> list[str]:
        return list(SURVEY_NAMES)

    def run(self, monitor: Monitor) -> SurveyOutcome:
        monitor.progress(Message("simulating"), 0)
        survey, data = run_survey(self.seed)
        monitor.progress(Message("drawing"), 0.5)
        return SurveyOutcome(survey=survey, files=monitor.deliver(survey_report(survey, data)))
