"""The signs on special squares. Each has an outline of its own, so that colour is only a help.

A sign is drawn 1 high around 0, and then fitted to its box.
"""

import numpy as np
from matplotlib.path import Path

from snl.drawing.board._style import Style
from snl.drawing.canvas import Box, Group, Mark, Shape, centred, discs, lines, ring, rounded
from snl.drawing.options import WHITE, Theme
from snl.game import AGAIN, MISS, START, Special

_EDGE, _RIM = 0.04, 0.13
_ROUND = Box.around(0, 1.04, 1.04)

_FINGERS = [
    [-0.085 - 0.05j, -0.095 + 0.235j],
    [0.015 - 0.05j, 0.015 + 0.29j],
    [0.11 - 0.05j, 0.125 + 0.25j],
    [0.2 - 0.08j, 0.23 + 0.15j],
    [-0.08 - 0.21j, -0.26 - 0.01j],
]
_PALM = Box(-0.128, -0.32, 0.243, 0.03)
_FINGER = 0.085


def draw_sign(what: Special, heading: complex, box: Box, style: Style) -> Group:
    """A sign as large as fits `box`. A move's arrow points along `heading`: 1, -1, 1j or -1j."""
    if isinstance(what, int):
        return centred(*_arrow(what, heading, style), box)
    return centred({MISS: _stop, AGAIN: _turning, START: _flag}[what](style.theme), _ROUND, box)


def _plate(outline: Path, colour: str, theme: Theme) -> list[Mark]:
    """A sign's ground, in a white rim that parts it from whatever passes behind."""
    return [Shape(outline, None, WHITE, _RIM), Shape(outline, colour, theme.ink, _EDGE)]


def _stop(theme: Theme) -> list[Mark]:
    """A raised hand on an octagon."""
    ground, figure = theme.miss
    marks = _plate(lines(0.54 * ring(16)[1::2], closed=True), ground, theme)
    layers = [(theme.ink, 1.5 * _EDGE), (WHITE, 0)] if figure == theme.ink else [(figure, 0)]
    for colour, swell in layers:
        marks.append(Shape(lines(_FINGERS), None, colour, _FINGER + swell))
        marks.append(Shape(rounded(_PALM, [0.15, 0.15, 0, 0]), colour, colour, swell))
    return marks


def _turning(theme: Theme) -> list[Mark]:
    """A die in a turning arrow, on a disc."""
    ground, figure = theme.again
    arc = 0.345 * np.exp(1j * np.radians(np.linspace(385, 105, 48)))
    head = arc[-1] + arc[-1] / abs(arc[-1]) * np.array([0.125, -0.03 - 0.22j, -0.125])
    die = rounded(Box.around(0, 0.35, 0.35), 0.06)
    return [
        *_plate(discs(0, 0.5), ground, theme),
        Shape(lines(arc), None, figure, 0.07),
        Shape(lines(head, closed=True), figure),
        Shape(die, WHITE, figure, 0.03),
        Shape(discs(0.095 * np.array([0, 1 + 1j, -1 - 1j, 1 - 1j, -1 + 1j]), 0.036), theme.ink),
    ]


def _flag(theme: Theme) -> list[Mark]:
    """An arrow that turns back to a flag, on a square."""
    ground, figure = theme.back
    bend = 0.17 - 0.06j + 0.18 * np.exp(1j * np.radians(np.linspace(60, -90, 20)))
    return [
        *_plate(rounded(Box.around(0, 0.96, 0.96), 0.14), ground, theme),
        Shape(lines([[-0.31 - 0.33j, -0.31 + 0.34j]]), None, figure, 0.06),
        Shape(lines(np.array([-0.31 + 0.36j, 0.1 + 0.2j, -0.31 + 0.04j]), closed=True), figure),
        Shape(lines(np.append(bend, -0.24j)), None, figure, 0.09),
        Shape(lines(np.array([0.02 - 0.09j, -0.22 - 0.24j, 0.02 - 0.39j]), closed=True), figure),
    ]


def _arrow(move: int, heading: complex, style: Style) -> tuple[list[Mark], Box]:
    """An arrow that holds its number. Going forward it has a forked tail, and back a round one."""
    ground, figure = style.theme.forward if move > 0 else style.theme.back
    level, number = not heading.imag, f"{'+' if move > 0 else '−'}{abs(move)}"
    upright = 0.33 if len(number) == 2 else 0.42
    # Half the length, half the width of the shaft and of the head, and where the head begins.
    tip, shaft, barb, neck = (
        (0.72, 0.3, 0.5, 0.22) if level else (0.5, upright, upright + 0.22, 0.02)
    )
    depth = 0.17 if level else 0.12
    if move > 0:
        tail = np.array([-1j * shaft, depth, 1j * shaft]) - tip
    else:
        bend = np.exp(1j * np.radians(np.linspace(270, 90, 17)))
        tail = 1.6 * depth * (1 + bend.real) + 1j * shaft * bend.imag - tip
    head = np.array([1j * shaft, 1j * barb, tip - neck, -1j * barb, -1j * shaft]) + neck
    outline = lines(heading * np.append(tail, head), closed=True)
    middle, room = (-0.03 * heading, 0.96) if level else (-0.04 * heading, 1.75 * shaft)
    text = style.setter.line(number, middle, 0.54, figure, bold=True, room=room)
    extent = Box.around(0, 2 * (tip if level else barb) + _EDGE, 1 + _EDGE)
    return [*_plate(outline, ground, style.theme), text], extent
