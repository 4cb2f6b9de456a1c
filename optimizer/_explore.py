"""An Optuna study of the trade-off between short, thrilling and steady games."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
import optuna
from optuna import Study
from optuna.trial import FrozenTrial, TrialState

from optimizer._control import Progress
from optimizer._layout import Kept, Size
from optimizer._plan import DIRECTIONS, TRIALS, Plan, outside, record_of
from optimizer._trials import run_study
from snl._analysis import Analysis
from snl._errors import InputError
from snl._reading import board_from_dict
from snl._rules import Rules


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


def pareto_front(study: Study) -> list[Analysis]:
    """The boards in the study's latest range of minutes that no other beats on all three figures,
    from the shortest game to the longest."""
    if (record := record_of(study)) is None:
        raise InputError("the study was not made by explore")
    trials = study.get_trials(deepcopy=False, states=[TrialState.COMPLETE])
    trials = [trial for trial in trials if not outside(trial.values[0], record["minutes"])]
    trials.sort(key=lambda trial: (trial.values[0], -trial.values[1], trial.values[2]))
    front: list[FrozenTrial] = []
    for trial in trials:  # Only a shorter game, which came earlier, can beat it.
        _, thrill, sd = trial.values
        if not any(
            best.values[1] >= thrill - 1e-9 and best.values[2] <= sd + 1e-9 for best in front
        ):
            front.append(trial)
    return [Analysis(board_from_dict(trial.user_attrs["board"])) for trial in front]


def sampler_for(seed: int, trials_so_far: int) -> optuna.samplers.BaseSampler:
    """A resumed study gets a new stream, or it would replay its first trials."""
    stream = int(np.random.default_rng([seed, trials_so_far]).integers(2**31))
    return optuna.samplers.TPESampler(seed=stream, n_startup_trials=16)


@contextmanager
def quiet_optuna() -> Iterator[None]:
    """Optuna logs every trial, and a traceback for each failed one."""
    level = optuna.logging.get_verbosity()
    optuna.logging.set_verbosity(optuna.logging.ERROR)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", optuna.exceptions.ExperimentalWarning)
            yield
    finally:
        optuna.logging.set_verbosity(level)
