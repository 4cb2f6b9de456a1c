"""Tokens to cut out. Each has a shape of its own, so that colour is only a help."""

from collections.abc import Iterator

import numpy as np

from snl.drawing.board import Style
from snl.drawing.canvas import Box, Mark, Shape, centred, curve, discs, lines, ring, rounded
from snl.drawing.options import WHITE
from snl.drawing.pages._cutting_grid import cells

_PLACE = Box.around(0, 2.3, 2.3)
_CUT = 0.045
_HALF_HEART = np.array([0.66j, 0.45 + 0.9j, 0.92 + 0.7j, 1.02 + 0.15j, 0.6 - 0.5j, -1.02j])
_HEART = np.concatenate([_HALF_HEART, -_HALF_HEART[-1::-1].conj()])
# Simple enough for small scissors. Each has room for a face in its middle.
_SHAPES = (
    discs(0, 0.95),
    lines(1.13 * ring(10) * np.tile([1, 0.58], 5) - 0.05j, closed=True),
    rounded(Box.around(0, 1.7, 1.7), 0.2),
    curve(_HEART),
    lines([1.12j, 1.08 - 0.72j, -1.08 - 0.72j], closed=True),
    curve(ring(24) * np.tile([1.04, 0.95, 0.74, 0.95], 6), closed=True),
    lines(1.08 * ring(4), closed=True),
)
_COLOURS = ("#ff8a5c", "#ffd23f", "#56b4e9", "#f58fc2", "#4cc79a", "#b69cf2", "#c5e05a")


def token_count(players: int) -> int:
    """One for each player, and the other shapes to choose from."""
    return max(players, len(_SHAPES))


def draw_tokens(players: int, room: Box, widest: float, style: Style) -> Iterator[Mark]:
    """Where shapes must repeat, the tokens have numbers in place of faces."""
    ink, count = style.theme.ink, token_count(players)
    for index, place in enumerate(cells(count, _PLACE, room, widest / 2)):
        lap, shape = divmod(index, len(_SHAPES))
        colour = _COLOURS[(shape + lap) % len(_COLOURS)] if style.theme.coloured else WHITE
        marks: list[Mark] = [Shape(_SHAPES[shape], colour, ink, _CUT)]
        if count > len(_SHAPES):
            marks.append(style.setter.line(str(index + 1), -0.05j, 0.8, ink, bold=True, room=0.95))
        elif style.world.playful:
            smile = 0.27 * np.exp(1j * np.radians(np.linspace(205, 335, 7))) - 0.05j
            marks.append(Shape(discs([-0.2 + 0.12j, 0.2 + 0.12j], 0.085), ink))
            marks.append(Shape(curve(smile), None, ink, 0.07))
        yield centred(marks, _PLACE, place)
