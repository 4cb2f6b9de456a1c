"""The one place where rules become data: the outcomes of a single roll, whatever the jumps.

A *state* is all that a token's future depends on between two turns. Most are a square and no more;
a token that must miss a turn waits in a state of its own. States are numbered along the track with
the goal last, which keeps the solver's factors sparse.

A turn is a run of rolls. Its *phase* is whatever a rule must remember within it, such as the sixes
so far, and is 0 at first. A *node* is a token that is about to roll: state * phases + phase.

Each outcome of a node has a chance, a square where the token lands, and a *kind*. The kind says
whether the token takes a jump that starts there, and then, by the square that it is left on, its
next state and whether the turn goes on. Kernels read `Outcomes`, and know no rule by name.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from snl.game import AGAIN, MISS, Dice, Rules, Special, parse_dice, squares_with
from snl.inputs import InputError, limits
from snl.markov._tables import Tables
from snl.runtime import Flags, Floats, Integers, step
from snl.text import Message

# In place of a next phase. An undone turn ends in the state in which it began.
ENDS_TURN, UNDOES_TURN = -1, -2
NEGLIGIBLE = 1e-20  # A way for a turn to go on that is rarer than this need not be followed.
SURE_ROLLS = 3  # So many rolls of a turn are followed, however unlikely.


class States(NamedTuple):
    square: NDArray[np.uint16]  # By state.
    can_roll: Flags  # By state: false while waiting, and on the goal.
    ready: NDArray[np.uint16]  # By square: the state of a token that is not waiting there.
    arrival: NDArray[np.uint16]  # By square: the state in which a move leaves a token there.

    @property
    def goal(self) -> int:
        return len(self.square) - 1

    @property
    def squares_first(self) -> Integers:
        """Every state: those of the squares from 0 to the goal, and then the others."""
        others = np.setdiff1d(np.arange(len(self.square)), self.ready)
        return np.concatenate([self.ready, others], dtype=np.int64)

    def by_square(self, amounts: Floats) -> Floats:
        """Amounts by state, added up on each square."""
        return np.asarray(np.bincount(self.square, amounts), float)


class Outcomes(NamedTuple):
    """What a roll can do. The goal has no nodes, and an outcome whose chance is 0 is none.

    Kind 0 is an ordinary move. Any kind that takes jumps has the same `next_state` as that.
    """

    chance: Floats  # [node, outcome]
    lands: NDArray[np.uint16]  # [node, outcome]: a square.
    kind: NDArray[np.uint8]  # [node, outcome]
    takes: Flags  # [kind, (a jump forward, a jump back)]
    next_state: NDArray[np.uint16]  # [kind, square]
    next_phase: Integers  # [kind, square]: a phase, `ENDS_TURN` or `UNDOES_TURN`.
    phases: int

    @property
    def moves(self) -> Flags:
        """By kind: whether it takes any jump."""
        return self.takes[:, 0] | self.takes[:, 1]


@dataclass(frozen=True, eq=False)
class Rolls:
    """Rules and special squares on a track of a given length.

    Attributes:
        start: The state in which a game begins.
        totals: By outcome: what the dice show.
        overshoots: By square: the chance that a roll passes the goal without winning.
        longest_run: The most highest totals in a row that are followed.
        runs: How many such runs a turn may hold: one more for each roll-again square.
    """

    states: States
    outcomes: Outcomes
    start: int
    totals: tuple[int, ...]
    overshoots: Floats
    longest_run: int
    runs: int

    @cached_property
    def first_rolls(self) -> Integers:
        """By square below the goal: the node in which a turn begins there."""
        return self.states.ready[:-1].astype(np.int64) * self.outcomes.phases

    @cached_property
    def landing(self) -> NDArray[np.uint16]:
        """[square, outcome]: where a turn's first roll moves the token to; 0 if it stays put."""
        moves = self.outcomes.moves[self.outcomes.kind[self.first_rolls]]
        return np.asarray(self.outcomes.lands[self.first_rolls] * moves)

    @cached_property
    def stranded(self) -> Flags:
        """By square: whether no roll moves a token off it."""
        return np.asarray(~self.landing.any(axis=1))

    @property
    def most_ends(self) -> int:
        """The most states in which one turn can end."""
        return min(len(self.states.square), self.runs * self.longest_run * len(self.totals))


def rolls_of(rules: Rules, goal: int, specials: Mapping[int, Special] | None = None) -> Rolls:
    """Specials that move a token have no part here, since they are jumps."""
    return _rolls(rules, goal, *(squares_with(specials or {}, what) for what in (MISS, AGAIN)))


@step
def left_on(outcomes: Outcomes, kind: Any, lands: Any, end: Any) -> Any:
    """The `end` of the jump from where a token `lands`, if this kind takes it; else that square."""
    return end if outcomes.takes[kind, np.uint8(end < lands)] else lands


@step
def play(
    outcomes: Outcomes, tables: Tables, board: int, node: int, outcome: int
) -> tuple[Any, Any, bool]:
    """The square on which an outcome leaves the token, its kind, and whether it takes a jump."""
    at = np.uint64(node), np.uint64(outcome)
    kind, lands = outcomes.kind[at], outcomes.lands[at]
    end = left_on(outcomes, kind, lands, np.uint16(tables[np.uint64(board), lands]))
    return end, kind, end != lands


