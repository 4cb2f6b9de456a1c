"""How long games last and how thrilling they are, for any batch: by the walk where it can tell.

A game's *quantile* here is the turns that it outlasts with a chance of `risk`. It is interpolated,
which gives a search a slope to follow; rounded up, it is the quantile itself.
"""

import math
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from snl.markov.exact import Distribution, Duel, Rolls, Tables, chains_of, convolved, solve
from snl.markov.fast._moments import winnable
from snl.markov.fast._walk import USUAL_RISK, walk
from snl.runtime import Floats

_HORIZON = 20_000  # After this many turns a tail is taken as geometric, settled or not.
_LONGEST_SUM = 2**16  # Turns. A quantile beyond it is that of a normal distribution.
_CHANCES_AT_ONCE = 2**20
_UNWINNABLE = (np.inf, np.inf, np.inf, np.inf, 0)


class Durations(NamedTuple):
    """In turns, for each board, of games that end with the winner."""

    mean: Floats
    quantile: Floats
    mean_for_two: Floats
    p95_for_two: Floats


def batch_durations(
    tables: Tables,
    rolls: Rolls,
    players: int,
    precision: float,
    risk: float = USUAL_RISK,
    *,
    thrill: bool = False,
) -> Floats:
    """For each board: its `Durations` to a relative `precision`, and then if asked its thrill."""
    if (wins := winnable(tables, rolls)).all():
        figures = walk(tables, rolls, players, precision, risk, thrill=thrill)
    else:
        figures = np.tile(_UNWINNABLE, (len(tables), 1))
        figures[wins] = walk(tables[wins], rolls, players, precision, risk, thrill=thrill)
    for row in np.flatnonzero(np.isnan(figures[:, 0])):
        lengths = _distribution(tables[row, None], rolls, precision * risk / USUAL_RISK)
        figures[row, :4] = np.inf if not lengths else [
            *lengths.mean_and_crossing(players, risk), *lengths.mean_and_crossing(2, USUAL_RISK)
        ]  # fmt: skip
        if thrill and np.isnan(figures[row, 4]):
            figures[row, 4] = _exact_thrill(tables[row, None], rolls)
    return figures[:, : 4 + thrill]


def batch_sum_quantiles(
    tables: Tables, rolls: Rolls, moments: Floats, players: int, precision: float, risk: float
) -> Floats:
    """The quantile of a game in which everyone plays on, given rows of mean and variance."""
    mean, sd = players * moments[:, 0], np.sqrt(players * moments[:, 1])
    quantiles = mean + NormalDist().inv_cdf(1 - risk) * sd
    # A board's size rests on its own moments alone, so its figure is the same in any batch.
    sizes = 2 ** np.ceil(np.log2(mean - math.log(risk) * sd + 2))
    waiting = sizes <= _LONGEST_SUM
    while waiting.any():
        size = int(sizes[waiting].min())
        rows = np.flatnonzero(waiting & (sizes == size))[: _CHANCES_AT_ONCE // size]
        chances = _length_chances(tables[rows], rolls, precision, risk, size)
        going = 1 - convolved(chances, players).cumsum(axis=1)
        within = going[:, -1] <= risk
        going, done = going[within], rows[within]
        last = (going > risk).sum(axis=1) - 1
        above, below = (going[np.arange(len(done)), turn] for turn in (last, last + 1))
        quantiles[done] = (last + (above - risk) / (above - below)).round(9)
        sizes[rows] *= np.where(within, np.inf, 2)
        waiting = sizes <= _LONGEST_SUM
    return np.asarray(quantiles)


def _length_chances(
    tables: Tables, rolls: Rolls, precision: float, risk: float, size: int
) -> Floats:
    """[board, t]: the chance that one player needs exactly t turns, for t below `size`."""
    figures = walk(tables, rolls, 1, precision, risk, turns=size - 1)
    chances = np.zeros((len(tables), size))
    chances[:, 1:] = -np.diff((1 - figures[:, 5:]).cumprod(axis=1), prepend=1)
    for row in np.flatnonzero(np.isnan(figures[:, 0])):
        if lengths := _distribution(tables[row, None], rolls, precision):
            chances[row] = lengths.exactly(np.arange(size))
    return chances


def _distribution(table: Tables, rolls: Rolls, precision: float) -> Distribution | None:
    """None if the mean is beyond the arithmetic."""
    chain = chains_of(table, rolls)
    if (mean := float(solve(chain, rolls.start).turns_left[rolls.start])) == math.inf:
        return None
    return Distribution.of(chain, rolls.start, mean, precision, _HORIZON).closed(mean)


def _exact_thrill(table: Tables, rolls: Rolls) -> float:
    chain = chains_of(table, rolls)
    duel = Duel.of(table, chain, rolls, solve(chain, rolls.start).turns_left)
    return duel.thrill() if duel else 0.0
