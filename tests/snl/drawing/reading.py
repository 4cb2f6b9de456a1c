"""Reading drawings back, knowing nothing of how they were made. Points are complex numbers."""

import io
import os
import re
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise
from typing import Any, NamedTuple
from xml.etree import ElementTree

import pytest
from matplotlib.font_manager import findSystemFonts
from pypdf import PageObject, PdfReader

from snl import Board
from snl.drawing import Drawing, render

MM = 72 / 25.4
SVG = "{http://www.w3.org/2000/svg}"


class Rectangle(NamedTuple):
    low: complex
    high: complex

    @classmethod
    def around(cls, points: list[complex]) -> "Rectangle":
        xs, ys = [point.real for point in points], [point.imag for point in points]
        return cls(complex(min(xs), min(ys)), complex(max(xs), max(ys)))

    @property
    def size(self) -> complex:
        return self.high - self.low

    @property
    def centre(self) -> complex:
        return (self.low + self.high) / 2

    def holds(self, *points: complex) -> bool:
        return Rectangle.around([*self, *points]) == self


class Words(NamedTuple):
    """A line of text: where its baseline begins, its size, and in a PDF its width."""

    text: str
    at: complex
    size: float
    width: float = 0

    @property
    def corners(self) -> tuple[complex, complex]:
        return self.at, self.at + complex(self.width, 0.73 * self.size)


@dataclass
class Sheet:
    """A page. `tiles` are the paths that are both filled and edged, as squares are."""

    size: complex
    words: list[Words] = field(default_factory=list)
    paths: list[list[complex]] = field(default_factory=list)
    tiles: list[Rectangle] = field(default_factory=list)
    windows: list[Rectangle] = field(default_factory=list)
    groups: dict[str, list[list[complex]]] = field(default_factory=dict)

    @property
    def text(self) -> str:
        return " ".join(words.text for words in self.words)

    def only(self, text: str) -> Words:
        (found,) = (words for words in self.words if words.text == text)
        return found

    def square(self, text: object) -> Rectangle:
        """The lowest tile under a number or a caption, which is printed exactly once."""
        words = self.only(str(text))
        return next(tile for tile in self.tiles if tile.holds(*words.corners))

    def written_in(self, square: int) -> list[Words]:
        tile = self.square(square)
        return [w for w in self.words if tile.holds(*w.corners) and w.text != str(square)]


def pdf(*boards: Board, before: Board | None = None, **options: Any) -> list[Sheet]:
    data = render(boards, "pdf", Drawing(**options), before=before)
    return [_pdf_sheet(page) for page in PdfReader(io.BytesIO(data), strict=True).pages]


def _pdf_sheet(page: PageObject) -> Sheet:
    sheet = Sheet(complex(page.mediabox.width, page.mediabox.height))
    points: list[complex] = []
    at, font, size = 0j, "", 0.0
    contents = page.get_contents()
    assert contents is not None
    fonts: Any = page["/Resources"]["/Font"]  # type: ignore[index]
    letters = cache(lambda name: _letters(fonts[name]))
    for operands, operator in contents.operations:
        if operator in (b"m", b"l", b"c"):
            points.append(complex(*operands[-2:]))
        elif operator in (b"f", b"S", b"B", b"n") and points:
            sheet.paths.append(points)
            sheet.tiles += [Rectangle.around(points)] * (operator == b"B")
            points = []
        elif operator == b"re":
            corner = complex(*operands[:2])
            sheet.windows.append(Rectangle(corner, corner + complex(*operands[2:])))
        elif operator == b"cm":
            at = complex(*operands[-2:])
        elif operator == b"BT":
            sheet.words.append(Words("", at, 0))
        elif operator == b"Tf":
            font, size = operands[0], float(operands[1])
        elif operator == b"TJ":
            text, _, _, width = sheet.words[-1]
            for piece in operands[0]:
                if isinstance(piece, int | float):
                    width -= size * piece / 1000
                    continue
                for code in piece.original_bytes:
                    letter, advance = letters(font)[code]
                    text, width = text + letter, width + size * advance / 1000
            sheet.words[-1] = Words(text, at, size, width)
    return sheet


def _letters(font: Any) -> dict[int, tuple[str, float]]:
    """What each code of an embedded font means, and how wide it is."""
    letters = {}
    table = font["/ToUnicode"].get_data().decode()
    for first, meanings in re.findall(r"<(\w+)> <\w+> \[(.*?)\]", table):
        for code, meaning in enumerate(re.findall(r"<(\w*)>", meanings), int(first, 16)):
            width = font["/Widths"][code - font["/FirstChar"]]
            letters[code] = bytes.fromhex(meaning).decode("utf-16-be"), float(width)
    return letters


def svg(board: Board, *, bare: bool = False, **options: Any) -> Sheet:
    """An SVG, turned over so that y runs upwards. Each line of text follows a comment of it."""
    parser = ElementTree.XMLParser(target=ElementTree.TreeBuilder(insert_comments=True))
    root = ElementTree.fromstring(render([board], "svg", Drawing(**options), bare=bare), parser)
    sheet = Sheet(complex(*_numbers(root.attrib["viewBox"])[2:]))

    def points(text: str) -> list[complex]:
        numbers = _numbers(text)
        pairs = zip(numbers[::2], numbers[1::2], strict=True)
        return [complex(x, sheet.size.imag - y) for x, y in pairs]

    for group in root.iter(f"{SVG}g"):
        paths = group.findall(f"{SVG}path")
        sheet.groups[group.get("id", "")] = [points(path.attrib["d"]) for path in paths]
        for path in paths:
            if "stroke:" in path.get("style", "") and "fill: none" not in path.get("style", ""):
                sheet.tiles.append(Rectangle.around(points(path.attrib["d"])))
        for comment, line in pairwise(group):
            if comment.tag is ElementTree.Comment:  # type: ignore[comparison-overlap]
                at = points(line.attrib["transform"])[0]
                sheet.words.append(Words((comment.text or "").strip(), at, 0))
    return sheet


def _numbers(text: str) -> list[float]:
    return [float(number) for number in re.findall(r"-?[\d.]+", text)]


needs_noto = pytest.mark.skipif(
    "CI" not in os.environ
    and not all(
        any(name in path for path in findSystemFonts())
        for name in ("NotoSansDevanagari", "NotoSansTamil", "NotoSansCJK")
    ),
    reason="needs the Noto fonts (on Debian, fonts-noto-core and fonts-noto-cjk)",
)
