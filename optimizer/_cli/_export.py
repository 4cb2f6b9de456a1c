"""`snl export`: any board, on paper."""

from pathlib import Path
from typing import Any

import click

import snl
from optimizer._cli import _options as options
from optimizer._cli._terminal import say, say_json, tell, working
from optimizer._folder import check_free
from snl._drawing import kind_of
from snl._words import describe_board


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
def export(
    source: str, out: Path, seed: int | None, force: bool, as_json: bool, **flags: Any
) -> None:
    """Draw a board as PDF, SVG or PNG."""
    board, drawing = options.take_board(source, flags), options.take_drawing(flags)
    labels = options.take_labels(flags)
    kind_of(out)
    check_free([out], force)
    from optimizer._tables import words_met

    with working():
        board = options.labelled(board, labels, seed)
        snl.export(board, out, overwrite=force, **vars(drawing))
        analysis = snl.analyze(board)
        met = words_met(analysis)
    if as_json:
        words = {"labels_met": analysis.labels_met} if board.labels else {}
        say_json({"board": board, "winnable": analysis.winnable, **words, "out": str(out)})
    else:
        say(f"{options.name_of(source, board)}: {describe_board(board)}.", *met, f"Wrote {out}")
    if not analysis.winnable:
        tell(analysis.notes[0])
