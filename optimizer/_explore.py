"""`optimizer.explore`, `pareto_front` and `suggest_board`."""

from contextlib import nullcontext

import optuna
from optuna import Study
from optuna.trial import BaseTrial

from optimizer.control import KeyboardMonitor, Progress
from optimizer.jobs import ExploreJob
from optimizer.layouts import Kept, Size
from optimizer.studies import DIRECTIONS, Plan, front_of, quiet_optuna, sampler_for, suggested_board
from snl.analysis import Analysis
from snl.game import Board, Rules, Specials
from snl.inputs import defaults


def explore(
    study: Study | None = None,
    *,
    minutes: tuple[float, float] | str,
    trials: int = defaults.TRIALS,
    workers: int = defaults.WORKERS,
    style: str = "plain",
    size: Size = defaults.SIZE,
    ladders: int | None = None,
    snakes: int | None = None,
    layout: str = defaults.LAYOUT,
    max_drop: int | None = None,
    keep: Kept = (),
    special: Specials = (),
    rules: Rules | None = None,
    players: int = defaults.PLAYERS,
    seconds_per_turn: float = defaults.SECONDS_PER_TURN,
    seconds_per_question: float = defaults.SECONDS_PER_QUESTION,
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
        style: Every board of the study keeps to it, even at the cost of its minutes.
        workers: Processes, of one thread each.
    """
    options = dict(locals())
    study, monitor = options.pop("study"), KeyboardMonitor(options.pop("progress"))
    plan = Plan.of(**options)
    with quiet_optuna():
        if study is None:
            study = optuna.create_study(directions=DIRECTIONS, sampler=sampler_for(plan.seed, 0))
        ExploreJob(plan, lambda: nullcontext(study)).run(monitor)
    return study


def pareto_front(study: Study) -> list[Analysis]:
    """The boards in the study's latest range of minutes that no other beats on all three figures,
    from the shortest game to the longest."""
    return list(front_of(study).values())


def suggest_board(
    trial: BaseTrial,
    *,
    size: Size = defaults.SIZE,
    ladders: int | None = None,
    snakes: int | None = None,
    layout: str = defaults.LAYOUT,
    max_drop: int | None = None,
    keep: Kept = (),
    special: Specials = (),
    rules: Rules | None = None,
    players: int = defaults.PLAYERS,
    seconds_per_turn: float = defaults.SECONDS_PER_TURN,
    seconds_per_question: float = defaults.SECONDS_PER_QUESTION,
) -> Board:
    """Let the trial's sampler place the jumps. The arguments are those of `design`.

    The board always keeps to the layout: a jump that does not fit where it is suggested gives way
    to a short one that does. It may be unwinnable. The same parameters give the same board, which
    is stored on the trial as the user attribute `board`.
    """
    return suggested_board(**locals())
