"""Durations and thrill for a batch, by walking a token's distribution on many boards side by side.

*Durations.* With h the hazard, the share of tokens that win on a round, each seat's turn multiplies
the chance that the game is still going by 1 - h. The mean adds up those chances, and a quantile
counts the turns for which they are above the risk. Past the quantile the rest is taken as
geometric, once h has so nearly stopped moving that it can hardly change the mean. Each
turn of that mean brings the questions that a token expects on its round, which must settle too.

*Thrill* is defined in `_thrill`. A jump nearly always moves the odds the same way wherever
the other token is. So the sum over that token's squares can go inside the absolute value, and only
its survival s[t] = P(length > t) is left of it. A mover who finishes on turn n wins with s[n - 1]
in the first seat and s[n] in the second. With P the matrix of a turn, and p[t] the mover's
distribution after t turns, a walk back gives

    H[n, goal] = s[n - 1] + s[n]        H[t] = P H[t + 1] on the other squares

    thrill = 100 x the sum of p[t, a] |H[t + 1, e] - H[t, a]| x the turn's chance

over every t, and every turn from a that takes a jump and ends on e. The sum over t is by the
trapezoid rule, with strides that widen as the distribution spreads out. It stops at some survival
S. H at the goal for a later finish is S on average, and that is taken off every H, which changes no
difference. The S^2 games that are still going are taken to be as thrilling as the others.
"""

import math
from typing import Any, NamedTuple

import numpy as np

from snl.markov import _walk_rolls, _walk_window
from snl.markov._outcomes import Rolls, Window, window_of
from snl.markov._tables import Tables
from snl.markov._walk_group import Group, cleared, group_for, list_jumps
from snl.markov._walk_rolls import Links, links_for
from snl.runtime import (
    DUST,
    SINGLES,
    Floats,
    Integers,
    Reals,
    above,
    absolute,
    aligned,
    any_lane,
    as_int,
    broadcast,
    kernel,
    lanes_in,
    load,
    step,
    store,
)

USUAL_RISK = 0.05  # 19 games in 20.
SINGLE_PRECISION = 1e-5  # Sixteen lanes of float32 allow little better. Finer takes eight doubles.
THRILL = 6  # Its column among a walk's figures, after the durations.

_HORIZON, _HORIZON_BY_STATE = 4096, 2  # Turns that are walked at most.
_MEMORY = 0.8  # Of h's changes from round to round, so that a turning point does not pass for calm.
_SAFETY = 3  # How many times as far h may yet move as it lately has.
_WIDENING = 0.7  # The stride at turn t is so many times sqrt(t): near the spread of a walk.
_LAST_SURVIVAL = 0.08  # Thrill is followed until one token is this unlikely to be playing.


class _Game(NamedTuple):
    players: int
    risk: float
    precision: float
    horizon: int


class _Trail(NamedTuple):
    """What the walk forward leaves for the walk back. Both are empty unless thrill is wanted."""

    goal_values: Reals  # [turn, lane]: H at the goal.
    samples: Reals  # [sample, row]: p after each of the `_SAMPLED` turns.


def _sampled_turns() -> Integers:
    turns = [-1, 0]  # The first only gives turn 0 its full weight.
    while turns[-1] < 8 * _HORIZON:
        turns.append(turns[-1] + max(1, int(_WIDENING * math.sqrt(turns[-1]))))
    return np.array(turns)


_SAMPLED = _sampled_turns()


def walk(
    tables: Tables,
    rolls: Rolls,
    players: int,
    precision: float,
    risk: float,
    *,
    thrill: bool = False,
    turns: int = 0,
) -> Floats:
    """A row for each winnable board: its `Durations` to about a relative `precision`, its thrill
    if asked, and the hazard on each of its first `turns`. NaN is where the walk cannot tell.

    Thrill needs a `precision` no finer than `SINGLE_PRECISION`.
    """
    dtype = np.float32 if precision >= SINGLE_PRECISION else np.float64
    window, horizon = window_of(rolls), _HORIZON + _HORIZON_BY_STATE * rolls.states.goal
    links = None if window else links_for(rolls, tables, dtype)
    group = group_for(rolls, dtype, *((2, window.faces) if window else (_walk_rolls.VECTORS, 0)))
    trail, figures = None, np.empty((len(tables), THRILL + 1 + turns))
    if dtype == np.float32:
        values, samples = thrill * horizon * SINGLES, thrill * int(_SAMPLED.searchsorted(horizon))
        space = aligned(values + samples * group.goal, dtype)
        trail = _Trail(space[:values], space[values:].reshape(samples, group.goal))
    _walk(group, window, links, tables, _Game(players, risk, precision, horizon), trail, figures)
    return figures


