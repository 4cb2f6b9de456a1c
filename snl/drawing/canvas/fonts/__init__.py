"""Finding fonts that have the characters of a text, and measuring and shaping it in them."""

from snl.drawing.canvas.fonts._direction import directed, right_to_left, unmarked
from snl.drawing.canvas.fonts._emoji import EMOJI
from snl.drawing.canvas.fonts._shaping import Font, Glyph, Placed
from snl.drawing.canvas.fonts._shelf import FontShelf

__all__ = ["EMOJI", "Font", "FontShelf", "Glyph", "Placed", "directed", "right_to_left", "unmarked"]
