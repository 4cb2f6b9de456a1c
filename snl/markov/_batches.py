"""Figures for batches of boards: by the methods in lanes, or exactly where those cannot tell.

A game's *quantile* here is the turns that it outlasts with a chance of `risk`. It is interpolated,
which gives a search a slope to follow; rounded up, it is the quantile itself.
"""

import math
from functools import lru_cache
from statistics import NormalDist
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from snl.game import Rules
from snl.markov._distribution import Distribution, convolved
from snl.markov._outcomes import ENDS_TURN, Rolls, window_of
from snl.markov._rolls import rolls_of
from snl.markov._solver import general_moments, solve
from snl.markov._sweep_equations import equations_of
from snl.markov._sweep_rolls import roll_moments
from snl.markov._sweep_unknowns import Moments
from snl.markov._sweep_window import window_moments
from snl.markov._tables import Tables, as_tables, check_tables
from snl.markov._thrill import Duel
from snl.markov._turns import Chains, chains_of
from snl.markov._walk import THRILL, USUAL_RISK, walk
from snl.runtime import Flags, Floats, Integers, brief_kernel, in_parallel, slices, thread_count

_HORIZON = 20_000  # After this many turns a tail is taken as geometric, settled or not.
_LONGEST_SUM = 2**16  # Turns. A quantile beyond it is that of a normal distribution.
_CHANCES_AT_ONCE = 2**20
_MANY_P95 = 7  # After so many times its 95% point, a game is over or its hazard has settled.
_UNWINNABLE = (*[np.inf] * (THRILL - 1), 0, 0)


def batch_moments(
    tables: ArrayLike, rules: Rules | None = None, *, threads: int | None = 1
) -> tuple[Floats, Floats]:
    """The mean and the variance of one player's turns on each board; inf where unwinnable.

    Args:
        tables: Integers, with one row for each board and goal + 1 columns. `tables[b, s]` is
            where landing on square s leads, which is s itself without a jump.
        rules: By default one d6 and an exact finish.
        threads: How many to use; None for all cores.
    """
    rules = Rules() if rules is None else rules
    boards = as_tables(tables, rules)
    return moments_of(boards, rolls_of(rules, boards.shape[1] - 1), thread_count(threads))[:2]


