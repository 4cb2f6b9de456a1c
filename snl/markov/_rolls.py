"""The one place where rules become data: `rolls_of` gives the outcomes of a single roll.

A question splits a total into two outcomes, for a right answer and for a wrong one. Whether it is
asked may depend on a jump that starts where the token lands, so a wrong answer's kind says what
happens with a jump there, and without.
"""

import math
from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from snl.game import AGAIN, MISS, START, Board, Dice, Rules, Special, parse_dice, squares_with
from snl.inputs import InputError, limits
from snl.markov._outcomes import (
    ENDS_TURN,
    NEGLIGIBLE,
    STAYS,
    SURE_ROLLS,
    UNDOES_TURN,
    Outcomes,
    Rolls,
    States,
)
from snl.runtime import Flags, Floats, Integers
from snl.text import Message

_BOTH, _FORWARD, _BACK, _NEITHER = (True, True), (True, False), (False, True), (False, False)
_TAKES = {"ladders": (_BOTH, _BACK), "jumps": (_FORWARD, _BACK)}  # If right, and if wrong.
_ASKS_AT = {"squares": [0], "turns": [0, 1, 2], "ladders": [1], "jumps": [1, 2]}


def rolls_for(board: Board) -> Rolls:
    return rolls_of(board.rules, board.goal, board.specials, board.question_squares)


def rolls_of(
    rules: Rules,
    goal: int,
    specials: Mapping[int, Special] | None = None,
    question_squares: Collection[int] = (),
) -> Rolls:
    """Specials that move a token are jumps, so it matters here only that they ask nothing."""
    specials, asking = specials or {}, frozenset[int]()
    if rules.questions == "squares":
        asking = frozenset(question_squares) - {*specials, goal}
    elif rules.questions in _TAKES:
        asking = frozenset(range(1, goal)).difference(specials)
    waits, agains = (squares_with(specials, what) for what in (MISS, AGAIN))
    return _rolls(rules, goal, waits, agains, asking, int(START not in specials.values()))


@lru_cache(maxsize=16)
def _rolls(
    rules: Rules,
    goal: int,
    waits: frozenset[int],
    agains: frozenset[int],
    asking: frozenset[int],
    lowest_end: int,
) -> Rolls:
    rules.check_bounce(goal)
    states, dice = _states(goal, waits), parse_dice(rules.dice)
    totals, chances = np.array(dice.totals), _chances(dice)
    after_highest, run = _after_highest(rules, chances[-1])
    # Where only a turn's first roll has a question, no later roll may share its phase.
    later = int(rules.questions == "turns" and bool(agains or 0 in after_highest))
    after_highest = [n + later * (n >= 0) for n in after_highest[:later] + after_highest]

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
        again = max(phase, later)
        kind[:, phase] = np.where(moves, kinds.move(ENDS_TURN, again), kinds.stay(ENDS_TURN))
        if following != UNDOES_TURN:
            highest = kinds.move(following, again), kinds.stay(following)
            kind[:, phase, -1] = np.where(moves[:, -1], *highest)
        elif rules.three_sixes == "restart":
            lands[:, phase, -1], kind[:, phase, -1] = rules.start, STAYS
        else:
            kind[:, phase, -1] = kinds.stay(UNDOES_TURN)
    chance[waiting], lands[waiting] = np.eye(1, len(totals)), square[waiting, None, None]
    kind[waiting] = STAYS

    # The chance of a question, and the outcomes of a wrong answer, which follow the others.
    asks, wrong_totals = np.zeros(shape), dice.totals * bool(asking)
    if rules.questions == "turns":
        asks[~waiting, 0], wrong_totals = chances, (0,)
        stays = np.broadcast_to(square[:, None, None], (*shape[:2], 1))
        wrong = asks.sum(axis=2, keepdims=True), stays, np.full(stays.shape, STAYS, np.uint8)
    elif asking:
        asks = chance * (np.isin(lands, list(asking)) & kinds.moving[kind])
        if_right, if_wrong = (
            np.where(asks > 0, answered[kind], kind) for answered in kinds.answered(rules)
        )
        kind, wrong = if_right, (asks, lands, if_wrong)
    if wrong_totals:
        missed = wrong[0] * (1 - rules.right)
        chance, asks = np.where(asks > 0, asks * rules.right, chance), asks * rules.right
        chance, asks = np.dstack([chance, missed]), np.dstack([asks, missed])
        lands, kind = np.dstack([lands, wrong[1]]), np.dstack([kind, wrong[2]])

    def by_node(array: NDArray[Any]) -> NDArray[Any]:
        return array.reshape(-1, array.shape[-1])

    takes, next_state, next_phase, returns = kinds.arrays()
    outcomes = Outcomes(
        chance=by_node(chance),
        lands=by_node(lands),
        kind=by_node(kind),
        takes=takes,
        next_state=next_state,
        next_phase=next_phase,
        phases=len(after_highest),
        returns=returns,
        rolled_on=square.repeat(len(after_highest)),
        asks=by_node(asks),
        asks_at=np.isin(range(3), _ASKS_AT.get(rules.questions or "", [])),
    )
    rolled = rules.right if rules.questions == "turns" else 1
    return Rolls(
        states=states,
        outcomes=outcomes,
        start=int(states.ready[rules.start]),
        totals=(*dice.totals, *wrong_totals),
        lowest_end=lowest_end,
        overshoots=((reach > goal) & (landing != goal)) @ chances * rolled,
        longest_run=run,
        runs=1 + len(agains),
    )


