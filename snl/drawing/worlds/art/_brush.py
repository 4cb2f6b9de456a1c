"""A brush takes art in full colour, and inks it as a theme asks.

| stroke    | colour            | ink              | outline          |
|-----------|-------------------|------------------|------------------|
| `solid`   | filled and edged  | white and edged  | white and edged  |
| `patch`   | filled            | white and edged  | white and edged  |
| `marking` | filled            | black            | white and edged  |
| `ground`  | filled            | nothing          | white and edged  |
| `tint`    | filled            | nothing          | nothing          |
| `dark`    | ink               | black            | black            |
"""

from dataclasses import dataclass, field, replace

import numpy as np
from matplotlib.colors import to_hex, to_rgb
from matplotlib.path import Path

from snl.drawing.canvas import Shape
from snl.drawing.options import WHITE, Theme

_THIN = 0.6  # The edge of a patch, against a solid's.
_FALL = 1.6 - 1.9j  # Of a shadow, in edges.


def mixed(colour: str, other: str, share: float) -> str:
    """`colour` with this share of `other` in it."""
    red, green, blue = (1 - share) * np.array(to_rgb(colour)) + share * np.array(to_rgb(other))
    return to_hex((red, green, blue))


@dataclass(frozen=True)
class Brush:
    """Adds to `shapes`. Outlines are `edge` thick in the shapes' own units, wherever it is put.

    `arrows` has, for each arrow that shows a jump's way, those of the shapes that make it.
    """

    theme: Theme
    edge: float
    shapes: list[Shape] = field(default_factory=list)
    arrows: list[list[Shape]] = field(default_factory=list)
    _origin: complex = 0
    _scale: complex = 1
    _mirrored: bool = False

    def at(self, origin: complex, scale: complex = 1, *, facing: int = 1) -> "Brush":
        """A brush with its 0 at `origin`. A complex `scale` turns it; `facing=-1` mirrors it."""
        return replace(
            self,
            _origin=self._origin + self._scale * self._seen(origin),
            _scale=self._scale * (scale.conjugate() if self._mirrored else scale),
            _mirrored=self._mirrored != (facing < 0),
        )

    def finer(self, share: float) -> "Brush":
        """The same brush, with outlines that are this share as thick."""
        return replace(self, edge=share * self.edge)

    def solid(self, path: Path, colour: str) -> None:
        self._add(path, self._paint(colour), self.theme.ink, self.edge)

    def blob(self, path: Path, colour: str) -> None:
        """A solid of overlapping figures, with one outline around them all."""
        self._add(path, None, self.theme.ink, 2 * self.edge)
        self._add(path, self._paint(colour))

    def patch(self, path: Path, colour: str) -> None:
        edge = None if self.theme.coloured else self.theme.ink
        self._add(path, self._paint(colour), edge, _THIN * self.edge)

    def marking(self, path: Path, colour: str) -> None:
        if self.theme.coloured or self.theme.line_art:
            self.patch(path, colour)
        else:
            self.dark(path)

    def ground(self, path: Path, colour: str) -> None:
        """Its figures may overlap."""
        if self.theme.line_art:
            self._add(path, None, self.theme.ink, 2 * _THIN * self.edge)
        if self.theme.coloured or self.theme.line_art:
            self._add(path, self._paint(colour))

    def tint(self, path: Path, colour: str, alpha: float = 1, width: float = 0) -> None:
        """With a `width`, along the path."""
        if self.theme.coloured:
            fill, edge = (None, colour) if width else (colour, None)
            self._add(path, fill, edge, width * abs(self._scale), alpha)

    def dark(self, path: Path) -> None:
        self._add(path, self.theme.ink)

    def glint(self, path: Path) -> None:
        """White in every theme."""
        self._add(path, WHITE)

    def line(self, path: Path, colour: str | None = None, width: float = 0) -> None:
        """In ink and as thick as an outline, unless the theme has colours and others are given."""
        if self.theme.coloured:
            self._add(path, None, colour or self.theme.ink, width * abs(self._scale) or self.edge)
        else:
            self._add(path, None, self.theme.ink, self.edge)

    def bar(self, path: Path, colour: str, width: float) -> None:
        """A thick line with an outline, as of a rope, a stem or a limb."""
        width *= abs(self._scale)
        self._add(path, None, self.theme.ink, width + 2 * self.edge)
        self._add(path, None, self._paint(colour), width)

    def shadow(self, path: Path, width: float = 0) -> None:
        """What a shape, or a bar of this `width`, casts on the board."""
        fallen = replace(self, _origin=self._origin + _FALL * self.edge)
        fallen.tint(path, self.theme.ink, 0.2, width)

    def _paint(self, colour: str) -> str:
        return colour if self.theme.coloured else WHITE

    def _seen(self, point: complex) -> complex:
        return -point.conjugate() if self._mirrored else point

    def _add(
        self,
        path: Path,
        fill: str | None,
        edge: str | None = None,
        width: float = 0,
        alpha: float = 1,
    ) -> None:
        points = np.asarray(path.vertices) @ [-1 if self._mirrored else 1, 1j]
        placed = (self._origin + self._scale * points).view(float).reshape(-1, 2)
        thickness = width if edge else 0
        self.shapes.append(Shape(Path(placed, path.codes), fill, edge, thickness, alpha=alpha))
