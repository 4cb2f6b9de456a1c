"""What a board must do: how long it takes, how much that varies, and when it is surely over."""

import math
from dataclasses import dataclass, fields
from typing import Any, ClassVar, NamedTuple

import numpy as np

from objectives._batch import P5_ERROR, Batch
from snl.analysis import Analysis
from snl.inputs import InputError, defaults, limits, positive, take, whole
from snl.markov import USUAL_RISK
from snl.runtime import Floats
from snl.text import Message, option, shown

_CLASSIC_PACE = 0.525  # Turns of a two-player game, for each square.
PACE_TURNS_A_MINUTE = 6
_SD_TOLERANCE = 0.01
_CLOCK_MARGIN = 0.995  # Boards a few moves apart have clocks that differ from their pace alike.
_UPPER_LIMITS = ("max_minutes", "all_within")
MARGIN = 0.999  # A batch's figures must be this far inside a tolerance, for their own error.


class Gap(NamedTuple):
    """One part of a target that a board does not meet."""

    figure: str
    wanted: float
    got: float


class TimeLimit(NamedTuple):
    """A limit on the minutes that one game outlasts with a chance of `risk`."""

    name: str
    minutes: float
    risk: float

    @property
    def is_lower(self) -> bool:
        return self.name == "min_minutes"

    def miss(self, batch: Batch) -> Floats:
        turns, got = self.minutes * 60 / batch.pace, batch.turns_outlasted(self.risk)
        if self.is_lower:
            excess = (np.ceil(turns * (1 - 1e-12)) - 1 + P5_ERROR) / got
        else:
            excess = got / np.maximum(np.floor(turns * (1 + 1e-12)), 0.5)
        return np.asarray(np.log(np.maximum(excess, 1)))


@dataclass(frozen=True, kw_only=True)
class Target:
    """Conditions on a board. Any may be left out.

    Attributes:
        minutes: The mean duration of a game.
        length: One player's mean turns. Not together with `minutes`.
        tolerance: For `minutes` or `length`: a share such as "1%", or a number in their unit.
        sd: The standard deviation of one player's turns, to within 1%.
        min_minutes: 19 games in 20 last at least this.
        max_minutes: 19 games in 20 end within this.
        all_within: 19 times in 20, the games of all `groups` end within this, by the clock.
    """

    _BY_CLOCK: ClassVar[tuple[str, ...]] = ("all_within",)

    minutes: float | None = None
    length: float | None = None
    tolerance: float | str = defaults.TOLERANCE
    sd: float | None = None
    min_minutes: float | None = None
    max_minutes: float | None = None
    all_within: float | None = None
    groups: int = 1

    def __post_init__(self) -> None:
        for name in ("minutes", "length", "sd", "min_minutes", *_UPPER_LIMITS):
            if (value := getattr(self, name)) is not None:
                object.__setattr__(self, name, positive(value, option(name), limits.TARGET))
        if self.minutes and self.length:
            raise InputError(Message("minutes_and_length"))
        shortest = (self.minutes or 0) * (1 - self.relative_tolerance)
        if self.minutes and (self.min_minutes or 0) > self.minutes * (1 + self.relative_tolerance):
            raise InputError(
                Message("least_above", least=self.min_minutes, name="minutes", most=self.minutes)
            )
        for name in _UPPER_LIMITS:
            if (limit := getattr(self, name)) and limit < (self.min_minutes or 0):
                raise InputError(
                    Message("least_above", least=self.min_minutes, name=name, most=limit)
                )
            if (limit := getattr(self, name)) and limit < shortest:
                raise InputError(
                    Message("limit_below_mean", name=name, max_minutes=limit, minutes=self.minutes)
                )
        object.__setattr__(self, "groups", whole(self.groups, "groups", 1, limits.COUNT))

    def miss(self, batch: Batch) -> Floats:
        """How far each board is from the target, as a share of it; 0 where it is met."""
        return self.miss_within(batch, self.relative_tolerance)

    def met_by(self, analysis: Analysis) -> bool:
        """Whether the exact figures meet the target."""
        return analysis.winnable and not self.gaps(analysis)

    def options(self) -> dict[str, Any]:
        """The inverse of `take_target`."""
        options = dict(vars(self))
        if not (self.minutes or self.length):
            options.pop("tolerance", None)
        if not self.all_within:
            options.pop("groups", None)
        return options

    @property
    def relative_tolerance(self) -> float:
        """The tolerance as a share of the target."""
        given, percent = self.tolerance, False
        if isinstance(given, str):
            percent = given.strip().endswith("%")
            try:
                given = float(given.strip().removesuffix("%"))
            except ValueError:
                raise InputError(Message("bad_tolerance", value=shown(given))) from None
        size = positive(given, option("tolerance"), 100 if percent else limits.TARGET)
        return size / (100 if percent else self.minutes or self.length or 1)

    def gaps(self, analysis: Analysis) -> list[Gap]:
        """Each part of the target that the exact figures do not meet."""
        tolerance = self.relative_tolerance
        length, game, gaps = analysis.length, analysis.game, []
        for figure, got, share in (
            ("minutes", game.minutes or math.inf, tolerance),
            ("length", length.mean, tolerance),
            ("sd", length.sd, _SD_TOLERANCE),
        ):
            if (wanted := getattr(self, figure)) and not abs(got - wanted) <= share * wanted:
                gaps.append(Gap(figure, wanted, got))
        for limit in self.time_limits:
            got = analysis.minutes_outlasted(limit.risk, by_clock=limit.name in self._BY_CLOCK)
            if (limit.minutes / got if limit.is_lower else got / limit.minutes) > 1 + 1e-12:
                gaps.append(Gap(limit.name, limit.minutes, got))
        return gaps

    @property
    def time_limits(self) -> list[TimeLimit]:
        risks = {
            "min_minutes": 1 - USUAL_RISK,
            "max_minutes": USUAL_RISK,
            "all_within": 1 - (1 - USUAL_RISK) ** (1 / self.groups),
        }
        limits = (TimeLimit(name, getattr(self, name), risk) for name, risk in risks.items())
        return [limit for limit in limits if limit.minutes]

    def at_pace(self, like: Analysis | None = None) -> "Target":
        """What a batch can judge: every limit at a game's average pace. `all_within` is cut by as
        much as the clock runs ahead of that on the board `like`."""
        if not self.all_within:
            return self
        share, risk = 1.0, self.time_limits[-1].risk
        if like and like.board.rules.asks:
            by_clock = like.minutes_outlasted(risk, by_clock=True)
            share = min(share, _CLOCK_MARGIN * like.minutes_outlasted(risk) / by_clock)
        return _AtPace(**vars(self), share=share)

    def minutes_of(self, batch: Batch) -> Floats:
        """Each board's minutes, as the target counts them."""
        return batch.minutes

    def miss_within(self, batch: Batch, tolerance: float) -> Floats:
        """`Target.miss` under another relative tolerance."""
        miss = self.miss_of_moments(batch, tolerance)
        if self.minutes:
            miss += _outside(self.minutes_of(batch), self.minutes, tolerance)
        return sum((limit.miss(batch) for limit in self.time_limits), miss)

    def miss_of_moments(self, batch: Batch, tolerance: float) -> Floats:
        """The part of the miss that needs no durations. It is inf on an unwinnable board, unless
        the target has minutes, which will say so without the moments."""
        miss = np.zeros(len(batch)) if self.minutes else np.where(batch.mean < np.inf, 0.0, np.inf)
        if self.length:
            miss += _outside(batch.mean, self.length, tolerance)
        if self.sd:
            miss += _outside(batch.sd, self.sd, _SD_TOLERANCE)
        return miss


