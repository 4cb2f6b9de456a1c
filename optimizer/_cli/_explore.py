"""`snl explore`: a study, and its front as files."""

from pathlib import Path
from typing import Any

import click

import optimizer
from optimizer._cli import _options as options
from optimizer._cli._terminal import say, say_json, say_table, tell, working
from optimizer._folder import PAGE, RefreshedFolder
from snl._drawing import check_poster, check_text, render
from snl._rules import Rules
from snl._seeds import seed_or_new
from snl._words import counted
from snl._writing import board_file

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
def explore(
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
    from optimizer._plan import Plan
    from optimizer._report._pages import FRONT_NAMES, front_report
    from optimizer._result import baseline_notes
    from optimizer._storage import open_study
    from optimizer._tables import ranking
    from optimizer._trials import completed, run_study
    from snl._analysis import baselines_for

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
        say_json(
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
        say(f"Of {counted(trials, 'trial')}, no board beats these on minutes, thrill and sd.")
        say_table(ranking([*named, *baselines.items()]))
        say(f"Seed {seed}. See {out / PAGE}, and print from {out / _BOARDS}")
    tell(*notes)
    return int(not front)
