"""Paths for drawing by hand. As everywhere on a page, y runs upwards."""

import re
from functools import cache

import numpy as np
from matplotlib.path import Path
from numpy.typing import ArrayLike

from snl.drawing.canvas import Box, Points, discs, rounded

_STEPS = {"L": Path.LINETO, "Q": Path.CURVE3, "C": Path.CURVE4}


@cache
def traced(data: str) -> Path:
    """A path in SVG's absolute commands M, L, Q, C and Z, whose unit is a hundredth."""
    vertices: list[complex] = []
    codes: list[np.uint8] = []
    first = 0j
    for command, numbers in re.findall(r"([MLQCZ])([^MLQCZ]*)", data):
        points = list(np.array(numbers.replace(",", " ").split(), dtype=float).view(complex) / 100)
        if command == "Z":
            points, steps = [first], [Path.CLOSEPOLY]
        elif command == "M":
            first, steps = points[0], [Path.MOVETO] + [Path.LINETO] * (len(points) - 1)
        else:
            steps = [_STEPS[command]] * len(points)
        vertices += points
        codes += steps
    return Path(np.array(vertices).view(float).reshape(-1, 2), codes)


def oval(centres: ArrayLike, across: float, up: float, turn: float = 0) -> Path:
    """Ellipses with these radii, each turned anticlockwise by `turn` degrees."""
    places = np.reshape(centres, (-1, 1))
    circles = discs(np.zeros(len(places)), 1)
    points = np.asarray(circles.vertices) @ [across, 1j * up] * np.exp(1j * np.radians(turn))
    placed = points.reshape(len(places), -1) + places
    return Path(placed.view(float).reshape(-1, 2), circles.codes)


def block(left: float, bottom: float, right: float, top: float, radius: float = 0) -> Path:
    return rounded(Box(left, bottom, right, top), radius)


def arc(centre: complex, radius: float, start: float, end: float, count: int = 9) -> Points:
    """Points on a circle, between two angles in degrees anticlockwise from the right."""
    return np.asarray(centre + radius * np.exp(1j * np.radians(np.linspace(start, end, count))))
