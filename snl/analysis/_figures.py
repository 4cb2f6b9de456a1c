"""The groups of figures that an analysis reports.

A mean or a variance that is infinite is `math.inf`; any other figure that does not exist, or was
left out, is None. JSON has null for both.
"""

import math
from dataclasses import dataclass

from snl.game import Board


@dataclass(frozen=True)
class Length:
    """The turns that one player needs. `min_rolls` is one way to play the shortest game."""

    mean: float
    variance: float
    sd: float
    min: int | None
    min_probability: float | None
    max: int | None
    mode: int | None
    p5: int | None
    median: int | None
    p95: int | None
    min_rolls: tuple[int, ...] | None = None


@dataclass(frozen=True)
class Turns:
    """The turns of all players together, until the first one wins or everyone has finished."""

    mean: float | None
    p5: int | None
    median: int | None
    p95: int | None


@dataclass(frozen=True)
class Game:
    """A game between `players`. 9 in 10 take from `p5_minutes` to `p95_minutes`, at its
    average pace. `questions` are those that it expects, for all the players."""

    players: int
    turns: Turns
    minutes: float | None
    p5_minutes: float | None
    p95_minutes: float | None
    win_chance: tuple[float, ...] | None
    questions: float | None = 0.0

    @classmethod
    def of(
        cls,
        board: Board,
        players: int,
        turns: Turns,
        win_chance: tuple[float, ...] | None,
        questions: float | None,
    ) -> "Game":
        pace, figures = pace_of(board, turns, questions), (turns.mean, turns.p5, turns.p95)
        minutes, p5, p95 = (
            None if n is None or math.isnan(pace) else n * pace / 60 for n in figures
        )
        return cls(players, turns, minutes, p5, p95, win_chance, questions)

    @property
    def usual_minutes(self) -> tuple[float, float] | None:
        """That range as it is told: in whole minutes, with halves rounded inwards, unless those
        would say too little."""
        if not (self.p5_minutes and self.p95_minutes):
            return None
        short, long = math.floor(self.p5_minutes + 0.5), math.ceil(self.p95_minutes - 0.5)
        if 0 < short < long:
            return short, long
        return round(self.p5_minutes, 1) or 0.1, round(self.p95_minutes, 1) or 0.1


def pace_of(board: Board, turns: Turns, questions: float | None) -> float:
    """The seconds that a game's turns take on average, with their questions; NaN if not known."""
    if not board.rules.asks:
        return board.seconds_per_turn
    if questions is None or not turns.mean:
        return math.nan
    return board.seconds_per_turn + board.seconds_per_question * questions / turns.mean


@dataclass(frozen=True)
class Jump:
    """One jump, for one player playing to the goal.

    Attributes:
        kind: `ladder` or `snake`, or for a special square `forward` or `back`.
        taken: How often it is taken in a game.
        removal: What taking it off the board adds to the mean length.
        backfires: It goes up and lengthens the game, or goes down and shortens it.
    """

    kind: str
    start: int
    end: int
    taken: float | None
    removal: float | None
    backfires: bool


@dataclass(frozen=True)
class Drama:
    """What a two-player game is like.

    Attributes:
        jumps: Snakes and ladders taken, by both players.
        big_moments: Turns that move the chance of winning by 10 points or more.
        comeback: The chance that the winner was once below 20%.
        close_finish: The chance that the loser ends one roll from the goal.
        stuck_turns: Turns whose first roll overshoots the goal and does not win.
    """

    jumps: float
    big_moments: float
    comeback: float | None
    close_finish: float
    stuck_turns: float
