"""`snl export`: any board, on paper."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from optimizer.cli import _options as options
from optimizer.cli._printing import print_json, print_result, working
from optimizer.cli._saving import if_cut_short, print_saved
from optimizer.cli._summaries import finish, introduction, print_new_rule
from optimizer.control import Monitor
from snl.inputs import defaults


@click.command(epilog="Example: snl export classic --out classic.pdf --theme outline")
@click.argument("source", metavar="BOARD")
@options.out("The file to write: .pdf, .svg or .png.", metavar="FILE", required=True)
@options.name
@options.drawing
@click.option(
    "--dpi",
    type=int,
    metavar="N",
    help=options.with_default("The resolution of a PNG.", defaults.DPI),
)
@options.labels
@click.option("--seed", type=int, metavar="N", help="Varies the art, and the deal of any words.")
@options.play
@options.shape
@options.encoding
@options.as_json
def export_command(
    source: str,
    out: Path,
    seed: int | None,
    force: bool,
    as_json: bool,
    encoding: str | None,
    **flags: Any,
) -> int:
    """Draw a board as PDF, SVG or PNG."""
    board, drawing = options.take_board(source, flags, encoding), options.take_drawing(flags)
    labels = options.take_labels(flags, encoding, board.language)
    from optimizer.jobs import ExportJob
    from optimizer.reports import about_lesson, headline
    from snl.files import Folder

    job = ExportJob(board, out.name, replace(drawing, seed=seed), labels, seed, flags["fill"])
    folder = Folder(out.parent, job.file_names, force)
    with if_cut_short(lambda: print_saved(folder)):
        with working():
            outcome = job.run(Monitor(on_file=folder.write))

        if as_json:
            print_json(outcome.to_dict() | {"out": str(out)})
        else:
            drawn = outcome.analysis
            print_new_rule(board.rules, drawn.board)
            print_result(introduction(options.name_of(source, board), drawn.board))
            print_result(*[headline(drawn)] * drawn.winnable, *about_lesson(drawn), f"Wrote {out}")
        return finish(outcome)
