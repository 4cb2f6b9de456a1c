"""Text as marks: a line, a wrapped block, or one that is shrunk to fit a box."""

import cmath
import math
import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

import regex

from snl.drawing.canvas._geometry import Box
from snl.drawing.canvas._hyphenation import SOFT_HYPHEN
from snl.drawing.canvas._marks import Text, fit_scale
from snl.drawing.canvas._wrapping import wrapped
from snl.drawing.canvas.fonts import EMOJI, Font, FontShelf, directed
from snl.text import ENGLISH, Language, printable

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0

_MIDDLE = 0.36  # Half the height of a digit, in ems.
_SHRINK = 0.93
_RATHER_THAN_HYPHENS = 0.85  # Text shrinks so far to keep its words whole.
_JOINERS = "\u200c\u200d\u200e\u200f\u061c"  # Invisible, but they shape or order their neighbours.
# What is invisible and does nothing here, but for the parts of an emoji or of a sign kept as text.
_IDLE = regex.compile(
    rf"(?:{EMOJI.pattern}|\p{{Emoji}}\ufe0e)(*SKIP)(*FAIL)"
    rf"|[[\p{{Cf}}\p{{Variation_Selector}}]--[{_JOINERS}{SOFT_HYPHEN}]]",
    regex.V1,
)
_TALL = re.compile("[\u0590-\u1cff\u1ea0-\u1eff\ufb1d-\ufdff]")  # Scripts with stacked marks.


@dataclass(frozen=True)
class Block:
    """Wrapped text."""

    lines: list[str]
    font: Font
    size: float

    @property
    def leading(self) -> float:
        return self.size * (1.45 if any(map(_TALL.search, self.lines)) else 1.2)

    @property
    def height(self) -> float:
        return self.leading * len(self.lines)

    @property
    def width(self) -> float:
        return self.size * max(map(self.font.width, self.lines), default=0)

    def at(self, top: complex, colour: str, align: float = CENTRE) -> list[Text]:
        """The lines, hanging from `top`, which is their left end, centre or right end."""
        step = -1j * self.leading
        return [
            _line(line, top + (i + 0.5) * step, self.size, self.font, colour, align)
            for i, line in enumerate(self.lines)
            if line
        ]

    def within(self, box: Box, colour: str) -> list[Text]:
        """The lines in the middle of `box`. Emoji alone are a picture, and fill it."""
        block = self
        if self.lines and all(map(self.font.only_pictures, self.lines)):
            scale = fit_scale(Box(0, 0, self.width, self.height), box)
            block = replace(self, size=scale * self.size)
        return block.at(box.centre + 0.5j * block.height, colour)


class Typesetter:
    """Turns strings into marks, in the user's font or the default one.

    `texts` are all the user's own that it will set, which together choose the fonts. With `grey`,
    emoji lose their colours.
    """

    def __init__(
        self,
        font: str | None,
        texts: Iterable[str],
        language: Language = ENGLISH,
        *,
        grey: bool = False,
        playful: bool = True,
    ) -> None:
        self.language = language
        shelf = FontShelf(
            font, "".join(map(tidy, texts)), language.code, grey=grey, playful=playful
        )
        self._font_for = lru_cache(maxsize=4096)(shelf.font_for)

    def check(self, text: str) -> None:
        """Refuse text that cannot be printed."""
        self._font_for(tidy(text), bold=False)

    def line(
        self,
        string: str,
        middle: complex,
        size: float,
        colour: str,
        *,
        bold: bool = False,
        align: float = CENTRE,
        turn: float = 0,
        room: float = math.inf,
    ) -> Text:
        """A line whose digits are centred on the height of `middle`, shrunk to `room` if wider."""
        string = directed(string, string)
        font = self._font_for(string, bold=bold)
        size = min(size, room / max(font.width(string), 1e-9))
        return _line(string, middle, size, font, colour, align, turn)

    def wrap(self, text: str, width: float, size: float, *, bold: bool = False) -> Block:
        """`text` in lines of at most `width`; a word that is wider is cut between letters."""
        text = tidy(text)
        font = self._font_for(text, bold=bold)
        return Block(wrapped(text, font, width / size, cut=True), font, size)

    def fit(self, text: str, box: Box, largest: float, least: float) -> Block | None:
        """`text` as large as fits `box`, or None if that is under `least`.

        It shrinks a little to keep its words whole, and then hyphenates those that are long.
        """
        font, text = self._font_for(tidy(text), bold=False), _tidy(text)
        whole = _fit(text, font, box, largest, max(least, _RATHER_THAN_HYPHENS * largest), None)
        return whole or _fit(text, font, box, largest, least, self.language.code)

    def squeeze(self, text: str, box: Box, size: float, *, bold: bool = False) -> Block:
        """`text` within `box` whatever it takes: words are cut only to stay above half `size`."""
        text = tidy(text)
        block = _fit(text, self._font_for(text, bold=bold), box, size, size / 2, None)
        while block is None or block.height > box.height:
            block = self.wrap(text, box.width, size / 2, bold=bold)
            size *= _SHRINK
        return block


def tidy(text: str) -> str:
    """`text` as it is printed: line breaks stay, and other control characters become spaces."""
    return _tidy(text.replace(SOFT_HYPHEN, ""))


@lru_cache(maxsize=2048)
def _tidy(text: str) -> str:
    text = unicodedata.normalize("NFC", _IDLE.sub("", text)).replace("\u202f", "\xa0")
    lines = (re.sub("[^\\S\xa0]+", " ", printable(line)).strip() for line in text.splitlines())
    return "\n".join(line for line in lines if line.strip(_JOINERS + SOFT_HYPHEN))


@lru_cache(maxsize=4096)
def _line(
    string: str,
    middle: complex,
    size: float,
    font: Font,
    colour: str,
    align: float,
    turn: float = 0,
) -> Text:
    offset = complex(align * font.width(string), _MIDDLE) * cmath.rect(size, math.radians(turn))
    return Text(string, middle - offset, size, font, colour, turn)


@lru_cache(maxsize=4096)
def _fit(
    text: str, font: Font, box: Box, largest: float, least: float, hyphens: str | None
) -> Block | None:
    for size in _sizes(largest, least):
        block = Block(wrapped(text, font, box.width / size, hyphens=hyphens), font, size)
        if block.height <= box.height and block.width <= box.width:
            return block
    return None


def _sizes(largest: float, least: float) -> Iterator[float]:
    while largest > least:
        yield largest
        largest *= _SHRINK
    yield least
