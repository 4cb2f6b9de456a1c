"""Recognising the usual game in a roll's outcomes, since a sliding window adds that up quickest."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from snl.markov.exact import ENDS_TURN, Rolls


class Window(NamedTuple):
    """A turn is one move to any of the next `faces` squares, with equal chances.

    `past_goal` has where a token lands that passes the goal by 1, by 2, and so on: all on 0, for
    staying put, or all on the goal, or all below it.
    """

    faces: int
    past_goal: NDArray[np.uint16]


@lru_cache(maxsize=16)
def window_of(rolls: Rolls) -> Window | None:
    outcomes, landing = rolls.outcomes, rolls.landing
    (goal, faces), past_goal = landing.shape, landing[-1, 1:].copy()
    squares, here = np.arange(goal + 1), np.arange(goal)[:, None]
    fits = (
        len(outcomes.chance) == goal >= faces > 1
        and (outcomes.next_phase == ENDS_TURN).all()
        and (outcomes.takes[:, 0] == outcomes.takes[:, 1]).all()
        and (outcomes.chance == outcomes.chance[0, 0]).all()
        and (landing == np.append(squares, past_goal)[here + 1 + np.arange(faces)]).all()
        and (outcomes.lands == np.where(landing, landing, here)).all()
        and np.ptp(np.digitize(past_goal, [1, goal])) == 0
    )
    return Window(faces, past_goal) if fits else None
