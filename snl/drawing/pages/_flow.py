"""Pages that are read, and not played on: text that flows down from the top of a box."""

from typing import Self

from snl.drawing.board import Style
from snl.drawing.canvas import LEFT, MARGIN, MM, RIGHT, Block, Box, Mark, Shape, discs

_A4 = Box(0, 0, 210 * MM, 297 * MM)


def zoom_of(paper: Box) -> float:
    """How many times larger than on A4 things should be: by area, unless the paper is narrow."""
    by_area = (paper.width * paper.height / (_A4.width * _A4.height)) ** 0.5
    return float(min(by_area, 1.25 * min(paper.width, paper.height) / _A4.width))


def text_zoom(paper: Box) -> float:
    """Text shrinks only so far."""
    return max(zoom_of(paper), 0.8)


def within_margins(paper: Box, mm_on_a4: float) -> Box:
    """The margins go by the paper's size, but are never less than a printer needs."""
    return paper.inset(max(MARGIN, mm_on_a4 * MM * zoom_of(paper)))


class Flow:
    """Marks placed one below another. Lines begin on the side where the language's do.

    Attributes:
        size: Of ordinary text. All else is measured by it.
        rest: What is left of the box. Its height is negative once the marks have overrun it.
    """

    def __init__(self, box: Box, size: float, style: Style) -> None:
        self.marks: list[Mark] = []
        self.rest, self.size, self.style = box, size, style
        self._mirrored = style.language.right_to_left

    def within(self, box: Box) -> Self:
        """Another flow, whose marks join these."""
        flow = type(self)(box, self.size, self.style)
        flow.marks = self.marks
        return flow

    def take(self, height: float) -> Box:
        """The next strip."""
        cut = self.rest.top - height
        strip, self.rest = self.rest._replace(bottom=cut), self.rest._replace(top=cut)
        return strip

    def split(self, box: Box, width: float, gap: float = 0) -> tuple[Box, Box]:
        """The first `width` of `box` in the order of reading, and the rest after a gap."""
        if self._mirrored:
            return box._replace(left=box.right - width), box._replace(right=box.right - width - gap)
        return box._replace(right=box.left + width), box._replace(left=box.left + width + gap)

    def write(self, block: Block, box: Box) -> None:
        """Text at the start of `box`, half way up it."""
        side = RIGHT if self._mirrored else LEFT
        top = box.point(side, 0.5) + 0.5j * block.height
        self.marks += block.at(top, self.style.theme.ink, side)

    def badge(self, number: int | str, box: Box, hue: int) -> None:
        """A number or a letter on a disc, in the colour of one of the board's rows."""
        theme, radius = self.style.theme, min(box.width, box.height) / 2
        colour = theme.rows[hue % len(theme.rows)][0]
        self.marks += [
            Shape(discs(box.centre, radius), colour, theme.ink, radius / 14),
            self.style.setter.line(
                str(number), box.centre, 1.2 * radius, theme.ink, bold=True, room=1.5 * radius
            ),
        ]

    def heading(self, text: str, times: float = 1.3) -> None:
        """In large letters, which shrink to take two lines at most."""
        size = times * self.size
        room = Box(0, 0, self.rest.width, 2 * size)
        block = self.style.setter.squeeze(text, room, size, bold=True)
        self.write(block, self.take(block.height + 0.5 * self.size))

    def paragraph(self, text: str, times: float = 1) -> None:
        block = self.style.setter.wrap(text, self.rest.width, times * self.size)
        self.write(block, self.take(block.height + 0.4 * self.size))

    def step(self, number: int, text: str) -> None:
        """A numbered paragraph."""
        disc, gap = 1.45 * self.size, 0.6 * self.size
        block = self.style.setter.wrap(text, self.rest.width - disc - gap, self.size)
        badge, words = self.split(self.take(block.height + 0.55 * self.size), disc, gap)
        first_line = badge.point(0.5, 0.5) + 0.5j * (block.height - block.leading)
        self.badge(number, Box.around(first_line, disc, disc), number - 1)
        self.write(block, words)
