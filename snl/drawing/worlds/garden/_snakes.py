"""A snake's body: slim or plump, with a belly, a pattern, and arrows that point to its tail."""

from collections.abc import Callable
from itertools import pairwise
from random import Random

import numpy as np
from matplotlib.path import Path

from snl.drawing.canvas import curve, joined, lines, ring
from snl.drawing.options import WHITE
from snl.drawing.worlds.art import Brush, Pose, Ribbon, arrow_places, draw_arrows, oval, traced
from snl.drawing.worlds.garden._heads import draw_head
from snl.runtime import Floats

_RAINBOW = ("#f0483e", "#ff8f1f", "#ffc928", "#4dbd4a", "#22a3e0", "#8a5fd6")
_Stations = Callable[[float], Floats]  # Places for a pattern, given its spacing.

_NECK = 0.26  # Where a pattern begins, behind the head.


def _bands(body: Ribbon, size: float, at: _Stations) -> Path:
    across = np.linspace(-1, 1, 5)
    bowed = 0.04 * (1 - across**2)
    along = size * np.append(bowed - 0.06, bowed + 0.035)
    return lines(body.at(at(0.26) + along, [*across, *-across]), closed=True)


def _spots(body: Ribbon, size: float, at: _Stations) -> Path:
    stations = at(0.18)
    side = 0.33 * (-1) ** np.arange(len(stations))[:, np.newaxis]
    radius = np.abs(body.at(stations, 0.42) - body.at(stations, 0))
    return curve(body.at(stations, side) + radius * ring(5), closed=True)


def _diamonds(body: Ribbon, size: float, at: _Stations) -> Path:
    along = size * np.array([-0.12, 0, 0.12, 0])
    return lines(body.at(at(0.28) + along, [0, 0.72, 0, -0.72]), closed=True)


def _chevrons(body: Ribbon, size: float, at: _Stations) -> Path:
    along = size * np.array([-0.09, 0.02, -0.09, -0.01, 0.1, -0.01])
    return lines(body.at(at(0.25) + along, [-1, 0, 1, 1, 0, -1]), closed=True)


def _teeth(body: Ribbon, size: float, at: _Stations) -> Path:
    stations = at(0.17)
    side = (-1) ** np.arange(len(stations))[:, np.newaxis]
    along = size * np.array([-0.1, 0, 0.1, 0])
    return lines(body.at(stations + along, side * [1, -0.25, 1, 1]), closed=True)


def _hearts(body: Ribbon, size: float, at: _Stations) -> Path:
    along = size * np.array([0.1, 0.1, 0, -0.075, -0.035, -0.035, -0.075, 0])
    across = [0, 0, 0.62, 0.42, 0, 0, -0.42, -0.62]
    return curve(body.at(at(0.28) + along, across), closed=True)


_PATTERNS = (
    _diamonds,
    _bands,
    _spots,
    _chevrons,
    _teeth,
    _hearts,
)


def draw_snake(brush: Brush, pose: Pose, chance: Random) -> None:
    """The great snake wears a crown, and every colour of the rainbow."""
    (skin, markings), size = pose.skin, pose.size
    girth, pattern = size * chance.uniform(0.125, 0.16), chance.choice(_PATTERNS)
    taper = min(0.75 * abs(pose.line[-1] - pose.line[0]), 2.4)

    def half_width(along: Floats, left: Floats) -> Floats:
        tail = 0.12 + 0.88 * np.sin(np.clip(left / taper, 0, 1) * np.pi / 2) ** 0.8
        return np.asarray(girth * tail * (0.8 + 0.2 * np.clip(along / 0.7, 0, 1)))

    body = Ribbon(pose.line, half_width)
    # The first arrow is clear of the next row's numbers.
    arrows = size * (1.05 if body.length > 1.7 else 0.46), body.length - 1.1

    def stations(spacing: float) -> Floats:
        places = body.stations(spacing * size, _NECK * size, 0.2 * size)
        clear = np.abs(places - arrow_places(*arrows)).min(axis=1) > 0.2 * size
        return places[clear] if clear.any() else places

    outline = body.band()
    brush.shadow(outline)
    brush.tint(outline, skin)
    if not brush.theme.coloured:
        brush.glint(outline)
    if pose.great:
        (skin, markings), pattern = (_RAINBOW[0], "#fffbe6"), _diamonds
        middles = body.stations(0.28 * size, _NECK * size, 0.2 * size)
        joints = [0, *(middles[1:, 0] + middles[:-1, 0]) / 2, body.length]
        parts = [body.band(start=a, end=b) for a, b in pairwise(joints)]
        for first, colour in enumerate(_RAINBOW[: len(parts)]):
            brush.tint(joined(*parts[first :: len(_RAINBOW)]), colour)
    brush.marking(pattern(body, size, stations), markings)
    lit = 1 if (1j * body.heading(body.length / 2) * (1 + 1j)).real < 0 else -1
    brush.tint(body.band(-lit, -0.5 * lit), brush.theme.ink, 0.16)
    brush.tint(body.stripe(0.62 * lit, 0.3, 0.8 * body.length), WHITE, 0.4, 0.022 * size)
    brush.line(outline)
    draw_arrows(brush, body, *arrows, 0.25 * size)
    head = brush.at(
        complex(pose.line[0]), 1.06 * size * np.exp(0.1j * pose.facing), facing=pose.facing
    )
    draw_head(head, (skin, markings), chance, great=pose.great)


def draw_coiled_snake(brush: Brush, chance: Random) -> None:
    skin, markings = chance.choice(brush.theme.skins)
    brush.solid(traced("M-30 3 C-52 2 -52 22 -45 33 C-44 22 -40 18 -28 18 Z"), skin)
    for middle, radius in ((0.1j, 0.39), (0.25j, 0.31)):
        brush.solid(oval(middle, radius, 0.105), skin)
        brush.marking(
            oval(middle - 0.02j + radius * np.linspace(-0.66, 0.66, 4), 0.04, 0.033), markings
        )
    brush.solid(traced("M-10 31 C8 42 -20 52 -14 72 L4 72 C0 56 30 46 14 29 Q2 26 -10 31 Z"), skin)
    spots = joined(oval(0.07 + 0.4j, 0.036, 0.03), oval(-0.02 + 0.52j, 0.036, 0.03))
    brush.marking(spots, markings)
    draw_head(brush.at(-0.06 + 0.73j, 0.72), (skin, markings), chance, great=False)
