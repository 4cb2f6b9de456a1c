"""The commands that answer questions: analyze, compare, simulate and survey."""

from pathlib import Path
from typing import Any

import click

import snl
from optimizer._cli import _options as options
from optimizer._cli._summaries import introduction, status
from optimizer._cli._terminal import say, say_json, say_table, working
from optimizer._folder import PAGE, Folder
from snl import _limits
from snl._errors import InputError, whole
from snl._words import counted

_MOST_LISTED = 80  # Jumps in the terminal.


@click.command(epilog="Example: snl analyze classic --players 4 --finish over")
@click.argument("source", metavar="BOARD")
@click.option("--after", type=int, metavar="N", help="Show where a token is after N turns.")
@options.play
@options.shape
@options.out("Write report.html and its plots here.")
@options.as_json
def analyze(
    source: str, after: int | None, out: Path | None, force: bool, as_json: bool, **flags: Any
) -> int:
    """Work out the exact figures of a board."""
    board = options.take_board(source, flags)
    name = options.name_of(source, board)
    from optimizer import _tables as tables
    from optimizer._report._pages import board_report, board_report_names

    folder = out and Folder(out, board_report_names(1), force)
    with working():
        analysis = snl.analyze(board, after=after)
        data = analysis.to_dict()
        if folder:
            folder.write(board_report([(name, analysis)]))
    if as_json:
        say_json(data | ({"out": str(out)} if out else {}))
        return status(analysis)

    say(introduction(name, board))
    if analysis.winnable:
        say(tables.headline(analysis))
        say_table(tables.comparison([(name, analysis)]))
        say(*tables.facts(analysis), *analysis.notes)
        if len(analysis.jumps) > _MOST_LISTED:
            say("--json and --out give the figures of each jump.")
        elif analysis.jumps:
            say_table(tables.jump_table(analysis))
    if analysis.after is not None:
        likely = [[str(s), f"{p:.2%}"] for s, p in enumerate(analysis.after) if p >= 5e-5]
        say_table(tables.Table([f"Square after {counted(after or 0, 'turn')}", "chance"], likely))
    if out:
        say(f"Wrote {out / PAGE}")
    return status(analysis)


@click.command(epilog="Example: snl compare classic specific --finish bounce")
@click.argument("sources", metavar="BOARD...", nargs=-1, required=True)
@options.play
@options.shape
@options.out("Write report.html and its plots here.")
@options.as_json
def compare(
    sources: tuple[str, ...], out: Path | None, force: bool, as_json: bool, **flags: Any
) -> int:
    """Set boards side by side.

    The built-in boards appear too, played as the first board is.
    """
    if len(sources) > _limits.COUNT:
        raise InputError(f"compare takes up to {_limits.COUNT} boards, not {len(sources):,}")
    boards = [options.take_board(source, dict(flags)) for source in sources]
    names = [options.name_of(source, board) for source, board in zip(sources, boards, strict=True)]
    names = [n if names.count(n) == 1 else source for n, source in zip(names, sources, strict=True)]
    from optimizer import _tables as tables
    from optimizer._report._pages import board_report, board_report_names
    from optimizer._result import baseline_notes
    from snl._analysis import baselines_for

    folder = out and Folder(out, board_report_names(len(boards)), force)
    with working():
        analyses, baselines = [snl.analyze(board) for board in boards], baselines_for(boards[0])
        named, notes = list(zip(names, analyses, strict=True)), baseline_notes(baselines)
        data = {"boards": [a.to_dict() for a in analyses], "baselines": baselines, "notes": notes}
        if folder:
            folder.write(board_report(named, baselines))
    if as_json:
        say_json(data | ({"out": str(out)} if out else {}))
        return status(*analyses)

    for name, analysis in named:
        say(introduction(name, analysis.board), tables.headline(analysis))
    others = [(name, a) for name, a in baselines.items() if not (a and a.board in boards)]
    say_table(tables.side_by_side([*named, *others]))
    say(*notes, *([f"Wrote {out / PAGE}"] if out else []))
    return status(*analyses)


@click.command(epilog="Example: snl simulate classic --games 50000 --seed 1")
@click.argument("source", metavar="BOARD")
@click.option("--games", type=int, metavar="N", help="[default: 200000]")
@options.seed
@click.option("--threads", type=int, metavar="N", help="[default: all cores]")
@options.play
@options.shape
@options.as_json
def simulate(source: str, as_json: bool, **flags: Any) -> int:
    """Play many games, and check them against the exact figures."""
    board = options.take_board(source, flags)
    if flags["games"] is not None:
        whole(flags["games"], "--games", 2, _limits.GAMES)
    from optimizer import _tables as tables

    with working():
        exact = snl.analyze(board)
        simulation = snl.simulate(board, **options.given(flags)) if exact.winnable else None
    if as_json:
        computed = {"length": exact.length, "game": exact.game}
        unplayed = {"board": board, "validation": None, "length": None, "game": None}
        data = simulation.to_dict() if simulation else unplayed | {"exact": computed}
        say_json(data | {"winnable": exact.winnable, "notes": [] if simulation else exact.notes})
    else:
        say(introduction(options.name_of(source, board), board))
        if simulation:
            say_table(tables.check_table(simulation))
            say(tables.verdict(simulation), f"Seed {simulation.seed}.")
    return status(exact)


@click.command(epilog="Example: snl survey --seed 1 --out survey")
@options.seed
@options.out("Write report.html and its plots here.  [default: a new folder]")
@options.as_json
def survey(seed: int | None, out: Path | None, force: bool, as_json: bool) -> None:
    """Find how long games are on random boards."""
    from optimizer import _tables as tables
    from optimizer._report._pages import SURVEY_NAMES, survey_report

    folder = Folder(out, SURVEY_NAMES, force, "snl-survey")
    with working():
        result = snl.survey(seed=seed)
    folder.write(survey_report(result))
    if as_json:
        say_json(result.to_dict() | {"out": str(folder.path)})
        return
    left_out = sum(result.unwinnable.values())
    say(f"Rolls against the board mean on {result.boards:,} boards, less {left_out} unwinnable.")
    say("In brackets: the usual standard error, then a robust one.")
    say_table(tables.fit_table(result))
    say("Models of the exact mean, judged on boards that they were not fitted to:")
    say_table(tables.model_table(result))
    say(f"Seed {result.seed}. Wrote {folder.path / PAGE}")
