"""Writing a page as an SVG, straight from its marks.

Every mark is placed in the page's own points, with y downwards, so that a layer needs no transform
and can be a child of the root, where editors look for it. Letters are outlines, each defined once.
Looks are presentation attributes, which a page that forbids inline styles still shows.
"""

import base64
import re
from collections import defaultdict
from functools import lru_cache
from html import escape

from snl.drawing.canvas._marks import Group, Image, Page, Shape, Text
from snl.drawing.canvas._path_data import number, path_data
from snl.drawing.canvas.fonts import Glyph

_NAMESPACES = (
    'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
    'xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"'
)
_NOT_XML = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_PLACES = 2  # A hundredth of a point is 3.5 micrometres.
_EM = 2048  # A glyph's units. Most TrueType fonts have the same, and so lose nothing by rounding.


def write_svg(page: Page, title: str) -> str:
    """The page as an `svg` element. Groups with a `window`, which are for posters, are not cut."""
    width, height = number(page.paper.width), number(page.paper.height)
    writer = _Writer(page.paper.height)
    paper = f'<rect id="patch_1" width="{width}" height="{height}" fill="#ffffff"/>'
    writer.layers["Paper"].append(paper)
    writer.write(Group(page.marks), 0, 1, writer.layers["Drawing"])
    lines = [
        f'<svg {_NAMESPACES} id="figure_1" width="{width}pt" height="{height}pt" '
        f'viewBox="0 0 {width} {height}" stroke-linecap="round" stroke-linejoin="round">',
        f"<title>{_escaped(title)}</title>",
        "<defs>",
        *map(_definition, writer.glyphs.values()),
        "</defs>",
    ]
    for label, elements in writer.layers.items():
        if elements:
            name = f"layer-{label.lower().replace(' ', '-')}"
            opening = f'<g id="{name}" inkscape:groupmode="layer" inkscape:label="{label}">'
            lines += [opening, *elements, "</g>"]
    return "\n".join([*lines, "</svg>\n"])


class _Writer:
    """Gathers the elements of each layer, and the glyphs that they use."""

    def __init__(self, height: float) -> None:
        self._height = height
        self.layers: dict[str, list[str]] = defaultdict(list)
        self.glyphs: dict[str, Glyph] = {}

    def write(self, group: Group, at: complex, scale: float, elements: list[str]) -> None:
        """Add a group, whose parent lies `at` a point of the page and has this `scale`."""
        at, scale = at + scale * group.at, scale * group.scale
        origin = complex(at.real, self._height - at.imag)
        if group.layer:
            elements = self.layers[group.layer]
        if group.name:
            elements.append(f'<g id="{_escaped(group.name)}">')
        for mark in group.marks:
            if isinstance(mark, Group):
                self.write(mark, at, scale, elements)
            elif isinstance(mark, Text):
                element, glyphs = _text(mark, origin, scale)
                elements.append(element)
                self.glyphs.update(glyphs)
            elif isinstance(mark, Image):
                elements.append(_image(mark, origin, scale))
            elif data := path_data(mark.path, origin, complex(scale, -scale), _PLACES):
                elements.append(f'<path d="{data}"{_paint(mark, scale)}/>')
        if group.name:
            elements.append("</g>")


def _image(image: Image, origin: complex, scale: float) -> str:
    box, kind = image.bounds, "png" if image.data.startswith(b"\x89PNG") else "jpeg"
    corner = origin + scale * box.point(0, 1).conjugate()
    return (
        f'<image x="{number(corner.real)}" y="{number(corner.imag)}" '
        f'width="{number(scale * box.width)}" height="{number(scale * box.height)}" '
        f'xlink:href="data:image/{kind};base64,{base64.b64encode(image.data).decode()}"/>'
    )


def _paint(shape: Shape, scale: float) -> str:
    paint = f' fill="{shape.fill or "none"}"'
    if shape.fill and shape.alpha < 1:
        paint += f' fill-opacity="{number(shape.alpha)}"'
    if shape.edge and shape.width:
        paint += f' stroke="{shape.edge}" stroke-width="{number(scale * shape.width, 3)}"'
        if shape.alpha < 1:
            paint += f' stroke-opacity="{number(shape.alpha)}"'
        if shape.dash:
            paint += f' stroke-dasharray="{number(scale * shape.dash, 3)}"'
    return paint


@lru_cache(maxsize=4096)
def _text(text: Text, origin: complex, scale: float) -> tuple[str, dict[str, Glyph]]:
    """A line's element, which says its words for screen readers and searches, and its glyphs."""
    at = origin + scale * text.at.conjugate()
    turn = f" rotate({number(-text.turn)})" if text.turn else ""
    size = f"{scale * text.size / _EM:.5g}"
    place = f"translate({number(at.real)} {number(at.imag)}){turn} scale({size})"
    uses, glyphs = [], {}
    for glyph, offset in text.font.glyphs(text.string):
        x, y = round(_EM * offset.real), round(-_EM * offset.imag)
        moved = (f' x="{x}"' if x else "") + (f' y="{y}"' if y else "")
        uses.append(f'<use xlink:href="#{glyph.name}"{moved}/>')
        glyphs[glyph.name] = glyph
    if text.halo:
        rest = f'stroke="{text.colour}" stroke-width="{number(_EM * text.halo / text.size, 0)}"'
    else:
        rest = f'aria-label="{_escaped(text.string)}"'
    return f'<g transform="{place}" fill="{text.colour}" {rest}>{"".join(uses)}</g>', glyphs


def _definition(glyph: Glyph) -> str:
    return f'<path id="{glyph.name}" d="{path_data(glyph.path, 0, complex(_EM, -_EM), 0)}"/>'


def _escaped(text: str) -> str:
    return escape(_NOT_XML.sub(" ", text))
