"""Setting text: tidying it, breaking it into lines, and shrinking it to fit a box."""

from snl.drawing.canvas.typesetting._typesetter import LEFT, RIGHT, Block, Typesetter, tidy

__all__ = ["LEFT", "RIGHT", "Block", "Typesetter", "tidy"]
