"""One job for each thing that a user asks: a request in, data and named files out.

Every front runs the same jobs. Names load on first use, so that a job imports only what it needs.
"""

from typing import TYPE_CHECKING

from snl.runtime import lazy_exports

if TYPE_CHECKING:
    from optimizer.jobs._design import SET_PDF, DesignJob, DesignOutcome
    from optimizer.jobs._explore import FRONT_FOLDER, ExploreJob, front_file
    from optimizer.jobs._export import ExportJob
    from optimizer.jobs._figures import AnalyzeJob, CompareJob
    from optimizer.jobs._job import BOARD_PDF, Job, Outcome
    from optimizer.jobs._simulate import SimulateJob
    from optimizer.jobs._survey import SurveyJob
    from optimizer.jobs._tune import CHANGES_PDF, TuneJob, TuneOutcome
else:
    __getattr__, __dir__ = lazy_exports(__name__)

__all__ = [
    "BOARD_PDF",
    "CHANGES_PDF",
    "FRONT_FOLDER",
    "SET_PDF",
    "AnalyzeJob",
    "CompareJob",
    "DesignJob",
    "DesignOutcome",
    "ExploreJob",
    "ExportJob",
    "Job",
    "Outcome",
    "SimulateJob",
    "SurveyJob",
    "TuneJob",
    "TuneOutcome",
    "front_file",
]
