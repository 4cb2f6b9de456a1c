"""What a board must do: how long it takes, how much that varies, and when it is surely over."""

import math
from dataclasses import dataclass, fields
from typing import Any, NamedTuple

import numpy as np

from objectives.batch import Batch
from snl.analysis import Analysis, game_of, minutes_outlasted
from snl.inputs import InputError, defaults, limits, positive, take, whole
from snl.markov import USUAL_RISK
from snl.runtime import Floats
from snl.text import Message, option, shown

_CLASSIC_PACE = 0.525  # Turns of a two-player game, for each square.
PACE_TURNS_A_MINUTE = 6
_SD_TOLERANCE = 0.01
_LIMITS = ("max_minutes", "all_within")
MARGIN = 0.999  # A batch's figures must be this far inside a tolerance, for their own error.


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
        all_within: 19 times in 20, the games of all `groups` end within this.
    """

    minutes: float | None = None
    length: float | None = None
    tolerance: float | str = defaults.TOLERANCE
    sd: float | None = None
    max_minutes: float | None = None
    all_within: float | None = None
    groups: int = 1

    def __post_init__(self) -> None:
        for name in ("minutes", "length", "sd", *_LIMITS):
            if (value := getattr(self, name)) is not None:
                object.__setattr__(self, name, positive(value, option(name), limits.TARGET))
        if self.minutes and self.length:
            raise InputError(Message("minutes_and_length"))
        shortest = (self.minutes or 0) * (1 - relative_tolerance(self))
        for name in _LIMITS:
            if (limit := getattr(self, name)) and limit < shortest:
                raise InputError(
                    Message("limit_below_mean", name=name, max_minutes=limit, minutes=self.minutes)
                )
        object.__setattr__(self, "groups", whole(self.groups, "groups", 1, limits.COUNT))

    def miss(self, batch: Batch) -> Floats:
        """How far each board is from the target, as a share of it; 0 where it is met."""
        return miss_within(self, batch, relative_tolerance(self))

    def met_by(self, analysis: Analysis) -> bool:
        """Whether the exact figures meet the target."""
        return analysis.winnable and not gaps_of(self, analysis)


@dataclass(frozen=True, kw_only=True)
class Pace(Target):
    """The aim when none is given: the classic board's pace, or as near as the size allows.

    Its `minutes` are for two players at 10 seconds a turn, however the board is played.
    """


# What a search needs of a target. These are functions, since a method would be public.


def take_target(options: dict[str, Any], squares: int) -> Target:
    """Remove a user's options for the target, and return the one that they describe."""
    taken = take(options, *(field.name for field in fields(Target)))
    given = {name: value for name, value in taken.items() if value is not None}
    if "tolerance" in given and given.keys().isdisjoint(("minutes", "length")):
        raise InputError(Message("tolerance_without_target"))
    if "all_within" not in given and given.pop("groups", 1) != 1:
        raise InputError(Message("groups_without_limit"))
    return Target(**given) if given else Pace(minutes=_CLASSIC_PACE * squares / PACE_TURNS_A_MINUTE)


def target_options(target: Target) -> dict[str, Any]:
    """The inverse of `take_target`."""
    options = {} if isinstance(target, Pace) else dict(vars(target))
    if not (target.minutes or target.length):
        options.pop("tolerance", None)
    if not target.all_within:
        options.pop("groups", None)
    return options


def relative_tolerance(target: Target) -> float:
    """The tolerance as a share of the target."""
    given, percent = target.tolerance, False
    if isinstance(given, str):
        percent = given.strip().endswith("%")
        try:
            given = float(given.strip().removesuffix("%"))
        except ValueError:
            raise InputError(Message("bad_tolerance", value=shown(given))) from None
    size = positive(given, option("tolerance"), 100 if percent else limits.TARGET)
    return size / (100 if percent else target.minutes or target.length or 1)


def gaps_of(target: Target, analysis: Analysis) -> list[Gap]:
    """Each part of the target that the exact figures do not meet."""
    tolerance = relative_tolerance(target)
    if isinstance(target, Pace):
        turns = game_of(analysis, 2).turns.mean or math.inf
        got, wanted = turns / PACE_TURNS_A_MINUTE, target.minutes or 0
        gap = Gap("pace", PACE_TURNS_A_MINUTE * wanted, PACE_TURNS_A_MINUTE * got)
        return [] if abs(got - wanted) <= tolerance * wanted else [gap]
    length, game, gaps = analysis.length, analysis.game, []
    for figure, got, share in (
        ("minutes", game.minutes or math.inf, tolerance),
        ("length", length.mean, tolerance),
        ("sd", length.sd, _SD_TOLERANCE),
    ):
        if (wanted := getattr(target, figure)) and not abs(got - wanted) <= share * wanted:
            gaps.append(Gap(figure, wanted, got))
    for figure, limit, risk in time_limits(target):
        if (longest := minutes_outlasted(analysis, risk)) > limit * (1 + 1e-12):
            gaps.append(Gap(figure, limit, longest))
    return gaps


def time_limits(target: Target) -> list[tuple[str, float, float]]:
    """The name and the minutes of each limit, and the chance with which one game may pass it."""
    risks = (USUAL_RISK, 1 - (1 - USUAL_RISK) ** (1 / target.groups))
    given = ((name, getattr(target, name), risk) for name, risk in zip(_LIMITS, risks, strict=True))
    return [(name, minutes, risk) for name, minutes, risk in given if minutes]


def minutes_for(target: Target, batch: Batch) -> Floats:
    """Each board's minutes, as the target counts them."""
    if isinstance(target, Pace):
        return batch.durations().mean_for_two / PACE_TURNS_A_MINUTE
    return batch.minutes


def miss_within(target: Target, batch: Batch, tolerance: float) -> Floats:
    """`Target.miss` under another relative tolerance."""
    miss = miss_of_moments(target, batch, tolerance)
    if target.minutes:
        miss += _outside(minutes_for(target, batch), target.minutes, tolerance)
    for _, limit, risk in time_limits(target):
        turns = math.floor(limit * 60 / batch.seconds_per_turn * (1 + 1e-12))
        miss += np.log(np.maximum(batch.turns_outlasted(risk) / max(turns, 0.5), 1))
    return miss


def miss_of_moments(target: Target, batch: Batch, tolerance: float) -> Floats:
    """The part of the miss that is cheap to know. An unwinnable board's is inf, unless the target
    has minutes, which will say so without the moments."""
    miss = np.zeros(len(batch)) if target.minutes else np.where(batch.mean < np.inf, 0.0, np.inf)
    if target.length:
        miss += _outside(batch.mean, target.length, tolerance)
    if target.sd:
        miss += _outside(batch.sd, target.sd, _SD_TOLERANCE)
    return miss


def _outside(figures: Floats, wanted: float, share: float) -> Floats:
    """How far `figures` lie outside the tolerance, on a logarithmic scale."""
    ratio, slack = np.maximum(figures / wanted, 1e-300), share * MARGIN
    return np.log(np.fmax(np.fmax(ratio / (1 + slack), (1 - slack) / ratio), 1))
