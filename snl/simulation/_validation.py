"""Simulated games set beside the exact figures, with a verdict.

Standard errors come from the exact distribution, so they hold for few games too. Every check
allows as much as four standard errors do, and so fails by chance about once in 16,000 runs.
"""

import math
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import numpy as np

from snl.analysis import Analysis, Game, Length, Turns, analyze, to_json
from snl.game import Board, Rules
from snl.inputs import InputError, defaults, limits, whole
from snl.markov import Distribution
from snl.runtime import Integers, piece_of, report_progress, seed_or_new, thread_count
from snl.simulation._simulator import Games, play
from snl.text import Message, option

_ERRORS = 4
_FLUKE = math.erfc(_ERRORS / math.sqrt(2))
_POINTS = {"5% point": 0.05, "median": 0.5, "95% point": 0.95}
_QUICK_TURNS = 3e8  # About a second.
_ROLLS_IN_TURN = 2  # On average. Turns of more rolls count for more against a limit.
_ROLL_WORK = 20  # A roll takes about as long as so many multiplications.


@dataclass(frozen=True)
class Validation:
    """One player's simulated length. `agrees`: its mean and variance are within four standard
    errors of the exact ones. `standard_error` is the mean's."""

    games: int
    mean: float
    variance: float
    standard_error: float
    agrees: bool


@dataclass(frozen=True)
class Check:
    """One simulated figure, `of` the `length` or the `game`, beside the exact one."""

    of: str
    figure: str
    simulated: float
    exact: float | None
    standard_error: float | None
    agrees: bool


@dataclass(frozen=True)
class Simulation:
    """What `simulate` returns. The attributes mirror `snl simulate --json`.

    `histogram[t]` counts the games in which one player needed t turns.
    """

    validation: Validation
    length: Length
    game: Game
    exact: Analysis
    checks: tuple[Check, ...]
    seed: int
    histogram: Integers = field(repr=False, compare=False)

    @property
    def agrees(self) -> bool:
        """The verdict: every check agrees."""
        return all(check.agrees for check in self.checks)

    def to_dict(self) -> dict[str, Any]:
        """The object that `snl simulate --json` prints."""
        exact = self.exact
        names = ("validation", "agrees", "length", "game", "checks", "seed")
        figures = {name: getattr(self, name) for name in names}
        computed = {"length": exact.length, "game": exact.game}
        return dict(to_json({"board": exact.board, **figures, "exact": computed}))


def simulate(
    board: Board,
    rules: Rules | None = None,
    *,
    games: int = defaults.GAMES,
    seed: int | None = None,
    players: int | None = None,
    seconds_per_turn: float | None = None,
    seconds_per_question: float | None = None,
    threads: int | None = None,
) -> Simulation:
    """Play `games` with one player and as many with all, and check them against `analyze`.

    The seed fixes the result on any number of threads. A board that is unwinnable, or too slow to
    play, is refused.
    """
    exact = analyze(
        board,
        rules,
        players=players,
        seconds_per_turn=seconds_per_turn,
        seconds_per_question=seconds_per_question,
    )
    return check_by_playing(exact, games, seed, threads)


def check_by_playing(
    exact: Analysis, games: int, seed: int | None, threads: int | None
) -> Simulation:
    """`simulate`, for a board whose analysis is in hand."""
    games, seed = whole(games, option("games"), 2, limits.GAMES), seed_or_new(seed)
    workers = thread_count(threads)
    if reason := exact.why_unwinnable:
        raise InputError(reason)
    if games > (most := _most_games(exact, limits.SIMULATED_TURNS)):
        if (mean := exact.solved.mean) == math.inf:
            raise InputError(Message("too_slow_to_count"))
        kind = "too_many_games" if most else "too_slow_to_simulate"
        raise InputError(Message(kind, turns=mean, games=most))
    board, solved = exact.board, exact.solved
    work = _ROLL_WORK * max(solved.landings.on.sum(), solved.mean)

    def played(players: int) -> Games:
        report = partial(report_progress, Message("playing", players=players))
        return play(board, players, games, seed, workers, piece_of(players * work), report)

    alone = played(1)
    together = played(board.players) if board.players > 1 else alone
    return compare(alone.turns, together, exact, seed)


def quick_check(exact: Analysis, seed: int) -> Simulation | None:
    """`simulate` with as many games as a second allows; None for a board that cannot be played."""
    games = min(defaults.GAMES, _most_games(exact, _QUICK_TURNS))
    return check_by_playing(exact, games, seed, None) if games > 99 else None


