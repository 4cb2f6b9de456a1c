"""One board's chain and the sums on it, each worked out when it is first asked for."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from snl.game import Board, plays_on
from snl.markov.chain import (
    Chains,
    Landings,
    Rolls,
    Tables,
    chains_of,
    landings,
    piece_of,
    report_progress,
    rolls_of,
    table_of,
)
from snl.markov.exact._distribution import Distribution
from snl.markov.exact._solver import Solution, solve
from snl.markov.exact._stepping import trace, walk_for
from snl.markov.exact._thrill import Duel
from snl.runtime import Floats
from snl.text import Message

_TURNS_AT_ONCE = 256
_LIGHT_SQUARES = 400  # Up to here a board's matrices take a few megabytes.
_NOTHING_LEFT = 1e-40  # The chance of still playing, below which stepping on changes nothing.


@dataclass(frozen=True)
class SolvedBoard:
    """Arrays here are by state, and `rolls.states` turns them into arrays by square."""

    board: Board

    @cached_property
    def table(self) -> Tables:
        return table_of(self.board)

    @cached_property
    def rolls(self) -> Rolls:
        return rolls_of(self.board.rules, self.board.goal, self.board.specials)

    @cached_property
    def chain(self) -> Chains:
        return chains_of(self.table, self.rolls)

    @cached_property
    def solution(self) -> Solution:
        return solve(self.chain, self.rolls.start)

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

    @cached_property
    def distribution(self) -> Distribution | None:
        if self.mean == math.inf:
            return None
        return Distribution.of(self.table, self.chain, self.rolls, self.mean)

    @cached_property
    def whole_game(self) -> tuple[Distribution, int] | None:
        """A distribution and a number of players whose race lasts as long as the board's game.

        Where everyone plays on, that is the sum of all their lengths, run by one alone.
        """
        if not (spread := self.distribution):
            return None
        if not plays_on(self.board.rules):
            return spread, self.board.players
        return spread.summed(self.board.players, self.mean, self.solution.variance), 1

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
        walk = walk_for(self.rolls, np.float64, 2, fast=False)
        where: Floats = np.eye(1, self.rolls.states.goal + 1, self.rolls.start)[0]
        done, at_once = 0, min(_TURNS_AT_ONCE, piece_of(len(self.chain.to)))
        while done < turns and where[:-1].sum() > _NOTHING_LEFT:
            if done >= most_turns:
                return None
            if done:
                report_progress(Message("stepping"), done / turns)
            rows = np.tile(where, (min(turns - done, at_once) + 1, 1))
            trace(walk, self.chain, True, rows)
            where, done = rows[-1].copy(), done + len(rows) - 1
        return where

    def lighten(self) -> None:
        """Let go of a large board's matrices. They are worked out again if they are asked for."""
        if self.board.squares > _LIGHT_SQUARES:
            for name in ("chain", "solution", "duel"):
                vars(self).pop(name, None)
