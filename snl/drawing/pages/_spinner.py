"""A spinner whose sectors are as wide as their numbers are likely. The dial is 100 across."""

import cmath
import math
from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import accumulate

import numpy as np
from matplotlib.path import Path
from numpy.typing import NDArray

from snl.drawing.board import Style
from snl.drawing.canvas import LEFT, RIGHT, Box, Group, Mark, Shape, centred, discs, lines
from snl.drawing.options import WHITE
from snl.game import Dice

_LINE = 0.3
_RIM, _CALLOUTS = 50, 56  # Radii.
_NARROW = Fraction(1, 20)  # In a narrower sector, the number lies along it to find room.
_DRIFT = 0.2  # Radians. A number that stands further from its sector is hard to trace.
_LEAST_CALLOUT = 1.5


def draw_spinner(dice: Dice, room: Box, style: Style) -> Group:
    """The numbers run clockwise from the top. One that its sector cannot hold stands outside."""
    theme, shares, marks = style.theme, dice.shares, list[Mark]()
    starts = dict(zip(shares, accumulate(shares.values(), initial=Fraction()), strict=False))
    for index, (number, share) in enumerate(shares.items()):
        colour = theme.rows[index % len(theme.rows)][0]
        edge = min(_LINE, max(float(6 * share), 0.03))
        marks.append(Shape(_sector(starts[number], share), colour, theme.ink, edge))
    bearings = {n: 90 - float(360 * (starts[n] + share / 2)) for n, share in shares.items()}
    sizes = {number: _size(number, share, dice) for number, share in shares.items()}
    outside, outside_size = _outside(bearings, sizes)
    for number, share in shares.items():
        if number in outside:
            continue
        bearing, size = bearings[number], sizes[number]
        middle = cmath.rect(48 - 1.25 * size, math.radians(bearing))
        turn = bearing if share < _NARROW else 0
        marks.append(style.setter.line(str(number), middle, size, theme.ink, bold=True, turn=turn))
    marks.append(Shape(discs(0, _RIM), None, theme.ink, 2 * _LINE))
    marks += [Shape(discs(0, 7), WHITE, theme.ink, _LINE), Shape(discs(0, 1), theme.ink)]
    reach = _RIM + 2.0
    if outside:
        marks += _callouts(outside, bearings, outside_size, style)
        reach = _CALLOUTS + 1 + 0.75 * outside_size * len(str(max(outside)))
    return centred(marks, Box.around(0, 2 * reach, 2 * reach), room)


def _sector(start: Fraction, share: Fraction) -> Path:
    """A slice of the dial, whose arc is in steps of two degrees at most."""
    steps = math.ceil(180 * share)
    in_circle = float(steps / share)
    ticks = (float(start * steps / share) + np.arange(steps + 1)) % in_circle
    return lines([0, *(_RIM * (1j * np.exp(-2j * np.pi * ticks / in_circle)))], closed=True)


def _size(number: int, share: Fraction, dice: Dice) -> float:
    """How large a number stands in its sector. On `dN`, every number has the same size."""
    size, digits = min(11, float(share * (235 if share < _NARROW else 135))), len(str(number))
    if not dice.by_faces:
        return size
    angle = 2 * math.pi * share
    if share < _NARROW:  # The digit nearest to the hub has least room.
        return min(size, 48 * angle / (1.1 + angle * (1.25 + 0.35 * digits)))
    return min(size, 43 * angle / digits)


def _outside(
    bearings: Mapping[int, float], sizes: Mapping[int, float]
) -> tuple[dict[int, float], float]:
    """The numbers that read better outside the dial, each with its angle, and their size."""
    size = min(5.5, 300 / len(sizes))
    while thin := [number for number in sizes if sizes[number] < 0.75 * size]:
        wanted = -np.radians([bearings[number] for number in thin])
        placed = _spread(wanted, min(1.4 * size / _CALLOUTS, 6 / len(thin)))
        if size <= _LEAST_CALLOUT or np.abs(placed - wanted).max() <= _DRIFT:
            return dict(zip(thin, placed, strict=True)), size
        size *= 0.9
    return {}, size


def _callouts(
    placed: Mapping[int, float], bearings: Mapping[int, float], size: float, style: Style
) -> Iterator[Mark]:
    """Numbers around the dial, each with a line to its sector. Their angles run clockwise."""
    ink = style.theme.ink
    for number, angle in placed.items():
        source = -math.radians(bearings[number])
        radii = np.concatenate([[_RIM], np.linspace(_RIM + 1, _CALLOUTS - 1.5, 30), [_CALLOUTS]])
        angles = np.concatenate([[source], np.linspace(source, angle, 30), [angle]])
        yield Shape(lines(radii * np.exp(-1j * angles)), None, ink, size / 25)
        flip, align = (0, LEFT) if math.cos(angle) >= 0 else (180, RIGHT)
        middle, turn = cmath.rect(_CALLOUTS + 0.6, -angle), flip - math.degrees(angle)
        yield style.setter.line(str(number), middle, size, ink, bold=True, align=align, turn=turn)


def _spread(angles: NDArray[np.float64], gap: float) -> NDArray[np.float64]:
    """Rising angles, pushed apart until each is `gap` from the next, all the way round."""
    steps = gap * np.arange(len(angles))
    slack = angles - steps
    slack = (np.maximum.accumulate(slack) + np.minimum.accumulate(slack[::-1])[::-1]) / 2
    middle, spare = (slack[0] + slack[-1]) / 2, math.pi - gap * len(angles) / 2
    return np.asarray(np.clip(slack, middle - spare, middle + spare) + steps, dtype=float)
