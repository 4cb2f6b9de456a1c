"""Marks, the geometry and type that they are made of, and the painters that make them a file."""

from snl.drawing.canvas._bleed import with_bleed
from snl.drawing.canvas._geometry import (
    MM,
    Box,
    Points,
    curve,
    discs,
    joined,
    lines,
    ring,
    rounded,
    spine,
    star,
)
from snl.drawing.canvas._marks import (
    MARGIN,
    Group,
    Image,
    Mark,
    Page,
    Shape,
    Text,
    centred,
    fit_scale,
)
from snl.drawing.canvas._painting import encode
from snl.drawing.canvas._svg import write_svg
from snl.drawing.canvas._typesetter import LEFT, RIGHT, Block, Typesetter, tidy

__all__ = [
    "LEFT",
    "MARGIN",
    "MM",
    "RIGHT",
    "Block",
    "Box",
    "Group",
    "Image",
    "Mark",
    "Page",
    "Points",
    "Shape",
    "Text",
    "Typesetter",
    "centred",
    "curve",
    "discs",
    "encode",
    "fit_scale",
    "joined",
    "lines",
    "ring",
    "rounded",
    "spine",
    "star",
    "tidy",
    "with_bleed",
    "write_svg",
]
