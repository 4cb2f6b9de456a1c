"""Reports: one self-contained page, and its pictures as files."""

from collections.abc import Sequence
from pathlib import Path

from optimizer._folder import PAGE, Folder
from optimizer._report._pages import board_report, board_report_names
from snl._analysis import analyze
from snl._board import Board
from snl._errors import InputError
from snl._writing import PathLike

__all__ = ["report"]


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
