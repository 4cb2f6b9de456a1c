"""How long is a game on boards in general? A published experiment, repeated and extended.

A board has 100 squares and its goal one step past the last. 19 starts are drawn from 1 to 99, a
repeat replacing the earlier one. Each shifts by floor(normal(m, 100/3)), clamped to the board.
The *board mean* is the mean of all 100 shifts.
"""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from snl.analysis import to_json
from snl.game import Board, Rules
from snl.markov import Tables, batch_moments
from snl.runtime import Floats, seed_or_new, thread_count
from snl.simulation._regression import MODELS, Fit, ModelScore, Predictor, fit_line, score
from snl.simulation._simulator import play_boards

_SQUARES, _JUMPS = 100, 19


class Sample(NamedTuple):
    """The winnable boards of one finish, and the models fitted to half of them."""

    board_mean: Floats
    rolls: Floats
    exact_mean: Floats
    models: dict[str, Predictor]


class SurveyData(NamedTuple):
    """The points behind a survey's figures, for its plots."""

    curve: tuple[Floats, Floats]  # m, and the board mean.
    samples: dict[str, Sample]


@dataclass(frozen=True)
class Survey:
    """What `survey` returns. The attributes mirror `snl survey --json`; each dict is by finish.

    Attributes:
        boards: How many were drawn for the fits.
        unwinnable: How many of those were left out.
        ols: The rolls of one game on each board, against the board mean.
        exact_ols: Each board's exact mean, against the same.
        models: How each model of the exact mean did on the boards that it was not fitted to.
    """

    seed: int
    boards: int
    unwinnable: dict[str, int]
    ols: dict[str, Fit]
    exact_ols: dict[str, Fit]
    models: dict[str, dict[str, ModelScore]]

    def to_dict(self) -> dict[str, Any]:
        """The object that `snl survey --json` prints."""
        return {name: to_json(value) for name, value in vars(self).items()}


def survey(*, seed: int | None = None) -> Survey:
    """Draw 20,600 random boards for each of the finishes `exact` and `over`, and fit them."""
    return run_survey(seed)[0]


def run_survey(seed: int | None) -> tuple[Survey, SurveyData]:
    seed = seed_or_new(seed)
    rng = np.random.default_rng(seed)
    wide = np.repeat(np.arange(-200.0, 201, 3), 10)
    curve = wide, _board_means(random_tables(wide, rng))

    centres = np.repeat(np.arange(-2.0, 101), 200)
    samples, scores = {}, {}
    for finish in ("exact", "over"):
        tables, rules = random_tables(centres, rng), Rules(finish=finish)
        means, _ = batch_moments(tables, rules)
        tables, means = tables[np.isfinite(means)], means[np.isfinite(means)]
        rolls = play_boards(
            tables, Board(rules=rules), 1, len(tables), int(rng.integers(2**53)), thread_count(None)
        ).turns
        x = _board_means(tables)
        seen, unseen = np.array_split(rng.permutation(len(x)), 2)
        models = {name: fit(x[seen], means[seen]) for name, fit in MODELS.items()}
        scores[finish] = {name: score(m, x[unseen], means[unseen]) for name, m in models.items()}
        samples[finish] = Sample(x, rolls.astype(float), means, models)
    figures = Survey(
        seed=seed,
        boards=len(centres) * len(samples),
        unwinnable={finish: len(centres) - len(s.rolls) for finish, s in samples.items()},
        ols={finish: fit_line(s.board_mean, s.rolls) for finish, s in samples.items()},
        exact_ols={finish: fit_line(s.board_mean, s.exact_mean) for finish, s in samples.items()},
        models=scores,
    )
    return figures, SurveyData(curve, samples)


def random_tables(centres: Floats, rng: np.random.Generator) -> Tables:
    """One board for each m in `centres`."""
    tables = np.tile(np.arange(_SQUARES + 2, dtype=np.int64), (len(centres), 1))
    for _ in range(_JUMPS):
        starts = rng.integers(1, _SQUARES, len(centres))
        shifts = np.floor(rng.normal(centres, _SQUARES / 3)).astype(np.int64)
        tables[np.arange(len(centres)), starts] = np.clip(starts + shifts, 1, _SQUARES)
    return tables


def _board_means(tables: Tables) -> Floats:
    return np.asarray((tables - np.arange(_SQUARES + 2)).sum(axis=1) / _SQUARES)
