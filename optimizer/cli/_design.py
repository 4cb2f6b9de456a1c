"""`snl design`: one board, or a numbered set."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from optimizer.cli import _options as options
from optimizer.cli._printing import print_json, print_result, print_table, working
from optimizer.cli._saving import BoardSaver, earlier_files, if_cut_short
from optimizer.cli._summaries import finish, introduction, print_figures, print_new_rule
from optimizer.control import KeyboardMonitor
from snl.game import Rules
from snl.inputs import InputError, defaults
from snl.text import COMMAND_LINE, Message, counted, shown

if TYPE_CHECKING:
    from optimizer.jobs import DesignOutcome


_HERE = "Write board.json and board.pdf here, with a report.  [default: a new folder, no report]"


@click.command(epilog="Example: snl design --minutes 10 --players 3 --kit")
@options.aim
@click.option("--sd", type=float, metavar="S", help="The standard deviation of one player's turns.")
@click.option(
    "--objective",
    metavar="target|steady|thrill",
    help=options.with_default(
        "The first board that fits, the steadiest, or the most thrilling.", defaults.OBJECTIVE
    ),
)
@click.option(
    "--max-tail",
    metavar="R|none",
    help=options.with_default(
        "For thrill: 19 games in 20 end within R times the mean.", defaults.MAX_TAIL
    ),
)
@click.option("--count", type=int, metavar="N", help="Make N different, numbered boards.")
@click.option(
    "--all-within",
    type=float,
    metavar="M",
    help="19 times in 20, the games on all those boards end within M minutes.",
)
@options.name
@options.labels
@options.encoding
@options.layout(f"{defaults.SIZE}; or give auto", "lively for thrill on a tidy layout")
@click.option("--specials", type=int, metavar="N", help="Spread N special squares along the track.")
@options.play
@options.drawing
@options.seed
@click.option(
    "--effort",
    type=float,
    metavar="X",
    help=options.with_default("Search X times as long.", defaults.EFFORT),
)
@options.searching
@options.out(_HERE)
@options.as_json
def design_command(
    out: Path | None, force: bool, as_json: bool, encoding: str | None, **flags: Any
) -> int:
    """Design a board that takes as long as you want."""
    logo, drawing = flags["logo"], options.take_drawing(flags)
    labels = options.take_labels(flags, encoding, flags["language"])
    given = _take_tail(flags) | options.take_look(flags) | options.take_play(flags, Rules())
    given |= options.given(flags)
    from optimizer.jobs import DesignJob
    from optimizer.search import DesignRequest
    from snl.files import Folder

    request = DesignRequest.of(labels=labels, **given)
    job = DesignJob(request, drawing, report=COMMAND_LINE if out else None)
    folder = Folder(
        out, job.file_names, force, "snl-board", () if request.count else earlier_files(out)
    )
    saver = BoardSaver(folder, drawing, logo, ["--seed", str(request.seed)])
    with if_cut_short(saver.rescue):
        with working() as progress:
            outcome = job.run(KeyboardMonitor(progress, on_file=saver.write, on_member=saver.hold))

        if as_json:
            data = outcome.to_dict()
            for board, own in zip(data.get("boards", ()), outcome.folders, strict=False):
                board["out"] = str(folder.path / own)
            print_json(data | {"out": str(folder.path)})
        else:
            print_new_rule(given["rules"], request.blank)
            (_print_set if request.count else _print_board)(outcome, folder.path)
        return finish(outcome)


def _print_board(outcome: "DesignOutcome", folder: Path) -> None:
    from optimizer.jobs import BOARD_PDF

    (result,) = outcome.results
    print_result(introduction(result.board.name or "Your board", result.board))
    print_figures(result, [("your board", result.analysis)])
    print_result(f"Seed {result.search.seed}. Print {folder / BOARD_PDF}")


def _print_set(outcome: "DesignOutcome", folder: Path) -> None:
    from optimizer.jobs import SET_PDF
    from optimizer.reports import ABOUT_THRILL, about_baselines, about_lesson, ranking

    results, first = outcome.results, outcome.results[0]
    named = [(result.board.name, result.analysis) for result in results]
    print_result(introduction(counted(len(results), "board"), first.board))
    print_result(*about_lesson(first.analysis))
    print_table(ranking([*named, *first.baselines.items()]))
    print_result(*about_baselines(first.baselines), ABOUT_THRILL)
    agreed = sum(bool(result.validation and result.validation.agrees) for result in results)
    print_result(f"Simulated games agree with the exact figures on {agreed} of {len(results)}.")
    if (all_within := outcome.all_within) is not None:
        print_result(
            f"All {len(results)} games end within {outcome.limit:g} minutes "
            f"with a chance of {all_within:.0%}."
        )
    print_result(f"Seed {first.search.seed}. Print {folder / SET_PDF}")


def _take_tail(flags: options.Given) -> options.Given:
    if (text := flags.pop("max_tail")) is None:
        return {}
    try:
        return {"max_tail": None if text.strip().lower() == "none" else float(text)}
    except ValueError:
        raise InputError(Message("bad_max_tail", value=shown(text))) from None