@kernel
def _walk(
    group: Group,
    window: Window | None,
    links: Links | None,
    tables: Tables,
    game: _Game,
    trail: _Trail | None,
    figures: Floats,
) -> None:
    """It is compiled for each kind of its arguments, without the branches that a None rules out."""
    cells, lanes, (players, risk, precision, horizon) = group.cells, lanes_in(group.cells), game
    zero, one = broadcast(cells, 0), broadcast(cells, 1)
    for first in range(0, len(tables), lanes):
        jumps, (old, new) = list_jumps(group, tables, first), cleared(group)
        for lane in range(lanes):
            group.spare[lane] = first + lane < len(tables)
        sound = load(group.spare, 0)
        if links is not None:
            sound *= _walk_rolls.prepare(group, links, precision)
        store(cells, old + group.start, one)
        whole = duel = quick = (one, zero, zero)
        hazard, hazard_change, finished = one, zero, zero
        asking = questions = zero  # In a turn of this round, and in the game so far.
        playing, thrilling = sound, zero  # Each is 1 until its lane needs no more turns.
        turn = followed = sampled = 0
        if trail is not None and len(trail.samples):
            thrilling = sound
        while turn < horizon and any_lane(playing + thrilling):
            if window is not None:
                won = _walk_window.forward(group, window, jumps, old, new)
            if links is not None:
                won, asked = _walk_rolls.forward(group, links, old, new)
                hazard_change += absolute(asked - asking) * won
                asking += (asked - asking) * playing
            old, new, turn = new, old, turn + 1
            if trail is not None and any_lane(thrilling):
                survival = one - finished
                finished += survival * won * thrilling
                store(trail.goal_values, followed * lanes, (survival + one - finished) * thrilling)
                thrilling, followed = above(one - finished, broadcast(cells, _LAST_SURVIVAL)), turn
                thrilling *= sound
                if turn == _SAMPLED[sampled + 2] and turn < horizon:
                    sampled += 1
                    for row in range(0, group.goal, lanes):
                        store(trail.samples[sampled], row, load(cells, old + row))
            change = absolute(won) + broadcast(cells, DUST) - hazard
            hazard += change * playing
            hazard_change = hazard_change * broadcast(cells, _MEMORY) + absolute(change)
            turns, whole = whole[1], _after_round(cells, whole, playing, hazard, players, risk)
            questions += (whole[1] - turns) * asking
            duel = _after_round(cells, duel, playing, hazard, as_int(2), USUAL_RISK)
            if any_lane(above(quick[0], broadcast(cells, 1 - USUAL_RISK))):
                quick = _after_round(cells, quick, playing, hazard, players, 1 - USUAL_RISK)
            doubts = _unsettled(cells, whole, hazard, hazard_change, risk, precision)
            doubts += _unsettled(cells, duel, hazard, hazard_change, USUAL_RISK, precision)
            playing *= above(doubts, zero)
            if THRILL + turn < figures.shape[1]:
                _copy_lanes(group, hazard, figures, first, THRILL + turn)

        for column in range(THRILL + 1 + turn, figures.shape[1]):
            _copy_lanes(group, hazard, figures, first, column)
        settled = (sound - playing) / (sound - playing)  # 1, or NaN.
        means = whole[1] + whole[0] / hazard, duel[1] + duel[0] / hazard
        rate = (questions + asking * whole[0] / hazard) / means[0]
        for column, figure in enumerate((means[0], whole[2], means[1], duel[2], quick[2], rate)):
            _copy_lanes(group, figure * settled, figures, first, column)
        if trail is not None and len(trail.samples):
            thrill = _walk_back(group, window, links, jumps, trail, followed, sampled, finished)
            _copy_lanes(group, thrill * sound / sound, figures, first, as_int(THRILL))


@step
def _after_round(like: Reals, game: Any, playing: Any, hazard: Any, seats: int, risk: float) -> Any:
    """A game's chance of still going, its mean so far and its quantile so far, one round later."""
    (going, mean, quantile), limit = game, broadcast(like, risk)
    for _ in range(seats):
        ends = going * hazard
        later = going - ends * playing
        outlasts = above(later, limit)
        crosses = above(going, limit) - outlasts
        share = crosses * (going - limit) / (ends + broadcast(like, DUST**2))
        going, mean, quantile = later, mean + going * playing, quantile + outlasts * playing + share
    return going, mean, quantile


@step
def _unsettled(
    like: Reals, game: Any, hazard: Any, hazard_change: Any, risk: float, precision: float
) -> Any:
    """0 where the quantile is past and the mean is known to a relative `precision`."""
    going, mean, _ = game
    allowed = mean * hazard * hazard * broadcast(like, precision / _SAFETY)
    return above(going, broadcast(like, risk)) + above(going * hazard_change, allowed)


@step
def _walk_back(
    group: Group,
    window: Window | None,
    links: Links | None,
    jumps: int,
    trail: _Trail,
    turns: int,
    sampled: int,
    finished: Any,
) -> Any:
    """Thrill, after a walk forward of so many `turns`, in which this share `finished`."""
    cells, lanes, (old, new) = group.cells, lanes_in(group.cells), cleared(group)
    zero, one = broadcast(cells, 0), broadcast(cells, 1)
    total, sampled = zero, sampled - (_SAMPLED[sampled + 1] == turns)
    for row in range(0, group.goal, lanes):
        store(trail.samples[0], row, one if row == group.start else zero)
    for turn in range(turns - 1, -1, -1):
        value = load(trail.goal_values, turn * lanes)
        store(cells, old + group.goal, (value - (one - finished)) * above(value, zero))
        if window is not None:
            _walk_window.backward(group, window, jumps, old, new)
        if links is not None:
            _walk_rolls.backward(group, links, old, new)
        if turn == _SAMPLED[sampled + 1]:
            if window is not None:
                swings = _walk_window.swings(group, window, jumps, trail.samples[sampled], new, old)
            if links is not None:
                swings = _walk_rolls.swings(group, links, trail.samples[sampled], new, old)
            stride = (_SAMPLED[sampled + 2] - _SAMPLED[sampled]) / 2
            total += swings * above(value, zero) * broadcast(cells, 100 * stride)
            sampled -= 1
        old, new = new, old
    return total / (absolute(finished * (one + one - finished)) + broadcast(cells, DUST))


@step
def _copy_lanes(group: Group, values: Any, figures: Floats, first: int, column: int) -> None:
    """Write each lane's value to its board's row of `figures`."""
    store(group.spare, 0, values)
    for lane in range(lanes_in(group.spare)):
        if first + lane < len(figures):
            figures[first + lane, column] = group.spare[lane]
