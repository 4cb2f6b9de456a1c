"""`snl explore`: a study, and its front as files."""

from functools import partial
from pathlib import Path
from typing import Any

import click

from optimizer.cli import _options as options
from optimizer.cli._printing import print_json, print_result, print_table, print_warning, working
from optimizer.cli._saving import if_cut_short
from optimizer.cli._summaries import finish
from optimizer.control import KeyboardMonitor
from snl.game import Rules
from snl.inputs import defaults
from snl.text import Message, counted


@click.command(epilog="Example: snl explore --minutes 5:20 --workers 2")
@click.option("--minutes", required=True, metavar="A:B", help="The range of durations.")
@click.option(
    "--trials",
    type=int,
    metavar="N",
    help=options.with_default("Completed in all.", defaults.TRIALS),
)
@click.option(
    "--workers",
    type=int,
    metavar="N",
    help=options.with_default("Processes on this machine.", defaults.WORKERS),
)
@click.option("--storage", metavar="URL", help="A database to share, as postgresql://...")
@click.option("--study", "name", default="snl", metavar="NAME", show_default=True)
@options.layout(defaults.SIZE, "plain")
@options.play
@options.drawing
@options.seed
@options.out("The study's folder; the same one resumes it.", default="snl-study", show_default=True)
@options.as_json
def explore_command(
    storage: str | None, name: str, out: Path, force: bool, as_json: bool, **flags: Any
) -> int:
    """Weigh short, thrilling and steady games with Optuna.

    A count of ladders or snakes that is not given is explored too.
    """
    drawing, looks = options.take_drawing(flags), options.take_look(flags)
    given = options.take_play(flags, Rules()) | options.given(flags)
    from optimizer.jobs import FRONT_FOLDER, ExploreJob, front_file
    from optimizer.reports import PAGE, about_baselines, ranking
    from optimizer.studies import Plan, open_study
    from snl.files import RefreshedFolder

    plan = Plan.of(**given)
    job = ExploreJob(plan, partial(open_study, out, storage, name, plan.seed), drawing, looks)
    folder = RefreshedFolder(out, job.file_names, force)
    has_trials = False

    def follow(doing: Message, share: float) -> None:
        nonlocal has_trials
        has_trials = has_trials or share > 0 or doing.kind == "drawing"
        progress(doing, share)

    def explain() -> None:
        if has_trials:
            print_warning(Message("study_kept", folder=str(out)))

    with if_cut_short(explain):
        with working() as progress:
            outcome = job.run(KeyboardMonitor(follow))
        folder.write(outcome.files)

        if as_json:
            data = outcome.to_dict()
            for board, number in zip(data["front"], outcome.front, strict=True):
                board["file"] = str(out / front_file(number, "json"))
            print_json(data | {"out": str(out)})
        elif outcome.front:
            named = [(analysis.board.name, analysis) for analysis in outcome.front.values()]
            trials = counted(outcome.trials, "trial")
            print_result(f"Of {trials}, no board beats these on minutes, thrill and sd.")
            print_table(ranking([*named, *outcome.baselines.items()]))
            print_result(*about_baselines(outcome.baselines))
            print_result(f"Seed {plan.seed}. See {out / PAGE}, and print from {out / FRONT_FOLDER}")
        return finish(outcome)
