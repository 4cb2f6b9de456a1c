"""A command that ends early keeps its boards, and says what it saved and how to get the rest."""

import json
import shlex
import subprocess
import sys
from base64 import b64encode
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

from optimizer.cli._printing import print_warning
from snl.drawing import Drawing
from snl.game import Board
from snl.inputs import InputError
from snl.text import Message

if TYPE_CHECKING:
    from snl.files import Folder

_MOST_NAMED = 4  # Files in one message.
_OUR_PDF = b"/Creator (snl-designer"


@contextmanager
def if_cut_short(explain: Callable[[], None]) -> Iterator[None]:
    """Call `explain` before an error or Ctrl-C ends the command."""

    def lost(unraisable: Any) -> None:
        if issubclass(unraisable.exc_type, KeyboardInterrupt):  # `__main__` exits at once on this.
            explain()
        hook(unraisable)

    hook, sys.unraisablehook = sys.unraisablehook, lost
    try:
        yield
    except BaseException:
        explain()
        raise
    finally:
        sys.unraisablehook = hook


def print_saved(folder: "Folder") -> None:
    if names := folder.written:
        if len(names) > _MOST_NAMED:
            names = [*names[:2], Message("more_files", count=len(names) - 2)]
        print_warning(Message("saved_files", names=names, folder=str(folder.path)))


def earlier_files(out: Path | None) -> Iterator[Path]:
    """The report and the changes that we wrote for the board in a folder. A user's file of the same
    name is told by its contents, and a report's pictures by being within it."""
    from optimizer.jobs import CHANGES_PDF
    from optimizer.reports import PAGE, board_report_names

    if out is None:
        return
    if _OUR_PDF in _contents(out / CHANGES_PDF):
        yield out / CHANGES_PDF
    report = _contents(out / PAGE)
    pictures = {out / n: _contents(out / n) for n in board_report_names(1) if n != PAGE}
    if shown := [path for path, data in pictures.items() if data and b64encode(data) in report]:
        yield from [out / PAGE, *shown]


def _contents(path: Path) -> bytes:
    with suppress(OSError):
        return path.read_bytes() if path.is_file() else b""
    return b""


class BoardSaver:
    """Writes a search's files into `folder`, and holds on to its boards in case that fails.

    `logo` is the file that the drawing's came from. `rerun` are the flags that make the command
    repeat itself, if any do.
    """

    def __init__(
        self, folder: "Folder", drawing: Drawing, logo: str | None, rerun: list[str] | None
    ) -> None:
        self._folder, self._flags, self._rerun = folder, [*_flags(drawing, logo)], rerun
        self._names = [name for name in folder.names if name.endswith(".json")]
        self._boards: dict[str, bytes] = {}

    def hold(self, board: Board) -> None:
        """The next board of a set, which is written only once all are found."""
        from snl.files import board_file

        self._boards[self._names[len(self._boards)]] = board_file(board)

    def write(self, files: Mapping[str, bytes]) -> None:
        self._boards |= {name: files[name] for name in self._names if name in files}
        self._folder.write(files)

    def rescue(self) -> None:
        """Save the boards somewhere, or else print them without their pictures."""
        from snl.files import Folder

        folder, boards = self._folder, self._boards
        if not boards:
            return
        try:
            if not folder.written:  # What is there is from an earlier run, and stays as it is.
                folder = Folder(None, folder.names, False, "snl-saved")
                folder.write(boards)
        except (InputError, OSError):
            print_warning(Message("boards_not_saved"))
            for data in boards.values():
                kept = {key: part for key, part in json.loads(data).items() if key != "pictures"}
                _print_line(json.dumps(kept))
        else:
            print_saved(folder)
            self._print_next_steps(folder)

    def _print_next_steps(self, folder: "Folder") -> None:
        from optimizer.jobs import BOARD_PDF, CHANGES_PDF, SET_PDF
        from optimizer.reports import PAGE

        missing = {folder.path / name for name in {*folder.names} - {*folder.written}}
        boards = [folder.path / name for name in self._boards]
        if undrawn := [board for board in boards if board.with_name(BOARD_PDF) in missing]:
            board = undrawn[0]
            print_warning(Message("draw_each" if undrawn[1:] else "draw_it"))
            _print_command("export", board, "--out", board.with_name(BOARD_PDF), *self._flags)
            if board.with_name(PAGE) in missing:
                _print_command("analyze", board, "--out", board.parent)
        for name in (CHANGES_PDF, SET_PDF):  # No other command makes these.
            if folder.path / name in missing and self._rerun is not None:
                again = _quoted(*self._rerun, "--out", folder.path, "--force")
                print_warning(Message("run_again", name=name, flags=again))


def _flags(drawing: Drawing, logo: str | None) -> Iterator[str]:
    usual = asdict(Drawing())
    for name, value in (asdict(drawing) | {"logo": logo}).items():
        if name == "kit_rule":
            yield from (f"--kit-rule={rule}" for rule in drawing.kit_rule)
        elif value != usual[name]:  # Some shells drop an empty argument.
            yield "--" + name.replace("_", "-") + "=" * (value == "")
            if value is not True and value != "":
                yield str(value)


def _quoted(*words: str | Path) -> str:
    join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    return join([str(word) for word in words])


def _print_command(*words: str | Path) -> None:
    _print_line("  " + _quoted("snl", *words))


def _print_line(text: str) -> None:
    """Never wrapped, since it is there to be copied."""
    if sys.stderr:
        with suppress(OSError):
            print(text, file=sys.stderr, flush=True)
