"""Writing a page as an SVG, straight from its marks.

Every mark is placed in the page's own points, with y downwards, so that a layer needs no transform
and can be a child of the root, where editors look for it. Letters are outlines. They and
pictures are each defined once. Looks are presentation attributes, which a page that forbids inline
styles still shows.
"""

import hashlib
import re
from collections import defaultdict
from functools import lru_cache
from html import escape

from snl.drawing.canvas._geometry import Box
from snl.drawing.canvas._marks import Group, Image, Page, Shape, Text
from snl.drawing.canvas._path_data import number, path_data
from snl.drawing.canvas.fonts import Glyph, unmarked
from snl.game import picture_url

_NAMESPACES = (
    'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
    'xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"'
)
_NOT_XML = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_PLACES = 2  # A hundredth of a point is 3.5 micrometres.
_EM = 2048  # A glyph's units. Most TrueType fonts have the same, and so lose nothing by rounding.


def write_svg(page: Page, title: str) -> str:
    """The page as an `svg` element."""
    width, height = number(page.paper.width), number(page.paper.height)
    writer = _Writer(page.paper.height)
    paper = f'<rect id="patch_1" width="{width}" height="{height}" fill="#ffffff"/>'
    writer.layers["Paper"].append(paper)
    writer.write(Group(page.marks), 0, 1, writer.layers["Drawing"], None)
    lines = [
        f'<svg {_NAMESPACES} width="{width}pt" height="{height}pt" '
        f'viewBox="0 0 {width} {height}" stroke-linecap="round" stroke-linejoin="round">',
        f"<title>{_escaped(title)}</title>",
        "<defs>",
        *map(_definition, writer.glyphs.values()),
        *writer.definitions.values(),
        "</defs>",
    ]
    for label, elements in writer.layers.items():
        if elements:
            name = f"layer-{label.lower().replace(' ', '-')}"
            off = ' display="none"' * (label in writer.hidden)
            opening = f'<g id="{name}" inkscape:groupmode="layer" inkscape:label="{label}"{off}>'
            lines += [opening, *elements, "</g>"]
    return "\n".join([*lines, "</svg>\n"])


class _Writer:
    """Gathers the elements of each layer, and the glyphs, pictures and windows that they use."""

    def __init__(self, height: float) -> None:
        self._height = height
        self.layers: dict[str, list[str]] = defaultdict(list)
        self.hidden: set[str] = set()
        self.glyphs: dict[str, Glyph] = {}
        self.definitions: dict[str, str] = {}

    def write(
        self, group: Group, at: complex, scale: float, elements: list[str], clip: Box | None
    ) -> None:
        """Add a group, whose parent lies `at` a point of the page and has this `scale`."""
        at, scale = at + scale * group.at, scale * group.scale
        origin = complex(at.real, self._height - at.imag)
        if group.window:
            clip = group.window.scaled(scale).moved(at).cut_to(clip)
        if group.layer:
            elements = self.layers[group.layer]
            self.hidden |= {group.layer} if group.hidden else set()
        attributes = f' id="{_escaped(group.name)}"' if group.name else ""
        if clip and (group.window or group.layer):
            attributes += f' clip-path="url(#{self._window(clip)})"'
        if attributes:
            elements.append(f"<g{attributes}>")
        opened = len(elements)
        for mark in group.marks:
            if isinstance(mark, Group):
                self.write(mark, at, scale, elements, clip)
            elif isinstance(mark, Text):
                element, glyphs = _text(mark, origin, scale)
                elements += [element, *(self._image(each, origin, scale) for each in mark.images)]
                self.glyphs.update(glyphs)
            elif isinstance(mark, Image):
                elements.append(self._image(mark, origin, scale))
            elif data := path_data(mark.path, origin, complex(scale, -scale), _PLACES):
                elements.append(f'<path d="{data}"{_paint(mark, scale)}/>')
        if group.name or (attributes and len(elements) > opened):
            elements.append("</g>")
        elif attributes:
            elements.pop()

    def _window(self, box: Box) -> str:
        x, y, width, height = map(number, (box.left, self._height - box.top, box.width, box.height))
        name = f"window-{x}-{y}-{width}-{height}"
        rectangle = f'<rect x="{x}" y="{y}" width="{width}" height="{height}"/>'
        self.definitions[name] = f'<clipPath id="{name}">{rectangle}</clipPath>'
        return name

    def _image(self, image: Image, origin: complex, scale: float) -> str:
        name, definition = _picture(image.data)
        self.definitions[name] = definition
        box = image.bounds.scaled(scale)
        corner = origin + box.point(0, 1).conjugate()
        size = f"{box.width / _EM:.5g} {box.height / _EM:.5g}"
        place = f"translate({number(corner.real)} {number(corner.imag)}) scale({size})"
        return f'<use xlink:href="#{name}" transform="{place}"/>'


@lru_cache(maxsize=64)
def _picture(data: bytes) -> tuple[str, str]:
    """A picture's id, which is its own even among several SVGs in a page, and its definition."""
    name = f"picture-{hashlib.sha256(data).hexdigest()[:16]}"
    return name, (
        f'<image id="{name}" width="{_EM}" height="{_EM}" preserveAspectRatio="none" '
        f'xlink:href="{picture_url(data)}"/>'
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
    for glyph, offset, *_ in text.font.glyphs(text.string):
        if not len(glyph.path):
            continue
        x, y = round(_EM * offset.real), round(-_EM * offset.imag)
        moved = (f' x="{x}"' if x else "") + (f' y="{y}"' if y else "")
        uses.append(f'<use xlink:href="#{glyph.name}"{moved}/>')
        glyphs[glyph.name] = glyph
    if text.halo:
        rest = f'stroke="{text.colour}" stroke-width="{number(_EM * text.halo / text.size, 0)}"'
    else:
        rest = f'aria-label="{_escaped(unmarked(text.string))}"'
    return f'<g transform="{place}" fill="{text.colour}" {rest}>{"".join(uses)}</g>', glyphs


def _definition(glyph: Glyph) -> str:
    return f'<path id="{glyph.name}" d="{path_data(glyph.path, 0, complex(_EM, -_EM), 0)}"/>'


def _escaped(text: str) -> str:
    return escape(_NOT_XML.sub(" ", text))
