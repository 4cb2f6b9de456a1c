"""White plates, on which small words can be read against any scenery."""

from snl.drawing.canvas import MM, Box, Shape, rounded
from snl.drawing.options import WHITE, Theme


def draw_plate(words: Box, zoom: float, theme: Theme) -> Shape:
    mm = MM * zoom
    plate = Box.around(words.centre, words.width + 6 * mm, words.height + 2.4 * mm)
    return Shape(rounded(plate, min(3 * mm, plate.height / 2)), WHITE, theme.outline, 0.25 * mm)
