"""A large board tiled over ordinary sheets, after a page that shows how to join them.

Each sheet repeats the last 15 mm of its neighbours to the left and above. It is cut along those
two edges and laid over the neighbours, so that no join needs more than one cut.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np

from snl.drawing.board import Style
from snl.drawing.canvas import LEFT, MM, Box, Group, Mark, Page, Shape, centred, lines, rounded
from snl.drawing.options import BLACK, PAPERS, WHITE, paper_mm
from snl.drawing.pages._flow import Flow, text_zoom, within_margins
from snl.drawing.pages._panel import Panel
from snl.text import Language

OVERLAP = 15 * MM
_CM = 10 * MM
_BORDER = 11 * MM  # Around a sheet's part of the picture, for the labels.
_LABEL_GAP, _LABEL_SIZE = 2.6 * MM, 7.5
_TEXT, _SHRINK = 11, 0.95
_GUIDE_MARGIN_MM = 16
_LEAST_MAP = 0.35  # Of the guide's height.


@dataclass(frozen=True)
class _Tiling:
    """How a picture that fills `whole` is shared among sheets of `paper`."""

    whole: Box
    paper: Box

    @classmethod
    def fewest(cls, whole: Box, orientations: Sequence[Box]) -> "_Tiling":
        return min((cls(whole, paper) for paper in orientations), key=len)

    @property
    def window(self) -> Box:
        return self.paper.inset(_BORDER)

    @property
    def rows(self) -> int:
        return _sheets_along(self.whole.height, self.window.height)

    @property
    def columns(self) -> int:
        return _sheets_along(self.whole.width, self.window.width)

    def __len__(self) -> int:
        return self.rows * self.columns

    def __iter__(self) -> Iterator[tuple[int, int]]:
        return product(range(self.rows), range(self.columns))

    def part(self, row: int, column: int) -> Box:
        """What a sheet shows of the picture. Rows count from the top."""
        left = self.whole.left + column * (self.window.width - OVERLAP)
        top = self.whole.top - row * (self.window.height - OVERLAP)
        bottom = max(top - self.window.height, self.whole.bottom)
        return Box(left, bottom, min(left + self.window.width, self.whole.right), top)


def count_sheets(panel: Panel, centimetres: float, orientations: Sequence[Box]) -> int:
    return len(_Tiling.fewest(panel.box_for(centimetres * _CM), orientations))


def draw_poster(
    panel: Panel, centimetres: float, paper: str, orientations: Sequence[Box], style: Style
) -> tuple[list[Page], dict[int, str]]:
    """The guide and the sheets, and the labels that need a key."""
    width = centimetres * _CM
    tiling = _Tiling.fewest(panel.box_for(width), orientations)
    drawn = panel.draw(tiling.whole, width / panel.board.columns, style)
    summary = style.language.ngettext(
        "A board {width} cm wide, on {count} sheet",
        "A board {width} cm wide, on {count} sheets",
        len(tiling),
        width=round(centimetres, 2),
    )
    sheets = [_sheet(drawn.marks, tiling, row, column, style) for row, column in tiling]
    return [_guide(drawn.marks, tiling, summary, paper, orientations[0], style), *sheets], drawn.key


def _sheets_along(length: float, window: float) -> int:
    return max(1, math.ceil((length - OVERLAP) / (window - OVERLAP) - 1e-9))


def _name(row: int, column: int) -> str:
    """A1, A2, ... along the top row; the rows go on B, ..., Z, AA, AB."""
    letters = ""
    while row >= 0:
        row, letter = row // 26 - 1, row % 26
        letters = chr(ord("A") + letter) + letters
    return f"{letters}{column + 1}"


def _sheet(marks: Sequence[Mark], tiling: _Tiling, row: int, column: int, style: Style) -> Page:
    part = tiling.part(row, column)
    shift = tiling.window.point(0, 1) - part.point(0, 1)
    box, gettext = part.moved(shift), style.language.gettext
    sheet: list[Mark] = [Group(marks, shift, window=part)]

    def label(text: str, middle: complex, turn: float = 0) -> None:
        sheet.append(style.setter.line(text, middle, _LABEL_SIZE, BLACK, turn=turn))

    corners = [box.point(0, 1), box.point(1, 1), box.point(1, 0), box.point(0, 0)]
    neighbours = [(row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1)]
    for side, (outward, neighbour) in enumerate(zip((1j, 1, -1j, -1), neighbours, strict=True)):
        if not (0 <= neighbour[0] < tiling.rows and 0 <= neighbour[1] < tiling.columns):
            continue
        edge = np.array([corners[side], corners[(side + 1) % 4]])
        line = edge + 4 * MM * np.array([1j, -1j]) * outward
        if neighbour < (row, column):
            sheet.append(Shape(lines(line + 0.3 * outward), None, BLACK, 0.6, dash=4))
            # Translators: Along an edge of a poster's sheet. {sheet} is another's name, such as B2.
            words = gettext("cut, and lay on {sheet}", sheet=_name(*neighbour))
        else:  # The line lies just inside the overlap, where the next sheet hides it.
            line -= (OVERLAP - 0.6) * outward
            sheet.append(Shape(lines(line), None, WHITE, 1))
            sheet.append(Shape(lines(line), None, BLACK, 0.6, dash=1.5))
            # Translators: Along an edge of a poster's sheet, where the sheet {sheet} is glued on.
            words = gettext("{sheet} goes on here", sheet=_name(*neighbour))
        label(words, _along_window(edge[0], outward, tiling.window), 90 * (outward in (1, -1)))
    corner = tiling.window.point(0, 1) + 1j * _LABEL_GAP + 2 * MM
    name = gettext("Sheet {sheet}", sheet=_name(row, column))
    sheet.append(style.setter.line(name, corner, 9, BLACK, bold=True, align=LEFT))
    return Page(tiling.paper, sheet)


def _along_window(edge: complex, outward: complex, window: Box) -> complex:
    """The place for the label of an edge: just outside it, and centred on the sheet."""
    centre = window.centre
    return centre + outward * (((edge - centre) / outward).real + _LABEL_GAP)


def _guide(
    marks: Sequence[Mark], tiling: _Tiling, summary: str, name: str, paper: Box, style: Style
) -> Page:
    """The steps, the ruler and a map of the sheets. `name` is the paper's."""
    box, size = within_margins(paper, _GUIDE_MARGIN_MM), _TEXT * text_zoom(paper)
    ruler = 10 if box.width > 11 * _CM else 5
    while True:
        flow = Flow(box, size, style)
        flow.heading(summary, 1.7)
        for number, step in enumerate(_steps(name, ruler, style.language), 1):
            flow.step(number, step)
        place, _ = flow.split(flow.take(11 * MM + 2 * size).inset(size), ruler * _CM)
        flow.marks += _ruler(place.point(0, 0.4), ruler, style)
        if flow.rest.height >= _LEAST_MAP * box.height:
            break
        size *= _SHRINK
    picture = centred([Group(marks, window=tiling.whole, thumbnail=True)], tiling.whole, flow.rest)
    return Page(paper, [*flow.marks, picture, *_grid(tiling, picture, style)])