class _Kind(NamedTuple):
    following: int  # The phase that the roll itself leads to, or how it ends the turn.
    if_again: int  # The same on a square that rolls again.
    takes: tuple[bool, bool] = _NEITHER
    returns: bool = False


class _Kinds:
    """Numbers the kinds of outcome as they are asked for."""

    def __init__(self, states: States, agains: frozenset[int]) -> None:
        self._states, self._numbers = states, dict[_Kind, int]()
        self._again = np.isin(np.arange(len(states.ready)), list(agains))

    def move(self, following: int, again: int) -> int:
        """The token takes any jump, and a special square acts on it."""
        if_again = again if following == ENDS_TURN and self._again.any() else following
        return self._number(_Kind(following, if_again, _BOTH))

    def stay(self, following: int) -> int:
        """Nothing acts on the token where it lands."""
        return self._number(_Kind(following, following))

    @property
    def moving(self) -> Flags:
        return np.array([kind.takes != _NEITHER for kind in self._numbers])

    def answered(self, rules: Rules) -> NDArray[np.uint8]:
        """[(right, wrong), kind]: what each kind so far becomes after such an answer."""
        right, wrong = _TAKES.get(rules.questions or "", (_BOTH, _BOTH))
        returns = rules.questions == "squares"
        pairs = [
            (kind._replace(takes=right), kind._replace(takes=wrong, returns=returns))
            if kind.takes != _NEITHER
            else (kind, kind)
            for kind in self._numbers
        ]
        return np.array([[*map(self._number, pair)] for pair in pairs], np.uint8).T

    def arrays(self) -> tuple[Flags, NDArray[np.uint16], Integers, Flags]:
        """`takes`, `next_state`, `next_phase` and `returns`."""
        following, if_again, takes, returns = map(np.array, zip(*self._numbers, strict=True))
        state = np.where(self.moving[:, None], self._states.arrival, self._states.ready)
        phase = np.where(self._again, if_again[:, None], following[:, None]).astype(np.int64)
        halts = ~self._states.can_roll[state] & (phase >= 0)
        return takes, state, np.where(halts, ENDS_TURN, phase), returns

    def _number(self, kind: _Kind) -> int:
        return self._numbers.setdefault(kind, len(self._numbers))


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
