"""`snl tune`: the fewest changes to a board that exists."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import click

import optimizer
import snl
from optimizer.cli import _options as options
from optimizer.cli._summaries import introduction, show_result
from optimizer.cli._terminal import print_json, print_result, print_warning, working
from snl.drawing import check_poster, check_text, render
from snl.files import BOARD_FILES, Folder, board_file
from snl.game import texts_of
from snl.text import counted

_CHANGES = "changes.pdf"


@click.command(epilog="Example: snl tune classic --minutes 7")
@click.argument("source", metavar="BOARD")
@options.aim
@click.option("--keep", multiple=True, metavar="A:B", help="Leave this jump alone; repeatable.")
@options.labels
@options.play
@options.shape
@options.drawing
@click.option("--seed", type=int, metavar="N", help="For dealing a list of words.")
@options.searching
@options.out("Write board.json, board.pdf and changes.pdf here.  [default: a new folder]")
@options.as_json
def tune_command(
    source: str, seed: int | None, out: Path | None, force: bool, as_json: bool, **flags: Any
) -> int:
    """Fix a board's length with the fewest changes."""
    board, drawing = options.take_board(source, flags), options.take_drawing(flags)
    labels = options.take_labels(flags)
    folder = Folder(out, [*BOARD_FILES, _CHANGES], force, "snl-tuned")
    check_text([board.name, *(texts_of(labels) if labels else board.labels.values())], drawing)
    check_poster([board], drawing)
    from optimizer.reports import describe_change, headline

    with working() as progress:
        options.labelled(
            board, labels, seed
        )  # Words that do not fit are refused before the search.
        result = optimizer.tune(board, progress=progress, **options.given(flags))
        result = replace(result, analysis=snl.analyze(options.labelled(result.board, labels, seed)))
        folder.write({"board.json": board_file(result.board)})
        folder.write({"board.pdf": render([result.board], "pdf", drawing)})
        sheet = replace(drawing, poster=None, kit=False)
        folder.write({_CHANGES: render([result.board], "pdf", sheet, before=board)})

    before, changes = snl.analyze(board), result.changes or ()
    if as_json:
        print_json(result.to_dict() | {"before": before, "out": str(folder.path)})
    else:
        print_result(introduction(options.name_of(source, board), board), headline(before), "")
        least = (
            "the fewest possible" if result.proven_least else "the fewest found, not proven least"
        )
        summary = (
            f"{counted(len(changes), 'change')} ({least if result.met else 'the nearest found'}):"
        )
        print_result(summary if changes or not result.met else "It needs no change.")
        print_result(
            *(f"  {n}. {describe_change(change)}" for n, change in enumerate(changes, 1)), ""
        )
        show_result(result, [("before", before), ("after", result.analysis)])
        print_result(
            f"See the changes in {folder.path / _CHANGES}, or print {folder.path / 'board.pdf'}"
        )
    print_warning(*result.notes)
    return int(not result.met)
