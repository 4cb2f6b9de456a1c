"""How a tuned board differs from the old one: ghosts of the jumps that went, a glow on new ones."""

from dataclasses import replace

import numpy as np

from snl.drawing.board._jumps import draw_jump
from snl.drawing.board._parting import Route
from snl.drawing.board._style import Style
from snl.drawing.canvas import LEFT, Box, Group, Mark, Points, Shape, discs, lines
from snl.drawing.options import WHITE, Theme

CHANGE_LEGEND_BOX = Box(0, 0, 8.4, 0.7)
_FADED = "#8a8f9c"


def draw_ghost(shapes: list[Shape], theme: Theme) -> Group:
    """A jump drained of its colours."""

    def drained(colour: str | None) -> str | None:
        return colour and (_FADED if colour in (theme.ink, theme.cross) else WHITE)

    solid = [shape for shape in shapes if shape.alpha == 1]
    return Group([replace(s, fill=drained(s.fill), edge=drained(s.edge)) for s in solid])


def draw_cross(centre: complex, theme: Theme) -> list[Shape]:
    path = lines(centre + 0.19 * np.array([[-1 - 1j, 1 + 1j], [-1 + 1j, 1 - 1j]]))
    return [Shape(path, None, WHITE, 0.14), Shape(path, None, theme.cross, 0.085)]


def draw_glow(line: Points, theme: Theme) -> Group:
    """A bright band along a new jump, with a dashed ring where each of its stickers goes."""
    rings = Shape(discs(line[[0, -1]], 0.33), theme.glow, theme.ink, 0.025, dash=0.06)
    return Group([rings, Shape(lines(line), None, theme.glow, 0.52)])


def draw_change_legend(style: Style) -> list[Mark]:
    """What the two markings mean, within the box `CHANGE_LEGEND_BOX`."""
    theme, line = style.theme, style.setter.line
    old, new = (np.linspace(at, at + 0.9, 12, dtype=complex) for at in (0.35 + 0.35j, 4.95 + 0.35j))
    gone = style.language.gettext("Gone: cover it up")
    added = style.language.gettext("New: draw it in")
    return [
        draw_ghost(draw_jump((1, 2), Route(old, 0.9), 0, style.look).shapes, theme),
        *draw_cross(old[0], theme),
        line(gone, old[-1] + 0.3, 0.26, theme.ink, align=LEFT, room=2.8),
        draw_glow(new, theme),
        *draw_jump((1, 2), Route(new, 0.9), 0, style.look).shapes,
        line(added, new[-1] + 0.45, 0.26, theme.ink, align=LEFT, room=2.1),
    ]
