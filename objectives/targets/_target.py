"""What a board must do: how long it takes, how much that varies, and when it is surely over."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from objectives.batch import Batch
from snl.analysis import Analysis
from snl.inputs import InputError, limits, positive
from snl.runtime import Floats
from snl.text import shown

_CLASSIC_PACE = 0.525  # Turns of a two-player game, for each square.
_SD_TOLERANCE = 0.01
MARGIN = 0.999  # A batch's figures must be this far inside a tolerance, for their own error.
_ROUGHNESS = 0.01  # How far a calibrated guess from the moments can be off.


class Gap(NamedTuple):
    """One part of a target that a board does not meet."""

    figure: str
    wanted: float
    got: float


@dataclass(frozen=True, kw_only=True)
class Target:
    """Conditions on a board. Any may be left out.

    Attributes:
        minutes: The mean duration of a game.
        length: One player's mean turns. Not together with `minutes`.
        tolerance: For `minutes` or `length`: a share such as "1%", or a number in their unit.
        sd: The standard deviation of one player's turns, to within 1%.
        max_minutes: 19 games in 20 end within this.
    """

    minutes: float | None = None
    length: float | None = None
    tolerance: float | str = "1%"
    sd: float | None = None
    max_minutes: float | None = None

    def __post_init__(self) -> None:
        for name in ("minutes", "length", "sd", "max_minutes"):
            if (value := getattr(self, name)) is not None:
                flag = "--" + name.replace("_", "-")
                object.__setattr__(self, name, positive(value, flag, limits.TARGET))
        if self.minutes and self.length:
            raise InputError("give --minutes or --length, not both")
        shortest = (self.minutes or 0) * (1 - self._share)
        if self.max_minutes and self.max_minutes < shortest:
            raise InputError(
                f"--max-minutes {self.max_minutes:g} is less than --minutes {self.minutes:g}: "
                "the longest games cannot be shorter than the average one"
            )

    def miss(self, batch: Batch) -> Floats:
        """How far each board is from the target, as a share of it; 0 where it is met."""
        return self._miss(batch, self._share)

    def met_by(self, analysis: Analysis) -> bool:
        """Whether the exact figures meet the target."""
        return analysis.winnable and not any(True for _ in self._gaps(analysis))

    def _gaps(self, analysis: Analysis) -> Iterator[Gap]:
        length, game = analysis.length, analysis.game
        for figure, got, share in (
            ("minutes", game.minutes or math.inf, self._share),
            ("length", length.mean, self._share),
            ("sd", length.sd, _SD_TOLERANCE),
        ):
            if (wanted := getattr(self, figure)) and not abs(got - wanted) <= share * wanted:
                yield Gap(figure, wanted, got)
        longest = game.p95_minutes or math.inf
        if self.max_minutes and longest > self.max_minutes * (1 + 1e-12):
            yield Gap("max_minutes", self.max_minutes, longest)

    @property
    def _share(self) -> float:
        """The tolerance as a share of the target."""
        given, percent = self.tolerance, False
        if isinstance(given, str):
            percent = given.strip().endswith("%")
            try:
                given = float(given.strip().removesuffix("%"))
            except ValueError:
                raise InputError(
                    f"--tolerance must be a share such as 1% or a number, not {shown(given)}"
                ) from None
        size = positive(given, "--tolerance", 100 if percent else limits.TARGET)
        return size / (100 if percent else self.minutes or self.length or 1)

    def _minutes(self, batch: Batch) -> Floats:
        return batch.minutes

    def _miss(self, batch: Batch, share: float, minutes: Floats | None = None) -> Floats:
        """`miss` under another tolerance. Given a guess at `minutes`, it uses only the moments."""
        miss = np.where(batch.mean < np.inf, 0.0, np.inf)
        if self.length:
            miss += _outside(batch.mean, self.length, share)
        if self.sd:
            miss += _outside(batch.sd, self.sd, _SD_TOLERANCE)
        if minutes is not None:
            return (
                miss + _outside(minutes, self.minutes, share + _ROUGHNESS) if self.minutes else miss
            )
        if self.minutes:
            miss += _outside(self._minutes(batch), self.minutes, share)
        if self.max_minutes:
            turns = math.floor(self.max_minutes * 60 / batch.seconds_per_turn * (1 + 1e-12))
            miss += np.log(np.maximum(batch._durations.p95 / max(turns, 0.5), 1))
        return miss


@dataclass(frozen=True, kw_only=True)
class Pace(Target):
    """The aim when none is given: the classic board's pace, or as near as the size allows.

    Its `minutes` are for two players at 10 seconds a turn, however the board is played.
    """

    def _minutes(self, batch: Batch) -> Floats:
        return batch._durations.mean_for_two / 6

    def _gaps(self, analysis: Analysis) -> Iterator[Gap]:
        got, wanted = (analysis._game(2).turns.mean or math.inf) / 6, self.minutes or 0
        if not abs(got - wanted) <= self._share * wanted:
            yield Gap("pace", 6 * wanted, 6 * got)


def target_for(
    squares: int,
    minutes: float | None,
    length: float | None,
    tolerance: float | str | None,
    sd: float | None,
    max_minutes: float | None,
) -> Target:
    """The target that a user's options describe."""
    if tolerance is not None and minutes is None and length is None:
        raise InputError("--tolerance needs --minutes or --length")
    if (minutes, length, sd, max_minutes) == (None,) * 4:
        return Pace(minutes=_CLASSIC_PACE * squares / 6)
    tolerance = "1%" if tolerance is None else tolerance
    return Target(
        minutes=minutes, length=length, tolerance=tolerance, sd=sd, max_minutes=max_minutes
    )


def _outside(figures: Floats, wanted: float, share: float) -> Floats:
    """How far `figures` lie outside the tolerance, on a logarithmic scale."""
    ratio, slack = np.maximum(figures / wanted, 1e-300), share * MARGIN
    return np.log(np.fmax(np.fmax(ratio / (1 + slack), (1 - slack) / ratio), 1))
