"""A snake: a tapering, patterned body along a spine, and a head seen from the side."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from matplotlib.path import Path
from numpy.typing import ArrayLike, NDArray

from snl.drawing.canvas import Points, Shape, curve, discs, joined, lines, ring
from snl.drawing.options import WHITE, Theme

HALF_WIDTH = 0.118
_EDGE = 0.018

# The head faces right, with the end of the spine at 0.
_SKULL = [-0.15, -0.11 + 0.12j, 0.02 + 0.165j, 0.16 + 0.125j, 0.29 + 0.085j, 0.345 - 0.01j]
_SKULL += [0.28 - 0.11j, 0.12 - 0.155j, -0.07 - 0.13j]
_SMILE = [-0.01 - 0.02j, 0.07 - 0.07j, 0.19 - 0.075j, 0.315 - 0.045j]
_TONGUE = [[0.3 - 0.05j, 0.37 - 0.075j, 0.42 - 0.06j, 0.47 + fork * 1j] for fork in (-0.02, -0.1)]
_EYES = [0.125 + 0.15j, 0.0 + 0.135j]
_NOSTRILS = [0.235 + 0.035j, 0.285 + 0.03j]


@dataclass(frozen=True)
class _Body:
    """Maps a distance along the spine, and one from -1 to 1 across it, to a point."""

    spine: Points
    size: float

    @cached_property
    def distances(self) -> NDArray[np.float64]:
        return np.append(0, np.cumsum(np.abs(np.diff(self.spine))))

    @cached_property
    def headings(self) -> Points:
        return np.asarray(np.gradient(self.spine), dtype=complex)

    @property
    def length(self) -> float:
        return float(self.distances[-1])

    def at(self, along: ArrayLike, across: ArrayLike) -> Points:
        along, distances = np.asarray(along, dtype=float), self.distances
        heading = np.interp(along, distances, self.headings)
        taper = min(0.7 * self.length, 2.2)
        tail = np.clip((self.length - along) / taper, 0, 1)
        neck = 0.78 + 0.22 * np.clip(along / 0.7, 0, 1)
        half_width = HALF_WIDTH * self.size * neck * (0.08 + 0.92 * np.sin(tail * np.pi / 2) ** 0.9)
        offset = 1j * heading / np.abs(heading) * half_width * np.asarray(across)
        return np.asarray(np.interp(along, distances, self.spine) + offset, dtype=complex)

    def stations(self, spacing: float) -> NDArray[np.float64]:
        """A column of evenly spaced places between the neck and the tip."""
        count = max(2, round((self.length - 0.3 * self.size) / (spacing * self.size)))
        return np.linspace(0.24 * self.size, self.length - 0.16 * self.size, count)[:, np.newaxis]

    def outline(self) -> Path:
        along = np.linspace(0, self.length, 10 + round(6 * self.length / self.size))
        return curve(np.append(self.at(along, 1), self.at(along[::-1], -1)), closed=True)


def _bands(body: _Body) -> Path:
    across = np.linspace(-1, 1, 7)
    bowed = 0.035 * (1 - across**2)
    along = body.size * np.append(bowed - 0.055, bowed + 0.025)
    return lines(body.at(body.stations(0.23) + along, np.append(across, -across)), closed=True)


def _spots(body: _Body) -> Path:
    stations, spot = body.stations(0.16), ring(6)
    side = 0.33 * (-1) ** np.arange(len(stations))[:, np.newaxis]
    radius = np.abs(body.at(stations, 0.43) - body.at(stations, 0))
    return curve(body.at(stations, side) + radius * spot, closed=True)


def _diamonds(body: _Body) -> Path:
    along = body.size * np.array([-0.1, 0, 0.1, 0])
    return lines(body.at(body.stations(0.24) + along, [0, 0.72, 0, -0.72]), closed=True)


def _chevrons(body: _Body) -> Path:
    along = body.size * np.array([-0.08, 0.02, -0.08, -0.01, 0.09, -0.01])
    return lines(body.at(body.stations(0.22) + along, [-1, 0, 1, 1, 0, -1]), closed=True)


_PATTERNS: tuple[Callable[[_Body], Path], ...] = (_diamonds, _bands, _spots, _chevrons)


def draw_snake(line: Points, looks: int, size: float, theme: Theme, variety: int) -> list[Shape]:
    """A snake along `line`, head first. `variety` picks its colours and its pattern."""
    skin, markings = theme.skins[variety % len(theme.skins)]
    body, edge = _Body(line, size), _EDGE * size

    def on_head(points: ArrayLike) -> Points:
        tilted = np.asarray(points, dtype=complex) * size * np.exp(0.12j)
        return np.asarray(line[0] + looks * tilted.real + 1j * tilted.imag, dtype=complex)

    outline = body.outline()
    pattern = _PATTERNS[variety % len(_PATTERNS)](body)
    eyes = on_head(_EYES)
    pupils = eyes + size * complex(0.018 * looks, -0.004)
    shapes = [
        Shape(outline, skin),
        Shape(pattern, markings, theme.outline, 0.6 * edge),
        Shape(outline, None, theme.ink, edge),
        Shape(curve(on_head(_TONGUE)), None, theme.tongue, 1.3 * edge),
        Shape(curve(on_head(_SKULL), closed=True), skin, theme.ink, edge),
        Shape(curve(on_head(_SMILE)), None, theme.ink, edge),
        *(Shape(discs(eye, 0.074 * size), WHITE, theme.ink, 0.8 * edge) for eye in eyes),
        Shape(
            joined(discs(pupils, 0.038 * size), discs(on_head(_NOSTRILS), 0.7 * edge)), theme.ink
        ),
        Shape(discs(pupils + size * (0.012 + 0.015j), 0.012 * size), WHITE),
    ]
    if theme.shadow:
        shadow = replace(body, spine=line + size * (0.03 - 0.035j)).outline()
        shapes.insert(0, Shape(shadow, theme.ink, alpha=theme.shadow))
    return shapes
