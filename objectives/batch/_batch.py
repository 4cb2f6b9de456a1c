"""Many boards of one size, whose figures are computed when first asked for."""

import copy
from collections.abc import Callable
from statistics import NormalDist

import numpy as np
from numpy.typing import ArrayLike

from snl.game import Rules
from snl.inputs import limits, positive, whole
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


class Batch:
    """Boards under one set of rules. Each figure is an array with one entry for each board.

    The figures are listed from the cheapest to the dearest. `batch[rows]` is a smaller batch that
    keeps what has been computed, so an objective can spend the dear ones on promising boards.
    On an unwinnable board every figure is inf, but thrill is 0.

    Args:
        tables: As for `snl.batch_moments`: `tables[b, s]` is where landing on s leads.
    """

    def __init__(
        self,
        tables: ArrayLike,
        rules: Rules | None = None,
        *,
        players: int = 2,
        seconds_per_turn: float = 10,
    ) -> None:
        self.rules = Rules() if rules is None else rules
        self.players = whole(players, "players", 1, limits.PLAYERS)
        self.seconds_per_turn = positive(
            seconds_per_turn, "seconds per turn", limits.SECONDS_PER_TURN
        )
        self.tables = as_tables(tables, Rules())
        check_tables(self.tables)
        self._rolls = rolls_of(self.rules, self.tables.shape[1] - 1)
        self._precision = 1e-9
        self._known: dict[str, Floats] = {}

    def __len__(self) -> int:
        return len(self.tables)

    def __getitem__(self, rows: ArrayLike | slice) -> "Batch":
        picked = np.atleast_1d(np.arange(len(self))[rows])  # type: ignore[index]
        part = self._holding(self.tables[picked])
        part._known = {name: figures[picked] for name, figures in self._known.items()}
        return part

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

    def _holding(self, tables: Tables) -> "Batch":
        """A batch played like this one, of tables that are known to be valid."""
        batch = copy.copy(self)
        batch.tables, batch._known = tables, {}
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

    def _rough_turns(self, players: int) -> Floats:
        """A game's mean turns from the moments alone, as if lengths were lognormal."""
        lead = NormalDist().inv_cdf((players - 0.375) / (players + 0.25))
        with np.errstate(invalid="ignore"):
            spread = np.log1p(self.variance / self.mean**2)
        return players * self.mean * np.exp(-lead * np.sqrt(spread) - 0.2 * spread * (players > 1))
