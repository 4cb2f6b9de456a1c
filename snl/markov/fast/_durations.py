"""How long games last, for many boards at once. `exact/_distribution` has the formulas."""

import math
from typing import NamedTuple

import numpy as np

from snl.markov.chain import Chains, Rolls, Tables, boards_at_once, chains_of
from snl.markov.exact import NO_CHAINS, Walk, follow, walk_for
from snl.runtime import Floats, as_int, kernel, slices, step

_HORIZON = 20_000  # After this many turns the tail is taken as geometric, settled or not.


class Durations(NamedTuple):
    """In turns, for each board. A 95th percentile is interpolated, which gives a search a slope
    to follow; rounded up, it is the percentile itself."""

    mean: Floats
    p95: Floats
    mean_for_two: Floats
    p95_for_two: Floats


def batch_durations(
    tables: Tables, rolls: Rolls, lengths: Floats, players: int, precision: float
) -> Floats:
    """A row of `Durations` for each board, given its mean length, to a relative `precision`."""
    figures = np.full((len(tables), 4), np.inf)
    walk = walk_for(rolls, np.float64, 2, fast=True)
    survival, chance = np.empty((2, _HORIZON))
    for part in slices(len(tables), len(tables) + 1 if rolls.fast_faces else boards_at_once(rolls)):
        chains = NO_CHAINS if rolls.fast_faces else chains_of(tables[part], rolls)
        boards = (tables[part], rolls.start, lengths[part])
        _durations(walk, chains, *boards, players, precision, survival, chance, figures[part])
    return figures


@kernel
def _durations(
    walk: Walk,
    chains: Chains,
    tables: Tables,
    start: int,
    lengths: Floats,
    players: int,
    precision: float,
    survival: Floats,
    chance: Floats,
    figures: Floats,
) -> None:
    for board in range(len(tables)):
        if lengths[board] < np.inf:
            last, remainder = follow(
                walk, chains, tables, board, start, lengths[board], precision, players > 1,
                survival, chance,
            )  # fmt: skip
            hazard = survival[last] / abs(remainder) if remainder else 1.0
            for column, seats in ((0, players), (2, as_int(2))):
                mean, p95 = _game(survival, last, hazard, seats)
                figures[board, column], figures[board, column + 1] = mean, p95


@step
def _game(survival: Floats, last: int, hazard: float, players: int) -> tuple[float, float]:
    """The mean and the interpolated 95th percentile of a game."""
    mean, p95, going = 0.0, -1.0, 1.0
    for turn in range(last):
        ratio = survival[turn + 1] / survival[turn]
        for seat in range(players):
            mean += going
            if p95 < 0 and going * ratio <= 0.05:
                p95 = turn * players + seat + (going - 0.05) / (going - going * ratio)
            going *= ratio
    if p95 < 0:
        p95 = last * players + math.log(0.05 / going) / math.log1p(-hazard)
    return mean + going / hazard, p95
