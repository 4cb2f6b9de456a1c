"""White plates, on which small words can be read against any scenery."""

import numpy as np

from snl.drawing.canvas import MM, Box, Group, Mark, Shape, rounded
from snl.drawing.options import WHITE, Theme


def draw_plate(words: Box, zoom: float, theme: Theme) -> Shape:
    mm = MM * zoom
    plate = Box.around(words.centre, words.width + 6 * mm, words.height + 2.4 * mm)
    return Shape(rounded(plate, min(3 * mm, plate.height / 2)), WHITE, theme.outline, 0.25 * mm)


def bounds_of(mark: Mark) -> Box:
    if not isinstance(mark, Group):
        return mark.bounds
    boxes = np.array([bounds_of(inner) for inner in mark.marks])
    return (
        Box(*boxes[:, :2].min(axis=0), *boxes[:, 2:].max(axis=0)).scaled(mark.scale).moved(mark.at)
    )
