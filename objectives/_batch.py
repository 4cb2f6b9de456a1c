"""Many boards of one size, whose figures are computed when first asked for."""

import copy
from collections.abc import Callable, Collection
from functools import partial
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from snl.game import Board, Rules, Specials, check_special, checked_pace, moves_of, parse_specials
from snl.inputs import defaults, limits, whole
from snl.markov import (
    SINGLE_PRECISION,
    USUAL_RISK,
    Durations,
    Tables,
    as_tables,
    batch_durations,
    batch_sum_quantiles,
    batch_win_chances,
    chained,
    check_tables,
    general_moments,
    jumps_taken,
    landings,
    moments_of,
    rolls_of,
    with_moves,
)
from snl.runtime import Floats

P5_ERROR = 1e-3  # Of an interpolated 5% point, in turns.
_THRILL_PRECISION = 1e-4  # Of the durations, where a walk is only for thrill.


class Batch:
    """Boards under one set of rules. Each figure is an array with one entry for each board.

    The figures are listed from the cheapest to the costliest. `batch[rows]` is a smaller batch that
    keeps what has been computed, so an objective can spend the costly ones on promising boards.
    On an unwinnable board every figure is inf, but thrill, chances and jumps taken are 0.

    Args:
        tables: As for `snl.batch_moments`: `tables[b, s]` is where landing on s leads.
        specials: As for `snl.Board`, and the same on every board. `tables` leaves them out.
        question_squares: Those with words or pictures, for the rule `questions="squares"`.
    """

    _precision = 1e-9  # Of the durations, relative to their size.
    _alike = False  # Whether neighbouring boards share most of their jumps.

    def __init__(
        self,
        tables: ArrayLike,
        rules: Rules | None = None,
        *,
        players: int = defaults.PLAYERS,
        seconds_per_turn: float = defaults.SECONDS_PER_TURN,
        seconds_per_question: float = defaults.SECONDS_PER_QUESTION,
        specials: Specials = (),
        question_squares: Collection[int] = (),
    ) -> None:
        self.rules = Rules() if rules is None else rules
        self.players = whole(players, "players", 1, limits.PLAYERS)
        self.seconds_per_turn, self.seconds_per_question = checked_pace(
            seconds_per_turn, seconds_per_question
        )
        self.tables = as_tables(tables, Rules())
        check_tables(self.tables)
        self.specials, goal = parse_specials(specials), self.tables.shape[1] - 1
        starts = set(np.flatnonzero((self.tables != np.arange(goal + 1)).any(axis=0)).tolist())
        for square, what in self.specials.items():
            check_special(square, what, goal, starts)
        self._rolls = rolls_of(self.rules, goal, self.specials, question_squares)
        self._moves = moves_of(self.specials, self.rules.start)
        self._known: dict[str, Floats] = {}

    def __len__(self) -> int:
        return len(self.tables)

    def __getitem__(self, rows: ArrayLike | slice) -> Self:
        picked = np.atleast_1d(np.arange(len(self))[rows])  # type: ignore[index]
        known = {name: figures[picked] for name, figures in self._known.items()}
        return self._holding(self.tables[picked], known)

    @property
    def mean(self) -> Floats:
        """One player's mean length, in turns."""
        return self._moments[:, 0]

    @property
    def variance(self) -> Floats:
        """The variance of that length."""
        return self._moments[:, 1]

    @property
    def sd(self) -> Floats:
        """Its standard deviation."""
        return np.sqrt(self.variance)

    @property
    def pace(self) -> Floats:
        """The seconds that a game's turns take on average, with their questions."""
        if not self._rolls.asks:
            return np.full(len(self), self.seconds_per_turn)
        if self.rules.plays_on:
            alone = partial(batch_durations, self._played, self._rolls, 1, self._precision)
            turns = Durations(*self._figure("alone", alone).T)
        else:
            turns = self.durations()
        return self.seconds_per_turn + self.seconds_per_question * turns.questions_a_turn

    @property
    def minutes(self) -> Floats:
        """The mean duration of a game."""
        turns = self.players * self.mean if self.rules.plays_on else self.durations().mean
        return turns * (self.pace / 60)

    @property
    def p5_minutes(self) -> Floats:
        """The duration within which 1 game in 20 ends."""
        return np.ceil(self.turns_outlasted(1 - USUAL_RISK)) * (self.pace / 60)

    @property
    def p95_minutes(self) -> Floats:
        """The duration within which 19 games in 20 end."""
        return np.ceil(self.turns_outlasted(USUAL_RISK)) * (self.pace / 60)

    @property
    def tail(self) -> Floats:
        """The 95th percentile of a two-player game to its winner, over its mean."""
        turns = self.durations()
        return np.ceil(turns.p95_for_two) / np.minimum(turns.mean_for_two, np.finfo(float).max)

    @property
    def win_chance(self) -> Floats:
        """[board, seat]: each player's chance of winning."""
        game = (self._rolls, self.durations().quantile, self.players, self._precision)
        return self._figure("wins", lambda: batch_win_chances(self._played, *game))

    @property
    def ladders_taken(self) -> Floats:
        """How many ladders one player expects to climb on the way to the goal."""
        return self._taken[:, 0]

    @property
    def snakes_taken(self) -> Floats:
        """Likewise the snakes. Neither counts a special square."""
        return self._taken[:, 1]

    @property
    def thrill(self) -> Floats:
        """An estimate of thrill, usually within 1%. `snl.analyze` has the exact figure."""

        def compute() -> Floats:
            precision = self._precision if self.thrill_gives_durations else _THRILL_PRECISION
            walked = self._walked(precision, USUAL_RISK, thrill=True)
            if self.thrill_gives_durations:
                self._known.setdefault(f"durations {USUAL_RISK}", walked[:, :-1])
            return walked[:, -1]

        return self._figure("thrill", compute)

    @property
    def thrill_gives_durations(self) -> bool:
        """Whether one walk gives both, if thrill is asked for first."""
        return self._precision >= SINGLE_PRECISION

    def durations(self, risk: float = USUAL_RISK) -> Durations:
        """Games to their winner, in turns, with interpolated quantiles."""
        walked = partial(self._walked, self._precision, risk)
        return Durations(*self._figure(f"durations {risk}", walked).T)

    def turns_outlasted(self, risk: float) -> Floats:
        """The interpolated turns that a game, as the rules end it, outlasts with this chance."""

        def compute() -> Floats:
            game = (self.players, self._precision, risk)
            return batch_sum_quantiles(self._played, self._rolls, self._moments, *game)

        if self.rules.plays_on:
            return self._figure(f"sum {risk}", compute)
        return self.durations().p5 if risk == 1 - USUAL_RISK else self.durations(risk).quantile

    @property
    def turns_left(self) -> Floats:
        """[board, square]: one player's mean turns from there, where the goal is sure."""

        def compute() -> Floats:
            *moments, turns_left = moments_of(self._played, self._rolls, 1, turns_left=True)
            self._known.setdefault("moments", np.transpose(moments))
            return turns_left

        return self._figure("turns left", compute)

    @classmethod
    def like(cls, board: Board, tables: Tables) -> Self:
        """Boards that are played as `board` is, with its special squares and its questions."""
        squares = board.question_squares
        return cls(tables, specials=board.specials, question_squares=squares, **board.play)

    @classmethod
    def played_as(cls, board: Board, precision: float) -> Self:
        """A model for a search's batches, with a precision."""
        model = cls.like(board, np.arange(board.goal + 1)[None])
        vars(model).update(_precision=precision, _alike=True)
        return model

    def with_tables(self, tables: Tables) -> Self:
        """A batch of other boards that are played alike. They must be valid: none is checked."""
        return self._holding(tables, {})

    def _walked(self, precision: float, risk: float, *, thrill: bool = False) -> Floats:
        """Neighbours walk until the slowest is done, so unlike boards go in order of length."""
        order = slice(None) if self._alike else np.argsort(self.mean)
        figures = np.empty((len(self), len(Durations._fields) + thrill))
        game = (self.players, precision, risk)
        figures[order] = batch_durations(self._played[order], self._rolls, *game, thrill=thrill)
        return figures

    def _holding(self, tables: Tables, known: dict[str, Floats]) -> Self:
        batch = copy.copy(self)
        vars(batch).update(tables=tables, _known=known)
        return batch

    def _figure(self, name: str, compute: Callable[[], Floats]) -> Floats:
        # Not `cached_property`: in Python 3.11 it holds one lock for all batches in all threads.
        if name not in self._known:
            self._known[name] = compute()
        return self._known[name]

    @property
    def _with_moves(self) -> Tables:
        return with_moves(self.tables, self._moves)

    @property
    def _played(self) -> Tables:
        return chained(self._with_moves) if self.rules.chain else self._with_moves

    @property
    def _taken(self) -> Floats:
        def compute() -> Floats:
            played, visits = self._played, np.zeros((len(self), len(self._rolls.states.square)))
            general_moments(played, self._rolls, visits)
            landed = landings(played, self._rolls, visits)
            taken = jumps_taken(self._with_moves, landed, self.rules.chain)
            rise = self.tables - np.arange(self.tables.shape[1])
            return np.column_stack([(taken * kind).sum(axis=1) for kind in (rise > 0, rise < 0)])

        return self._figure("taken", compute)

    @property
    def _moments(self) -> Floats:
        return self._figure(
            "moments", lambda: np.transpose(moments_of(self._played, self._rolls, 1)[:2])
        )
