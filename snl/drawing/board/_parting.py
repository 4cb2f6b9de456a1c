"""A jump's route, and moving apart those that touch though they do not cross."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from snl.drawing.canvas import Points
from snl.runtime import Floats

Ends = tuple[int, int]

_HALF_WIDTH, _END_RADIUS = 0.245, 0.285  # As wide as a rocket's fins, and as a comet's head.
_SLIMMER = (1, 0.85, 0.7)
_END_WEIGHT = 10  # An end is one disc, where a body is many.
_ROUNDS, _STEP = 3, 0.1


@dataclass(frozen=True, eq=False)
class Route:
    """A jump's `Pose` but for its colours, and the step from its line's start to its head."""

    line: Points
    size: float
    facing: int = 0
    great: bool = False
    snout: float = 0


def parted(
    routes: Mapping[Ends, Route], options: Mapping[Ends, Sequence[Route]]
) -> dict[Ends, Route]:
    """Each that touches another takes the first of its `options` that touches least, if need be
    slimmer. Those whose straight lines cross can only keep off each other's ends."""
    chosen = dict(routes)
    lines = {jump: route.line[[0, -1]] for jump, route in routes.items()}
    near = {
        a: {b: _cross(one, other) for b, other in lines.items() if a != b and _near(one, other)}
        for a, one in lines.items()
    }
    for slimmer in range(1, _ROUNDS + 1):
        for jump, others in near.items():
            around = [(chosen[other], crosses) for other, crosses in others.items()]
            if least := _overlap(chosen[jump], around):
                for route in (
                    _slim(r, share) for share in _SLIMMER[:slimmer] for r in options[jump]
                ):
                    if (overlap := _overlap(route, around)) < least:
                        chosen[jump], least = route, overlap
                    if not least:
                        break
    return chosen


def _near(one: Points, other: Points) -> bool:
    (a, b), (c, d) = one.tolist(), other.tolist()
    return bool(abs(a + b - c - d) <= abs(a - b) + abs(c - d) + 3)


def _cross(one: Points, other: Points) -> bool:
    (a, b), (c, d) = one.tolist(), other.tolist()
    sides = [
        ((q - p).conjugate() * (r - p)).imag
        for p, q, r in ((a, b, c), (a, b, d), (c, d, a), (c, d, b))
    ]
    return bool(sides[0] * sides[1] < 0 and sides[2] * sides[3] < 0)


def _overlap(route: Route, others: Iterable[tuple[Route, bool]]) -> float:
    return round(sum(_between(route, *other) for other in others), 9)


@lru_cache(maxsize=16_384)
def _between(one: Route, other: Route, crossing: bool) -> float:
    """How deeply their discs lie in each other, added up."""
    (points, radii), (others, other_radii) = _discs(one), _discs(other)
    depths = np.add.outer(radii, other_radii) - np.abs(np.subtract.outer(points, others))
    if crossing:
        depths = _END_WEIGHT * np.append(depths[[0, -1]], depths[:, [0, -1]])
    return float(np.maximum(depths, 0).sum())


@lru_cache(maxsize=2_048)
def _discs(route: Route) -> tuple[Points, Floats]:
    along = np.append(0, np.cumsum(np.abs(np.diff(route.line))))
    points = np.interp(np.linspace(0, along[-1], 2 + int(along[-1] / _STEP)), along, route.line)
    radii = np.full(len(points), _HALF_WIDTH * route.size)
    radii[[0, -1]] = _END_RADIUS * route.size
    return np.asarray(points, complex), radii


@lru_cache(maxsize=2_048)
def _slim(route: Route, share: float) -> Route:
    return route if share == 1 else replace(route, size=share * route.size)
