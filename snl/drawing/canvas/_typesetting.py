"""Setting text: lines, wrapping, and shrinking to fit a box."""

import cmath
import math
import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from snl.drawing.canvas._geometry import Box
from snl.drawing.canvas._marks import Text
from snl.drawing.canvas.fonts import Font, FontShelf, directed
from snl.text import ENGLISH, Language, printable

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0

_MIDDLE = 0.36  # Half the height of a digit, in ems.
_SHRINK = 0.93
_JOINERS = "\u200c\u200d\u200e\u200f\u061c"  # Invisible, but they shape or order their neighbours.
_VARIANTS = re.compile("[\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_TALL = re.compile("[\u0590-\u1cff\u1ea0-\u1eff\ufb1d-\ufdff]")  # Scripts with stacked marks.
_WIDE = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"  # Written without spaces.
_OPENERS, _CLOSERS = "(“（「『《【〈", ").,!?:;”。、，！？：；）」』》】〉ー々…"
_BREAK = re.compile(
    rf"(?<= )|(?<=[^\W\d]-)(?=[^\W\d])"
    rf"|(?:(?<=[{_WIDE}])|(?=[{_WIDE}]))(?<![{_OPENERS}])(?![ {_CLOSERS}])"
)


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
        return self.at(box.centre + 0.5j * self.height, colour)


class Typesetter:
    """Turns strings into marks, in the user's font or the default one.

    `texts` are all the user's own that it will set, which together choose the fonts.
    """

    def __init__(
        self, font: str | None, texts: Iterable[str], language: Language = ENGLISH
    ) -> None:
        self.language = language
        shelf = FontShelf(font, "".join(map(tidy, texts)))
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
        return Block(_wrap(text, font, width / size, cut=True), font, size)

    def fit(
        self, text: str, box: Box, largest: float, least: float, *, bold: bool = False
    ) -> Block | None:
        """`text` as large as fits `box` with its words whole, or None if that is under `least`."""
        text = tidy(text)
        return _fit(text, self._font_for(text, bold=bold), box, largest, least)

    def squeeze(self, text: str, box: Box, size: float, *, bold: bool = False) -> Block:
        """`text` within `box` whatever it takes: words are cut only to stay above half `size`."""
        block = self.fit(text, box, size, size / 2, bold=bold)
        while block is None or block.height > box.height:
            block = self.wrap(text, box.width, size / 2, bold=bold)
            size *= _SHRINK
        return block


@lru_cache(maxsize=2048)
def tidy(text: str) -> str:
    """`text` as it is printed: line breaks stay, and other control characters become spaces."""
    text = unicodedata.normalize("NFC", _VARIANTS.sub("", text))
    text = "".join(c for c in text if c in _JOINERS or unicodedata.category(c) != "Cf")
    lines = (re.sub("[^\\S\xa0]+", " ", printable(line)).strip() for line in text.splitlines())
    return "\n".join(line for line in lines if line.strip(_JOINERS))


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
def _fit(text: str, font: Font, box: Box, largest: float, least: float) -> Block | None:
    for size in _sizes(largest, least):
        block = Block(_wrap(text, font, box.width / size, cut=False), font, size)
        if block.height <= box.height and block.width <= box.width:
            return block
    return None


def _sizes(largest: float, least: float) -> Iterator[float]:
    while largest > least:
        yield largest
        largest *= _SHRINK
    yield least


def _wrap(text: str, font: Font, ems: float, *, cut: bool) -> list[str]:
    lines: list[str] = []
    for paragraph in text.splitlines():
        line, used = "", 0.0
        for word in filter(None, _BREAK.split(paragraph)):
            too_wide = cut and font.width(word.rstrip(" ")) > ems
            for piece in _letters(word) if too_wide else [word]:
                if line and used + font.width(piece.rstrip(" ")) > ems:
                    lines.append(directed(line.rstrip(" "), paragraph))
                    line, used = "", 0.0
                line, used = line + piece, used + font.width(piece)
        lines.append(directed(line, paragraph))
    return lines


def _letters(word: str) -> list[str]:
    """The letters of a word, each with its accents, and conjunct consonants kept together."""
    letters = [word[0]]
    for character in word[1:]:
        after_virama = unicodedata.combining(letters[-1][-1]) == 9
        if after_virama or unicodedata.category(character) in ("Mn", "Mc", "Me", "Cf", "Zs"):
            letters[-1] += character
        else:
            letters.append(character)
    return letters
