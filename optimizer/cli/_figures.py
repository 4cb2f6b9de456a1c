"""The commands that answer questions: analyze, compare, simulate and survey."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from optimizer.cli import _options as options
from optimizer.cli._printing import print_json, print_result, print_table, working
from optimizer.cli._summaries import finish, introduction
from optimizer.control import Monitor
from snl.game import Board
from snl.inputs import InputError, defaults, limits
from snl.text import COMMAND_LINE, Message, counted

if TYPE_CHECKING:
    from optimizer.jobs import Job
    from snl.analysis import Analysis

_MOST_LISTED = 80  # Jumps in the terminal.


@click.command(epilog="Example: snl analyze classic --players 4 --finish over")
@click.argument("source", metavar="BOARD")
@click.option("--after", type=int, metavar="N", help="Show where a token is after N turns.")
@options.play
@options.shape
@options.encoding
@options.out("Write report.html and its plots here.")
@options.as_json
def analyze_command(
    source: str,
    after: int | None,
    out: Path | None,
    force: bool,
    as_json: bool,
    encoding: str | None,
    **flags: Any,
) -> int:
    """Work out the exact figures of a board."""
    board = options.take_board(source, flags, encoding)
    from optimizer.jobs import AnalyzeJob

    job = AnalyzeJob(board, options.name_of(source, board), after, COMMAND_LINE if out else None)
    write = _report_writer(job, out, force)
    with working() as progress:
        outcome = job.run(Monitor(progress, on_file=write))

    if as_json:
        print_json(outcome.to_dict() | ({"out": str(out)} if out else {}))
    else:
        _print_analysis(job.title, outcome.analysis, after or 0)
        _print_report_path(out)
    return finish(outcome)


def _print_analysis(name: str, analysis: "Analysis", after: int) -> None:
    from optimizer.reports import Table, about_backfires, comparison, facts, headline, jump_table

    print_result(introduction(name, analysis.board))
    if analysis.winnable:
        print_result(headline(analysis))
        print_table(comparison([(name, analysis)]))
        print_result(*facts(analysis), *analysis.notes)
        if len(analysis.jumps) > _MOST_LISTED:
            print_result("--json and --out give the figures of each jump.")
        elif analysis.jumps:
            print_table(jump_table(analysis))
            print_result(*about_backfires(analysis))
    if analysis.after is not None:
        likely = [[str(s), f"{p:.2%}"] for s, p in enumerate(analysis.after) if p >= 5e-5]
        print_table(Table([f"Square after {counted(after, 'turn')}", "chance"], likely))


@click.command(epilog="Example: snl compare classic specific --finish bounce")
@click.argument("sources", metavar="BOARD...", nargs=-1, required=True)
@options.play
@options.shape
@options.encoding
@options.out("Write report.html and its plots here.")
@options.as_json
def compare_command(
    sources: tuple[str, ...],
    out: Path | None,
    force: bool,
    as_json: bool,
    encoding: str | None,
    **flags: Any,
) -> int:
    """Set boards side by side.

    The built-in boards appear too, played as the first board is.
    """
    if len(sources) > limits.COUNT:
        raise InputError(Message("too_many_boards", limit=limits.COUNT, count=len(sources)))
    from optimizer.jobs import CompareJob
    from optimizer.reports import ABOUT_THRILL, about_baselines, headline, side_by_side

    with working() as progress:  # Reading a hundred large boards takes a while too.
        boards = [options.take_board(source, dict(flags), encoding) for source in sources]
        job = CompareJob(_titled(sources, boards), COMMAND_LINE if out else None)
        write = _report_writer(job, out, force)
        outcome = job.run(Monitor(progress, on_file=write))

    if as_json:
        print_json(outcome.to_dict() | ({"out": str(out)} if out else {}))
    else:
        for name, analysis in outcome.boards:
            print_result(introduction(name, analysis.board), headline(analysis))
        others = [(n, a) for n, a in outcome.baselines.items() if not (a and a.board in boards)]
        print_table(side_by_side([*outcome.boards, *others]))
        print_result(*about_baselines(outcome.baselines), ABOUT_THRILL)
        _print_report_path(out)
    return finish(outcome)


@click.command(epilog="Example: snl simulate classic --games 50000 --seed 1")
@click.argument("source", metavar="BOARD")
@click.option("--games", type=int, metavar="N", help=options.with_default("", defaults.GAMES))
@options.seed
@click.option("--threads", type=int, metavar="N", help="[default: all cores]")
@options.play
@options.shape
@options.encoding
@options.as_json
def simulate_command(source: str, as_json: bool, encoding: str | None, **flags: Any) -> int:
    """Play many games, and check them against the exact figures."""
    board = options.take_board(source, flags, encoding)
    from optimizer.jobs import SimulateJob
    from optimizer.reports import check_table, verdict

    job = SimulateJob(board, **options.given(flags))
    with working() as progress:
        outcome = job.run(Monitor(progress))

    if as_json:
        print_json(outcome.to_dict())
    else:
        print_result(introduction(options.name_of(source, board), board))
        if simulation := outcome.simulation:
            print_table(check_table(simulation))
            print_result(verdict(simulation), f"Seed {simulation.seed}.")
    return finish(outcome)


@click.command(epilog="Example: snl survey --seed 1 --out survey")
@options.seed
@options.out("Write report.html and its plots here.  [default: a new folder]")
@options.as_json
def survey_command(seed: int | None, out: Path | None, force: bool, as_json: bool) -> int:
    """Find how long games are on random boards."""
    from optimizer.jobs import SurveyJob
    from optimizer.reports import PAGE, fit_table, model_table
    from snl.files import Folder

    job = SurveyJob(seed)
    folder = Folder(out, job.file_names, force, "snl-survey")
    with working() as progress:
        outcome = job.run(Monitor(progress, on_file=folder.write))

    if as_json:
        print_json(outcome.to_dict() | {"out": str(folder.path)})
    else:
        survey = outcome.survey
        boards, left_out = survey.boards, sum(survey.unwinnable.values())
        print_result(
            f"Rolls against the board mean on {boards:,} boards, less {left_out} unwinnable."
        )
        print_result("In brackets: the usual standard error, then a robust one.")
        print_table(fit_table(survey))
        print_result("Models of the exact mean, judged on boards that they were not fitted to:")
        print_table(model_table(survey))
        print_result(f"Seed {survey.seed}. Wrote {folder.path / PAGE}")
    return finish(outcome)


def _titled(sources: tuple[str, ...], boards: list[Board]) -> list[tuple[str, Board]]:
    names = [options.name_of(source, board) for source, board in zip(sources, boards, strict=True)]
    names = [n if names.count(n) == 1 else source for n, source in zip(names, sources, strict=True)]
    return list(zip(names, boards, strict=True))


def _report_writer(
    job: "Job", out: Path | None, force: bool
) -> Callable[[Mapping[str, bytes]], None] | None:
    from snl.files import Folder

    return Folder(out, job.file_names, force).write if out else None


def _print_report_path(out: Path | None) -> None:
    from optimizer.reports import PAGE

    if out:
        print_result(f"Wrote {out / PAGE}")
