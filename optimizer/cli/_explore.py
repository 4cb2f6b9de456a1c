"""`snl explore`: a study, and its front as files."""

from pathlib import Path
from typing import Any

import click

import optimizer
from optimizer.cli import _options as options
from optimizer.cli._terminal import print_json, print_result, print_table, print_warning, working
from snl.drawing import check_poster, check_text, render
from snl.files import PAGE, RefreshedFolder, board_file
from snl.game import Rules
from snl.runtime import seed_or_new
from snl.text import counted

_BOARDS = "front"


@click.command(epilog="Example: snl explore --minutes 5:20 --workers 2")
@click.option("--minutes", required=True, metavar="A:B", help="The range of durations.")
@click.option("--trials", type=int, metavar="N", help="Completed in all.  [default: 60]")
@click.option("--workers", type=int, metavar="N", help="Processes on this machine.  [default: 1]")
@click.option("--storage", metavar="URL", help="A database to share, as postgresql://...")
@click.option("--study", "name", default="snl", metavar="NAME", help="[default: snl]")
@options.layout
@options.play
@options.drawing
@options.seed
@options.out("The study's folder; the same one resumes it.", default="snl-study", show_default=True)
@options.as_json
def explore_command(
    storage: str | None,
    name: str,
    seed: int | None,
    out: Path,
    force: bool,
    as_json: bool,
    **flags: Any,
) -> int:
    """Weigh short, thrilling and steady games with Optuna.

    A count of ladders or snakes that is not given is explored too.
    """
    drawing, seed = options.take_drawing(flags), seed_or_new(seed)
    check_text([], drawing)
    request = options.take_play(flags, Rules()) | options.given(flags)
    from optimizer.reports import FRONT_NAMES, front_report, ranking
    from optimizer.results import baseline_notes
    from optimizer.studies import Plan, completed, open_study, run_study
    from snl.analysis import baselines_for

    folder = RefreshedFolder(
        out, [*FRONT_NAMES, f"{_BOARDS}/board-*.json", f"{_BOARDS}/board-*.pdf"], force
    )
    with working() as progress:
        plan = Plan.of(seed=seed, **request)  # Bad options are refused before a study is made.
        check_poster([plan.blank], drawing)
        with open_study(out, storage, name, seed) as study:
            run_study(study, plan, progress)
            front, trials = optimizer.pareto_front(study), completed(study)
        baselines = baselines_for(plan.blank)
        named = [(analysis.board.name, analysis) for analysis in front]
        stems = [f"{_BOARDS}/board-{title.split()[-1]}" for title, _ in named]
        files = front_report(named, baselines, trials) if front else {}
        for done, (stem, analysis) in enumerate(zip(stems, front, strict=True)):
            progress("Drawing", done / len(front))
            files[f"{stem}.json"] = board_file(analysis.board)
            files[f"{stem}.pdf"] = render([analysis.board], "pdf", drawing)
        folder.write(files)

    notes = baseline_notes(baselines)
    if trials < plan.trials:
        notes.append("Ctrl-C stopped the study; the same command resumes it.")
    if not front:
        notes.append("No board was found in that range of minutes; try another --size.")
    if as_json:
        boards = [
            a.to_dict() | {"file": str(out / f"{stem}.json")}
            for stem, a in zip(stems, front, strict=True)
        ]
        print_json(
            {
                "front": boards,
                "baselines": baselines,
                "trials": trials,
                "seed": seed,
                "notes": notes,
                "out": str(out),
            }
        )
    elif front:
        print_result(
            f"Of {counted(trials, 'trial')}, no board beats these on minutes, thrill and sd."
        )
        print_table(ranking([*named, *baselines.items()]))
        print_result(f"Seed {seed}. See {out / PAGE}, and print from {out / _BOARDS}")
    print_warning(*notes)
    return int(not front)
