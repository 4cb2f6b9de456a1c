"""`optimizer.explore`."""

import optuna
from optuna import Study

from optimizer.control import Progress
from optimizer.layouts import Kept, Size
from optimizer.studies import DIRECTIONS, TRIALS, Plan, quiet_optuna, run_study, sampler_for
from snl.game import Rules


def explore(
    study: Study | None = None,
    *,
    minutes: tuple[float, float] | str,
    trials: int = TRIALS,
    workers: int = 1,
    size: Size = "10x10",
    ladders: int | None = None,
    snakes: int | None = None,
    layout: str = "tidy",
    max_drop: int | None = None,
    keep: Kept = (),
    rules: Rules | None = None,
    players: int = 2,
    seconds_per_turn: float = 10,
    seed: int | None = None,
    progress: Progress | None = None,
) -> Study:
    """Run short searches until `study` has `trials` completed in all, or Ctrl-C, and return it.

    A trial's values are its board's minutes, thrill and standard deviation, and its user attribute
    `board` is the board file's object. The other arguments are those of `design`; a count of
    ladders or snakes that is not given is explored.

    Args:
        study: One with the directions minimize, maximize, minimize, and any sampler and storage.
            By default a new one in memory.
        minutes: The shortest and the longest duration.
        workers: Processes, of one thread each.
    """
    plan = Plan.of(
        minutes=minutes,
        trials=trials,
        workers=workers,
        rules=rules,
        players=players,
        seconds_per_turn=seconds_per_turn,
        seed=seed,
        size=size,
        ladders=ladders,
        snakes=snakes,
        layout=layout,
        max_drop=max_drop,
        keep=keep,
    )
    with quiet_optuna():
        if study is None:
            study = optuna.create_study(directions=DIRECTIONS, sampler=sampler_for(plan.seed, 0))
        run_study(study, plan, progress)
    return study
