"""What matplotlib's PDF writer lacks: a printer's boxes, a language, JPEGs, and text that copies.

This is the one file that knows that writer's insides. Fonts are embedded as Type 3, its default.
Type 42 would triple the time, and is written wrongly for fonts with PostScript outlines, as the
Chinese ones have.
"""
# mypy: allow-untyped-calls

import cmath
import io
import math
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import groupby
from typing import Any

import numpy as np
import PIL.Image
from matplotlib import rc_context
from matplotlib.backend_bases import GraphicsContextBase
from matplotlib.backends.backend_pdf import Name, Op, PdfFile, RendererPdf, Verbatim
from matplotlib.font_manager import get_font

from snl.drawing.canvas._geometry import Box
from snl.drawing.canvas._marks import Page, Text
from snl.drawing.canvas.fonts import Placed, right_to_left, unmarked

_JPEG_SPACES = {"RGB": "DeviceRGB", "L": "DeviceGray"}
_NO_TEXT = "\N{ZERO WIDTH SPACE}"  # Every glyph must stand for something.


class PdfDocument(PdfFile):
    """A PDF that asks not to be scaled, and holds each picture once."""

    def __init__(self, file: io.BytesIO, metadata: Mapping[str, object], language: str) -> None:
        preferences = {"PrintScaling": Name("None")}
        catalog = {"Lang": language, "ViewerPreferences": preferences, "Version": Name("1.6")}
        self._entries: dict[str, Mapping[str, object]] = {"Catalog": catalog}
        self._pictures: dict[bytes, Name] = {}
        self._jpegs: dict[Name, Any] = {}
        super().__init__(file, metadata)

    @contextmanager
    def drawing(self, page: Page) -> Iterator["PageRenderer"]:
        trim = page.trim or page.paper
        self._entries["Page"] = {"TrimBox": [*trim], "BleedBox": [*trim.inset(-page.bleed)]}
        width, height = page.paper.width / 72, page.paper.height / 72
        self.newPage(width, height)
        yield (renderer := PageRenderer(self, 72, height, width))
        renderer.finalize()

    def finish(self) -> None:
        self.finalize()

    def picture(self, data: bytes) -> Name:
        """The name of a picture. A JPEG goes in as it is, since its pixels would be far larger."""
        if data not in self._pictures:
            image = PIL.Image.open(io.BytesIO(data))
            if image.format == "JPEG" and image.mode in _JPEG_SPACES:
                name = Name(f"J{len(self._jpegs)}")
                self._jpegs[name] = self.reserveObject("JPEG")
            else:
                name = self.imageObject(np.asarray(image.convert("RGBA"))[::-1])
            self._pictures[data] = name
        return self._pictures[data]

    def code(self, placed: Placed) -> tuple[Name, int]:
        """The embedded font that has a glyph, and its code there."""
        face, text = placed.glyph.face, placed.text or _NO_TEXT
        subset, code = self._character_tracker.track_glyph(get_font(face), text, placed.glyph.index)
        return self.fontName(face, subset), code

    def writeObject(self, object: Any, contents: Any) -> None:
        if object is getattr(self, "XObjectObject", None):
            contents = contents | self._jpegs
        elif isinstance(contents, dict) and "Type" in contents:
            contents = contents | dict(self._entries.get(contents["Type"].name.decode(), {}))
        super().writeObject(object, contents)

    def writeImages(self) -> None:
        super().writeImages()
        for data, name in self._pictures.items():
            if name in self._jpegs:
                image = PIL.Image.open(io.BytesIO(data))
                header = {
                    "Type": Name("XObject"),
                    "Subtype": Name("Image"),
                    "Width": image.width,
                    "Height": image.height,
                    "ColorSpace": Name(_JPEG_SPACES[image.mode]),
                    "BitsPerComponent": 8,
                    "Filter": Name("DCTDecode"),
                }
                with rc_context({"pdf.compression": 0}):
                    self.outputStream(self._jpegs[name], data, extra=header)


class PageRenderer(RendererPdf):
    """Draws on the page that its document has just begun, in points."""

    file: PdfDocument

    def draw_picture(self, pen: GraphicsContextBase, data: bytes, box: Box) -> None:
        self.check_gc(pen)
        place = box.width, 0, 0, box.height, box.left, box.bottom, Op.concat_matrix
        self.file.output(Op.gsave, *place, self.file.picture(data), Op.use_xobject, Op.grestore)

    def draw_line(self, pen: GraphicsContextBase, text: Text) -> None:
        self.check_gc(pen, pen.get_rgb())
        turn = cmath.rect(1, math.radians(text.turn))
        place = turn.real, turn.imag, -turn.imag, turn.real, text.at.real, text.at.imag
        glyphs = text.font.glyphs(text.string)
        shown = self._shown(glyphs, text.size)
        if words := _words(text.string, glyphs):
            shown = [Name("Span"), words, Verbatim(b"BDC"), *shown, Verbatim(b"EMC")]
        self.file.output(
            Op.gsave, *place, Op.concat_matrix, Op.begin_text, *shown, Op.end_text, Op.grestore
        )

    def _shown(self, glyphs: list[Placed], size: float) -> list[object]:
        operations: list[object] = [0, 0, Op.textpos]  # pypdf parts the lines by this.
        pen = 0.0
        coded = [(*self.file.code(placed), placed) for placed in glyphs]
        for (font, rise), run in groupby(coded, lambda each: (each[0], each[2].at.imag)):
            pieces: list[bytes | int] = []
            for _, code, (glyph, at, *_) in run:
                if kern := round(pen - 1000 * at.real):
                    pieces.append(kern)
                pieces.append(bytes([code]))
                pen += round(1000 * glyph.advance) - kern
            operations += [font, size, Op.selectfont, rise * size, Op.textrise, pieces, Op.showkern]
        return operations


def _words(line: str, glyphs: list[Placed]) -> dict[str, str]:
    """What a line says, where its glyphs are not simply its letters in order.

    Poppler reverses `ActualText` that runs from right to left, and orders those glyphs rightly
    without it. So such a line has only `Alt`, which is what a screen reader says.
    """
    words = unmarked(line)
    if right_to_left(line):
        return {"Alt": words}
    texts = (placed.text for placed in glyphs)
    plain = all(len(text) == 1 and unicodedata.category(text)[0] != "M" for text in texts)
    return {} if plain else {"ActualText": words}
