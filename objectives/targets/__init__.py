"""What a board must do, and how far a batch or an analysis is from doing it."""

from objectives.targets._target import (
    MARGIN,
    PACE_TURNS_A_MINUTE,
    Gap,
    Pace,
    Target,
    gaps_of,
    minutes_for,
    miss_of_moments,
    miss_within,
    relative_tolerance,
    take_target,
    target_options,
    time_limits,
)

__all__ = [
    "MARGIN",
    "PACE_TURNS_A_MINUTE",
    "Gap",
    "Pace",
    "Target",
    "gaps_of",
    "minutes_for",
    "miss_of_moments",
    "miss_within",
    "relative_tolerance",
    "take_target",
    "target_options",
    "time_limits",
]
