"""The landscape behind a board: sky, clouds, hills and flowers."""

import numpy as np

from snl._drawing.geometry import MM, Box, curve, discs, joined, lines, ring, rounded
from snl._drawing.marks import Group, Mark, Shape
from snl._drawing.themes import WHITE, Theme

# How far across the card each stands, how many millimetres from its top or bottom, and its size.
_CLOUDS = ((0.27, 7.5, 3.6), (0.52, 5.5, 2.4), (0.76, 8, 4.2))
_FLOWERS = ((0.03, 7, 2.4), (0.06, 4.5, 1.7), (0.94, 4.5, 1.7), (0.97, 7, 2.4))


def draw(box: Box, horizon: float, zoom: float, theme: Theme) -> list[Mark]:
    """A landscape that fills `box`, with hills just above `horizon`."""
    if not theme.scenery:
        return []
    sky, *hills = theme.scenery
    mm = MM * zoom
    edge, corner = 0.28 * mm, 5 * mm
    box = box.inset(edge / 2)
    marks: list[Mark] = [Shape(rounded(box, corner), sky)]
    for across, down, size in _CLOUDS:
        at = box.point(across, 1) - 1j * down * mm
        marks.append(Group(_cloud(theme, edge / (size * mm)), at, size * mm))

    foot, across_card = box.bottom + corner, np.linspace(0, 1, 101)
    for colour, rise, phase in zip(hills, (12, 3), (0.8, 3.6), strict=True):
        crest = horizon + mm * (rise + 3 * np.sin(8 * across_card + phase))
        ridge = box.left + box.width * across_card + 1j * crest
        slope = lines([*ridge, complex(box.right, foot), complex(box.left, foot)], closed=True)
        marks += [Shape(slope, colour), Shape(curve(ridge), None, theme.outline, edge)]
    marks.append(Shape(rounded(box._replace(top=foot + mm), [corner, corner, 0, 0]), hills[-1]))

    for number, (across, up, size) in enumerate(_FLOWERS):
        petals = theme.skins[(2 * number + 1) % len(theme.skins)][0]
        at = box.point(across, 0) + 1j * up * mm
        marks.append(Group(_flower(petals, theme, edge / (size * mm)), at, size * mm))
    return [*marks, Shape(rounded(box, corner), None, theme.outline, edge)]


def _cloud(theme: Theme, edge: float) -> list[Shape]:
    puffs = discs(0.35j, 0.85), discs([-0.95 + 0.05j, 0.95 + 0.1j], 0.55), discs(1.6 - 0.15j, 0.35)
    cloud = joined(*puffs, rounded(Box(-1.8, -0.5, 1.8, 0.1), 0.3))
    return [Shape(cloud, WHITE, theme.outline, 2 * edge), Shape(cloud, WHITE)]


def _flower(petals: str, theme: Theme, edge: float) -> list[Shape]:
    return [
        Shape(discs(0.6 * ring(5), 0.38), petals, theme.outline, edge),
        Shape(discs(0, 0.36), theme.finish, theme.outline, edge),
    ]
