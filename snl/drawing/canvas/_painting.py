"""Painting pages into a PDF, an SVG or a PNG, the same bytes every time."""

import io
from collections.abc import Sequence
from dataclasses import replace
from typing import cast

import numpy as np
import PIL.Image
from matplotlib.backend_bases import GraphicsContextBase, RendererBase
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.colors import to_rgba
from matplotlib.image import imsave
from matplotlib.transforms import Affine2D, Bbox

from snl.drawing.canvas._geometry import Box, rounded
from snl.drawing.canvas._marks import Group, Image, Page, Shape, Text
from snl.drawing.canvas._pdf import PageRenderer, PdfDocument
from snl.drawing.canvas._svg import write_svg
from snl.inputs import InputError, limits
from snl.text import ENGLISH, Language, Message

_MAKER = "snl-designer"
_XML = f'<?xml version="1.0" encoding="utf-8"?>\n<!-- Made with {_MAKER} -->\n'
_LEAST_TEXT = 1  # Text of fewer points is only a picture of text.


def encode(
    pages: Sequence[Page], kind: str, dpi: int, title: str, language: Language = ENGLISH
) -> bytes:
    """A file of the pages. An SVG or a PNG has them one below another."""
    file, title = io.BytesIO(), "".join(filter(str.isprintable, title))
    if kind == "pdf":
        _write_pdf(pages, file, title, language)
    elif kind == "svg":
        file.write((_XML + write_svg(_stacked(pages), title)).encode())
    else:
        _write_png(_stacked(pages), file, dpi)
    return file.getvalue()


def _write_pdf(pages: Sequence[Page], file: io.BytesIO, title: str, language: Language) -> None:
    metadata = {"Title": title, "Creator": _MAKER, "CreationDate": None}
    document = PdfDocument(file, metadata, language.code.replace("_", "-"))
    for page in pages:
        with document.drawing(page) as renderer:
            _Painter(renderer, Group(page.marks)).paint()
    document.finish()


def _write_png(page: Page, file: io.BytesIO, dpi: int) -> None:
    _check_pixels(page.paper, dpi)
    pixels = page.paper.scaled(dpi / 72)
    renderer = RendererAgg(int(pixels.width + 1e-6), int(pixels.height + 1e-6), dpi)
    paper = Shape(rounded(page.paper.inset(-1)), "#ffffff")
    _Painter(renderer, Group([paper, *page.marks], scale=dpi / 72)).paint()
    imsave(file, renderer.buffer_rgba(), format="png", dpi=dpi, metadata={"Software": _MAKER})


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


def _pixels_per_point(renderer: RendererBase) -> float:
    return cast(float, renderer.points_to_pixels(1.0))


class _Painter:
    """Paints a group whose place and scale are in the renderer's own units."""

    def __init__(self, renderer: RendererBase, group: Group, clip: Box | None = None) -> None:
        self._renderer, self._group = renderer, group
        self._transform = Affine2D().scale(group.scale).translate(group.at.real, group.at.imag)
        self._points = group.scale / _pixels_per_point(renderer)
        if group.window:
            clip = group.window.scaled(group.scale).moved(group.at).cut_to(clip)
        self._clip = clip
        self._clip_box = clip and Bbox.from_extents(*clip)
        self._visible = clip and clip.moved(-group.at).scaled(1 / group.scale)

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
            else:
                self._paint_text(mark)

    def _paint_group(self, inner: Group) -> None:
        if inner.hidden:
            return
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
        pen = self._pen("#000000")
        if isinstance(self._renderer, PageRenderer):
            self._renderer.draw_picture(pen, image.data, box)
        else:
            pixels, whole = PIL.Image.open(io.BytesIO(image.data)).convert("RGBA"), box
            seen = whole.cut_to(self._clip)
            part = seen.moved(-whole.point(0, 1)).scaled(pixels.width / whole.width)
            crop = np.clip((part.left, -part.top, part.right, -part.bottom), 0, pixels.size * 2)
            box = Box(*map(round, seen))
            size = max(1, int(box.width)), max(1, int(box.height))
            pixels = pixels.resize(size, PIL.Image.Resampling.LANCZOS, tuple(crop))
            self._renderer.draw_image(pen, box.left, box.bottom, np.array(pixels)[::-1])
        pen.restore()

    def _paint_text(self, text: Text) -> None:
        group, size = self._group, text.size * self._points
        if isinstance(self._renderer, PageRenderer) and not group.thumbnail and size >= _LEAST_TEXT:
            pen = self._pen(text.colour)
            placed = replace(text, at=group.at + group.scale * text.at, size=size)
            self._renderer.draw_line(pen, placed)
            pen.restore()
        else:
            self._paint_shape(Shape(text.path, text.colour))
        for image in text.images:
            self._paint_image(image)

    def _pen(self, colour: str, alpha: float = 1) -> GraphicsContextBase:
        pen = self._renderer.new_gc()
        pen.set_foreground(to_rgba(colour, alpha), isRGBA=True)
        pen.set_capstyle("round")
        pen.set_joinstyle("round")
        pen.set_snap(False)
        pen.set_clip_rectangle(self._clip_box)
        return pen