def play_all(outcomes: Outcomes, table: Tables) -> tuple[Integers, Integers]:
    """[node, outcome]: the next state and the next phase, on one board."""
    kind, lands, end = outcomes.kind, outcomes.lands, table[0][outcomes.lands]
    end = np.where(outcomes.takes[kind, (end < lands).view(np.uint8)], end, lands)
    return outcomes.next_state[kind, end].astype(np.int64), outcomes.next_phase[kind, end]


@lru_cache(maxsize=16)
def _rolls(rules: Rules, goal: int, waits: frozenset[int], agains: frozenset[int]) -> Rolls:
    rules.check_bounce(goal)
    states, dice = _states(goal, waits), parse_dice(rules.dice)
    totals, chances = np.array(dice.totals), _chances(dice)
    after_highest, run = _after_highest(rules, chances[-1])

    reach = np.where(totals, np.arange(goal)[:, None] + totals, 0)  # 0 for staying put.
    if rules.enter_on is not None:
        reach[0] = totals == rules.enter_on
    past_goal: dict[str, ArrayLike] = {"exact": 0, "over": goal, "bounce": 2 * goal - reach}
    landing = np.where(reach > goal, past_goal[rules.finish], reach)

    kinds, square, waiting = _Kinds(states, agains), states.square[:-1], ~states.can_roll[:-1]
    shape = len(square), len(after_highest), len(totals)
    chance, lands, kind = np.empty(shape), np.empty(shape, np.uint16), np.empty(shape, np.uint8)
    moves = landing[square] > 0
    chance[:], lands[:] = chances, np.where(moves, landing[square], square[:, None])[:, None]
    for phase, following in enumerate(after_highest):
        kind[:, phase] = np.where(moves, kinds.move(ENDS_TURN, phase), kinds.stay(ENDS_TURN))
        if following != UNDOES_TURN:
            highest = kinds.move(following, phase), kinds.stay(following)
            kind[:, phase, -1] = np.where(moves[:, -1], *highest)
        elif rules.three_sixes == "restart":
            lands[:, phase, -1], kind[:, phase, -1] = rules.start, kinds.stay(ENDS_TURN)
        else:
            kind[:, phase, -1] = kinds.stay(UNDOES_TURN)
    chance[waiting], lands[waiting] = np.eye(1, len(totals)), square[waiting, None, None]
    kind[waiting] = kinds.stay(ENDS_TURN)

    by_node = (array.reshape(-1, len(totals)) for array in (chance, lands, kind))
    return Rolls(
        states=states,
        outcomes=Outcomes._make([*by_node, *kinds.arrays(), len(after_highest)]),
        start=int(states.ready[rules.start]),
        totals=dice.totals,
        overshoots=((reach > goal) & (landing != goal)) @ chances,
        longest_run=run,
        runs=1 + len(agains),
    )


class _Kinds:
    """Numbers the kinds of outcome as they are asked for. `following` is the phase that the roll
    itself leads to, or how it ends the turn."""

    def __init__(self, states: States, agains: frozenset[int]) -> None:
        self._states, self._numbers = states, dict[tuple[bool, int, int], int]()
        self._again = np.isin(np.arange(len(states.ready)), list(agains))

    def move(self, following: int, phase: int) -> int:
        """The token takes any jump, and a special square acts on it."""
        if_again = phase if following == ENDS_TURN and self._again.any() else following
        return self._numbers.setdefault((True, following, if_again), len(self._numbers))

    def stay(self, following: int) -> int:
        """Nothing acts on the token where it lands."""
        return self._numbers.setdefault((False, following, following), len(self._numbers))

    def arrays(self) -> tuple[Flags, NDArray[np.uint16], Integers]:
        """`takes`, `next_state` and `next_phase`."""
        moves, following, if_again = np.array(list(self._numbers), np.int64).T[:, :, None]
        state = np.where(moves, self._states.arrival, self._states.ready)
        phase = np.where(self._again, if_again, following)
        halts = ~self._states.can_roll[state] & (phase >= 0)
        return np.tile(moves > 0, 2), state, np.where(halts, ENDS_TURN, phase)


def _states(goal: int, waits: frozenset[int]) -> States:
    waiting = np.isin(np.arange(goal + 1), list(waits))
    ready, square = np.cumsum(1 + waiting) - 1, np.repeat(np.arange(goal + 1), 1 + waiting)
    can_roll = np.isin(np.arange(len(square)), ready[:-1])
    arrival = (ready - waiting).astype(np.uint16)
    return States(square.astype(np.uint16), can_roll, ready.astype(np.uint16), arrival)


def _after_highest(rules: Rules, chance: float) -> tuple[list[int], int]:
    """By phase: what follows the highest total, which has this chance. And `longest_run`."""
    if rules.three_sixes:
        return [1, 2, UNDOES_TURN], 3
    if not rules.six_again:
        return [ENDS_TURN], 1
    if round(chance, 12) > limits.REROLL_PERCENT / 100:
        raise InputError(Message("endless_die", dice=rules.dice, limit=limits.REROLL_PERCENT))
    return [0], max(int(math.log(NEGLIGIBLE, chance)) + 2, SURE_ROLLS)


def _chances(dice: Dice) -> Floats:
    """The chance of each total."""
    shares = dice.shares.values()
    ways = one = np.array([float(share / min(shares)) for share in shares])
    for _ in range(dice.count - 1):
        ways = np.convolve(ways, one)
    return np.asarray(ways / one.sum() ** dice.count)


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
