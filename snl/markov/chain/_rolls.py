"""The one place where rules become arrays: what each single roll does, whatever the jumps.

A turn is a run of rolls. It goes on after a roll that moves the token to a roll-again square, and
under some rules after the highest total. What follows the highest depends on the turn's *phase*,
which counts the highest totals so far where a rule needs to know.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from snl.game import AGAIN, MISS, Dice, Rules, Special, check_bounce, parse_dice, squares_with
from snl.inputs import limits
from snl.markov.chain._fast_rules import fast_faces, fast_rolls
from snl.markov.chain._states import States, states_of
from snl.runtime import Flags, Floats, Integers

ENDS_TURN, FORFEITS_TURN = -1, -2  # In place of a next phase. A forfeited roll is not moved.
PHASES = 3  # The most that any rule needs.
NEGLIGIBLE = 1e-20  # A way for a turn to go on that is rarer than this need not be followed.


class Turn(NamedTuple):
    """How rolls make up a turn. Totals run from the lowest up.

    Attributes:
        chance: Of each total.
        landing: [square, total]: where the token lands, before any jump; 0 if it stays put.
        rolls_again: By state: whether a token that a roll moves there gets one more.
        after_highest: By phase: the next one, `ENDS_TURN` or `FORFEITS_TURN`.
        forfeit_to: By the state in which a turn began: where forfeiting it sends the token.
        most_rolls: A turn that has lasted so many rolls is taken to end.
    """

    chance: Floats
    landing: NDArray[np.uint16]
    rolls_again: Flags
    after_highest: Integers
    forfeit_to: NDArray[np.uint16]
    most_rolls: int


@dataclass(frozen=True, eq=False)
class Rolls:
    """Rules and special squares on a board of a given length, as kernels see them.

    Attributes:
        start: The state in which a game begins.
        moving_totals: By square: how many of the totals move the token.
        overshoots: [square, total]: whether the roll passes the goal without winning.
        longest_run: The most highest totals in a row that are followed.
        fast_faces: The die's faces if the fastest paths can play these rules, else 0.
        fast_rolls: Whether the fast paths that go roll by roll have heard of these rules.
    """

    states: States
    turn: Turn
    start: int
    totals: tuple[int, ...]
    moving_totals: Integers
    overshoots: Flags
    longest_run: int
    fast_faces: int
    fast_rolls: bool

    @property
    def past_goal(self) -> NDArray[np.uint16]:
        """With one die: where a token lands that passes the goal by 1, by 2, and so on."""
        return self.turn.landing[-1, 1:]

    @property
    def restarts(self) -> bool:
        """Whether a turn can be forfeited, and then sends the token to the start."""
        return bool(self.turn.forfeit_to[-1] == self.start)

    @cached_property
    def cancels(self) -> bool:
        """Whether a turn can be forfeited, and then goes back to where it began."""
        return FORFEITS_TURN in self.turn.after_highest and not self.restarts

    @property
    def most_outcomes(self) -> int:
        """The most states in which one turn can end. A run may begin on each roll-again square."""
        runs = 1 + int(self.turn.rolls_again.sum())
        return min(len(self.states.square), runs * self.longest_run * len(self.totals))


def rolls_of(rules: Rules, goal: int, specials: Mapping[int, Special] | None = None) -> Rolls:
    """Specials that move a token have no part here, since they are jumps."""
    return _rolls(rules, goal, *(squares_with(specials or {}, what) for what in (MISS, AGAIN)))


@lru_cache(maxsize=32)
def _rolls(rules: Rules, goal: int, waits: frozenset[int], agains: frozenset[int]) -> Rolls:
    check_bounce(rules, goal)
    states, dice = states_of(goal, waits), parse_dice(rules.dice)
    start, totals, chance = int(states.ready[rules.start]), np.array(dice.totals), _chances(dice)

    reach = np.where(totals, np.arange(goal)[:, None] + totals, 0)
    if rules.enter_on is not None:
        reach[0] = totals == rules.enter_on
    past_goal: dict[str, ArrayLike] = {"exact": 0, "over": goal, "bounce": 2 * goal - reach}
    landing = np.where(reach > goal, past_goal[rules.finish], reach)

    after_highest, run = [ENDS_TURN], 1
    if rules.three_sixes:
        after_highest, run = [1, 2, FORFEITS_TURN], PHASES
    elif rules.six_again:
        after_highest, run = [0], min(_run(chance, NEGLIGIBLE), limits.ROLLS_IN_TURN)
    forfeit_to = np.arange(len(states.square), dtype=np.uint16)
    if rules.three_sixes == "restart":
        forfeit_to[:] = start

    turn = Turn(
        chance=chance,
        landing=landing.astype(np.uint16),
        rolls_again=np.isin(states.square, list(agains)),
        after_highest=np.array(after_highest, np.int64),
        forfeit_to=forfeit_to,
        most_rolls=limits.ROLLS_IN_TURN if agains else run,
    )
    return Rolls(
        states=states,
        turn=turn,
        start=start,
        totals=dice.totals,
        moving_totals=np.count_nonzero(landing, axis=1),
        overshoots=(reach > goal) & (landing != goal),
        longest_run=run,
        fast_faces=0 if waits or agains else fast_faces(rules),
        fast_rolls=fast_rolls(rules),
    )


@lru_cache(maxsize=32)
def cut_short(rolls: Rolls, negligible: float) -> Rolls:
    """The same, but a turn ends once its run of highest totals is as unlikely as this. An estimate
    then has far fewer outcomes to follow. A turn among roll-again squares is left whole."""
    if rolls.longest_run <= PHASES or rolls.turn.rolls_again.any():
        return rolls
    run = min(_run(rolls.turn.chance, max(negligible, NEGLIGIBLE)), rolls.longest_run)
    return replace(rolls, turn=rolls.turn._replace(most_rolls=run), longest_run=run)


def _run(chance: Floats, negligible: float) -> int:
    """How many highest totals in a row it takes to be so unlikely."""
    return max(math.ceil(math.log(negligible, chance[-1])), PHASES)


def _chances(dice: Dice) -> Floats:
    """The chance of each total."""
    shares = dice.shares.values()
    ways = one = np.array([float(share / min(shares)) for share in shares])
    for _ in range(dice.count - 1):
        ways = np.convolve(ways, one)
    return np.asarray(ways / one.sum() ** dice.count)
