"""How a tuned board differs from the old one: ghosts of the jumps that went, a glow on new ones."""

from dataclasses import replace

import numpy as np

from snl.drawing.board._style import Style
from snl.drawing.canvas import LEFT, Box, Group, Mark, Points, Shape, discs, lines
from snl.drawing.options import WHITE, Theme

LEGEND_BOX = Box(0, 0, 8.4, 0.7)
_FADED = "#8a8f9c"


def draw_ghost(shapes: list[Shape], theme: Theme) -> Group:
    """A jump drained of its colours."""

    def drained(colour: str | None) -> str | None:
        return colour and (_FADED if colour in (theme.ink, theme.tongue) else WHITE)

    solid = [shape for shape in shapes if shape.alpha == 1]
    return Group([replace(s, fill=drained(s.fill), edge=drained(s.edge)) for s in solid])


def draw_cross(centre: complex, theme: Theme) -> list[Shape]:
    path = lines(centre + 0.19 * np.array([[-1 - 1j, 1 + 1j], [-1 + 1j, 1 - 1j]]))
    return [Shape(path, None, WHITE, 0.14), Shape(path, None, theme.tongue, 0.085)]


def draw_glow(line: Points, theme: Theme) -> Group:
    """A bright band along a new jump, with a dashed ring where each of its stickers goes."""
    rings = Shape(discs(line[[0, -1]], 0.33), theme.glow, theme.ink, 0.025, dash=0.06)
    return Group([rings, Shape(lines(line), None, theme.glow, 0.52)])


def draw_legend(style: Style) -> list[Mark]:
    """What the two markings mean, within the box `LEGEND_BOX`."""
    theme, line = style.theme, style.setter.line
    old, new = (np.array([0.35, 1.15]) + complex(left, 0.35) for left in (0, 4.6))
    return [
        draw_ghost(style.world.ladder(old[0], old[1], 1, theme), theme),
        *draw_cross(old[0], theme),
        line("Gone: cover it up", old[1] + 0.25, 0.26, theme.ink, align=LEFT, room=2.8),
        draw_glow(new, theme),
        *style.world.ladder(new[0], new[1], 1, theme),
        line("New: draw it in", new[1] + 0.5, 0.26, theme.ink, align=LEFT, room=2.1),
    ]
