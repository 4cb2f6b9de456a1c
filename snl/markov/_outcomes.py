"""The outcomes of a single roll, whatever the jumps, and how a kernel plays one.

A *state* is all that a token's future depends on between two turns. Most are a square and no more;
a token that must miss a turn waits in a state of its own. States are numbered along the track with
the goal last, which keeps the solver's factors sparse.

A turn is a run of rolls. Its *phase* is whatever a rule must remember within it, such as the sixes
so far, and is 0 at first. A *node* is a token that is about to roll: state * phases + phase.

Each outcome of a node has a chance, a square where the token lands, and a *kind*. The kind says
whether the token takes a jump that starts there, and then, by the square that it is left on, its
next state and whether the turn goes on. Kernels read `Outcomes`, and know no rule by name.
"""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from snl.markov._tables import Tables
from snl.runtime import Flags, Floats, Integers, step

# In place of a next phase. An undone turn ends in the state in which it began.
ENDS_TURN, UNDOES_TURN = -1, -2
NEGLIGIBLE = 1e-20  # A way for a turn to go on that is rarer than this need not be followed.
SURE_ROLLS = 3  # So many rolls of a turn are followed, however unlikely.
STAYS = 1  # The kind of outcome after which nothing acts on the token, and its turn ends.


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
    returns: Flags  # By kind: if it takes no jump, the token `STAYS` where it rolled.
    rolled_on: NDArray[np.uint16]  # By node: that square.
    asks: Floats  # [node, outcome]: the part of `chance` that asks a question, if `asks_at` does.
    asks_at: Flags  # By what starts where it lands: (no jump, one forward, one back).

    @property
    def moves(self) -> Flags:
        """By kind: whether it takes any jump."""
        return self.takes[:, 0] | self.takes[:, 1]


@dataclass(frozen=True, eq=False)
class Rolls:
    """Rules and special squares on a track of a given length.

    Attributes:
        start: The state in which a game begins.
        totals: By outcome: what the dice show, or 0 if they are not rolled.
        lowest_end: The lowest square to which a jump may lead.
        overshoots: By square: the chance that a roll passes the goal without winning.
        longest_run: The most highest totals in a row that are followed.
        runs: How many such runs a turn may hold: one more for each roll-again square.
    """

    states: States
    outcomes: Outcomes
    start: int
    totals: tuple[int, ...]
    lowest_end: int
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

    @cached_property
    def asks(self) -> bool:
        return bool(self.outcomes.asks.any())

    def ending_on(self, squares: list[int]) -> "Rolls":
        """A game that a token wins by landing on one of these, where its table leads to the goal,
        or by a jump to one."""
        outcomes = self.outcomes
        state, phase = outcomes.next_state.copy(), outcomes.next_phase.copy()
        arriving = np.ix_(np.flatnonzero(outcomes.moves), np.array(squares))
        state[arriving], phase[arriving] = self.states.goal, ENDS_TURN
        kind = outcomes.kind * ~self._lands_on(squares)
        return replace(
            self, outcomes=outcomes._replace(kind=kind, next_state=state, next_phase=phase)
        )

    def avoiding(self, squares: list[int]) -> "Rolls":
        """Only the part of each chance in which no token lands on one of these."""
        chance = self.outcomes.chance * ~self._lands_on(squares)
        return replace(self, outcomes=self.outcomes._replace(chance=chance))

    def _lands_on(self, squares: list[int]) -> Flags:
        outcomes = self.outcomes
        return np.asarray(np.isin(outcomes.lands, squares) & outcomes.moves[outcomes.kind])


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
    if outcomes.returns[kind] and end == lands:
        return outcomes.rolled_on[at[0]], np.uint8(STAYS), False
    return end, kind, end != lands


@step
def asked(outcomes: Outcomes, node: int, outcome: int, end: Any) -> float:
    """The chance of an outcome with a question, where a jump from its landing leads to `end`."""
    at = np.uint64(node), np.uint64(outcome)
    lands = outcomes.lands[at]
    chance: float = outcomes.asks[at] * outcomes.asks_at[(end != lands) + 0 + (end < lands)]
    return chance


def play_all(outcomes: Outcomes, table: Tables) -> tuple[Integers, Integers]:
    """[node, outcome]: the next state and the next phase, on one board."""
    kind, lands, end = outcomes.kind, outcomes.lands, table[0][outcomes.lands]
    end = np.where(outcomes.takes[kind, (end < lands).view(np.uint8)], end, lands)
    back = outcomes.returns[kind] & (end == lands)
    kind, end = np.where(back, STAYS, kind), np.where(back, outcomes.rolled_on[:, None], end)
    return outcomes.next_state[kind, end].astype(np.int64), outcomes.next_phase[kind, end]


def asked_all(outcomes: Outcomes, table: Tables) -> Floats:
    """[node, outcome]: `asked`, on one board."""
    lands, end = outcomes.lands, table[0][outcomes.lands]
    return np.asarray(outcomes.asks * outcomes.asks_at[(end != lands) + 0 + (end < lands)])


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
        and not rolls.asks
        and (outcomes.next_phase == ENDS_TURN).all()
        and (outcomes.takes[:, 0] == outcomes.takes[:, 1]).all()
        and (outcomes.chance == outcomes.chance[0, 0]).all()
        and (landing == np.append(squares, past_goal)[here + 1 + np.arange(faces)]).all()
        and (outcomes.lands == np.where(landing, landing, here)).all()
        and np.ptp(np.digitize(past_goal, [1, goal])) == 0
    )
    return Window(faces, past_goal) if fits else None
