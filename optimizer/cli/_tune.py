"""`snl tune`: the fewest changes to a board that exists."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from optimizer.cli import _options as options
from optimizer.cli._printing import print_json, print_result, working
from optimizer.cli._saving import BoardSaver, earlier_files, if_cut_short
from optimizer.cli._summaries import finish, introduction, print_figures, print_new_rule
from optimizer.control import KeyboardMonitor
from snl.text import counted

if TYPE_CHECKING:
    from optimizer.jobs import TuneOutcome


@click.command(epilog="Example: snl tune classic --minutes 7")
@click.argument("source", metavar="BOARD")
@options.aim
@click.option("--keep", multiple=True, metavar="A:B", help="Leave this jump alone; repeatable.")
@click.option("--only-remove", is_flag=True, help="Only cover jumps, as on a printed board.")
@options.labels
@options.play
@options.shape
@options.encoding
@options.drawing
@click.option("--seed", type=int, metavar="N", help="For dealing a list of words.")
@options.searching
@options.out("Write board.json, board.pdf and changes.pdf here.  [default: a new folder]")
@options.as_json
def tune_command(
    source: str,
    seed: int | None,
    out: Path | None,
    force: bool,
    as_json: bool,
    encoding: str | None,
    **flags: Any,
) -> int:
    """Fix a board's length with the fewest changes."""
    board = options.take_board(source, flags, encoding)
    logo, drawing = flags["logo"], options.take_drawing(flags)
    labels, fill = options.take_labels(flags, encoding, board.language), flags.pop("fill")
    from optimizer.jobs import TuneJob
    from optimizer.search import TuneRequest
    from snl.files import Folder

    job = TuneJob(TuneRequest.of(board, **options.given(flags)), drawing, labels, seed, fill)
    folder = Folder(out, job.file_names, force, "snl-tuned", earlier_files(out))
    in_place = out and Path(source).resolve() in [(out / n).resolve() for n in job.file_names]
    saver = BoardSaver(folder, drawing, logo, None if in_place else [])
    with if_cut_short(saver.rescue):
        with working() as progress:
            outcome = job.run(KeyboardMonitor(progress, on_file=saver.write))

        if as_json:
            print_json(outcome.to_dict() | {"out": str(folder.path)})
        else:
            print_new_rule(board.rules, outcome.before.board)
            print_result(introduction(options.name_of(source, board), outcome.before.board))
            _print_changes(outcome, folder.path)
        return finish(outcome)


def _print_changes(outcome: "TuneOutcome", folder: Path) -> None:
    from optimizer.jobs import BOARD_PDF, CHANGES_PDF
    from optimizer.reports import describe_change, headline

    result, changes = outcome.result, outcome.result.changes or ()
    least = "the fewest possible" if result.proven_least else "the fewest found, not proven least"
    summary = f"{counted(len(changes), 'change')} ({least if result.met else 'the nearest found'}):"
    print_result(headline(outcome.before), *result.notes[: bool(result.house_rule)], "")
    print_result(summary if changes or not result.met else "It needs no change.")
    print_result(*(f"  {n}. {describe_change(change)}" for n, change in enumerate(changes, 1)), "")
    print_figures(result, [("before", outcome.before), ("after", result.analysis)])
    print_result(f"See the changes in {folder / CHANGES_PDF}, or print {folder / BOARD_PDF}")
