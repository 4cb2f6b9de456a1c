"""Every exact figure of one board, each worked out when it is first asked for."""

import math
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from snl.analysis._encounters import labels_met, means_without, times_taken
from snl.analysis._figures import Drama, Game, Jump, Length, Turns
from snl.analysis._json import to_json
from snl.analysis._traps import explain_traps
from snl.game import BUILTIN, Board, Rules, as_played, parse_dice
from snl.inputs import InputError, limits, positive, whole
from snl.markov import (
    OVER,
    Chains,
    Distribution,
    Duel,
    Rolls,
    Solution,
    Tables,
    chains_of,
    longest_game,
    rolls_of,
    shortest_game,
    solve,
    sources,
    table_of,
    trace,
    walk_for,
)
from snl.runtime import Floats

_QUANTILES = (0.05, 0.5, 0.95)
_MOST_STEPPING = 4e9  # Multiplications for `positions`: a few seconds.


def analyze(
    board: Board,
    rules: Rules | None = None,
    *,
    players: int | None = None,
    seconds_per_turn: float | None = None,
    after: int | None = None,
) -> "Analysis":
    """The exact figures of `board`. Rules, players and pace default to the board's own.

    Args:
        after: Also give each square's chance after this many turns, as `after`.
    """
    if after is not None:
        after = whole(after, "--after", 0, limits.HORIZON)
    return Analysis(as_played(board, rules, players, seconds_per_turn), after)


def baselines_for(board: Board) -> dict[str, "Analysis | None"]:
    """The built-in boards, played as `board` is; None where its rules do not fit them."""

    def played(baseline: Board) -> Analysis | None:
        try:
            return Analysis(as_played(baseline, board.rules, board.players, board.seconds_per_turn))
        except InputError:
            return None

    return {name: played(baseline) for name, baseline in BUILTIN.items()}


