"""Reading drawings back, knowing nothing of how they were made. Points are complex numbers."""

import io
import os
import re
import shutil
import subprocess
from dataclasses import dataclass, field
from functools import cache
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
    return pdf_sheets(render(boards, "pdf", Drawing(**options), before=before))


def pdf_sheets(data: bytes) -> list[Sheet]:
    return [_pdf_sheet(page) for page in PdfReader(io.BytesIO(data), strict=True).pages]


def _pdf_sheet(page: PageObject) -> Sheet:
    sheet = Sheet(complex(page.mediabox.width, page.mediabox.height))
    points: list[complex] = []
    at, font, size, said = 0j, "", 0.0, ""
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
        elif operator == b"BDC":
            (said,) = operands[1].values()  # The line's words, in the order that they are read.
        elif operator == b"EMC":
            sheet.words[-1] = sheet.words[-1]._replace(text=str(said))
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
    return svg_sheet(render([board], "svg", Drawing(**options), bare=bare))


def svg_sheet(data: str | bytes) -> Sheet:
    """An SVG, turned over so that y runs upwards. Each line of text has its words as a label."""
    root = ElementTree.fromstring(data)
    sheet = Sheet(complex(*_numbers(root.attrib["viewBox"])[2:]))

    def upright(point: complex) -> complex:
        return complex(point.real, sheet.size.imag - point.imag)

    for group in root.iter(f"{SVG}g"):
        paths = group.findall(f"{SVG}path")
        drawn = [[upright(point) for point in _svg_points(path.attrib["d"])] for path in paths]
        sheet.groups[group.get("id", "")] = drawn
        sheet.paths += drawn
        for path, points in zip(paths, drawn, strict=True):
            if path.get("stroke") and path.get("fill") != "none":
                sheet.tiles.append(Rectangle.around(points))
        if words := group.get("aria-label"):
            at = complex(*_numbers(group.attrib["transform"])[:2])
            sheet.words.append(Words(words, upright(at), 0))
    return sheet


def _svg_points(data: str) -> list[complex]:
    """The points of a path of relative commands, with the curves' handles."""
    points: list[complex] = []
    pen = first = 0j
    for command, text in re.findall(r"([a-z])([^a-z]*)", data):
        numbers = _numbers(text)
        if command == "z":
            pen = first
            continue
        if command in "hv":
            steps = [number * (1 if command == "h" else 1j) for number in numbers]
        else:
            steps = [complex(*pair) for pair in zip(numbers[::2], numbers[1::2], strict=True)]
        size = {"c": 3, "s": 2, "q": 2}.get(command, 1)
        for index in range(0, len(steps), size):
            if command == "s":
                points.append(2 * pen - points[-2])
            points += [pen + step for step in steps[index : index + size]]
            pen = points[-1]
            if command == "m" and not index:
                first = pen
    return points


def _numbers(text: str) -> list[float]:
    return [float(number) for number in re.findall(r"-?\d*\.?\d+", text)]


def output_of(command: str, data: bytes) -> bytes:
    return subprocess.run(command.split(), input=data, capture_output=True, check=True).stdout


needs_rasterisers = pytest.mark.skipif(
    "CI" not in os.environ and not all(map(shutil.which, ("rsvg-convert", "pdftocairo"))),
    reason="needs rsvg-convert and pdftocairo (on Debian, librsvg2-bin and poppler-utils)",
)
needs_noto = pytest.mark.skipif(
    "CI" not in os.environ
    and not all(
        any(name in path for path in findSystemFonts())
        for name in ("NotoSansDevanagari", "NotoSansTamil", "NotoSansCJK")
    ),
    reason="needs the Noto fonts (on Debian, fonts-noto-core and fonts-noto-cjk)",
)
