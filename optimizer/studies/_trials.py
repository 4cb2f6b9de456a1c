"""Running a study's trials on this machine.

Each worker process has a thread here that runs Optuna's own loop, so heartbeats and any storage
work as they do for any study, and the death of a worker is an ordinary failed trial. The calling
thread only watches them, so that it can answer Ctrl-C whatever the storage does.
"""

import os
import socket
import threading
import time
from contextlib import ExitStack, closing

import optuna
from optuna import Study
from optuna.trial import FrozenTrial, Trial, TrialState

from optimizer.control import Control, Monitor, Resources
from optimizer.studies._optuna import failed_elsewhere, has_heartbeats
from optimizer.studies._plan import Plan, outside
from optimizer.studies._record import adopt_study
from optimizer.studies._storage import connection_broke
from optimizer.studies._worker import Worker, WorkerLost
from snl.inputs import InputError
from snl.text import Message

_MOST_FAILURES = 25  # In a row, before the study gives up.
_PATIENCE = 60  # Seconds to wait for another machine's trial, which may never get a heartbeat.
_REPORT_EVERY = 0.25  # Seconds.
_WIND_DOWN = 2  # Seconds in which a storage that works has recorded the trials that were cut short.
_POLL_DATABASE, _POLL_OWN = 0.5, 0.05  # Seconds between an idle worker's looks for a trial to run.


def run_study(study: Study, plan: Plan, monitor: Monitor) -> None:
    adopt_study(study, plan)
    _Run(study, plan).finish(Control(Resources(), monitor))


def completed(study: Study) -> int:
    return len(study.get_trials(deepcopy=False, states=[TrialState.COMPLETE]))


class _Run:
    """This process's share of a study."""

    def __init__(self, study: Study, plan: Plan) -> None:
        self.study, self.plan, self.trials = study, plan, plan.trials
        self.stop, self.lock, self.busy, self.failures = threading.Event(), threading.Lock(), 0, 0
        self.seen: dict[int, float] = {}
        self.last_failure = Message("workers_dying")
        self.done = completed(study)
        self.errors: list[BaseException] = []
        # With heartbeats, a running trial is known to be alive, whichever machine has it.
        self.shared = has_heartbeats(study)

    def finish(self, control: Control) -> None:
        self._fail_orphans()
        if not (workers := max(0, min(self.plan.workers, self.trials - self.done))):
            return
        with ExitStack() as stack, control.running():
            processes = [stack.enter_context(closing(Worker())) for _ in range(workers)]
            # Daemons, so that one which waits on a silent database cannot hold up the exit.
            loops = [threading.Thread(target=self._loop, args=[p], daemon=True) for p in processes]
            try:
                for loop in loops:
                    loop.start()
                while not (
                    control.check_deadline() or self.stop.is_set() or _ended(loops, _REPORT_EVERY)
                ):
                    doing = Message("trials_done", done=self.done, trials=self.trials)
                    control.report(doing, self.done / self.trials)
            finally:
                self.stop.set()
                for worker in processes:
                    worker.kill()
                _ended(loops, _WIND_DOWN)
            while not (self.errors or _ended(loops, _REPORT_EVERY)):
                control.report(Message("awaiting_storage"), self.done / self.trials)
        if self.errors:
            raise self.errors[0]

    def _loop(self, worker: Worker) -> None:
        try:
            while not self.stop.is_set() and self.done < self.trials:
                self._step(worker)
                if self.failures >= _MOST_FAILURES + self.busy:
                    raise InputError(Message("study_stuck", reason=self.last_failure))
        except BaseException as error:
            self.errors.append(error)
            self.stop.set()

    def _step(self, worker: Worker) -> None:
        """Run a trial, or wait for others'. A machine that slept may find its own one lost."""
        try:
            if not self._claim():
                self.stop.wait(_POLL_DATABASE if self.shared else _POLL_OWN)
                return
            try:
                self.study.optimize(lambda trial: self._trial(trial, worker), 1, catch=WorkerLost)
            finally:
                with self.lock:
                    self.busy -= 1
            self.done = completed(self.study)
        except Exception as error:
            if self.shared and connection_broke(error):
                self.failures += 1
                self.last_failure = Message("connection_dropping")
            elif not failed_elsewhere(error):
                raise

    def _claim(self) -> bool:
        """Whether another trial is needed, beyond those under way."""
        with self.lock:
            if self.shared:
                optuna.storages.fail_stale_trials(self.study)
            self.done = completed(self.study)
            needed = self.done + max(self.busy, len(self._under_way())) < self.trials
            self.busy += needed
            return needed

    def _trial(self, trial: Trial, worker: Worker) -> list[float]:
        trial.set_user_attr("process", [socket.gethostname(), os.getpid()])
        others = {
            *self._under_way(),
            *(other.number for other in self._trials(TrialState.COMPLETE)),
        }
        if self.shared and sum(number < trial.number for number in others) >= self.trials:
            raise optuna.TrialPruned  # Another machine took the last place at the same moment.
        self.failures += 1
        answer = worker.search(self.plan.settings(trial))
        if "refusal" in answer:
            self.last_failure = Message.from_dict(answer["refusal"])
            raise optuna.TrialPruned
        self.failures = 0
        trial.set_user_attr("board", answer["board"])
        trial.set_constraint("minutes", outside(answer["figures"][0], self.plan.minutes))
        return list(answer["figures"])

    def _under_way(self) -> list[int]:
        """The trials of a shared study that some machine is thought to be running."""
        now, running = time.monotonic(), self._trials(TrialState.RUNNING) if self.shared else []
        return [t.number for t in running if now - self.seen.setdefault(t.number, now) < _PATIENCE]

    def _trials(self, state: TrialState) -> list[FrozenTrial]:
        return self.study.get_trials(deepcopy=False, states=[state])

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


def _ended(threads: list[threading.Thread], seconds: float) -> bool:
    """Whether all of them end within that time."""
    deadline = time.monotonic() + seconds
    for thread in filter(threading.Thread.is_alive, threads):
        thread.join(max(deadline - time.monotonic(), 0))
    return not any(thread.is_alive() for thread in threads)
