"""Arrows on a jump, for a child who does not know yet which way it goes."""

import numpy as np

from snl.drawing.options import WHITE
from snl.drawing.worlds.art._brush import Brush
from snl.drawing.worlds.art._paths import traced
from snl.drawing.worlds.art._ribbon import Ribbon
from snl.runtime import Floats

_ARROW = "M54 0 L0 48 L0 21 L-46 21 L-46 -21 L0 -21 L0 -48 Z"
_APART = 2.2  # Squares.


def draw_arrow(brush: Brush, centre: complex, heading: complex, length: float) -> None:
    """White in an outline, which shows on any colour; or black among the lines of a plain theme."""
    arrow = brush.at(centre, length * heading / abs(heading)).finer(0.85)
    first = len(brush.shapes)
    if brush.theme.coloured:
        arrow.solid(traced(_ARROW), WHITE)
    else:
        arrow.at(0, 1.2).glint(traced(_ARROW))
        arrow.dark(traced(_ARROW))
    brush.arrows.append(brush.shapes[first:])


def arrow_places(first: float, last: float) -> Floats:
    """The distance `first`, and more where there is room before `last`."""
    return np.arange(first, max(last, first + 0.01), _APART, dtype=float)


def draw_arrows(brush: Brush, ribbon: Ribbon, first: float, last: float, length: float) -> None:
    for along in arrow_places(first, last):
        draw_arrow(brush, complex(ribbon.at(along)), complex(ribbon.heading(along)), length)
