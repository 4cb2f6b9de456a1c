"""`optimizer.report`."""

from collections.abc import Sequence
from pathlib import Path

from optimizer.reports import board_report, board_report_names
from snl.analysis import analyze
from snl.files import PAGE, Folder, PathLike
from snl.game import Board
from snl.inputs import InputError


def report(boards: Board | Sequence[Board], folder: PathLike, *, overwrite: bool = True) -> Path:
    """Write `report.html` and its plots into `folder`, and return the page's path.

    Several boards are compared. The built-in boards appear beside them, played as the first is.
    """
    analyses = [analyze(board) for board in (boards if isinstance(boards, Sequence) else [boards])]
    if not analyses:
        raise InputError("a report needs at least one board")
    out = Folder(folder, board_report_names(len(analyses)), overwrite)
    out.write(board_report([(a.board.name or f"Board {n}", a) for n, a in enumerate(analyses, 1)]))
    return out.path / PAGE
