"""Finding fonts that have the characters of a text, and measuring and shaping it in them."""

from snl.drawing.canvas.fonts._fonts import Font, FontShelf, Glyph

__all__ = ["Font", "FontShelf", "Glyph"]
