"""Results go to standard output, and everything else to standard error. Text is never markup."""

import io
import json
import shutil
import sys
import textwrap
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import TYPE_CHECKING, Any, TextIO

import click

from optimizer.cli._status import STATUS
from optimizer.control import Progress
from snl.text import COMMAND_LINE, Message, printable, worded

if TYPE_CHECKING:
    from optimizer.reports import Table


def _write(stream: TextIO | None, text: str) -> None:
    if stream is not None:
        encoding = stream.encoding or "ascii"
        with STATUS.set_aside():
            stream.write(text.encode(encoding, "backslashreplace").decode(encoding) + "\n")
            stream.flush()


def _wrapped(stream: TextIO | None, text: str) -> str:
    text = worded(text, COMMAND_LINE)
    if not (stream and stream.isatty()):
        return printable(text)
    width = min(shutil.get_terminal_size().columns, 100)
    return textwrap.fill(printable(text), width, break_long_words=False, break_on_hyphens=False)


def print_result(*lines: str) -> None:
    for line in lines:
        _write(sys.stdout, _wrapped(sys.stdout, line))


def print_warning(*lines: str) -> None:
    with suppress(OSError):
        for line in lines:
            _write(sys.stderr, _wrapped(sys.stderr, line))


def print_json(data: dict[str, Any]) -> None:
    _write(sys.stdout, json.dumps(data, allow_nan=False))


def print_table(table: "Table") -> None:
    import rich.box
    import rich.table
    from rich.console import Console
    from rich.text import Text

    plain = "utf" not in (getattr(sys.stdout, "encoding", "") or "").lower()
    rule = rich.box.Box("    \n    \n -- \n" + "    \n" * 5, ascii=True)
    grid = rich.table.Table(
        box=rule if plain else rich.box.SIMPLE_HEAD,
        show_edge=False,
        pad_edge=False,
        collapse_padding=True,
    )
    for column, title in enumerate(table.header):
        grid.add_column(
            Text(printable(title)), justify="right" if column else "left", overflow="fold"
        )
    for row in table.rows:
        grid.add_row(*(Text(printable(cell)) for cell in row))
    text, terminal = io.StringIO(), bool(sys.stdout and sys.stdout.isatty())
    width = shutil.get_terminal_size().columns if terminal else 1_000
    escapes = terminal and not Console().legacy_windows  # That console would print them as text.
    Console(file=text, width=width, force_terminal=escapes).print(grid)
    _write(
        sys.stdout, "\n" + "".join(line.rstrip() + "\n" for line in text.getvalue().splitlines())
    )


@contextmanager
def working() -> Iterator[Progress]:
    """Say why a first run waits, and show the progress of a long one.

    That goes on until the command ends, since some figures are worked out only to be printed.
    """
    from snl.runtime import on_compile

    notice = "Compiling for this computer. It takes ten or twenty seconds, and only the first time."
    with ExitStack() as block:
        command = click.get_current_context(silent=True)
        (command.with_resource if command else block.enter_context)(STATUS.shown())
        with on_compile(lambda: print_warning(notice)):
            yield STATUS.report
        STATUS.report(Message("analysing"))
