"""A ladder: two rails and evenly spaced rungs."""

import numpy as np

from snl.drawing.canvas import Shape, lines
from snl.drawing.options import Theme

HALF_WIDTH = 0.135
_RUNG_SPACING = 0.23
_RAIL, _RUNG, _EDGE = 0.052, 0.04, 0.016


def draw_ladder(foot: complex, top: complex, size: float, theme: Theme) -> list[Shape]:
    """A ladder whose rails end level with `foot` and `top`; `size` scales its width."""
    length = abs(top - foot)
    across = np.array([1j, -1j]) * (top - foot) / length * HALF_WIDTH * size
    count = max(2, round(length / (_RUNG_SPACING * size)))
    centres = foot + (top - foot) * (np.arange(count) + 0.5) / count
    rungs, rails = np.add.outer(centres, across), np.add.outer(across, [foot, top])
    shapes = []
    if theme.shadow:
        shadow = lines(np.vstack([rungs, rails]) + size * (0.03 - 0.035j))
        shapes.append(Shape(shadow, None, theme.ink, size * (_RAIL + _EDGE), alpha=theme.shadow))
    for bars, colour, width in ((rungs, theme.rung, _RUNG), (rails, theme.rail, _RAIL)):
        path = lines(bars)
        if colour == theme.ink:  # A solid bar needs no outline, and saves ink by being thin.
            shapes.append(Shape(path, None, colour, size * width * 0.7))
        else:
            shapes.append(Shape(path, None, theme.ink, size * (width + 2 * _EDGE)))
            shapes.append(Shape(path, None, colour, size * width))
    return shapes
