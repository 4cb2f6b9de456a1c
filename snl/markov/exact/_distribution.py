"""The exact distribution of one player's length, and of a game between several.

It is stepped up to some turn n, and geometric from there. With s[t] = P(length > t), a game of k
players outlasts k t + j turns when the first j seats have survived t + 1 turns and the rest t:

    P(game > k t + j) = s[t + 1]^j s[t]^(k - j)

Means and each seat's chance are sums of such terms, whose tails are geometric series. Where
everyone plays on, a game is the sum of k lengths, and its distribution their convolution.
"""

import bisect
import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from snl.inputs import limits
from snl.markov.chain import Chains, Rolls, Tables, piece_of, report_progress
from snl.markov.exact._stepping import CALM_TURNS, follow, walk_for
from snl.runtime import Floats, slices
from snl.text import Message

_PRECISION = 1e-12
_MOST_WORK = 1e10  # Multiplications: about ten seconds.
_TURNS_AT_ONCE = 2**20  # Of a game, whose arrays are as many times longer as it has players.
_SPREAD = 8  # Standard deviations: half of the turns that a sum is first followed for.
_LEFT_OVER = 1e-11  # For each length in a sum: a chance that its own error could make up.
_TIE = 1e-12  # Chances this close are taken as equal, as they would be in fractions.