def _steps(paper: str, ruler: int, language: Language) -> Iterator[str]:
    short, long = paper_mm(paper)
    # Translators: The size of a sheet of paper.
    size = language.gettext("{short} × {long} mm", short=short, long=long)
    named = f"{paper.capitalize()} ({size})" if paper in PAPERS else size
    # Translators: {paper} is its name and its size.
    yield language.gettext(
        "Print on this paper: {paper}. Other paper may lose the edges, even if the ruler is right.",
        paper=named,
    )
    yield language.gettext(
        "Print at actual size, not “fit to page”. The ruler below must measure {length} cm.",
        length=ruler,
    )
    yield language.gettext("Cut each sheet along its dashed lines, at the left and at the top.")
    yield language.gettext(
        "Start from sheet A1. Lay each cut edge on the dotted line of the sheet that it names, so "
        "that they overlap by {overlap} mm, and glue it down.",
        overlap=round(OVERLAP / MM),
    )


def _ruler(zero: complex, length: int, style: Style) -> Iterator[Mark]:
    end = 10 * length
    heights = [5 if tick % 10 == 0 else 3.5 if tick % 5 == 0 else 2 for tick in range(end + 1)]
    ticks = [[tick, complex(tick, height)] for tick, height in enumerate(heights)]
    yield Shape(lines(zero + MM * np.array([[0, end], *ticks])), None, BLACK, 0.5)
    numbers = [*map(str, range(length)), style.language.gettext("{length} cm", length=length)]
    for centimetre, number in enumerate(numbers):
        yield style.setter.line(number, zero + centimetre * _CM - 3j * MM, 8, BLACK)


def _grid(tiling: _Tiling, picture: Group, style: Style) -> Iterator[Mark]:
    """Each sheet's outline and name, over the small picture."""
    size = min(
        16 * text_zoom(tiling.paper),
        0.28 * picture.scale * min(tiling.window.width, tiling.window.height),
    )
    for row, column in tiling:
        part = tiling.part(row, column)
        seen = part._replace(
            right=part.right - OVERLAP * (column + 1 < tiling.columns),
            bottom=part.bottom + OVERLAP * (row + 1 < tiling.rows),
        )
        box = seen.scaled(picture.scale).moved(picture.at)
        name = style.setter.line(_name(row, column), box.centre, size, BLACK, bold=True)
        yield Shape(rounded(box), WHITE, alpha=0.35)
        yield Shape(rounded(box), None, BLACK, size / 12)
        yield Shape(rounded(name.bounds.inset(-size / 5), size / 4), WHITE, BLACK, size / 24)
        yield name
