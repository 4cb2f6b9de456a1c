"""A page for a printer, who prints on larger paper and cuts it down."""

from snl.drawing.canvas._geometry import MM, lines
from snl.drawing.canvas._marks import Group, Page, Shape

_CLEAR = 1 * MM  # Between the bleed and a crop mark.
_CROP_MARK = 5 * MM
_HAIRLINE = 0.25


def with_bleed(page: Page, bleed_points: float) -> Page:
    """`page` with its marks shown this far past its edges, and crop marks beyond that."""
    if not bleed_points:
        return page
    margin = bleed_points + _CLEAR + _CROP_MARK
    shift = complex(margin, margin)
    trim = page.paper.moved(shift)
    strokes = [
        [trim.point(across, up) + outwards * far for far in (bleed_points + _CLEAR, margin)]
        for across in (0, 1)
        for up in (0, 1)
        for outwards in (2 * across - 1, (2 * up - 1) * 1j)
    ]
    marks = [
        Group(page.marks, shift, window=page.paper.inset(-bleed_points)),
        Group([Shape(lines(strokes), edge="#000000", width=_HAIRLINE)], layer="Crop marks"),
    ]
    return Page(trim.inset(-margin), marks, trim=trim, bleed=bleed_points)