@dataclass(frozen=True)
class Distribution:
    """`survival` and `chance` up to turn n. `hazard` is the chance of finishing on each later
    turn, or None if it had not settled by then."""

    survival: Floats
    chance: Floats
    hazard: float | None

    @classmethod
    def of(cls, table: Tables, chain: Chains, rolls: Rolls, mean: float) -> "Distribution":
        horizon = min(limits.HORIZON, int(_MOST_WORK / len(chain.to)))
        survival, chance = np.empty((2, horizon + 1))
        walk = walk_for(rolls, np.float64, 2, fast=False)
        last, remainder, calm = 0, mean, 0
        while last < horizon and calm < CALM_TURNS:
            if last:
                report_progress(Message("stepping"), last / horizon)
            piece = survival[: last + 1 + piece_of(len(chain.to))]
            last, remainder, calm = follow(
                walk, chain, table, 0, rolls.start, _PRECISION, False, piece, chance,
                last, remainder, calm,
            )  # fmt: skip
        remainder *= 1 if calm == CALM_TURNS else -1
        hazard = None
        if remainder > 1e-3 * mean:
            hazard = float(survival[last] / remainder)
        elif remainder >= 0:  # So small a remainder has lost digits to subtraction.
            hazard = min(float(chance[last] / survival[last - 1]), 1.0) or 1.0
        return cls(survival[: last + 1].copy(), chance[: last + 1].copy(), hazard)

    def summed(self, players: int, mean: float, variance: float) -> "Distribution":
        """That of the sum of so many lengths, given the moments of one."""
        if players == 1:
            return self
        known = limits.HORIZON if self.hazard else len(self.survival) - 1
        turns = players * mean + _SPREAD * math.sqrt(players * variance)
        while True:
            turns = min(2 * turns, known)
            chance = convolved(self.exactly(np.arange(int(turns) + 1)), players)
            left = 1 - math.fsum(chance.tolist())
            if (ended := left < players * _LEFT_OVER) or turns == known:
                break
        survival = np.append(chance[:0:-1].cumsum()[::-1], 0) + (0 if ended else left)
        return Distribution(survival, chance, 1.0 if ended else None)

    def beyond(self, turns: ArrayLike) -> Floats:
        """P(length > t) for each t; NaN where that is not known."""
        t, last = np.asarray(turns, np.int64), len(self.survival) - 1
        later = np.exp(np.maximum(t - last, 1) * self._decay)
        return self.survival[np.minimum(t, last)] * np.where(t > last, later, 1)

    def exactly(self, turns: ArrayLike) -> Floats:
        """P(length = t) for each t."""
        t, last = np.asarray(turns, np.int64), len(self.survival) - 1
        later = self.beyond(np.maximum(t - 1, 0)) * (self.hazard or np.nan)
        return np.where(t > last, later, self.chance[np.minimum(t, last)])

    def game_beyond(self, turns: ArrayLike, players: int) -> Floats:
        """P(game > t) for each t."""
        rounds, seats = np.divmod(np.asarray(turns, np.int64), players)
        chances: Floats = self.beyond(rounds + 1) ** seats * self.beyond(rounds) ** (
            players - seats
        )
        return chances

    def quantile(self, q: float, players: int = 1) -> int | None:
        """The least n with P(game <= n) >= q, or None past the horizon."""
        known = players * (len(self.survival) - 1 if self.hazard is None else limits.HORIZON)
        turns = bisect.bisect_left(
            range(known + 1), True, key=lambda t: bool(self.game_beyond(t, players) <= 1 - q + _TIE)
        )
        return turns if turns <= known else None

    def mode(self) -> int | None:
        """The likeliest length, the shortest among equals."""
        peak = self.chance.max()
        if self.hazard is None and self.survival[-1] > peak:
            return None
        return int(np.argmax(self.chance >= peak * (1 - _TIE)))

    def game(self, players: int) -> tuple[float, tuple[float, ...]] | None:
        """The game's mean turns, and each seat's chance of winning."""
        if self.hazard is None:
            return None
        turns = np.arange(len(self.survival))
        before, after, wins = self.survival, self.beyond(turns + 1), self.exactly(turns + 1)
        repeats = np.ones(len(turns))
        repeats[-1] = -1 / math.expm1(players * self._decay)  # The last round stands for the tail.
        mean, chances = 0.0, []
        for seat in range(players):
            others = repeats * after**seat * before ** (players - 1 - seat)
            mean += float((others * before).sum())
            chances.append(float((others * wins).sum()))
        return mean, tuple(chances)

    def central_moments(self, players: int) -> tuple[float, float, float]:
        """The game's mean, variance and fourth central moment."""
        last = players * (len(self.survival) - 1)
        rest, h = float(self.game_beyond(last, players)), self.hazard or math.nan

        def moments(about: float, *powers: int) -> Floats:
            """Of the turns up to the last."""
            sums = np.zeros(len(powers))
            for part in slices(last, _TURNS_AT_ONCE):
                turns = np.arange(part.start, part.stop + 1)
                chance = -np.diff(self.game_beyond(turns, players))
                sums += [((turns[1:] - about) ** power * chance).sum() for power in powers]
            return sums

        mean = float(moments(0, 1)[0]) + rest * (last + 1 / h)
        (squares, fourths), shift, q = moments(mean, 2, 4).tolist(), last + 1 / h - mean, 1 - h
        second, third, fourth = q / h**2, q * (1 + q) / h**3, q * (1 + 7 * q + q * q) / h**4
        tail = fourth + 4 * shift * third + 6 * shift**2 * second + shift**4
        return mean, squares + rest * (second + shift**2), fourths + rest * tail

    @property
    def _decay(self) -> float:
        """The logarithm of the chance of surviving a turn in the tail."""
        if self.hazard is None:
            return math.nan
        return math.log1p(-self.hazard) if self.hazard < 1 else -math.inf


def convolved(chances: Floats, copies: int) -> Floats:
    """Along the last axis: the chances of a sum of so many draws, as far as `chances` go."""
    if copies == 1:
        return chances
    turns = chances.shape[-1]
    size = 1 << (2 * turns - 1).bit_length()  # So that nothing wraps round.
    if copies % 2:
        spectrum = np.fft.rfft(convolved(chances, copies - 1), size) * np.fft.rfft(chances, size)
    else:
        spectrum = np.fft.rfft(convolved(chances, copies // 2), size) ** 2
    return np.maximum(np.fft.irfft(spectrum)[..., :turns], 0)
