"""What a world must draw. Routes, numbers and pages are the same in every world."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from snl.descriptions import WorldWords
from snl.drawing.canvas import Box, Mark, Points, Shape
from snl.drawing.options import Theme
from snl.drawing.worlds.garden import WORDS, draw_ladder, draw_scenery, draw_snake


@dataclass(frozen=True, kw_only=True)
class World:
    """Three functions that make marks, each in the colours of a theme.

    Attributes:
        ladder: From its foot to its top, and its width as a scale.
        snake: Along a line from its head, with the way that it looks (1 for right, -1 for left),
            its width as a scale, and after the theme a number that tells it from the others.
        scenery: In a box, with two horizons, the boxes to keep clear of, and the size against A4.
    """

    words: WorldWords
    ladder: Callable[[complex, complex, float, Theme], list[Shape]]
    snake: Callable[[Points, int, float, Theme, int], list[Shape]]
    scenery: Callable[[Box, tuple[float, float], Sequence[Box], float, Theme], list[Mark]]


GARDEN = World(words=WORDS, ladder=draw_ladder, snake=draw_snake, scenery=draw_scenery)
