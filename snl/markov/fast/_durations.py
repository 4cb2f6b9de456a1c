"""How long games last, for many boards at once. `exact/_distribution` has the formulas.

A game's *quantile* here is the turns that it outlasts with a chance of `risk`. It is interpolated,
which gives a search a slope to follow; rounded up, it is the quantile itself.
"""

import math
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from snl.markov.chain import Chains, Rolls, Tables, boards_at_once, chains_of, cut_short
from snl.markov.exact import NO_CHAINS, Walk, convolved, follow, walk_for
from snl.runtime import Floats, as_int, kernel, slices, step

USUAL_RISK = 0.05  # 19 games in 20.

_HORIZON = 20_000  # After this many turns the tail is taken as geometric, settled or not.
_LONGEST_SUM = 2**16  # Turns. A quantile beyond it is that of a normal distribution.
_CHANCES_AT_ONCE = 2**20
_CUT_SHARE = 0.1  # Of the precision: the error that cutting turns short may add.


class Durations(NamedTuple):
    """In turns, for each board, of games that end with the winner."""

    mean: Floats
    quantile: Floats
    mean_for_two: Floats
    p95_for_two: Floats


def batch_durations(
    tables: Tables,
    rolls: Rolls,
    lengths: Floats,
    players: int,
    precision: float,
    risk: float = USUAL_RISK,
) -> Floats:
    """A row of `Durations` for each board, given its mean length, to a relative `precision`."""
    return _followed(tables, rolls, lengths, players, precision, risk, np.empty((len(tables), 0)))


def batch_sum_quantiles(
    tables: Tables, rolls: Rolls, moments: Floats, players: int, precision: float, risk: float
) -> Floats:
    """The quantile of a game in which everyone plays on, given rows of mean and variance."""
    lengths = np.ascontiguousarray(moments[:, 0])
    mean, sd = players * lengths, np.sqrt(players * moments[:, 1])
    quantiles = mean + NormalDist().inv_cdf(1 - risk) * sd
    # A board's size rests on its own moments alone, so its figure is the same in any batch.
    sizes = 2 ** np.ceil(np.log2(mean - math.log(risk) * sd + 2))
    waiting = sizes <= _LONGEST_SUM
    while waiting.any():
        size = int(sizes[waiting].min())
        rows = np.flatnonzero(waiting & (sizes == size))[: _CHANCES_AT_ONCE // size]
        chances = np.empty((len(rows), size))
        _followed(tables[rows], rolls, lengths[rows], 1, precision, risk, chances)
        going = 1 - convolved(chances, players).cumsum(axis=1)
        within = going[:, -1] <= risk
        going, done = going[within], rows[within]
        last = (going > risk).sum(axis=1) - 1
        above, below = (going[np.arange(len(done)), turn] for turn in (last, last + 1))
        quantiles[done] = (last + (above - risk) / (above - below)).round(9)
        sizes[rows] *= np.where(within, np.inf, 2)
        waiting = sizes <= _LONGEST_SUM
    return np.asarray(quantiles)


def _followed(
    tables: Tables,
    rolls: Rolls,
    lengths: Floats,
    players: int,
    precision: float,
    risk: float,
    chances: Floats,
) -> Floats:
    """`batch_durations`. It also fills each row of `chances` with those of one player's length."""
    figures = np.full((len(tables), 4), np.inf)
    rolls = cut_short(rolls, _CUT_SHARE * precision * min(1, risk / USUAL_RISK))
    walk = walk_for(rolls, np.float64, 2, fast=True)
    survival, chance = np.empty((2, _HORIZON))
    game = (players, risk, precision * risk / USUAL_RISK)
    for part in slices(len(tables), len(tables) + 1 if rolls.fast_faces else boards_at_once(rolls)):
        chains = NO_CHAINS if rolls.fast_faces else chains_of(tables[part], rolls)
        boards = (tables[part], rolls.start, lengths[part])
        _durations(walk, chains, *boards, *game, survival, chance, figures[part], chances[part])
    return figures


@kernel
def _durations(
    walk: Walk,
    chains: Chains,
    tables: Tables,
    start: int,
    lengths: Floats,
    players: int,
    risk: float,
    precision: float,
    survival: Floats,
    chance: Floats,
    figures: Floats,
    chances: Floats,
) -> None:
    for board in range(len(tables)):
        if lengths[board] < np.inf:
            last, remainder, _ = follow(
                walk, chains, tables, board, start, precision, players > 1, survival, chance,
                as_int(0), lengths[board], as_int(0),
            )  # fmt: skip
            hazard = survival[last] / abs(remainder) if remainder and survival[last] else 1.0
            for column, seats, share in ((0, players, risk), (2, as_int(2), USUAL_RISK)):
                mean, quantile = _game(survival, last, hazard, seats, share)
                figures[board, column], figures[board, column + 1] = mean, quantile
            left = survival[last]
            for turn in range(chances.shape[1]):
                chances[board, turn] = chance[turn] if turn <= last else left * hazard
                left -= chances[board, turn] * (turn > last)


@step
def _game(
    survival: Floats, last: int, hazard: float, players: int, risk: float
) -> tuple[float, float]:
    """The mean and the quantile of a game."""
    mean, quantile, going = 0.0, -1.0, 1.0
    for turn in range(last):
        ratio = survival[turn + 1] / survival[turn]
        for seat in range(players):
            mean += going
            if quantile < 0 and going * ratio <= risk:
                quantile = turn * players + seat + (going - risk) / (going - going * ratio)
            going *= ratio
    if quantile < 0:
        quantile = last * players + math.log(risk / going) / math.log1p(-hazard)
    return mean + going / hazard, quantile
