"""The commands that answer questions: analyze, compare, simulate and survey."""

from pathlib import Path
from typing import Any

import click

import snl
from optimizer.cli import _options as options
from optimizer.cli._summaries import introduction, status
from optimizer.cli._terminal import print_json, print_result, print_table, working
from snl.files import PAGE, Folder
from snl.inputs import InputError, limits, whole
from snl.text import counted

_MOST_LISTED = 80  # Jumps in the terminal.


@click.command(epilog="Example: snl analyze classic --players 4 --finish over")
@click.argument("source", metavar="BOARD")
@click.option("--after", type=int, metavar="N", help="Show where a token is after N turns.")
@options.play
@options.shape
@options.out("Write report.html and its plots here.")
@options.as_json
def analyze_command(
    source: str, after: int | None, out: Path | None, force: bool, as_json: bool, **flags: Any
) -> int:
    """Work out the exact figures of a board."""
    board = options.take_board(source, flags)
    name = options.name_of(source, board)
    from optimizer.reports import (
        Table,
        board_report,
        board_report_names,
        comparison,
        facts,
        headline,
        jump_table,
    )

    folder = out and Folder(out, board_report_names(1), force)
    with working():
        analysis = snl.analyze(board, after=after)
        data = analysis.to_dict()
        if folder:
            folder.write(board_report([(name, analysis)]))
    if as_json:
        print_json(data | ({"out": str(out)} if out else {}))
        return status(analysis)

    print_result(introduction(name, board))
    if analysis.winnable:
        print_result(headline(analysis))
        print_table(comparison([(name, analysis)]))
        print_result(*facts(analysis), *analysis.notes)
        if len(analysis.jumps) > _MOST_LISTED:
            print_result("--json and --out give the figures of each jump.")
        elif analysis.jumps:
            print_table(jump_table(analysis))
    if analysis.after is not None:
        likely = [[str(s), f"{p:.2%}"] for s, p in enumerate(analysis.after) if p >= 5e-5]
        print_table(Table([f"Square after {counted(after or 0, 'turn')}", "chance"], likely))
    if out:
        print_result(f"Wrote {out / PAGE}")
    return status(analysis)


@click.command(epilog="Example: snl compare classic specific --finish bounce")
@click.argument("sources", metavar="BOARD...", nargs=-1, required=True)
@options.play
@options.shape
@options.out("Write report.html and its plots here.")
@options.as_json
def compare_command(
    sources: tuple[str, ...], out: Path | None, force: bool, as_json: bool, **flags: Any
) -> int:
    """Set boards side by side.

    The built-in boards appear too, played as the first board is.
    """
    if len(sources) > limits.COUNT:
        raise InputError(f"compare takes up to {limits.COUNT} boards, not {len(sources):,}")
    boards = [options.take_board(source, dict(flags)) for source in sources]
    names = [options.name_of(source, board) for source, board in zip(sources, boards, strict=True)]
    names = [n if names.count(n) == 1 else source for n, source in zip(names, sources, strict=True)]
    from optimizer.reports import board_report, board_report_names, headline, side_by_side
    from optimizer.results import baseline_notes
    from snl.analysis import baselines_for

    folder = out and Folder(out, board_report_names(len(boards)), force)
    with working():
        analyses, baselines = [snl.analyze(board) for board in boards], baselines_for(boards[0])
        named, notes = list(zip(names, analyses, strict=True)), baseline_notes(baselines)
        data = {"boards": [a.to_dict() for a in analyses], "baselines": baselines, "notes": notes}
        if folder:
            folder.write(board_report(named, baselines))
    if as_json:
        print_json(data | ({"out": str(out)} if out else {}))
        return status(*analyses)

    for name, analysis in named:
        print_result(introduction(name, analysis.board), headline(analysis))
    others = [(name, a) for name, a in baselines.items() if not (a and a.board in boards)]
    print_table(side_by_side([*named, *others]))
    print_result(*notes, *([f"Wrote {out / PAGE}"] if out else []))
    return status(*analyses)


@click.command(epilog="Example: snl simulate classic --games 50000 --seed 1")
@click.argument("source", metavar="BOARD")
@click.option("--games", type=int, metavar="N", help="[default: 200000]")
@options.seed
@click.option("--threads", type=int, metavar="N", help="[default: all cores]")
@options.play
@options.shape
@options.as_json
def simulate_command(source: str, as_json: bool, **flags: Any) -> int:
    """Play many games, and check them against the exact figures."""
    board = options.take_board(source, flags)
    if flags["games"] is not None:
        whole(flags["games"], "--games", 2, limits.GAMES)
    from optimizer.reports import check_table, verdict

    with working():
        exact = snl.analyze(board)
        simulation = snl.simulate(board, **options.given(flags)) if exact.winnable else None
    if as_json:
        computed = {"length": exact.length, "game": exact.game}
        unplayed = {"board": board, "validation": None, "length": None, "game": None}
        data = simulation.to_dict() if simulation else unplayed | {"exact": computed}
        print_json(data | {"winnable": exact.winnable, "notes": [] if simulation else exact.notes})
    else:
        print_result(introduction(options.name_of(source, board), board))
        if simulation:
            print_table(check_table(simulation))
            print_result(verdict(simulation), f"Seed {simulation.seed}.")
    return status(exact)


@click.command(epilog="Example: snl survey --seed 1 --out survey")
@options.seed
@options.out("Write report.html and its plots here.  [default: a new folder]")
@options.as_json
def survey_command(seed: int | None, out: Path | None, force: bool, as_json: bool) -> None:
    """Find how long games are on random boards."""
    from optimizer.reports import SURVEY_NAMES, fit_table, model_table, survey_report

    folder = Folder(out, SURVEY_NAMES, force, "snl-survey")
    with working():
        result = snl.survey(seed=seed)
    folder.write(survey_report(result))
    if as_json:
        print_json(result.to_dict() | {"out": str(folder.path)})
        return
    left_out = sum(result.unwinnable.values())
    print_result(
        f"Rolls against the board mean on {result.boards:,} boards, less {left_out} unwinnable."
    )
    print_result("In brackets: the usual standard error, then a robust one.")
    print_table(fit_table(result))
    print_result("Models of the exact mean, judged on boards that they were not fitted to:")
    print_table(model_table(result))
    print_result(f"Seed {result.seed}. Wrote {folder.path / PAGE}")