@dataclass(frozen=True, kw_only=True)
class _AtPace(Target):
    _BY_CLOCK: ClassVar[tuple[str, ...]] = ()
    share: float

    @property
    def time_limits(self) -> list[TimeLimit]:
        *others, slot = super().time_limits
        return [*others, slot._replace(minutes=self.share * slot.minutes)]


@dataclass(frozen=True, kw_only=True)
class Pace(Target):
    """The aim when none is given: the classic board's pace, or as near as the size allows.

    Its `minutes` are for two players at 10 seconds a turn, however the board is played.
    """

    def options(self) -> dict[str, Any]:
        return {}

    def gaps(self, analysis: Analysis) -> list[Gap]:
        turns = analysis.game_for(2).turns.mean or math.inf
        got, wanted = turns / PACE_TURNS_A_MINUTE, self.minutes or 0
        gap = Gap("pace", PACE_TURNS_A_MINUTE * wanted, PACE_TURNS_A_MINUTE * got)
        return [] if abs(got - wanted) <= self.relative_tolerance * wanted else [gap]

    def minutes_of(self, batch: Batch) -> Floats:
        return batch.durations().mean_for_two / PACE_TURNS_A_MINUTE


def take_target(options: dict[str, Any], squares: int) -> Target:
    """Remove a user's options for the target, and return the one that they describe."""
    taken = take(options, *(field.name for field in fields(Target)))
    given = {name: value for name, value in taken.items() if value is not None}
    if "tolerance" in given and given.keys().isdisjoint(("minutes", "length")):
        raise InputError(Message("tolerance_without_target"))
    if "all_within" not in given and given.pop("groups", 1) != 1:
        raise InputError(Message("groups_without_limit"))
    return Target(**given) if given else Pace(minutes=_CLASSIC_PACE * squares / PACE_TURNS_A_MINUTE)


def _outside(figures: Floats, wanted: float, share: float) -> Floats:
    """How far `figures` lie outside the tolerance, on a logarithmic scale."""
    ratio, slack = np.maximum(figures / wanted, 1e-300), share * MARGIN
    return np.log(np.fmax(np.fmax(ratio / (1 + slack), (1 - slack) / ratio), 1))
