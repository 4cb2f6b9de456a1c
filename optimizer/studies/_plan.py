"""What a study explores: its range of durations, its boards, and how a trial picks among them."""

import json
import re
from dataclasses import dataclass, replace
from typing import Any, Final

import numpy as np
from optuna import Study
from optuna.trial import FrozenTrial, Trial, TrialState

from optimizer.layouts import Layout, Moves
from optimizer.search import warm_up
from snl.game import Board, Rules
from snl.inputs import InputError, limits, positive, whole
from snl.runtime import seed_or_new
from snl.text import listed, shown

DIRECTIONS: Final = ("minimize", "maximize", "minimize")  # Minutes, thrill and sd.
FORMAT = 1
TRIALS = 60

_TOLERANCE = 0.01


@dataclass(frozen=True)
class Plan:
    blank: Board
    layout: Layout
    minutes: tuple[float, float]
    ladders: tuple[int, int]
    snakes: tuple[int, int]
    trials: int
    workers: int
    seed: int

    @classmethod
    def of(
        cls,
        *,
        minutes: str | tuple[float, float],
        trials: int = TRIALS,
        workers: int = 1,
        rules: Rules | None,
        players: int = 2,
        seconds_per_turn: float = 10,
        seed: int | None,
        **layout: Any,
    ) -> "Plan":
        """Check the arguments of `explore`."""
        shape = Layout.of(**layout)
        blank = shape.board(
            rules=rules or Rules(), players=players, seconds_per_turn=seconds_per_turn
        )
        plan = cls(
            blank,
            shape,
            _parse_range(minutes),
            _count_range(layout.get("ladders"), shape.ladders, len(blank.ladders)),
            _count_range(layout.get("snakes"), shape.snakes, len(blank.snakes)),
            whole(trials, "--trials", 1, limits.TRIALS),
            whole(workers, "--workers", 1, limits.THREADS),
            seed_or_new(seed),
        )
        warm_up(True)
        fewest = replace(shape, ladders=plan.ladders[0], snakes=plan.snakes[0])
        if Moves(fewest, np.random.default_rng(0)).first() is None:
            raise fewest.no_room()
        return plan

    def adopt(self, study: Study) -> None:
        """Record this plan on the study, or refuse a study that was made for other games."""
        if tuple(direction.name.lower() for direction in study.directions) != DIRECTIONS:
            raise InputError(f"the study needs the directions {list(DIRECTIONS)}")
        blank, layout = self.blank, self.layout.to_dict()
        game = {key: layout[key] for key in ("size", "layout", "max_drop", "keep")}
        game |= vars(blank.rules) | {
            "players": blank.players,
            "seconds_per_turn": blank.seconds_per_turn,
        }
        stored = record_of(study)
        if stored is None and study.get_trials(deepcopy=False, states=[TrialState.COMPLETE]):
            raise InputError("the study holds trials that explore did not make")
        made = stored["game"] if stored else game
        if differences := [
            f"{key.replace('_', '-')} {json.dumps(made.get(key))}, not {json.dumps(value)}"
            for key, value in game.items()
            if made.get(key) != value
        ]:
            raise InputError(
                f"the study was made with {listed(differences)}; "
                "use those, or another --out or --study"
            )
        study.set_user_attr("snl", {"format": FORMAT, "game": game, "minutes": list(self.minutes)})

    def job(self, trial: Trial) -> dict[str, Any]:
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


def record_of(study: Study) -> dict[str, Any] | None:
    record: dict[str, Any] | None = study.user_attrs.get("snl")
    if record and record["format"] > FORMAT:
        raise InputError(f"the study has format {record['format']}, which needs a newer release")
    return record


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
            2 * abs(np.log(mine["minutes"] / theirs["minutes"]))
            + abs(mine["steadiness"] - theirs["steadiness"])
            + counts / max(mine["ladders"] + mine["snakes"], 1)
        )

    finished = trial.study.get_trials(deepcopy=False, states=[TrialState.COMPLETE])
    nearest = min(finished, key=distance, default=None)
    return nearest if nearest and distance(nearest) < 0.6 else None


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
        raise InputError(f"--minutes must be a range such as 5:20, not {shown(minutes)}") from None
    shortest, longest = (
        positive(n, "each end of --minutes", limits.TARGET) for n in (shortest, longest)
    )
    if shortest > longest:
        raise InputError(f"--minutes must run from short to long, as in {longest:g}:{shortest:g}")
    return shortest, longest
