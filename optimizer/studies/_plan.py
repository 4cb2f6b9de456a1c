"""What a study explores: its range of durations, its boards, and how a trial picks among them."""

import re
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np
from optuna.trial import FrozenTrial, Trial, TrialState

from optimizer.layouts import Layout, Moves
from optimizer.search import warm_up
from snl.game import PLAY, Board
from snl.inputs import InputError, defaults, limits, positive, refuse_others, take, whole
from snl.runtime import seed_or_new
from snl.text import Message, option, shown

_TOLERANCE = 0.01  # Of a trial's minutes, which are aimed this far inside the range.
_NEAR = 0.6  # The farthest that another trial's settings may be for its board to be a good start.
_MINUTES_WEIGHT = 2  # In that distance. A board of another duration needs the most changes.


@dataclass(frozen=True)
class Plan:
    """A study's request. `ladders` and `snakes` are the ranges of their counts."""

    blank: Board
    layout: Layout
    minutes: tuple[float, float]
    ladders: tuple[int, int]
    snakes: tuple[int, int]
    trials: int
    workers: int
    seed: int

    @classmethod
    def of(cls, **options: Any) -> Self:
        """Check a user's options, by the keywords of `optimizer.explore`."""
        ladders, snakes = options.get("ladders"), options.get("snakes")
        layout = Layout.take(options)
        blank = layout.board(**take(options, *PLAY))
        trials = options.pop("trials", defaults.TRIALS)
        workers = options.pop("workers", defaults.WORKERS)
        plan = cls(
            blank=blank,
            layout=layout,
            minutes=_parse_range(options.pop("minutes")),
            ladders=_count_range(ladders, layout.ladders, len(blank.ladders)),
            snakes=_count_range(snakes, layout.snakes, len(blank.snakes)),
            trials=whole(trials, option("trials"), 1, limits.TRIALS),
            workers=whole(workers, option("workers"), 1, limits.THREADS),
            seed=seed_or_new(options.pop("seed", None)),
        )
        refuse_others(options)
        return plan

    def check_room(self) -> None:
        """Refuse counts that cannot be placed. It also compiles, once, what every worker needs."""
        warm_up(True)
        fewest = replace(self.layout, ladders=self.ladders[0], snakes=self.snakes[0])
        if Moves(fewest, np.random.default_rng(0)).first() is None:
            raise fewest.no_room()

    def settings(self, trial: Trial) -> dict[str, Any]:
        """Let the trial choose the settings of one search, for `_worker.run`."""
        low, high = self.minutes[0] / (1 - _TOLERANCE), self.minutes[1] / (1 + _TOLERANCE)
        if low > high:
            low = high = sum(self.minutes) / 2
        minutes = trial.suggest_float("minutes", low, high, log=True)
        ladders = trial.suggest_int("ladders", *self.ladders)
        snakes = trial.suggest_int("snakes", *self.snakes)
        steadiness = trial.suggest_float("steadiness", 0, 1)
        nearest = _nearest(trial)
        return {
            "blank": replace(self.blank, name=f"Board {trial.number}").to_dict(),
            "layout": replace(self.layout, ladders=ladders, snakes=snakes).to_dict(),
            "minutes": minutes,
            "steadiness": steadiness,
            "seed": int(np.random.default_rng([self.seed, trial.number]).integers(10**9)),
            "like": nearest and nearest.user_attrs["board"],
        }


def outside(minutes: float, limits: tuple[float, float]) -> float:
    """By how many minutes a game lies outside the range. A narrow range is widened to 1%."""
    middle = sum(limits) / 2
    low, high = min(limits[0], middle * (1 - _TOLERANCE)), max(limits[1], middle * (1 + _TOLERANCE))
    return max(low - minutes, minutes - high, 0)


def _nearest(trial: Trial) -> FrozenTrial | None:
    """A finished trial with settings so like this one's that its board is worth starting from."""

    def distance(other: FrozenTrial) -> float:
        mine, theirs = trial.params, other.params
        counts = sum(abs(mine[kind] - theirs[kind]) for kind in ("ladders", "snakes"))
        return float(
            _MINUTES_WEIGHT * abs(np.log(mine["minutes"] / theirs["minutes"]))
            + abs(mine["steadiness"] - theirs["steadiness"])
            + counts / max(mine["ladders"] + mine["snakes"], 1)
        )

    finished = trial.study.get_trials(deepcopy=False, states=[TrialState.COMPLETE])
    nearest = min(finished, key=distance, default=None)
    return nearest if nearest and distance(nearest) < _NEAR else None


def _count_range(given: int | None, usual: int, kept: int) -> tuple[int, int]:
    """The given count, or from half the usual one to a half more."""
    return (
        (given, given) if given is not None else (max(usual // 2, kept), usual + (usual + 1) // 2)
    )


def _parse_range(minutes: str | tuple[float, float]) -> tuple[float, float]:
    try:
        parts = (
            re.split(r":|\.\.|(?<=\d)\s*(?:-|–|to)", minutes)
            if isinstance(minutes, str)
            else minutes
        )
        shortest, longest = map(float, parts)
    except (TypeError, ValueError):
        raise InputError(Message("bad_range", value=shown(minutes))) from None
    shortest, longest = (
        positive(n, Message("end_of_range"), limits.TARGET) for n in (shortest, longest)
    )
    if shortest > longest:
        raise InputError(Message("backward_range", shortest=longest, longest=shortest))
    return shortest, longest
