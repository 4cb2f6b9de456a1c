"""The exact distribution of one player's length, and of a game between several.

The survival s[t] = P(length > t) is stepped up to some turn, and is geometric from there. Once the
hazard h, the chance of finishing on the next turn, has settled, the part of the mean not yet
counted, mean - (s[0] + ... + s[t-1]), equals s[t] / h. The mean is known from the solver, so that
identity both says when to stop and proves that stopping was right.

A game of k players outlasts k t + j turns when the first j seats have survived t + 1 turns and the
rest t:

    P(game > k t + j) = s[t + 1]^j s[t]^(k - j)

Means and each seat's chance are sums of such terms, whose tails are geometric series. So are
a game's questions: the mover's own survival gives way to the questions of that turn.
Where everyone plays on, a game is the sum of k lengths, and its distribution their convolution.
"""

import bisect
import math
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from snl.inputs import limits
from snl.markov._turns import Chains, forward
from snl.runtime import Floats, piece_of, report_progress, slices
from snl.text import Message

_PRECISION = 1e-12
_CALM_TURNS = 4  # The tail's identity must hold this many turns running.
_STEPS_AT_ONCE = 128
_MOST_WORK = 1e10  # Multiplications: about ten seconds.
_TURNS_AT_ONCE = 2**20  # Of a game, whose arrays are as many times longer as it has players.
_SPREAD = 8  # Standard deviations: half of the turns that a sum is first followed for.
_LEFT_OVER = 1e-11  # For each length in a sum: a chance that its own error could make up.
_TIE = 1e-12  # Chances this close are taken as equal, as they would be in fractions.


class Race(NamedTuple):
    """What a game to its winner expects."""

    turns: float
    win_chance: tuple[float, ...]
    questions: float


@dataclass(frozen=True)
class Distribution:
    """`survival` and `chance` up to turn n. `hazard` is the chance of finishing on each later
    turn, or None if it had not settled by then. `asked[t]` are the questions on turn t + 1."""

    survival: Floats
    chance: Floats
    hazard: float | None
    asked: Floats | None = None

    @classmethod
    def of(
        cls,
        chain: Chains,
        start: int,
        mean: float,
        precision: float = _PRECISION,
        horizon: int = limits.HORIZON,
    ) -> "Distribution":
        horizon = min(horizon, int(_MOST_WORK / len(chain.to)))
        survival, chance, uncounted, asked = np.empty((4, horizon + 1))
        asks = bool(len(chain.asked))
        survival[0], chance[0], uncounted[0] = 1, 0, mean
        where, last = np.eye(1, chain.first.shape[1] - 1, start)[0], 0
        piece, calm = piece_of(len(chain.to)), 0
        at_once = min(_STEPS_AT_ONCE, piece)
        while last < horizon:
            if last and last % piece < at_once:
                report_progress(Message("stepping"), last / horizon)
            rows = forward(chain, where, min(at_once, horizon - last))
            old, new = slice(last, last + len(rows) - 1), slice(last + 1, last + len(rows))
            where, survival[new], chance[new] = rows[-1], rows[1:, :-1].sum(axis=1), rows[1:, -1]
            if asks:
                asked[last : new.stop] = (rows * chain.asked).sum(axis=1)
            uncounted[new] = np.subtract.accumulate(np.append(uncounted[last], survival[old]))[1:]
            gaps = np.abs(chance[new] * uncounted[new] - survival[new] * survival[old])
            steady, over = gaps < precision * survival[old], survival[new] < precision * 1e-3
            for holds, ended in zip(steady.tolist(), over.tolist(), strict=True):
                last, calm = last + 1, (calm + 1) * holds
                if calm == _CALM_TURNS or ended:
                    hazard = survival[last] / max(uncounted[last], survival[last], 1e-300)
                    if uncounted[last] <= 1e-3 * mean:  # So little has lost digits to subtraction.
                        hazard = min(chance[last] / survival[last - 1], 1)
                    kept = survival[: last + 1].copy(), chance[: last + 1].copy()
                    return cls(
                        *kept, float(hazard) or 1.0, asked[: last + 1].copy() if asks else None
                    )
        return cls(survival, chance, None, asked if asks else None)

    def closed(self, mean: float) -> "Distribution":
        """The same, but a tail that has not settled is taken as geometric, with the right mean."""
        left, uncounted = float(self.survival[-1]), mean - float(self.survival[:-1].sum())
        return self if self.hazard else replace(self, hazard=left / max(uncounted, left))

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

        def is_past(turns: int) -> bool:
            return bool(self.game_beyond(turns, players) <= 1 - q + _TIE)

        known = players * (len(self.survival) - 1)
        if self.hazard is not None and not is_past(known):
            known = players * limits.HORIZON
        turns = bisect.bisect_left(range(known + 1), True, key=is_past)
        return turns if turns <= known else None

    def mean_and_crossing(self, players: int, risk: float) -> tuple[float, float]:
        """A game's mean, and the interpolated turns at which P(game > t) falls to `risk`."""
        last, game = players * (len(self.survival) - 1), self.game(players)
        assert game
        if (going := float(self.game_beyond(last, players))) > risk:
            return game.turns, last + math.log(risk / going) / self._decay
        turns = self.quantile(1 - risk, players) or 1
        above, below = self.game_beyond([turns - 1, turns], players).tolist()
        return game.turns, turns - 1 + min((above - risk) / (above - below), 1)

    def mode(self) -> int | None:
        """The likeliest length, the shortest among equals."""
        peak = self.chance.max()
        if self.hazard is None and self.survival[-1] > peak:
            return None
        return int(np.argmax(self.chance >= peak * (1 - _TIE)))

    def game(self, players: int) -> Race | None:
        if self.hazard is None:
            return None
        turns = np.arange(len(self.survival))
        before, after, wins = self.survival, self.beyond(turns + 1), self.exactly(turns + 1)
        repeats = np.ones(len(turns))
        repeats[-1] = -1 / math.expm1(players * self._decay)  # The last round stands for the tail.
        mean, chances, questions = 0.0, [], 0.0
        for seat in range(players):
            others = repeats * after**seat * before ** (players - 1 - seat)
            mean += float((others * before).sum())
            chances.append(float((others * wins).sum()))
            questions += 0 if self.asked is None else float((others * self.asked).sum())
        return Race(mean, tuple(chances), questions)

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
