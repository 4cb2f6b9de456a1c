"""How Optuna is set up, and the one thing that is read from its internals."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
import optuna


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
