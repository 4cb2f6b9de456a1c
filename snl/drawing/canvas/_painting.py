"""Painting pages into a PDF, an SVG or a PNG, the same bytes every time."""

import io
import math
from collections.abc import Sequence
from typing import cast

import numpy as np
import PIL.Image
from matplotlib.artist import Artist
from matplotlib.backend_bases import GraphicsContextBase, RendererBase
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure
from matplotlib.transforms import Affine2D, Bbox

from snl.drawing.canvas._geometry import Box
from snl.drawing.canvas._marks import Group, Image, Page, Shape, Text
from snl.drawing.canvas._svg import write_svg
from snl.inputs import InputError, limits
from snl.text import Message

_MAKER = "snl-designer"
_XML = f'<?xml version="1.0" encoding="utf-8"?>\n<!-- Made with {_MAKER} -->\n'
_LEAST_TEXT = 1  # Matplotlib would enlarge text of fewer points than this.


def encode(pages: Sequence[Page], kind: str, dpi: int, title: str) -> bytes:
    """A file of the pages. An SVG or a PNG has them one below another."""
    file, title = io.BytesIO(), "".join(filter(str.isprintable, title))
    if kind == "pdf":
        _write_pdf(pages, file, title)
    elif kind == "svg":
        file.write((_XML + write_svg(_stacked(pages), title)).encode())
    else:
        page = _stacked(pages)
        _check_pixels(page.paper, dpi)
        _figure(page).savefig(file, format="png", dpi=dpi, metadata={"Software": _MAKER})
    return file.getvalue()


def _write_pdf(pages: Sequence[Page], file: io.BytesIO, title: str) -> None:
    from matplotlib.backends.backend_pdf import PdfPages

    # Fonts are embedded as Type 3, matplotlib's default. Type 42 would triple the time, and is
    # written wrongly for fonts with PostScript outlines, as the Chinese ones have.
    metadata = {"Title": title, "Creator": _MAKER, "CreationDate": None}
    with PdfPages(file, metadata=metadata) as pdf:
        for page in pages:
            pdf.savefig(_figure(page))


def _check_pixels(paper: Box, dpi: int) -> None:
    most = int(72 * (limits.PNG_PIXELS / (paper.width * paper.height)) ** 0.5)
    if dpi > most:
        raise InputError(Message("too_many_pixels", dpi=dpi, limit=limits.PNG_PIXELS, most=most))


def _stacked(pages: Sequence[Page]) -> Page:
    marks, height = [], 0.0
    for page in reversed(pages):
        marks.append(Group(page.marks, 1j * height))
        height += page.paper.height
    return Page(Box(0, 0, max(page.paper.width for page in pages), height), marks[::-1])


def _figure(page: Page) -> Figure:
    figure = Figure(figsize=(page.paper.width / 72, page.paper.height / 72))
    figure.add_artist(_PageArtist(page))
    return figure


class _PageArtist(Artist):
    """A whole page as one artist: an artist for each mark would take several times as long."""

    def __init__(self, page: Page) -> None:
        super().__init__()
        self._page = page

    def draw(self, renderer: RendererBase) -> None:
        _Painter(renderer, Group(self._page.marks, scale=_pixels_per_point(renderer))).paint()


def _pixels_per_point(renderer: RendererBase) -> float:
    return cast(float, renderer.points_to_pixels(1.0))


class _Painter:
    """Paints a group whose place and scale are in the renderer's own units."""

    def __init__(self, renderer: RendererBase, group: Group, clip: Bbox | None = None) -> None:
        self._renderer, self._group = renderer, group
        self._transform = Affine2D().scale(group.scale).translate(group.at.real, group.at.imag)
        self._points = group.scale / _pixels_per_point(renderer)
        if group.window:
            clip = Bbox.from_extents(*group.window).transformed(self._transform)
        self._clip = clip
        self._visible = clip and Box(*clip.transformed(self._transform.inverted()).extents)

    def paint(self) -> None:
        for mark in self._group.marks:
            if isinstance(mark, Group):
                self._paint_group(mark)
            elif self._visible and not self._visible.meets(mark.bounds):
                continue
            elif isinstance(mark, Shape):
                self._paint_shape(mark)
            elif isinstance(mark, Image):
                self._paint_image(mark)
            elif mark.halo:
                self._paint_shape(Shape(mark.path, mark.colour, mark.colour, mark.halo))
            elif self._group.thumbnail or mark.size * self._points < _LEAST_TEXT:
                self._paint_shape(Shape(mark.path, mark.colour))
            else:
                self._paint_text(mark)

    def _paint_group(self, inner: Group) -> None:
        outer = self._group
        placed = Group(
            inner.marks,
            outer.at + outer.scale * inner.at,
            outer.scale * inner.scale,
            window=inner.window,
            thumbnail=outer.thumbnail or inner.thumbnail,
        )
        _Painter(self._renderer, placed, self._clip).paint()

    def _paint_shape(self, shape: Shape) -> None:
        pen = self._pen(shape.edge or "none", shape.alpha)
        pen.set_linewidth(shape.width * self._points if shape.edge else 0)
        if shape.dash:
            pen.set_dashes(0, [shape.dash * self._points] * 2)
        fill = to_rgba(shape.fill, shape.alpha) if shape.fill else None
        self._renderer.draw_path(pen, shape.path, self._transform, fill)
        pen.restore()

    def _paint_image(self, image: Image) -> None:
        box = image.bounds.scaled(self._group.scale).moved(self._group.at)
        pixels, pen = PIL.Image.open(io.BytesIO(image.data)).convert("RGBA"), self._pen("none")
        if self._renderer.option_scale_image():
            stretch = Affine2D().scale(box.width, box.height)
            self._renderer.draw_image(pen, box.left, box.bottom, np.array(pixels)[::-1], stretch)
        else:
            pixels = pixels.resize((math.ceil(box.width), math.ceil(box.height)))
            self._renderer.draw_image(pen, box.left, box.bottom, np.array(pixels)[::-1])
        pen.restore()

    def _paint_text(self, text: Text) -> None:
        at = self._group.at + self._group.scale * text.at
        height = self._renderer.get_canvas_width_height()[1]
        y = height - at.imag if self._renderer.flipy() else at.imag
        pen, font = self._pen(text.colour), text.font.properties(text.size * self._points)
        self._renderer.draw_text(pen, at.real, y, text.string, font, text.turn)
        pen.restore()

    def _pen(self, colour: str, alpha: float = 1) -> GraphicsContextBase:
        pen = self._renderer.new_gc()
        pen.set_foreground(to_rgba(colour, alpha), isRGBA=True)
        pen.set_capstyle("round")
        pen.set_joinstyle("round")
        pen.set_snap(False)
        pen.set_clip_rectangle(self._clip)
        return pen
