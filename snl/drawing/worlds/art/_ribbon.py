"""A band along a jump's middle line, as of a snake's body, a comet's tail or a slide."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from matplotlib.path import Path
from numpy.typing import ArrayLike

from snl.drawing.canvas import Points, curve, joined, lines
from snl.runtime import Floats

_KNOTS = 5  # Of a smooth edge, along one square.
_CLEAREST = 0.7 + 0.35j  # Of a square: opposite its number.


@dataclass(frozen=True)
class Ribbon:
    """Maps a distance along `line`, and one from -1 to 1 across it, to a point.

    `half_width` is given the distances from the line's start, and those left to its end. Without
    one, a ribbon only measures along its line.
    """

    line: Points
    half_width: Callable[[Floats, Floats], ArrayLike] = lambda along, left: 0

    @cached_property
    def length(self) -> float:
        return float(self._distances[-1])

    def heading(self, along: ArrayLike) -> Points:
        """The way that the line runs there, of length 1."""
        step = np.interp(np.asarray(along, dtype=float), self._distances, self._steps)
        return np.asarray(step / np.abs(step), dtype=complex)

    def at(self, along: ArrayLike, across: ArrayLike = 0) -> Points:
        """Across is positive on the left of the way that the line runs."""
        along = np.asarray(along, dtype=float)
        aside = np.asarray(across) * np.asarray(self.half_width(along, self.length - along))
        middle = np.interp(along, self._distances, self.line)
        return np.asarray(middle + 1j * self.heading(along) * aside, dtype=complex)

    def stations(self, spacing: float, first: float, before_end: float) -> Floats:
        """A column of distances about `spacing` apart."""
        last = self.length - before_end
        return np.linspace(first, last, max(2, round((last - first) / spacing) + 1))[:, np.newaxis]

    def stripe(self, across: float, start: float = 0, end: float | None = None) -> Path:
        """An open line along the ribbon."""
        return curve(self.at(self._knots(start, end), across))

    def band(
        self, right: float = -1, left: float = 1, start: float = 0, end: float | None = None
    ) -> Path:
        """The part between two distances across, with square ends; by default all of it."""
        knots = self._knots(start, end)
        back = self.at(knots[::-1], right)
        band = joined(curve(self.at(knots, left)), curve(back), lines(self.at(start, left)))
        codes = np.array(band.codes)
        codes[1:][codes[1:] == Path.MOVETO] = Path.LINETO
        codes[-1] = Path.CLOSEPOLY
        return Path(band.vertices, codes)

    def _knots(self, start: float, end: float | None) -> Floats:
        end = self.length if end is None else end
        return np.linspace(start, end, 4 + round(_KNOTS * abs(end - start)))

    @cached_property
    def _distances(self) -> Floats:
        return np.append(0, np.cumsum(np.abs(np.diff(self.line))))

    @cached_property
    def _steps(self) -> Points:
        return np.asarray(np.gradient(self.line), dtype=complex)


def clear_spot(ribbon: Ribbon, first: float, last: float) -> float:
    """Where between two distances along a jump a small thing is clearest of the numbers."""
    along = np.linspace(first, last, 40)
    places = ribbon.at(along)
    astray = np.abs(places.real % 1 + 1j * (places.imag % 1) - _CLEAREST)
    return float(along[np.argmin((astray + 0.08 * np.abs(along - along.mean())).round(9))])
