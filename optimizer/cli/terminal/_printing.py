"""Results go to standard output, and everything else to standard error. Text is never markup."""

import io
import json
import shutil
import sys
import textwrap
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any, TextIO

from optimizer.control import Progress
from snl.text import COMMAND_LINE, Message, printable, worded

if TYPE_CHECKING:
    from optimizer.reports import Table


_PATIENCE = 1.0  # Seconds before a bar appears.
_LOG_EVERY = 10.0  # Seconds between lines of progress, where there is no terminal for a bar.


def _write(stream: TextIO | None, text: str) -> None:
    if stream is not None:
        encoding = stream.encoding or "ascii"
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
    Console(file=text, width=width, force_terminal=terminal).print(grid)
    _write(
        sys.stdout, "\n" + "".join(line.rstrip() + "\n" for line in text.getvalue().splitlines())
    )


@contextmanager
def working() -> Iterator[Progress]:
    """Say why a first run waits, and show the progress of a long one."""
    from rich.console import Console
    from rich.progress import BarColumn, TextColumn, TimeElapsedColumn
    from rich.progress import Progress as ProgressBar

    from snl.runtime import on_compile

    console, last = Console(stderr=True), None
    columns = TextColumn("{task.description}", markup=False), BarColumn(), TimeElapsedColumn()
    bar = ProgressBar(*columns, console=console, transient=True, redirect_stdout=False)
    task = bar.add_task("", total=1)

    def report(doing: Message, share: float) -> None:
        nonlocal last
        now = time.monotonic()
        last = last or now
        if console.is_interactive:
            bar.update(task, description=doing, completed=min(share, 0.999))
            if now - last > _PATIENCE:
                bar.start()
        elif now - last > _LOG_EVERY:
            print_warning(f"{doing} ({share:.0%})")
            last = now

    notice = "Compiling for this computer. It takes half a minute, and only the first time."
    try:
        with on_compile(lambda: print_warning(notice)):
            yield report
    finally:
        if bar.live.is_started:
            bar.stop()
