"""Which changes to a board may meet a target, from the moments that the update gives.

*Guesses* take the length as lognormal, and are scaled by the true figures of boards like them.
*Bounds* hold for any distribution, so what they rule out need not be evaluated for a proof. With
p players, a game to its winner lasts between p (T - 1) and p T turns, where T is the least of p
lengths. The mean of T is at most one length's, and by the inequality of Gumbel, Hartley and David
at least that less (p - 1) / sqrt(2 p - 1) standard deviations. Cantelli's bounds a quantile.
"""

from statistics import NormalDist

import numpy as np

from objectives import PACE_TURNS_A_MINUTE, Batch, Pace, Target
from snl.game import Board
from snl.markov import USUAL_RISK, Neighbourhood, Tables
from snl.runtime import Flags, Floats, Integers

_SLACK = 1e-4  # Widens the bounds by more than the update's error.


class Screen:
    """For the boards that `edits` make of `table`, played as `board` is, whose 5% point must
    be `least_share` of the mean. `possible` is false where one surely misses."""

    def __init__(
        self, board: Board, table: Tables, target: Target, least_share: float, edits: Integers
    ) -> None:
        near = Neighbourhood(board, table, variance=True)
        mean, variance = near.moments(edits)
        sd, log_sd = np.sqrt(variance), np.sqrt(np.log1p(variance / mean**2))
        pace, everyone = isinstance(target, Pace), board.rules.plays_on
        players = 2 if pace else board.players
        (self._pace,) = Batch.like(board, table[None]).pace
        minute = PACE_TURNS_A_MINUTE if pace else 60 / self._pace
        sure_sd = sd * (1 + _SLACK) if near.exact_variance else np.inf

        def lognormal(chance: float) -> Floats:
            """The length that is outlasted with this chance."""
            return np.asarray(mean * np.exp(log_sd * (-NormalDist().inv_cdf(chance) - log_sd / 2)))

        # For each figure: its guess, its bounds, and the least and the most that are wanted.
        figures, tolerance = [], target.relative_tolerance
        if wanted := target.length or target.minutes:
            guess, low, scale = mean, mean, 1 if target.length else players / minute
            if target.minutes and (pace or not everyone) and players > 1:
                guess = lognormal(players / (players + 1))
                low = mean - 1 - sure_sd * (players - 1) / (2 * players - 1) ** 0.5
            window = (wanted * (1 - tolerance), wanted * (1 + tolerance))
            figures.append((guess * scale, low * scale, mean * scale, *window))
        if target.sd:
            figures.append((sd, 0 * sd, sd + np.inf, target.sd, target.sd))
        for limit in target.time_limits:
            each, turns = limit.risk ** (1 / players), limit.minutes * minute
            low = players * (mean - 1 - sure_sd * (each / (1 - each)) ** 0.5)
            least, most = (turns, np.inf) if limit.is_lower else (0.0, turns)
            figures.append((players * lognormal(each), low, sd + np.inf, least, most))
        seats = board.players
        p5_share = lognormal((1 - USUAL_RISK) ** (1 / seats)) / lognormal(seats / (seats + 1))
        figures.append((p5_share, 0 * sd, sd + np.inf, least_share, np.inf))

        self._target, self._figures = target, figures
        self._scales, self.possible = np.ones(len(figures)), np.ones(len(edits), bool)
        for _, low, high, least, most in (
            figures if near.exact_mean and not board.rules.asks else ()
        ):
            self.possible &= ~((low > most * (1 + _SLACK)) | (high < least * (1 - _SLACK)))

    def nearest(self, among: Flags, count: int, sizes: Integers) -> Integers:
        """The rows that are guessed to be nearest to the target, and of those that may meet it, the
        least in size. Those in doubt come last."""
        rows, miss = np.flatnonzero(among), np.zeros(len(among))
        for scale, (guess, _, _, least, most) in zip(self._scales, self._figures, strict=True):
            scaled = np.maximum(guess * scale, 1e-9)
            miss += np.log(np.maximum(np.maximum(scaled / most, least / scaled), 1))
        return rows[np.lexsort((sizes[rows], miss[rows]))[:count]]

    def calibrate(self, rows: Integers, batch: Batch) -> None:
        """Scale the guesses by the true figures of these rows' boards."""
        target = self._target
        true = [target.minutes_of(batch)] if target.minutes else []
        true += [batch.mean] * bool(target.length) + [batch.sd] * bool(target.sd)
        true += [
            batch.turns_outlasted(limit.risk) * batch.pace / self._pace
            for limit in target.time_limits
        ]
        true.append(batch.durations().p5 / np.minimum(batch.durations().mean, 1e300))
        for number, (got, (guess, *_)) in enumerate(zip(true, self._figures, strict=True)):
            ratios = got / np.maximum(guess[rows], 1e-9)
            if np.isfinite(ratios).any():
                self._scales[number] = np.median(ratios[np.isfinite(ratios)])
