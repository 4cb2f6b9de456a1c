"""An Optuna study of the trade-off between short, thrilling and steady games.

Each worker process has a thread here that runs Optuna's own loop, so heartbeats and any storage
work as they do for any study, and the death of a worker is an ordinary failed trial.
"""

import os
import socket
import threading
import warnings
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, closing, contextmanager

import numpy as np
import optuna
from optuna import Study
from optuna.trial import FrozenTrial, Trial, TrialState

from optimizer._control import Control, Progress
from optimizer._layout import Kept, Size
from optimizer._plan import DIRECTIONS, TRIALS, Plan, outside, record_of
from optimizer._worker import Worker, WorkerLost
from snl._analysis import Analysis
from snl._errors import InputError
from snl._reading import board_from_dict
from snl._rules import Rules

_MOST_FAILURES = 25  # In a row, before the study gives up.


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


def run_study(study: Study, plan: Plan, progress: Progress | None) -> None:
    plan.adopt(study)
    _Run(study, plan).finish(Control(progress=progress))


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


def completed(study: Study) -> int:
    return len(study.get_trials(deepcopy=False, states=[TrialState.COMPLETE]))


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


class _Run:
    """This process's share of a study."""

    def __init__(self, study: Study, plan: Plan) -> None:
        self.study, self.plan, self.trials = study, plan, plan.trials
        self.stop, self.lock, self.busy, self.failures = threading.Event(), threading.Lock(), 0, 0
        self.why = "its workers keep dying"
        # With heartbeats, a running trial is known to be alive, whichever machine has it.
        self.shared = bool(getattr(study._storage, "get_heartbeat_interval", lambda: None)())

    def finish(self, control: Control) -> None:
        self._fail_orphans()
        if not (workers := max(0, min(self.plan.workers, self.trials - completed(self.study)))):
            return
        with ExitStack() as stack, control.running():
            crew = [stack.enter_context(closing(Worker())) for _ in range(workers)]
            pool = stack.enter_context(ThreadPoolExecutor(workers))
            loops = [pool.submit(self._loop, worker) for worker in crew]
            try:
                while not control.stopped and wait(loops, 0.25).not_done and not self.stop.is_set():
                    done = completed(self.study)
                    control.report(f"{done} of {self.trials} trials", done / self.trials)
            finally:
                self.stop.set()
                for worker in crew:
                    worker.kill()
        for loop in loops:
            loop.result()

    def _loop(self, worker: Worker) -> None:
        try:
            while not self.stop.is_set() and completed(self.study) < self.trials:
                if not self._claim():
                    self.stop.wait(0.5 if self.shared else 0.05)
                    continue
                self.study.optimize(lambda trial: self._trial(trial, worker), 1, catch=WorkerLost)
                with self.lock:
                    self.busy -= 1
                if self.failures >= _MOST_FAILURES + self.busy:
                    raise InputError(f"the study cannot go on: {self.why}")
        except BaseException:
            self.stop.set()
            raise

    def _claim(self) -> bool:
        """Whether another trial is needed, beyond those under way."""
        with self.lock:
            if self.shared:
                optuna.storages.fail_stale_trials(self.study)
            running = len(self._trials(TrialState.RUNNING)) if self.shared else 0
            needed = completed(self.study) + max(self.busy, running) < self.trials
            self.busy += needed
            return needed

    def _trial(self, trial: Trial, worker: Worker) -> list[float]:
        trial.set_user_attr("process", [socket.gethostname(), os.getpid()])
        others = self._trials(TrialState.COMPLETE, TrialState.RUNNING) if self.shared else []
        if sum(other.number < trial.number for other in others) >= self.trials:
            raise optuna.TrialPruned  # Another machine took the last place at the same moment.
        self.failures += 1
        answer = worker.search(self.plan.job(trial))
        if "refusal" in answer:
            self.why = answer["refusal"]
            raise optuna.TrialPruned
        self.failures = 0
        trial.set_user_attr("board", answer["board"])
        trial.set_constraint("minutes", outside(answer["figures"][0], self.plan.minutes))
        return list(answer["figures"])

    def _trials(self, *states: TrialState) -> list[FrozenTrial]:
        return self.study.get_trials(deepcopy=False, states=states)

    def _fail_orphans(self) -> None:
        """A journal has no heartbeats, so close the trials of a run that was killed here."""
        for trial in [] if self.shared or os.name != "posix" else self._trials(TrialState.RUNNING):
            host, pid = trial.user_attrs.get("process", (None, 0))
            try:
                if host == socket.gethostname():
                    os.kill(pid, 0)  # Signal 0 only asks whether the process exists.
            except ProcessLookupError:
                self.study.tell(trial.number, state=TrialState.FAIL, skip_if_finished=True)
            except PermissionError:
                pass
