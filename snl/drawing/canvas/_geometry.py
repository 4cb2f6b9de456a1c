"""Boxes and paths. A point is a complex number, so that multiplying turns and scales it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from matplotlib.path import Path
from numpy.typing import ArrayLike, NDArray

Points = NDArray[np.complex128]

MM = 72 / 25.4  # Pages are measured in points.
_ARC = 0.5523  # How far along its tangents a quarter circle's Bézier handles lie.


class Box(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    @classmethod
    def around(cls, centre: complex, width: float, height: float) -> "Box":
        return cls(-width / 2, -height / 2, width / 2, height / 2).moved(centre)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom

    @property
    def centre(self) -> complex:
        return self.point(0.5, 0.5)

    def point(self, across: float, up: float) -> complex:
        """The point at these fractions of the width and the height."""
        return complex(self.left + across * self.width, self.bottom + up * self.height)

    def moved(self, by: complex) -> "Box":
        x, y = by.real, by.imag
        return Box(self.left + x, self.bottom + y, self.right + x, self.top + y)

    def scaled(self, by: float) -> "Box":
        return Box(*(by * side for side in self))

    def inset(self, by: float) -> "Box":
        return Box(self.left + by, self.bottom + by, self.right - by, self.top - by)

    def cut_to(self, other: "Box | None") -> "Box":
        """The part that is also in `other`, if there is another."""
        other = other or self
        left, bottom = max(self.left, other.left), max(self.bottom, other.bottom)
        right, top = min(self.right, other.right), min(self.top, other.top)
        return Box(left, bottom, max(left, right), max(bottom, top))

    def meets(self, other: "Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.bottom < other.top and other.bottom < self.top


def lines(points: ArrayLike, *, closed: bool = False) -> Path:
    """Straight lines through `points`; one figure for each row, if there are rows."""
    rows = _rows(points)
    return _path(rows, [Path.LINETO] * (rows.shape[1] - 1), closed)


def curve(points: ArrayLike, *, closed: bool = False) -> Path:
    """A smooth (Catmull-Rom) curve through `points`; one for each row, if there are rows."""
    rows = _rows(points)
    if closed:
        padded = np.hstack([rows[:, -1:], rows, rows[:, :2]])
    else:
        padded = np.hstack([rows[:, :1], rows, rows[:, -1:]])
    knots, handles = padded[:, 1:-1], (padded[:, 2:] - padded[:, :-2]) / 6
    steps = np.stack([(knots + handles)[:, :-1], (knots - handles)[:, 1:], knots[:, 1:]], axis=2)
    vertices = np.hstack([rows[:, :1], steps.reshape(len(rows), -1)])
    return _path(vertices, [Path.CURVE4] * (vertices.shape[1] - 1), closed)


def discs(centres: ArrayLike, radius: float) -> Path:
    quarters = np.outer(1j ** np.arange(4), [1 + _ARC * 1j, _ARC + 1j, 1j])
    circle = radius * np.append(1, quarters)
    return _path(np.reshape(centres, (-1, 1)) + circle, [Path.CURVE4] * 12, closed=True)


def rounded(box: Box, radius: float | Sequence[float] = 0) -> Path:
    """A box with round corners: one radius, or four, anticlockwise from the bottom left."""
    radii = radius if isinstance(radius, Sequence) else [radius] * 4
    corners = [box.point(0, 0), box.point(1, 0), box.point(1, 1), box.point(0, 1)]
    points: list[complex] = []
    steps: list[np.uint8] = []
    for corner, size, onward in zip(corners, radii, (1, 1j, -1, -1j), strict=True):
        out, back = size * onward, size * onward * 1j
        bend = (back * (1 - _ARC), out * (1 - _ARC), out) if size else ()
        points += [corner + offset for offset in (back, *bend)]
        steps += [Path.LINETO, *[Path.CURVE4] * len(bend)]
    return _path(_rows(points), steps[1:], closed=True)


def ring(count: int) -> Points:
    """`count` points on the unit circle, clockwise from the top."""
    return np.asarray(1j * np.exp(-2j * np.pi * np.arange(count) / count), dtype=complex)


def star(centre: complex, radius: float) -> Path:
    return lines(centre + radius * ring(10) * np.tile([1, 0.5], 5), closed=True)


def joined(*paths: Path) -> Path:
    return Path.make_compound_path(*paths)


def _rows(points: ArrayLike) -> Points:
    return np.atleast_2d(np.asarray(points, dtype=complex))


def _path(rows: Points, steps: Sequence[np.uint8], closed: bool) -> Path:
    codes = [Path.MOVETO, *steps]
    if closed:
        rows, codes = np.hstack([rows, rows[:, :1]]), [*codes, Path.CLOSEPOLY]
    vertices = np.ascontiguousarray(rows).view(float).reshape(-1, 2)
    return Path(vertices, np.array(codes * len(rows)))


def spine(head: complex, tail: complex, waves: int, sway: float, bow: float = 0) -> Points:
    """A line that crosses the straight one `waves - 1` times, up to `sway` from it."""
    t = np.linspace(0, 1, 12 * waves + 1)
    swing = sway * np.sin(np.pi * waves * t) * np.minimum(1, 0.55 + 2 * t * (1 - t))
    aside = 1j * (tail - head) / abs(tail - head) * (swing + bow * np.sin(np.pi * t))
    return np.asarray(head + (tail - head) * t + aside, dtype=complex)
