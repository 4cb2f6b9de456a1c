"""How Optuna is set up, what its errors mean, and the one thing read from its internals."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
import optuna
from optuna import Study
from optuna.exceptions import UpdateFinishedTrialError

_RANDOM_TRIALS = 16  # Before TPE begins to model: enough to spread over four parameters.


def sampler_for(seed: int, trials_so_far: int) -> optuna.samplers.BaseSampler:
    """A resumed study gets a new stream, or it would replay its first trials."""
    stream = int(np.random.default_rng([seed, trials_so_far]).integers(2**31))
    return optuna.samplers.TPESampler(seed=stream, n_startup_trials=_RANDOM_TRIALS)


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


def has_heartbeats(study: Study) -> bool:
    """Optuna has no public way from a study to its storage. A test fails if this one changes."""
    storage = study._storage  # noqa: SLF001
    return bool(getattr(storage, "get_heartbeat_interval", lambda: None)())


def causes(error: BaseException | None) -> Iterator[BaseException]:
    """`error` and those behind it. Optuna wraps some, and raises others while handling them."""
    while error is not None:
        yield error
        error = error.__cause__ or error.__context__


def failed_elsewhere(error: BaseException) -> bool:
    """Whether it says that the trial in hand was failed meanwhile, for want of heartbeats."""
    return any(
        isinstance(cause, UpdateFinishedTrialError) or str(cause) == "Cannot tell a FAIL trial."
        for cause in causes(error)
    )
