"""What a page is made of. Later marks cover earlier ones."""

import cmath
import math
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property

import numpy as np
from matplotlib.path import Path
from matplotlib.transforms import Affine2D

from snl.drawing.canvas._geometry import MM, Box
from snl.drawing.canvas.fonts import Font
from snl.game import pixels_of

MARGIN = 7 * MM  # Printers cannot reach the outer 6 mm.

_EMOJI = Box.around(0.6 + 0.36j, 1.1, 1.1)  # In ems, from where it begins on the baseline.


@dataclass(frozen=True)
class Shape:
    """A path, filled or edged or both. `dash` is the length of the edge's dashes."""

    path: Path
    fill: str | None = None
    edge: str | None = None
    width: float = 0
    _: KW_ONLY
    alpha: float = 1
    dash: float = 0

    @cached_property
    def bounds(self) -> Box:
        vertices = np.asarray(self.path.vertices)
        return Box(*vertices.min(axis=0), *vertices.max(axis=0)).inset(-self.width)


@dataclass(frozen=True)
class Text:
    """One line, whose baseline begins `at` and is turned anticlockwise by `turn` degrees.

    With a `halo`, it is only the ground for the same words: their shape, edged so thickly.
    """

    string: str
    at: complex
    size: float
    font: Font
    colour: str
    turn: float = 0
    halo: float = 0

    @property
    def width(self) -> float:
        return self.size * self.font.width(self.string)

    @cached_property
    def bounds(self) -> Box:
        """The line's box, or for a turned line a box that is sure to hold it."""
        if self.turn:
            box = Box(0, 0, 0, 0).inset(-self.width - self.size)
        else:
            box = Box(0, -0.28 * self.size, self.width, 0.95 * self.size)
        return box.moved(self.at).inset(-self.halo)

    @cached_property
    def path(self) -> Path:
        place = Affine2D().scale(self.size).rotate_deg(self.turn)
        return self.font.path(self.string).transformed(place.translate(self.at.real, self.at.imag))

    @cached_property
    def images(self) -> list["Image"]:
        """Its colour emoji, which its `path` leaves blank."""
        onward, side = cmath.rect(self.size, math.radians(self.turn)), self.size * _EMOJI.width
        return [
            Image(picture, Box.around(self.at + onward * (at + _EMOJI.centre), side, side))
            for _, at, _, picture in self.font.glyphs(self.string)
            if picture and not self.halo
        ]


@dataclass(frozen=True)
class Image:
    """The bytes of a PNG or a JPEG, stretched over `bounds`."""

    data: bytes = field(repr=False)
    bounds: Box

    @classmethod
    def within(cls, data: bytes, room: Box, *, covering: bool = False) -> "Image":
        """In the middle of `room`: as large as fits, or as small as is `covering` it."""
        width, height = pixels_of(data)
        scale = (max if covering else min)(room.width / width, room.height / height)
        return cls(data, Box.around(room.centre, scale * width, scale * height))


@dataclass(frozen=True)
class Group:
    """Marks that are scaled and then moved together.

    Attributes:
        window: The part to show, in the marks' own units.
        name: The group's id in an SVG.
        layer: The layer of an SVG that it goes to. Layers lie in the order of their first groups.
        thumbnail: Whether its text is only a picture of text, which searches should not find.
        hidden: Whether it is only a guide, on a layer of an SVG that is turned off.
    """

    marks: Sequence["Mark"]
    at: complex = 0
    scale: float = 1
    _: KW_ONLY
    window: Box | None = None
    name: str | None = None
    layer: str | None = None
    thumbnail: bool = False
    hidden: bool = False

    @property
    def bounds(self) -> Box:
        """The box around all its marks, as they are placed, whatever its window hides."""
        boxes = np.array([mark.bounds for mark in self.marks])
        around = Box(*boxes[:, :2].min(axis=0), *boxes[:, 2:].max(axis=0))
        return around.scaled(self.scale).moved(self.at)


Mark = Shape | Text | Image | Group


@dataclass(frozen=True)
class Page:
    """A sheet of paper, with its bottom left corner at 0.

    Attributes:
        trim: What is left when a printer has cut it, if it is to be cut.
        bleed: How far its marks reach past that.
    """

    paper: Box
    marks: Sequence[Mark]
    _: KW_ONLY
    trim: Box | None = None
    bleed: float = 0


def fit_scale(extent: Box, room: Box) -> float:
    """The largest scale at which `extent` fits `room`."""
    return min(room.width / extent.width, room.height / extent.height)


def centred(marks: Sequence[Mark], extent: Box, room: Box) -> Group:
    """The marks that lie within `extent`, as large as fits in the middle of `room`."""
    scale = fit_scale(extent, room)
    return Group(marks, room.centre - scale * extent.centre, scale)
