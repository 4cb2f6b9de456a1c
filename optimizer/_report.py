"""`optimizer.report`."""

from collections.abc import Sequence
from pathlib import Path

from optimizer.control import Monitor
from optimizer.jobs import CompareJob
from optimizer.reports import PAGE
from snl.files import Folder
from snl.game import Board, as_played
from snl.inputs import PathLike
from snl.text import PYTHON


def report(boards: Board | Sequence[Board], folder: PathLike, *, overwrite: bool = True) -> Path:
    """Write `report.html` and its plots into `folder`, and return the page's path.

    Several boards are compared. The built-in boards appear beside them, played as the first is.
    """
    given = map(as_played, boards if isinstance(boards, Sequence) else [boards])
    job = CompareJob([(b.name or f"Board {n}", b) for n, b in enumerate(given, 1)], report=PYTHON)
    out = Folder(folder, job.file_names, overwrite)
    job.run(Monitor(on_file=out.write))
    return out.path / PAGE
