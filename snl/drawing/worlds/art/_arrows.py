"""Arrows on a jump, for a child who does not know yet which way it goes."""

import numpy as np

from snl.drawing.options import WHITE
from snl.drawing.worlds.art._brush import Brush
from snl.drawing.worlds.art._paths import traced
from snl.drawing.worlds.art._ribbon import Ribbon

_ARROW = "M54 0 L0 48 L0 21 L-46 21 L-46 -21 L0 -21 L0 -48 Z"
_APART = 2.2  # Squares.


def draw_arrow(brush: Brush, centre: complex, heading: complex, length: float) -> None:
    """A white arrow in an outline, which shows on any colour and on any pattern."""
    brush.at(centre, length * heading / abs(heading)).finer(0.85).solid(traced(_ARROW), WHITE)


def draw_arrows(brush: Brush, ribbon: Ribbon, first: float, last: float, length: float) -> None:
    """One at the distance `first` along a ribbon, and more where there is room before `last`."""
    for along in np.arange(first, max(last, first + 0.01), _APART):
        draw_arrow(brush, complex(ribbon.at(along)), complex(ribbon.heading(along)), length)