@dataclass(frozen=True)
class Analysis:
    """What `analyze` returns. The attributes mirror `snl analyze --json`.

    `board` carries the rules, players and pace that the figures are for.
    """

    board: Board
    _after_turns: int | None = field(default=None, repr=False)

    @cached_property
    def winnable(self) -> bool:
        """False if a token can reach a square from which it can never reach the goal."""
        return not self._solution.factors.doomed[self._rolls.start]

    @cached_property
    def length(self) -> Length:
        """The turns that one player needs."""
        lowest_total, spread = parse_dice(self.board.rules.dice)[0], self._distribution
        best = shortest_game(self._table, self._rolls, lowest_total)
        p5, median, p95 = self._quantiles(1)
        return Length(
            mean=self._mean,
            variance=self._solution.variance,
            sd=math.sqrt(self._solution.variance),
            min=best.turns if best else None,
            min_probability=best.chance if best else None,
            max=longest_game(self._chain, self._rolls.start),
            mode=spread.mode() if spread else None,
            p5=p5,
            median=median,
            p95=p95,
            min_rolls=best.rolls if best else None,
        )

    @cached_property
    def game(self) -> Game:
        """The turns and minutes of a whole game, and each seat's chance of winning it."""
        return self._game(self.board.players)

    @cached_property
    def thrill(self) -> float | None:
        """How far the snakes and ladders swing the odds of a two-player game."""
        if self.winnable and not self.board.jumps:
            return 0.0
        return self._duel.thrill() if self._duel else None

    @cached_property
    def drama(self) -> Drama | None:
        """What a two-player game is like, in figures that can be pictured."""
        if not (duel := self._duel):
            return None
        turns, rolls = duel.visits.sum(axis=1), self._rolls
        lowest_total = parse_dice(self.board.rules.dice)[0]
        reach = np.add.outer(np.arange(self.board.goal), np.arange(len(rolls.chance)))
        overshoots = (reach + lowest_total > self.board.goal) & (rolls.finish != OVER)
        overshoots[0] &= not self.board.rules.enter_on
        return Drama(
            jumps=sum(times_taken(self.board, rolls, turns).values(), 0.0),
            big_moments=duel.big_moments(),
            comeback=duel.comeback(),
            close_finish=duel.close_finish(),
            stuck_turns=float(turns[:-1] @ overshoots @ rolls.chance),
        )

    @cached_property
    def jumps(self) -> tuple[Jump, ...]:
        """How often each jump is taken, and what removing it does."""
        board, rows = self.board, []
        finite = self._mean < math.inf
        taken = times_taken(board, self._rolls, self._visits) if finite else {}
        without = means_without(board, self._rolls, self._solution.work) if finite else {}
        for start, end in board.jumps.items():
            change = without[start] - self._mean if start in without else None
            if change is not None and abs(change) < 1e-12 * self._mean:
                change = 0.0
            backfires = change is not None and change * (end - start) < 0
            kind = "ladder" if end > start else "snake"
            rows.append(Jump(kind, start, end, taken.get(start), change, backfires))
        return tuple(rows)

    @property
    def turns_left(self) -> Floats:
        """The expected turns left from each square, from 0 to the goal."""
        return self._solution.turns_left.copy()

    @cached_property
    def after(self) -> Floats | None:
        """`positions` after the turns that `analyze` was given, if any."""
        return None if self._after_turns is None else self.positions(self._after_turns)

    @cached_property
    def labels_met(self) -> float | None:
        """How many different labelled squares one player lands on in a game."""
        finite = self._mean < math.inf
        return labels_met(self.board, self._rolls, self._solution.work) if finite else None

    @cached_property
    def notes(self) -> tuple[str, ...]:
        """Why each figure that is infinite or left out is so."""
        if not self.winnable:
            return (explain_traps(self.board, self._chain, self._rolls),)
        length, notes = self.length, []
        if length.variance == math.inf:
            what = "mean and variance are" if length.mean == math.inf else "variance is"
            notes.append(f"The board is winnable, but its {what} beyond the arithmetic (1e308).")
        if None in (length.p95, length.mode, self.game.minutes, self.game.p95_minutes):
            stepped = self._distribution
            horizon = len(stepped.chance) - 1 if stepped and not stepped.hazard else limits.HORIZON
            notes.append(f"Figures that lie past the horizon of {horizon:,} turns are left out.")
        if length.max is None:
            notes.append("There is no longest game: a token can stay put or come back for ever.")
        costly = {
            "thrill": self.thrill is None,
            "the drama of a two-player game": self.drama is None,
            "the chance of a comeback": self.drama is not None and self.drama.comeback is None,
            "the words met": bool(self.board.labels) and self.labels_met is None,
            "what removing each jump does": any(jump.removal is None for jump in self.jumps),
        }
        if left_out := [figure for figure, missing in costly.items() if missing]:
            notes.append(f"Too costly for a board this large or slow: {'; '.join(left_out)}.")
        if needed := [str(jump.start) for jump in self.jumps if jump.removal == math.inf]:
            notes.append(f"Without the jump on {' or '.join(needed)} the board is unwinnable.")
        return tuple(notes)

    def distribution(self, turns: int | None = None) -> Floats:
        """The chance that one player needs exactly t turns, for t from 0 to `turns`.

        By default it runs until less than 1e-12 is left, or to the horizon.
        """
        if not (spread := self._distribution):
            raise InputError(self.notes[0])
        if turns is None:
            known = limits.HORIZON if spread.hazard else len(spread.chance) - 1
            turns = spread.quantile(1) or known
        return spread.exactly(np.arange(whole(turns, "turns", 0, limits.HORIZON) + 1))

    def finished_within(self, minutes: float) -> float:
        """The chance that a game has ended after so many minutes; NaN if that is not known."""
        turns = positive(minutes, "minutes", limits.TARGET) * 60 / self.board.seconds_per_turn
        if not (spread := self._distribution):
            return math.nan
        return 1 - float(
            spread.game_beyond(int(min(turns * (1 + 1e-12), 1e18)), self.board.players)
        )

    def positions(self, turns: int) -> Floats:
        """The chance of each square, from 0 to the goal, after one player has had `turns`."""
        left = whole(turns, "turns", 0, limits.HORIZON)
        most = int(_MOST_STEPPING / len(self._chain.to))
        if left > most and not 50 * self._mean < most:
            raise InputError(f"on this board, positions can be followed for {most:,} turns at most")
        walk = walk_for(self._rolls, np.float64, 2, fast=False)
        where: Floats = np.eye(1, self.board.goal + 1, self._rolls.start)[0]
        while left and where[:-1].sum() > 1e-40:
            rows = np.tile(where, (min(left, 256) + 1, 1))
            trace(walk, self._chain, True, rows)
            where, left = rows[-1].copy(), left - len(rows) + 1
        return where

    def transition_matrix(self) -> Floats:
        """[from, to]: the chances of one turn, for squares 0 to the goal, which absorbs."""
        matrix = np.zeros((self.board.goal + 1,) * 2)
        matrix[sources(self._chain), self._chain.to] = self._chain.chance
        matrix[-1, -1] = 1
        return matrix

    def fundamental_matrix(self) -> Floats:
        """[from, on]: the expected turns begun on each square before the goal.

        The row of a square from which a token may never finish is infinite.
        """
        matrix = np.full((self.board.goal,) * 2, np.inf)
        for square in np.flatnonzero(np.isfinite(self._solution.turns_left[:-1])).tolist():
            matrix[square] = self._solution.visits(square)[:-1]
        return matrix

    def to_dict(self) -> dict[str, Any]:
        """The object that `snl analyze --json` prints."""
        names = ["board", "winnable", "length", "game", "thrill", "drama", "jumps", "turns_left"]
        names += ["after"] * (self.after is not None) + ["labels_met"] * bool(self.board.labels)
        return {name: to_json(getattr(self, name)) for name in [*names, "notes"]}

    def _game(self, players: int) -> Game:
        figures = self._distribution.game(players) if self._distribution else None
        mean, win_chance = figures or (None, None)
        turns = Turns(mean, *self._quantiles(players))
        return Game.of(players, self.board.seconds_per_turn, turns, win_chance)

    def _quantiles(self, players: int) -> list[int | None]:
        spread = self._distribution
        return [spread.quantile(q, players) if spread else None for q in _QUANTILES]

    @cached_property
    def _table(self) -> Tables:
        return table_of(self.board)

    @property
    def _rolls(self) -> Rolls:
        return rolls_of(self.board.rules, self.board.goal)

    @cached_property
    def _chain(self) -> Chains:
        return chains_of(self._table, self._rolls)

    @cached_property
    def _solution(self) -> Solution:
        return solve(self._chain, self._rolls.start)

    @property
    def _mean(self) -> float:
        return float(self._solution.turns_left[self._rolls.start])

    @property
    def _visits(self) -> Floats:
        return self._solution.visits(self._rolls.start)

    @cached_property
    def _distribution(self) -> Distribution | None:
        if self._mean == math.inf:
            return None
        return Distribution.of(self._table, self._chain, self._rolls, self._mean)

    @cached_property
    def _duel(self) -> Duel | None:
        return Duel.of(self._table, self._chain, self._rolls, self._solution.turns_left)
