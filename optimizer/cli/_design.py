"""`snl design`: one board, or a numbered set."""

import math
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

import optimizer
from optimizer.cli import _options as options
from optimizer.cli._summaries import introduction, show_result
from optimizer.cli._terminal import print_json, print_result, print_table, print_warning, working
from optimizer.layouts import parse_size
from snl.drawing import check_poster, check_text, render
from snl.files import BOARD_FILES, Folder, board_file
from snl.game import Board, Labels, Rules, texts_of
from snl.inputs import InputError, limits, whole
from snl.text import counted, shown

if TYPE_CHECKING:
    from optimizer.results import Result

_ALL_BOARDS = "boards.pdf"
_HERE = "Write board.json and board.pdf here, with a report.  [default: a new folder, no report]"


@click.command(epilog="Example: snl design --minutes 10 --players 3 --kit")
@options.aim
@click.option("--sd", type=float, metavar="S", help="The standard deviation of one player's turns.")
@click.option(
    "--objective",
    metavar="target|steady|thrill",
    help="The first board that fits, the steadiest, or the most thrilling.  [default: thrill]",
)
@click.option(
    "--max-tail",
    metavar="R|none",
    help="For thrill: 19 games in 20 end within R times the mean.  [default: 2]",
)
@click.option("--count", type=int, metavar="N", help="Make N different, numbered boards.")
@click.option("--name", metavar="TEXT", help="The title.")
@options.labels
@options.layout
@options.play
@options.drawing
@options.seed
@click.option("--effort", type=float, metavar="X", help="Search X times as long.  [default: 1]")
@options.searching
@options.out(_HERE)
@options.as_json
def design_command(
    count: int | None, out: Path | None, force: bool, as_json: bool, **flags: Any
) -> int:
    """Design a board that takes as long as you want."""
    drawing, labels = options.take_drawing(flags), options.take_labels(flags)
    request = _take_tail(flags) | options.take_play(flags, Rules()) | options.given(flags)
    check_text([request.get("name", ""), *texts_of(labels or Labels())], drawing)
    places = [""]
    if count is not None:
        count = whole(count, "--count", 1, limits.COUNT)
        places = [f"{number:0{len(str(count))}}/" for number in range(1, count + 1)]
    rows, columns = parse_size(request.get("size", "10x10"))
    check_poster([Board(rows * columns, columns=columns)] * len(places), drawing)
    from optimizer.reports import board_report, board_report_names

    each = [*BOARD_FILES, *(board_report_names(1) if out else ())]
    names = [place + name for place in places for name in each] + [_ALL_BOARDS] * bool(count)
    folder = Folder(out, names, force, "snl-board")

    with working() as progress:
        request |= {"labels": labels, "progress": progress}
        results = (
            optimizer.design_many(count, **request) if count else [optimizer.design(**request)]
        )
        made = list(zip(places, results, strict=False))
        folder.write({f"{place}board.json": board_file(result.board) for place, result in made})
        for done, (place, result) in enumerate(made):
            progress("Drawing", done / len(made))
            files = {"board.pdf": render([result.board], "pdf", drawing)}
            if out:
                named = [(result.board.name or "Your board", result.analysis)]
                files |= board_report(named, results[0].baselines, result._simulation, result.notes)
            folder.write({place + name: data for name, data in files.items()})
        if count:
            folder.write({_ALL_BOARDS: render([r.board for r in results], "pdf", drawing)})

    met = all(result.met for result in results) and len(results) == len(places)
    if count:
        _show_set(results, places, met, folder, request.get("max_minutes"), as_json)
    elif as_json:
        print_json(results[0].to_dict() | {"out": str(folder.path)})
    else:
        print_result(introduction(results[0].board.name or "Your board", results[0].board))
        show_result(results[0], [("your board", results[0].analysis)])
        print_result(f"Seed {results[0].search.seed}. Print {folder.path / 'board.pdf'}")
    for result in results:
        print_warning(*(f"{result.board.name}: {note}" if count else note for note in result.notes))
    return int(not met)


def _show_set(
    results: list["Result"],
    places: list[str],
    met: bool,
    folder: Folder,
    max_minutes: float | None,
    as_json: bool,
) -> None:
    from optimizer.reports import ranking, words_met

    all_within = None
    if max_minutes:
        all_within = math.prod(result.analysis.finished_within(max_minutes) for result in results)
    if as_json:
        boards = [
            r.to_dict() | {"out": str(folder.path / p)}
            for r, p in zip(results, places, strict=False)
        ]
        print_json(
            {"boards": boards, "met": met, "all_within": all_within, "out": str(folder.path)}
        )
        return
    first = results[0]
    named = [(result.board.name, result.analysis) for result in results]
    print_result(introduction(counted(len(results), "board"), first.board))
    print_result(*words_met(first.analysis))
    print_table(ranking([*named, *first.baselines.items()]))
    agreed = sum(bool(result.validation and result.validation.agrees) for result in results)
    print_result(f"Simulated games agree with the exact figures on {agreed} of {len(results)}.")
    if all_within is not None:
        print_result(
            f"All {len(results)} games end within {max_minutes:g} minutes "
            f"with a chance of {all_within:.0%}."
        )
    print_result(f"Seed {first.search.seed}. Print {folder.path / _ALL_BOARDS}")


def _take_tail(flags: options.Given) -> options.Given:
    if (text := flags.pop("max_tail")) is None:
        return {}
    try:
        return {"max_tail": None if text.strip().lower() == "none" else float(text)}
    except ValueError:
        raise InputError(f"--max-tail must be a number or none, not {shown(text)}") from None
