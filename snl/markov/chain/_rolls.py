"""The one place where rules become arrays: what each single roll does, whatever the jumps.

A turn is a run of rolls. Any total but the highest ends it. What follows the highest depends on the
turn's *phase*, which counts the highest totals so far where a rule needs to know.
"""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from snl.game import Dice, Rules, check_bounce, parse_dice
from snl.markov.chain._fast_rules import fast_faces
from snl.markov.chain._states import States, states_of
from snl.runtime import Flags, Floats, Integers

ENDS_TURN, FORFEITS_TURN = -1, -2  # In place of a next phase. A forfeited roll is not moved.

_NEGLIGIBLE = 1e-20  # A run of highest rolls rarer than this ends the turn where it has got to.


@dataclass(frozen=True, eq=False)
class Rolls:
    """Rules on a board of a given length, as kernels see them. Totals run from the lowest up.

    Attributes:
        start: The state in which a game begins.
        chance: Of each total.
        landing: [square, total]: where the token lands, before any jump; 0 if it stays put.
        moving_totals: By square: how many of the totals move the token.
        overshoots: [square, total]: whether the roll passes the goal without winning.
        after_highest: By phase: the next one, `ENDS_TURN` or `FORFEITS_TURN`.
        forfeit_to: By the state in which a turn began: where forfeiting it sends the token.
        longest: The most rolls in one turn.
        fast_faces: The die's faces if the fast paths can play these rules, else 0.
    """

    states: States
    start: int
    totals: tuple[int, ...]
    chance: Floats
    landing: NDArray[np.uint16]
    moving_totals: Integers
    overshoots: Flags
    after_highest: Integers
    forfeit_to: NDArray[np.uint16]
    longest: int
    fast_faces: int

    @property
    def past_goal(self) -> NDArray[np.uint16]:
        """With one die: where a token lands that passes the goal by 1, by 2, and so on."""
        return self.landing[-1, 1:]


@lru_cache(maxsize=32)
def rolls_of(rules: Rules, goal: int, waits: frozenset[int] = frozenset()) -> Rolls:
    """`waits` are as for `states_of`."""
    check_bounce(rules, goal)
    states, dice = states_of(goal, waits), parse_dice(rules.dice)
    totals, chance = dice.totals, _chances(dice)
    start = int(states.ready[rules.start])

    reach = np.arange(goal)[:, None] + np.array(totals)
    if rules.enter_on:
        reach[0] = np.array(totals) == rules.enter_on
    past_goal = {"exact": 0, "over": goal, "bounce": 2 * goal - reach}[rules.finish]
    landing = np.where(reach > goal, past_goal, reach)

    after_highest, longest = [ENDS_TURN], 1
    if rules.three_sixes:
        after_highest, longest = [1, 2, FORFEITS_TURN], 3
    elif rules.six_again:
        after_highest, longest = [0], math.ceil(math.log(_NEGLIGIBLE, chance[-1]))
    forfeit_to = np.arange(len(states.square), dtype=np.uint16)
    if rules.three_sixes == "restart":
        forfeit_to[:] = start

    return Rolls(
        states=states,
        start=start,
        totals=totals,
        chance=chance,
        landing=landing.astype(np.uint16),
        moving_totals=np.count_nonzero(landing, axis=1),
        overshoots=(reach > goal) & (landing != goal),
        after_highest=np.array(after_highest, np.int64),
        forfeit_to=forfeit_to,
        longest=longest,
        fast_faces=fast_faces(rules, states),
    )


def _chances(dice: Dice) -> Floats:
    """The chance of each total."""
    ways = one = np.array(list(dice.weight_of.values()))
    for _ in range(dice.count - 1):
        ways = np.convolve(ways, one)
    return np.asarray(ways / one.sum() ** dice.count)
