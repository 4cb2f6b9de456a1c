"""The landscape behind a board: sky, clouds, hills and flowers."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from itertools import cycle

import numpy as np

from snl.drawing.canvas import (
    MM,
    Box,
    Group,
    Mark,
    Shape,
    curve,
    discs,
    joined,
    lines,
    ring,
    rounded,
)
from snl.drawing.options import WHITE, Theme

# Where each stands, as fractions of the card's width and height, and its size in millimetres.
_CLOUDS = ((0.3, 0.972, 3.6), (0.53, 0.98, 2.2), (0.73, 0.97, 4), (0.06, 0.86, 4), (0.94, 0.8, 4))
_CLOUDS_BESIDE = ((0.08, 0.66, 5), (0.92, 0.56, 4.5), (0.07, 0.42, 3.5), (0.93, 0.32, 3.5))
_FLOWERS = ((0.035, 0.03, 3), (0.075, 0.018, 2), (0.925, 0.018, 2), (0.965, 0.03, 3))


def draw_scenery(
    box: Box, horizons: tuple[float, float], taken: Sequence[Box], zoom: float, theme: Theme
) -> list[Mark]:
    """A landscape that fills `box`, with a hill at each horizon and nothing in `taken`."""
    if not theme.scenery:
        return []
    sky, *hills = theme.scenery
    mm = MM * zoom
    edge, corner = 0.28 * mm, 5 * mm
    box = box.inset(edge / 2)
    marks: list[Mark] = [Shape(rounded(box, corner), sky)]

    def plant(
        shapes: Callable[[float], list[Shape]], across: float, up: float, size: float
    ) -> None:
        at, scale = box.point(across, up), size * mm
        if not any(Box.around(at, 3.4 * scale, 1.6 * scale).meets(other) for other in taken):
            marks.append(Group(shapes(edge / scale), at, scale))

    for place in _CLOUDS + _CLOUDS_BESIDE:
        plant(partial(_cloud, theme), *place)

    foot, across_card = box.bottom + corner, np.linspace(0, 1, 101)
    for colour, horizon, phase in zip(hills, horizons, (0.8, 3.6), strict=True):
        crest = horizon + 3 * mm * np.sin(8 * across_card + phase)
        ridge = box.left + box.width * across_card + 1j * crest
        slope = lines([*ridge, complex(box.right, foot), complex(box.left, foot)], closed=True)
        marks += [Shape(slope, colour), Shape(curve(ridge), None, theme.outline, edge)]
    marks.append(Shape(rounded(box._replace(top=foot + mm), [corner, corner, 0, 0]), hills[-1]))

    for (petals, _), place in zip(cycle(theme.skins[1:] or theme.skins), _FLOWERS):
        plant(partial(_flower, petals, theme), *place)
    return [*marks, Shape(rounded(box, corner), None, theme.outline, edge)]


@lru_cache(maxsize=32)
def _cloud(theme: Theme, edge: float) -> list[Shape]:
    puffs = discs(0.35j, 0.85), discs([-0.95 + 0.05j, 0.95 + 0.1j], 0.55), discs(1.6 - 0.15j, 0.35)
    cloud = joined(*puffs, rounded(Box(-1.8, -0.5, 1.8, 0.1), 0.3))
    return [Shape(cloud, WHITE, theme.outline, 2 * edge), Shape(cloud, WHITE)]


@lru_cache(maxsize=32)
def _flower(petals: str, theme: Theme, edge: float) -> list[Shape]:
    return [
        Shape(discs(0.6 * ring(5), 0.38), petals, theme.outline, edge),
        Shape(discs(0, 0.36), theme.finish, theme.outline, edge),
    ]