def moments_of(tables: Tables, rolls: Rolls, threads: int, *, turns_left: bool = False) -> Moments:
    """What a sweep leaves goes to the general solver."""
    mean, variance = np.full((2, len(tables)), np.nan)
    moments = Moments(mean, variance, np.zeros((len(tables), tables.shape[1] * turns_left)))
    window = window_of(rolls)
    equations = None if window else equations_of(rolls)

    def sweep(part: slice) -> None:
        out = Moments(*(figure[part] for figure in moments))
        if window:
            window_moments(tables[part], rolls, window, out)
        elif equations:
            roll_moments(tables[part], equations, out)

    def solve(rows: Integers) -> None:
        mean[rows], variance[rows], by_square = general_moments(tables[rows], rolls)
        moments.turns_left[rows] = by_square[:, : moments.turns_left.shape[1]]

    in_parallel(sweep, slices(len(tables), len(tables) // threads + 1), threads)
    if len(left := np.flatnonzero(np.isnan(mean))):
        if rolls.lowest_end:  # Otherwise they have signs among them, and were checked without.
            check_tables(tables[left], left)
        in_parallel(solve, np.array_split(left, min(threads, len(left))), threads)
    return moments


def winnable(tables: Tables, rolls: Rolls) -> Flags:
    """A board is, if a roll can gain ground from every square. The mean decides for the others."""
    sure = np.empty(len(tables), bool)
    _gains_ground(tables, _ways_ahead(rolls), sure)
    if not sure.all():
        sure[~sure] = moments_of(tables[~sure], rolls, 1).mean < np.inf
    return sure


@lru_cache(maxsize=16)
def _ways_ahead(rolls: Rolls) -> NDArray[np.uint16]:
    """[square, outcome]: where a turn's first roll lands, if it is ahead and leaves the token free
    to begin afresh; else 0."""
    outcomes, first = rolls.outcomes, rolls.first_rolls
    afresh = np.take(np.isin(outcomes.next_phase, (ENDS_TURN, 0)).all(axis=1), outcomes.kind[first])
    ahead = (rolls.landing > np.arange(len(first))[:, None]) & (outcomes.chance[first] > 0)
    return np.asarray(rolls.landing * (afresh & ahead))


@brief_kernel
def _gains_ground(tables: Tables, ways: NDArray[np.uint16], sure: Flags) -> None:
    for board in range(len(tables)):
        table, sure[board] = tables[board], True
        for square in range(len(ways)):
            if table[ways[square, 0]] <= square:
                gains = False
                for lands in ways[square]:
                    gains |= table[lands] > square
                sure[board] &= gains


class Durations(NamedTuple):
    """In turns, for each board, of games that end with the winner."""

    mean: Floats
    quantile: Floats
    mean_for_two: Floats
    p95_for_two: Floats
    p5: Floats
    questions_a_turn: Floats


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
        chain = chains_of(table := tables[row, None], rolls)
        turns_left = solve(chain, rolls.start).turns_left
        figures[row, :THRILL] = _UNWINNABLE[:THRILL]
        if lengths := _distribution(chain, rolls.start, turns_left, precision * risk / USUAL_RISK):
            figures[row, :2] = lengths.mean_and_crossing(players, risk)
            figures[row, 2:4] = lengths.mean_and_crossing(2, USUAL_RISK)
            figures[row, 4] = lengths.mean_and_crossing(players, 1 - USUAL_RISK)[1]
            figures[row, 5] = race.questions / race.turns if (race := lengths.game(players)) else 0
        if thrill and np.isnan(figures[row, THRILL]):
            duel = Duel.of(table, chain, rolls, turns_left)
            figures[row, THRILL] = duel.thrill() if duel else 0
    return figures[:, : THRILL + thrill]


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


def batch_win_chances(
    tables: Tables, rolls: Rolls, p95: Floats, players: int, precision: float
) -> Floats:
    """[board, seat], given each game's 95% point; 0 where unwinnable. After the rounds that are
    added up, the hazard is taken to stay as it is."""
    sizes = np.minimum(2 ** np.ceil(np.log2(_MANY_P95 * p95 / players + 2)), _LONGEST_SUM)
    wins = np.zeros((len(tables), players))
    for size in map(int, np.unique(sizes)):
        alike = np.flatnonzero((sizes == size) & (p95 < np.inf))
        for rows in (alike[part] for part in slices(len(alike), _CHANCES_AT_ONCE // size)):
            chances = _length_chances(tables[rows], rolls, precision, USUAL_RISK, size)
            after = np.maximum(1 - chances.cumsum(axis=1), 0)
            before = after + chances
            later = (after[:, -1:] / np.maximum(before[:, -1:], 1e-300)) ** np.arange(players)
            wins[rows] = after[:, -1:] ** players * later / later.sum(axis=1, keepdims=True)
            for seat in range(players):
                others = after**seat * before ** (players - 1 - seat)
                wins[rows, seat] += (chances * others).sum(axis=1)
    return wins


def _length_chances(
    tables: Tables, rolls: Rolls, precision: float, risk: float, size: int
) -> Floats:
    """[board, t]: the chance that one player needs exactly t turns, for t below `size`."""
    figures = walk(tables, rolls, 1, precision, risk, turns=size - 1)
    chances = np.zeros((len(tables), size))
    chances[:, 1:] = -np.diff((1 - figures[:, THRILL + 1 :]).cumprod(axis=1), prepend=1)
    for row in np.flatnonzero(np.isnan(figures[:, 0])):
        chain = chains_of(tables[row, None], rolls)
        turns_left = solve(chain, rolls.start).turns_left
        if lengths := _distribution(chain, rolls.start, turns_left, precision):
            chances[row] = lengths.exactly(np.arange(size))
    return chances


def _distribution(
    chain: Chains, start: int, turns_left: Floats, precision: float
) -> Distribution | None:
    """None if the mean is beyond the arithmetic."""
    if (mean := float(turns_left[start])) == math.inf:
        return None
    return Distribution.of(chain, start, mean, precision, _HORIZON).closed(mean)
