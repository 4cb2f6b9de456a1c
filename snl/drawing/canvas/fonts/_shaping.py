"""A line of text as glyphs in their places, which is how every kind of file draws it."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import groupby
from typing import NamedTuple

import numpy as np
from matplotlib.font_manager import FontPath, get_font
from matplotlib.ft2font import FT2Font, GlyphIndexType, LayoutItem, LoadFlags
from matplotlib.path import Path

from snl.drawing.canvas.fonts._direction import right_to_left, unmarked

EM = 100  # Text is measured at this size.

_FEATURES = ("-liga",)  # A child who sounds out "fish" must see an f and an i.
_NOT_IN_A_NAME = re.compile(r"^(?=[\d.-])|[^\w.-]", re.ASCII)  # That XML allows as an id.


@dataclass(frozen=True, eq=False)
class Glyph:
    """The outline of a letter, in ems. Its `name` is its font's and its `index` there."""

    face: FontPath
    index: GlyphIndexType
    name: str
    path: Path
    advance: float


class Placed(NamedTuple):
    """A glyph in a line, with its share of the line's characters, which may be none."""

    glyph: Glyph
    at: complex
    text: str


@dataclass(frozen=True)
class Font:
    """Font files in order: each character comes from the first that has it. Sizes are in ems."""

    faces: tuple[FontPath, ...]

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return hash(self.faces)  # Every cache of text asks for it.

    def width(self, string: str) -> float:
        return _width(self, string)

    def glyphs(self, string: str) -> list[Placed]:
        """The glyphs that `string` is shaped into, from left to right."""
        return _glyphs(self, string)

    def path(self, string: str) -> Path:
        paths = [
            Path(glyph.path.vertices + np.array([at.real, at.imag]), glyph.path.codes)
            for glyph, at, _ in self.glyphs(string)
        ]
        return Path.make_compound_path(*paths)


@lru_cache(maxsize=50_000)
def _width(font: Font, string: str) -> float:
    # Only ink can be measured. Between two bars, spaces and side bearings count too.
    return _ink_width(font, f"|{string}|") - _ink_width(font, "||")


def _ink_width(font: Font, string: str) -> float:
    face = _opened(*font.faces)
    face.set_text(string, flags=LoadFlags.NO_HINTING, features=_FEATURES)
    return face.get_width_height()[0] / 64 / EM


@lru_cache(maxsize=4096)
def _glyphs(font: Font, string: str) -> list[Placed]:
    placed = []
    for cluster, run in groupby(_layout(font, string), lambda item: item.char):
        items = list(run)
        if text := unmarked(cluster):
            # Each glyph is given all its cluster's text, and like clusters cannot be told apart.
            repeats = round(len(items) / len(_layout(font, cluster))) if items[1:] else 1
            shares = _shares(text * max(repeats, 1), len(items))
            for item, share in zip(items, shares, strict=True):
                face = FontPath(str(item.ft_object.fname), item.ft_object.face_index)
                at = complex(item.x, item.y) / EM
                placed.append(Placed(_glyph(face, item.glyph_index), at, share))
    return placed


def _layout(font: Font, string: str) -> list[LayoutItem]:
    face = _opened(*font.faces)
    return face._layout(string, LoadFlags.NO_HINTING, features=_FEATURES)  # noqa: SLF001


def _shares(text: str, count: int) -> list[str]:
    """`text` dealt to so many glyphs, from the left."""
    text = text[::-1] if right_to_left(text) else text
    return [*(text[i : i + 1] for i in range(count - 1)), text[count - 1 :]]


@lru_cache(maxsize=8192)
def _glyph(path: FontPath, index: GlyphIndexType) -> Glyph:
    face = _opened(path)
    advance = face.load_glyph(index, LoadFlags.NO_HINTING).linearHoriAdvance / 65536 / EM
    vertices, codes = face.get_path()
    name = _NOT_IN_A_NAME.sub("_", f"{face.postscript_name}-{index:x}")
    return Glyph(path, index, name, Path(vertices / EM, codes), advance)


def _opened(*faces: FontPath) -> FT2Font:
    face = get_font(faces)
    face.set_size(EM, 72)
    return face
