"""One walk forward gives the durations, and what thrill needs for its walk back."""

import numpy as np

from snl.markov.chain import Rolls, Tables
from snl.markov.fast import USUAL_RISK
from snl.markov.siblings import _sparse, _window
from snl.markov.siblings._durations import followed, played, unsettled
from snl.markov.siblings._group import HORIZON, Group, any_lane, cleared, group_for, take_up
from snl.markov.siblings._thrill import SAMPLED, TAIL, walk_back
from snl.runtime import SINGLES as LANES
from snl.runtime import Floats, Singles, above, as_int, kernel, load, spread, step, store

_LIKELIEST_AGAIN = 0.17  # A six's. In longer turns, `_sparse` misses too much of the thrill.


def steps_in_lanes(rolls: Rolls) -> bool:
    """Whether this folder can play these rules."""
    goal = rolls.states.goal
    if rolls.fast_faces:
        return rolls.fast_faces <= goal
    squares_only = goal == len(rolls.moving_totals) and not rolls.turn.rolls_again.any()
    short_turns = rolls.longest_run == 1 or rolls.turn.chance[-1] <= _LIKELIEST_AGAIN
    return bool(rolls.fast_rolls and squares_only and short_turns)


def sibling_figures(
    tables: Tables, rolls: Rolls, players: int, precision: float, risk: float, *, thrill: bool
) -> Floats:
    """For each board, its `Durations` to about a relative `precision`, and then if asked its
    thrill. A row is NaN where the general path must decide. Under house rules the boards must be
    winnable."""
    matrices = None if rolls.fast_faces else _sparse.matrices_of(rolls, precision)
    vectors = _window.VECTORS if rolls.fast_faces else _sparse.VECTORS
    group, spare = group_for(rolls, vectors, thrill * (HORIZON + len(SAMPLED) * rolls.states.goal))
    prizes, samples = spare[: HORIZON * LANES], spare[HORIZON * LANES :]
    figures = np.empty((len(tables), 4 + thrill))
    _figures(group, matrices, tables, players, precision, risk, prizes, samples, figures)
    return figures


@kernel
def _figures(
    group: Group,
    rolls: _sparse.Matrices | None,
    tables: Tables,
    players: int,
    precision: float,
    risk: float,
    prizes: Singles,
    samples: Singles,
    figures: Floats,
) -> None:
    """It is compiled twice, each time without the branches that the type of `rolls` rules out."""
    cells, goal = group.cells, group.goal * LANES
    zero, one, tail = spread(cells, 0), spread(cells, 1), spread(cells, TAIL)
    for first in range(0, len(tables), LANES):
        jumps, (old, new) = take_up(group, tables, first), cleared(group)
        if rolls is not None:
            _sparse.begin(group, rolls, jumps)
        store(cells, old + group.start * LANES, one)
        game = duel = (one, zero, zero)
        hazard, unrest, survival = one, zero, one
        playing = load(group.sound, 0)  # Each is 1 until its lane needs no more turns.
        thrilling, turns, sampled = playing if len(prizes) else zero, 0, 0
        for turn in range(HORIZON):
            if rolls is None:
                won = _window.forward(group, jumps, old, new)
            else:
                won = _sparse.forward(group, rolls, jumps, old, new)
            if any_lane(group, thrilling):
                if turn == SAMPLED[sampled + 1]:
                    for row in range(0, goal, LANES):
                        store(samples, sampled * goal + row, load(cells, old + row))
                    sampled += 1
                later = survival * (one - won)
                store(prizes, turn * LANES, (survival + later - tail) * thrilling)
                survival, thrilling, turns = later, thrilling * above(later, tail), turn + 1
            elif not any_lane(group, playing):
                break
            hazard, unrest = followed(cells, hazard, unrest, won, playing)
            game = played(cells, game, playing, hazard, players, risk)
            duel = played(cells, duel, playing, hazard, as_int(2), USUAL_RISK)
            doubts = unsettled(cells, game, hazard, unrest, risk, precision)
            doubts += unsettled(cells, duel, hazard, unrest, USUAL_RISK, precision)
            old, new, playing = new, old, playing * above(doubts, zero)

        store(group.sound, 0, load(group.sound, 0) - above(playing + thrilling, zero))
        thrill = walk_back(group, rolls, jumps, prizes, turns, samples, sampled)
        means = (game[1] + game[0] / hazard, duel[1] + duel[0] / hazard)
        for column, lanes in enumerate((means[0], game[2], means[1], duel[2], thrill)):
            store(cells, column * LANES, lanes)
        _hand_over(group, first, figures)


@step
def _hand_over(group: Group, first: int, figures: Floats) -> None:
    """From the first rows of the cells."""
    for lane in range(min(LANES, len(figures) - first)):
        for column in range(figures.shape[1]):
            figure = group.cells[column * LANES + lane]
            figures[first + lane, column] = figure if group.sound[lane] else np.nan