def _most_games(exact: Analysis, turns: float) -> int:
    solved = exact.solved
    mean, sd = solved.mean, math.sqrt(solved.solution.variance)
    if max(mean, sd) > limits.SIMULATED_LENGTH or exact.game.turns.mean is None:
        return 0
    assert solved.whole_game
    if solved.whole_game[0].hazard is None:
        return 0
    slowness = max(1, solved.landings.on.sum() / mean / _ROLLS_IN_TURN)
    return int(turns / slowness / (mean + exact.game.turns.mean))


def compare(alone: Integers, together: Games, exact: Analysis, seed: int) -> Simulation:
    """Set the turns of one-player games and of whole games beside the exact figures."""
    board, solved, games = exact.board, exact.solved, len(alone)
    assert solved.distribution and solved.whole_game and exact.game.win_chance
    solo, table = np.bincount(alone), np.bincount(together.turns)
    checks = _checks("length", solo, solved.distribution, 1, (exact.length.min, exact.length.max))
    mean, variance = checks[:2]
    wins = np.bincount(together.winner, minlength=board.players) / games
    if board.players > 1:
        first = exact.game.win_chance[0]
        checks += _checks("game", table, *solved.whole_game, None)
        error = math.sqrt(max(first * (1 - first), 0) / games)
        checks.append(_within("game", "first seat wins", wins[0], first, error))
    questions = float(together.questions.mean())
    if asked := exact.game.questions:  # Where they are rare, a few games may have none.
        error = math.sqrt(max(together.questions.var(), min(asked, 1)) / games)
        checks.append(_within("game", "questions", questions, asked, error))

    p5, median, p95 = _quantiles(solo)
    length = Length(
        mean=mean.simulated,
        variance=variance.simulated,
        sd=math.sqrt(variance.simulated),
        min=int(alone.min()),
        min_probability=float(solo[alone.min()] / games),
        max=int(alone.max()),
        mode=int(solo.argmax()),
        p5=p5,
        median=median,
        p95=p95,
    )
    turns = Turns(float(together.turns.mean()), *_quantiles(table))
    game = Game.of(board, board.players, turns, tuple(wins.tolist()), questions)
    agrees = mean.agrees and variance.agrees
    validation = Validation(games, length.mean, length.variance, mean.standard_error or 0, agrees)
    return Simulation(validation, length, game, exact, tuple(checks), seed, solo)


def _checks(
    of: str,
    counts: Integers,
    spread: Distribution,
    players: int,
    extremes: tuple[int | None, int | None] | None,
) -> list[Check]:
    games, turns = int(counts.sum()), np.arange(len(counts))
    mean, variance, fourth = spread.central_moments(players)
    seen_mean = float((counts * turns).sum() / games)
    seen_variance = float((counts * (turns - seen_mean) ** 2).sum() / (games - 1))
    noise = max(fourth - variance**2 * (games - 3) / (games - 1), 0) / games
    checks = [
        _within(of, "mean", seen_mean, mean, math.sqrt(variance / games)),
        _within(of, "variance", seen_variance, variance, math.sqrt(noise)),
    ]
    for (name, q), seen in zip(_POINTS.items(), _quantiles(counts), strict=True):
        slack = _ERRORS * math.sqrt(q * (1 - q) / games)
        low, point, high = (spread.quantile(q + shift, players) for shift in (-slack, 0, slack))
        error = None if high is None or low is None else (high - low) / (2 * _ERRORS)
        checks.append(Check(of, name, seen, point, error, (low or 0) <= seen <= (high or math.inf)))

    beyond = np.clip(spread.game_beyond(turns, players), 0, 1)
    if extremes:
        least, most = int(np.flatnonzero(counts)[0]), len(counts) - 1
        all_over, all_within = beyond**games, (1 - beyond) ** games
        as_short = min(1 - all_over[least], all_over[least - 1])
        as_long = min(1 - all_within[most - 1], all_within[most])
        checks.append(Check(of, "shortest", least, extremes[0], None, bool(as_short > _FLUKE / 2)))
        checks.append(Check(of, "longest", most, extremes[1], None, bool(as_long > _FLUKE / 2)))

    # The widest gap between the two distribution functions, held to the DKW inequality.
    gap = float(np.abs(1 - counts.cumsum() / games - beyond).max())
    allowed = math.sqrt(math.log(2 / _FLUKE) / (2 * games))
    return [*checks, Check(of, "distribution gap", gap, 0.0, allowed / _ERRORS, gap <= allowed)]


def _within(of: str, figure: str, seen: float, exact: float, error: float) -> Check:
    return Check(
        of, figure, float(seen), exact, error, bool(abs(seen - exact) <= _ERRORS * error + 1e-9)
    )


def _quantiles(counts: Integers) -> list[int]:
    done = counts.cumsum() / counts.sum()
    return [int(np.searchsorted(done, q - 1e-12)) for q in _POINTS.values()]
