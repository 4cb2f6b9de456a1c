"""A board's sheet for a screen, with the places that a pointer or a token needs."""

from dataclasses import dataclass

from snl.drawing._checks import check_boards
from snl.drawing._matplotlib import painting
from snl.drawing.options import Drawing
from snl.game import Board

Point = tuple[float, float]


@dataclass(frozen=True)
class Preview:
    """A sheet as an SVG. Lengths and points are in its viewBox's units, with y downwards.

    Attributes:
        svg: One `svg` element, which can stand in a page or be a file.
        side: The side of a square.
        centres: The middle of each square up to the goal. At 0 is the place where tokens start.
        ends: Where each snake and ladder is drawn to start and to end, by its start.
        keyed: The squares whose labels did not fit, and are in the key on paper.
        cramped: The squares whose words would be better on cards.
    """

    svg: str
    width: float
    height: float
    side: float
    centres: list[Point]
    ends: dict[int, tuple[Point, Point]]
    keyed: list[int]
    cramped: list[int]


def preview(board: Board, drawing: Drawing, *, before: Board | None = None) -> Preview:
    """The first page of the board's PDF, as it would be without a poster.

    Args:
        before: Mark the jumps that the board has lost and gained since this one.
    """
    check_boards([board], before)
    with painting():
        from snl.drawing.canvas import write_svg
        from snl.drawing.pages import draw_sheet, title_of

        page, drawn = draw_sheet(board, drawing, before)
        svg = write_svg(page, title_of(board))

    def point(at: complex) -> Point:
        return round(float(at.real), 2), round(float(page.paper.height - at.imag), 2)

    return Preview(
        svg=svg,
        width=round(page.paper.width, 2),
        height=round(page.paper.height, 2),
        side=drawn.side,
        centres=[point(centre) for centre in drawn.centres],
        ends={square: (point(a), point(b)) for square, (a, b) in drawn.ends.items()},
        keyed=sorted(drawn.key),
        cramped=drawn.cramped,
    )
