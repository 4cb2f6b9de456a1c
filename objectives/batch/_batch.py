"""Many boards of one size, whose figures are computed when first asked for."""

import copy
from collections.abc import Callable
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from snl.game import Rules
from snl.inputs import defaults, limits, positive, whole
from snl.markov import (
    Durations,
    Tables,
    as_tables,
    batch_durations,
    check_tables,
    estimate_thrill,
    moments_of,
    rolls_of,
)
from snl.runtime import Floats
from snl.text import Message


class Batch:
    """Boards under one set of rules. Each figure is an array with one entry for each board.

    The figures are listed from the cheapest to the dearest. `batch[rows]` is a smaller batch that
    keeps what has been computed, so an objective can spend the dear ones on promising boards.
    On an unwinnable board every figure is inf, but thrill is 0.

    Args:
        tables: As for `snl.batch_moments`: `tables[b, s]` is where landing on s leads.
    """

    _precision = 1e-9  # Of the durations, relative to their size.

    def __init__(
        self,
        tables: ArrayLike,
        rules: Rules | None = None,
        *,
        players: int = defaults.PLAYERS,
        seconds_per_turn: float = defaults.SECONDS_PER_TURN,
    ) -> None:
        self.rules = Rules() if rules is None else rules
        self.players = whole(players, "players", 1, limits.PLAYERS)
        self.seconds_per_turn = positive(
            seconds_per_turn, Message("the_pace"), limits.SECONDS_PER_TURN
        )
        self.tables = as_tables(tables, Rules())
        check_tables(self.tables)
        self._rolls = rolls_of(self.rules, self.tables.shape[1] - 1)
        self._known: dict[str, Floats] = {}

    def __len__(self) -> int:
        return len(self.tables)

    def __getitem__(self, rows: ArrayLike | slice) -> Self:
        picked = np.atleast_1d(np.arange(len(self))[rows])  # type: ignore[index]
        known = {name: figures[picked] for name, figures in self._known.items()}
        return self._holding(self.tables[picked], known)

    @property
    def mean(self) -> Floats:
        """One player's mean length, in turns."""
        return self._moments[:, 0]

    @property
    def variance(self) -> Floats:
        """The variance of that length."""
        return self._moments[:, 1]

    @property
    def sd(self) -> Floats:
        """Its standard deviation."""
        return np.sqrt(self.variance)

    @property
    def minutes(self) -> Floats:
        """The mean duration of a game."""
        return self._durations.mean * (self.seconds_per_turn / 60)

    @property
    def p95_minutes(self) -> Floats:
        """The duration within which 19 games in 20 end."""
        return np.ceil(self._durations.p95) * (self.seconds_per_turn / 60)

    @property
    def tail(self) -> Floats:
        """The 95th percentile of a two-player game, over its mean."""
        turns = self._durations
        return np.ceil(turns.p95_for_two) / np.minimum(turns.mean_for_two, np.finfo(float).max)

    @property
    def thrill(self) -> Floats:
        """An estimate of thrill, usually within 1%. `snl.analyze` has the exact figure."""

        def compute() -> Floats:
            thrill, winnable = np.zeros(len(self)), np.isfinite(self.mean)
            thrill[winnable] = estimate_thrill(self._played[winnable], self._rolls)
            return thrill

        return self._figure("thrill", compute)

    def _holding(self, tables: Tables, known: dict[str, Floats]) -> Self:
        batch = copy.copy(self)
        vars(batch).update(tables=tables, _known=known)
        return batch

    def _figure(self, name: str, compute: Callable[[], Floats]) -> Floats:
        # Not `cached_property`: in Python 3.11 it holds one lock for all batches in all threads.
        if name not in self._known:
            self._known[name] = compute()
        return self._known[name]

    @property
    def _played(self) -> Tables:
        return as_tables(self.tables, self.rules) if self.rules.chain else self.tables

    @property
    def _moments(self) -> Floats:
        return self._figure("moments", lambda: moments_of(self._played, self._rolls, 1).T)

    @property
    def _durations(self) -> Durations:
        def compute() -> Floats:
            lengths = np.ascontiguousarray(self.mean)
            return batch_durations(
                self._played, self._rolls, lengths, self.players, self._precision
            )

        return Durations(*self._figure("durations", compute).T)


def durations_of(batch: Batch) -> Durations:
    """Games in turns, with percentiles that slope. As a property it would be public."""
    return batch._durations  # noqa: SLF001
