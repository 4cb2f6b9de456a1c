"""A line of text as glyphs in their places, which is how every kind of file draws it.

While a line is shaped, each colour emoji is a numbered bar. That is as neutral about direction as
an emoji, so it comes out in the right place, and is then widened.
"""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import groupby
from typing import NamedTuple

import numpy as np
import regex
from matplotlib.font_manager import FontPath, get_font
from matplotlib.ft2font import FT2Font, GlyphIndexType, LayoutItem, LoadFlags
from matplotlib.path import Path

from snl.drawing.canvas.fonts._direction import right_to_left, unmarked
from snl.drawing.canvas.fonts._emoji import EMOJI, ColourFont

EM = 100  # Text is measured at this size.

_EMOJI_WIDTH = 1.2
_NUMBERS = range(0xE0100, 0xE01F0)  # Variation selectors, which stay with the bar before them.
_SELECTORS = regex.compile(r"[\p{Variation_Selector}\U000e0020-\U000e007f]")
_EMOJI_OR_SELECTOR = regex.compile(f"{EMOJI.pattern}|{_SELECTORS.pattern}", regex.V1)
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
    """A glyph in a line, with its share of the line's characters, which may be none.

    A colour emoji is a blank glyph with a `picture`.
    """

    glyph: Glyph
    at: complex
    text: str
    picture: bytes | None = None


@dataclass(frozen=True)
class Font:
    """Font files in order: each character comes from the first that has it. Sizes are in ems."""

    faces: tuple[FontPath, ...]
    colour: ColourFont | None = None

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return hash((self.faces, self.colour))  # Every cache of text asks for it.

    def width(self, string: str) -> float:
        return _width(self, string)

    def glyphs(self, string: str) -> list[Placed]:
        """The glyphs that `string` is shaped into, from left to right."""
        return _glyphs(self, string)

    def only_pictures(self, string: str) -> bool:
        return self.colour is not None and not lettered(string, self.colour).strip()

    def path(self, string: str) -> Path:
        paths = [
            Path(glyph.path.vertices + np.array([at.real, at.imag]), glyph.path.codes)
            for glyph, at, *_ in self.glyphs(string)
        ]
        return Path.make_compound_path(*paths)


def lettered(string: str, colour: ColourFont | None) -> str:
    """The characters of `string` that need an outline."""
    string, emoji = _barred(string, colour)
    for bar in emoji:
        string = string.replace(bar, "")
    return unmarked(string)


def _barred(string: str, colour: ColourFont | None) -> tuple[str, dict[str, str]]:
    """`string` with a bar for each colour emoji, and the emoji by their bars."""
    emoji: dict[str, str] = {}

    def bar(match: regex.Match[str]) -> str:
        if not (colour and EMOJI.match(match[0]) and colour.picture(match[0])):
            return str(_SELECTORS.sub("", match[0]))
        name = "|" + "".join(chr(_NUMBERS[digit]) for digit in divmod(len(emoji), len(_NUMBERS)))
        emoji[name] = match[0]
        return name

    return _EMOJI_OR_SELECTOR.sub(bar, string), emoji


@lru_cache(maxsize=50_000)
def _width(font: Font, string: str) -> float:
    string, emoji = _barred(string, font.colour)
    # Only ink can be measured. Between two bars, spaces and side bearings count too.
    width = _ink_width(font, f"|{string}|") - _ink_width(font, "||")
    return width + sum(_EMOJI_WIDTH - font.width("|") for _ in emoji)


def _ink_width(font: Font, string: str) -> float:
    face = _opened(*font.faces)
    face.set_text(string, flags=LoadFlags.NO_HINTING, features=_FEATURES)
    return face.get_width_height()[0] / 64 / EM


@lru_cache(maxsize=4096)
def _glyphs(font: Font, string: str) -> list[Placed]:
    string, emoji = _barred(string, font.colour)
    placed, widened = [], 0.0
    for cluster, run in groupby(_layout(font, string), lambda item: item.char):
        items = list(run)
        if font.colour and cluster in emoji:
            blank = _glyph(font.faces[-1], _opened(font.faces[-1]).get_char_index(ord(" ")))
            at = complex(min(item.x for item in items) / EM + widened)
            placed.append(Placed(blank, at, emoji[cluster], font.colour.picture(emoji[cluster])))
            widened += _EMOJI_WIDTH - font.width("|")
        elif text := unmarked(cluster):
            # Each glyph is given all its cluster's text, and like clusters cannot be told apart.
            repeats = round(len(items) / len(_layout(font, cluster))) if items[1:] else 1
            shares = _shares(text * max(repeats, 1), len(items))
            for item, share in zip(items, shares, strict=True):
                face = FontPath(str(item.ft_object.fname), item.ft_object.face_index)
                at = complex(item.x, item.y) / EM + widened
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
