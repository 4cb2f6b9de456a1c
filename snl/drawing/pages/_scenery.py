"""A world's backdrop and figures, set around a board."""

from functools import lru_cache
from itertools import cycle
from typing import NamedTuple

from snl.drawing.board import Look, chance_for
from snl.drawing.canvas import Box, Group, Mark, Shape, joined, lines, rounded
from snl.drawing.options import WHITE
from snl.drawing.worlds import Brush, Scene

_EDGE, _CORNER, _OVERFLOW = 0.42, 5, 6  # Millimetres on A4.
_FULL_SIZE = 26  # A smaller figure has finer outlines.


class Setting(NamedTuple):
    """Where things lie on a panel, in points.

    Attributes:
        taken: What the scenery keeps clear of, besides the squares.
        stands: A place for each figure. The first is the landmark's.
        unit: The length that is a millimetre on A4.
    """

    box: Box
    squares: Box
    horizon: float
    taken: tuple[Box, ...]
    stands: tuple[Box, ...]
    unit: float
    bleed: float


@lru_cache(maxsize=4)  # An edit to the jumps leaves it as it was.
def draw_scenery(setting: Setting, look: Look) -> list[Mark]:
    world, brush, shrink = look.world, Brush(look.theme, _EDGE), 1 / setting.unit
    box, squares = setting.box.inset(-setting.bleed).scaled(shrink), setting.squares.scaled(shrink)
    stands = [stand.scaled(shrink) for stand in setting.stands]
    taken = [squares, *stands, *(part.scaled(shrink) for part in setting.taken)]
    scene = Scene(box, squares, setting.horizon * shrink, taken)
    world.backdrop(brush, scene, chance_for(look.seed, "backdrop"))

    chance = chance_for(look.seed, "figures")
    figures = cycle(chance.sample(world.figures, len(world.figures)))
    for index, stand in enumerate(stands if world.figures else ()):
        facing = 1 if stand.centre.real < box.centre.real else -1
        placed = brush.at(stand.point(0.5, 0), stand.width, facing=facing)
        sketch = next(figures) if index else world.landmark
        sketch(placed.finer(min(1, stand.width / _FULL_SIZE) ** 0.7), chance)
    frame = [] if setting.bleed or not brush.shapes else _frame(box, look)
    return [Group([*brush.shapes, *frame], scale=setting.unit)]


def _frame(box: Box, look: Look) -> list[Shape]:
    """Bare paper over whatever passes the panel's edge: its outside runs the other way round."""
    edge, outside = rounded(box, _CORNER), box.inset(-_OVERFLOW)
    corners = [outside.point(*corner) for corner in ((0, 0), (0, 1), (1, 1), (1, 0))]
    margin = Shape(joined(lines(corners, closed=True), edge), WHITE)
    return [margin, Shape(edge, None, look.theme.outline, 0.6 * _EDGE)]
