"""`snl export`: any board, on paper."""

from pathlib import Path
from typing import Any

import click

import snl
from optimizer.cli import _options as options
from optimizer.cli._terminal import print_json, print_result, print_warning, working
from snl.descriptions import describe_board
from snl.drawing import kind_of
from snl.files import check_free


@click.command(epilog="Example: snl export classic --out classic.pdf --theme outline")
@click.argument("source", metavar="BOARD")
@options.out("The file to write: .pdf, .svg or .png.", metavar="FILE", required=True)
@options.drawing
@click.option("--dpi", type=int, metavar="N", help="The resolution of a PNG.  [default: 200]")
@options.labels
@click.option("--seed", type=int, metavar="N", help="For dealing a list of words.")
@options.play
@options.shape
@options.as_json
def export_command(
    source: str, out: Path, seed: int | None, force: bool, as_json: bool, **flags: Any
) -> None:
    """Draw a board as PDF, SVG or PNG."""
    board, drawing = options.take_board(source, flags), options.take_drawing(flags)
    labels = options.take_labels(flags)
    kind_of(out)
    check_free([out], force)
    from optimizer.reports import words_met

    with working():
        board = options.labelled(board, labels, seed)
        snl.export(board, out, overwrite=force, **vars(drawing))
        analysis = snl.analyze(board)
        met = words_met(analysis)
    if as_json:
        words = {"labels_met": analysis.labels_met} if board.labels else {}
        print_json({"board": board, "winnable": analysis.winnable, **words, "out": str(out)})
    else:
        print_result(
            f"{options.name_of(source, board)}: {describe_board(board)}.", *met, f"Wrote {out}"
        )
    if not analysis.winnable:
        print_warning(analysis.notes[0])
