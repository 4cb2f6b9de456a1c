"""Every kernel must play whatever the outcomes say, also of a rule that it has never heard of.

Here a jump is taken only with some chance, so each total has two outcomes.
"""

from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest

import snl
from snl import markov
from snl.markov._sweep_equations import equations_of
from snl.markov._sweep_rolls import roll_moments
from snl.markov._sweep_unknowns import Moments
from tests.snl.markov.test_specials import plain_thrill

GOAL, CLIMBS, SLIDES = 30, 0.7, 0.3
JUMPS = {3: 14, 9: 22, 17: 5, 28: 12, 22: 11}
TABLE = markov.table_with(JUMPS, GOAL)


def doubtful_jumps(finish):
    """One outcome climbs ladders, and the other slides down snakes."""
    rolls = markov.rolls_of(snl.Rules(finish=finish), GOAL)
    chance, lands, kind, takes, state, phase, phases = rolls.outcomes
    outcomes = rolls.outcomes._make(
        [
            np.hstack([chance * CLIMBS, chance * SLIDES]),
            np.hstack([lands, lands]),
            np.hstack([kind, kind + len(takes)]),
            np.vstack([takes & [True, False], takes & [False, True]]),
            *(np.vstack([by_kind, by_kind]) for by_kind in (state, phase)),
            phases,
        ]
    )
    return replace(rolls, outcomes=outcomes, totals=2 * rolls.totals)


def matrices(finish):
    moves, jumped = np.zeros((2, GOAL + 1, GOAL + 1))
    moves[GOAL, GOAL] = 1
    for square in range(GOAL):
        for lands in range(square + 1, square + 7):
            if lands > GOAL and finish == "exact":
                moves[square, square] += 1 / 6
                continue
            lands = min(lands, 2 * GOAL - lands)
            end = JUMPS.get(lands, lands)
            taken = CLIMBS if end > lands else SLIDES if end < lands else 0
            moves[square, lands] += (1 - taken) / 6
            moves[square, end] += taken / 6
            jumped[square, end] += taken / 6
    return moves, jumped


@pytest.mark.parametrize("finish", ["exact", "bounce"])
def test_a_roll_with_two_outcomes(finish):
    rolls, (moves, jumped) = doubtful_jumps(finish), matrices(finish)
    assert markov.window_of(rolls) is None
    visits = np.linalg.inv(np.eye(GOAL) - moves[:-1, :-1])
    mean = visits.sum(axis=1)
    moments = [mean[0], (2 * visits @ mean - mean - mean**2)[0]]
    swept = np.empty((2, 1))
    roll_moments(TABLE, equations_of(rolls), Moments(*swept, np.empty((1, 0))))
    assert swept.ravel() == pytest.approx(moments)
    assert np.ravel(markov.general_moments(TABLE, rolls)[:2]) == pytest.approx(moments)

    landed = markov.landings(TABLE, rolls, np.append(visits[0], 0)[None])
    assert landed.jumps.sum() == pytest.approx(visits[0] @ jumped[:-1].sum(axis=1))
    assert markov.shortest_game(TABLE, rolls).turns == 4

    survival = [1 - np.linalg.matrix_power(moves, turns)[0, GOAL] for turns in range(500)]
    game = sum(now * (now + later) for now, later in pairwise(survival))
    assert markov.batch_durations(TABLE, rolls, 2, 1e-9)[0, 0] == pytest.approx(game, rel=1e-9)
    thrill = markov.batch_durations(TABLE, rolls, 2, 1e-4, thrill=True)[0, -1]
    assert thrill == pytest.approx(plain_thrill(moves, jumped, 0, GOAL), rel=0.02)
