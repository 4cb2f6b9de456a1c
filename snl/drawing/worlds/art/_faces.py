"""A friendly face, for anything at all."""

import numpy as np
from numpy.typing import ArrayLike

from snl.drawing.canvas import discs, joined
from snl.drawing.options import WHITE
from snl.drawing.worlds.art._brush import Brush
from snl.drawing.worlds.art._paths import oval, traced


def draw_eyes(brush: Brush, centres: ArrayLike, radius: float, gaze: complex = 0) -> None:
    """Wide eyes. `gaze` is the way that they look, up to 1 long."""
    for centre in np.ravel(centres):
        brush.finer(0.8).solid(oval(centre, 0.92 * radius, 1.06 * radius), WHITE)
    pupils = np.asarray(centres) + 0.3 * radius * gaze
    brush.dark(discs(pupils, 0.54 * radius))
    brush.glint(discs(pupils + radius * (0.18 + 0.22j), 0.19 * radius))


def draw_face(brush: Brush, centre: complex, width: float) -> None:
    """Two dots, two rosy cheeks and a smile."""
    face = brush.at(centre, width)
    face.tint(oval([-0.42 - 0.13j, 0.42 - 0.13j], 0.13, 0.09), "#ff6f7d", 0.55)
    smile = traced("M-17 -10 Q0 -19 17 -10 C15 -36 -15 -36 -17 -10 Z")
    face.dark(joined(oval([-0.26 + 0.1j, 0.26 + 0.1j], 0.075, 0.1), smile))
