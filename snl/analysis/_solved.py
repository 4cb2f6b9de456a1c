"""One board's chain and the sums on it, each worked out when it is first asked for."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from snl.game import Board
from snl.inputs import InputError, limits
from snl.markov import (
    Chains,
    Distribution,
    Duel,
    Landings,
    Rolls,
    Solution,
    Tables,
    backward,
    chains_of,
    forward,
    landings,
    rolls_for,
    solve,
    table_of,
)
from snl.runtime import Floats, Integers, piece_of, report_progress
from snl.text import Message

_TURNS_AT_ONCE = 64
_LIGHT_SQUARES = 400  # Up to here a board's matrices take a few megabytes.
_NOTHING_LEFT = 1e-40  # The chance of still playing, below which stepping on changes nothing.
_NEGLIGIBLE = (
    1e-10  # The chance of a race that is still going; the share of turns that are endless.
)


@dataclass(frozen=True)
class SolvedBoard:
    """Arrays here are by state, and `rolls.states` turns them into arrays by square."""

    board: Board

    @cached_property
    def table(self) -> Tables:
        return table_of(self.board)

    @cached_property
    def rolls(self) -> Rolls:
        return rolls_for(self.board)

    @cached_property
    def chain(self) -> Chains:
        return chains_of(self.table, self.rolls)

    @cached_property
    def solution(self) -> Solution:
        """The chain ends a turn at the limit on rolls. A board where that would show is refused."""
        solution, start = solve(self.chain, self.rolls.start), self.rolls.start
        if self.rolls.runs > 1 and (mean := solution.turns_left[start]) < math.inf:
            (endless,) = landings(self.table, self.rolls, solution.visits(start)[None]).endless
            if endless > _NEGLIGIBLE * mean:
                raise InputError(Message("endless_turn", rolls=limits.ROLLS_IN_TURN))
        return solution

    @cached_property
    def winnable(self) -> bool:
        return not self.solution.factors.doomed[self.rolls.start]

    @cached_property
    def turns_left(self) -> Floats:
        return self.solution.turns_left

    @property
    def mean(self) -> float:
        return float(self.turns_left[self.rolls.start])

    @property
    def visits(self) -> Floats:
        """The expected number of turns begun in each state, where the mean is finite."""
        return self.solution.visits(self.rolls.start)

    @property
    def questions(self) -> float:
        """How many one player expects on the way to the goal, where the mean is finite."""
        return float((self.chain.asked * self.visits).sum())

    @cached_property
    def distribution(self) -> Distribution | None:
        if self.mean == math.inf:
            return None
        return Distribution.of(self.chain, self.rolls.start, self.mean)

    @cached_property
    def whole_game(self) -> tuple[Distribution, int] | None:
        """A distribution and a number of players whose race lasts as long as the board's game.

        Where everyone plays on, that is the sum of all their lengths, run by one alone.
        """
        if not (lengths := self.distribution):
            return None
        if not self.board.rules.plays_on:
            return lengths, self.board.players
        return lengths.summed(self.board.players, self.mean, self.solution.variance), 1

    @cached_property
    def landings(self) -> Landings:
        """In one player's game, where the mean is finite."""
        return landings(self.table, self.rolls, self.visits[None])

    @cached_property
    def duel(self) -> Duel | None:
        return Duel.of(self.table, self.chain, self.rolls, self.turns_left)

    def chances_after(self, turns: int, most_turns: int) -> Floats | None:
        """The chance of each state after one player has had so many turns; None if that means
        stepping through more than `most_turns`."""
        where: Floats = np.eye(1, self.rolls.states.goal + 1, self.rolls.start)[0]
        done, at_once = 0, min(_TURNS_AT_ONCE, piece_of(len(self.chain.to)))
        while done < turns and where[:-1].sum() > _NOTHING_LEFT:
            if done >= most_turns:
                return None
            if done:
                report_progress(Message("stepping"), done / turns)
            rows = forward(self.chain, where, min(turns - done, at_once))
            where, done = np.append(rows[-1, :-1], rows[:, -1].sum()), done + len(rows) - 1
        return where

    def winning_chances(self, positions: Integers) -> Floats:
        """[position, player], for `positions` that hold each player's state in the order of moving.

        With N[t, s] the chance of needing more than t turns from s, the i-th to move wins on turn
        t + 1 with (N[t, s_i] - N[t + 1, s_i]) x each N[t + 1, s_j] for j < i, and N[t, s_j] for
        j > i. The board's mean must be finite, and no player on the goal.
        """
        needs, chances = np.ones((1, len(self.rolls.states.square))), np.zeros(positions.shape)
        while needs[-1, positions].prod(axis=1).max() > _NEGLIGIBLE:
            needs = backward(self.chain, needs[-1], _TURNS_AT_ONCE)
            before, after = needs[:-1, positions], needs[1:, positions]
            for player in range(positions.shape[1]):
                others = after[..., :player].prod(axis=2) * before[..., player + 1 :].prod(axis=2)
                chances[:, player] += ((before - after)[..., player] * others).sum(axis=0)
        return chances

    def lighten(self) -> None:
        """Let go of a large board's matrices. They are worked out again if they are asked for."""
        if self.board.squares > _LIGHT_SQUARES:
            for name in ("chain", "solution", "duel"):
                vars(self).pop(name, None)
