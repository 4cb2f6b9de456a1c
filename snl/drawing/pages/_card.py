"""A board as it is played: under its title, over its rules, in a landscape."""

from dataclasses import dataclass, replace
from functools import lru_cache

from snl.drawing.board import (
    KEY_SIGN,
    LEGEND_BOX,
    DrawnBoard,
    Style,
    draw_board,
    draw_legend,
    draw_sign_legend,
    track_extent,
)
from snl.drawing.canvas import MM, Box, Group, Mark, Text, centred, fit_scale, spine
from snl.game import Board

_A4_WIDTH = 196 * MM
# Heights on A4. Where a board leaves room, they grow up to `_ROOMY` times.
_HEADER, _FOOTER, _LEGEND = 17 * MM, 14 * MM, 9 * MM
_SIGNS = 9 * MM
_ROOMY = 2.6
_OUTLINED_TITLE = 18  # Smaller letters are clearer without an outline.


@dataclass(frozen=True)
class Card:
    """What a card shows.

    Attributes:
        notes: The lines of the footer.
        logo: A picture to stand by the title.
        bleed: How far the scenery reaches beyond the card's box on every side, if it has no frame.
    """

    board: Board
    title: str
    notes: tuple[str, ...]
    before: Board | None
    logo: bytes | None = None
    bleed: float = 0

    def square_size(self, box: Box) -> float:
        """How large the squares are when the card fills `box`."""
        return fit_scale(track_extent(self.board), box._replace(top=box.top - self._trim(box)))

    def box_for(self, width: float) -> Box:
        """The box in which the board comes out `width` wide. It has room to spare for the signs."""
        extent = track_extent(self.board)
        across = max(width, 0.7 * _A4_WIDTH)
        trim = (1.5 * (_HEADER + _FOOTER) + (_LEGEND if self.before else 0)) * across / _A4_WIDTH
        return Box(0, 0, across, width * extent.height / extent.width + trim)

    def draw(self, box: Box, square: float, style: Style) -> DrawnBoard:
        """The card in `box`, with squares that are `square` wide."""
        extent, zoom = track_extent(self.board), _zoom(box)
        legend = _LEGEND * zoom if self.before else 0
        signs = _SIGNS * zoom if self.board.specials else 0
        spare = box.height - square * extent.height - legend - signs
        growth = min(spare / (_HEADER + _FOOTER), _ROOMY * zoom)
        header = box._replace(bottom=box.top - _HEADER * growth)
        footer = box._replace(top=box.bottom + _FOOTER * growth)
        middle = box._replace(bottom=footer.top + legend + signs, top=header.bottom)
        at = middle.centre - square * extent.centre
        board = draw_board(self.board, square, style, self.before).placed(at, square)

        title, title_box = _header(self.title, header, zoom, style)
        pointer = (
            [
                style.language.gettext(
                    "{sign} The words for these squares are in the key.", sign=KEY_SIGN
                )
            ]
            if board.key
            else []
        )
        notes = _footer([*self.notes, *pointer], footer, zoom, style)
        board_box = extent.scaled(square).moved(at)
        taken = [title_box, board_box, *(line.bounds for line in notes)]
        horizons = at.imag + 9 * MM * zoom, board_box.bottom + 4 * MM * zoom
        scenery = style.world.scenery(box, horizons, taken, zoom, style.theme)
        below: list[Mark] = [*notes]
        if self.before:
            strip = footer._replace(bottom=footer.top + signs, top=middle.bottom)
            below.append(centred(draw_legend(style), LEGEND_BOX, strip.inset(0.1 * legend)))
        if signs:
            strip = Box.around(footer.point(0.5, 1) + 0.4j * signs, 0.9 * box.width, 0.8 * signs)
            below.append(draw_sign_legend([self.board], strip, style))
        above = [Group(scenery, layer="Scenery"), Group(title, layer="Title")]
        return replace(board, marks=[*above, *board.marks, Group(below, layer="Footer")])

    def _trim(self, box: Box) -> float:
        legends = (_LEGEND if self.before else 0) + (_SIGNS if self.board.specials else 0)
        return (_HEADER + _FOOTER + legends) * _zoom(box)


def _zoom(box: Box) -> float:
    """How many times larger than A4 a card is."""
    return min(box.width, box.height) / _A4_WIDTH


@lru_cache(maxsize=4)  # An edit to the jumps leaves it as it was.
def _header(title: str, box: Box, zoom: float, style: Style) -> tuple[list[Mark], Box]:
    """The title between a snake and a ladder, and the box that they take up."""
    theme, setter = style.theme, style.setter
    unit = min(box.height / 1.8, 19 * MM * zoom)
    room = Box.around(box.centre, box.width - 3.3 * unit, 0.86 * box.height)
    on_one_line = setter.line(title, 0, 44 * zoom, theme.ink, bold=True, room=0.99 * room.width)
    block = setter.squeeze(title, room, max(on_one_line.size, 24 * zoom), bold=True)
    reach = block.width / 2 + 0.85 * unit
    mascot = style.world.snake(spine(-0.1 + 0.45j, -0.15 - 0.75j, 3, -0.17), 1, 1, theme, 0)
    marks: list[Mark] = [
        Group(mascot, box.centre - reach, unit),
        Group(style.world.ladder(0.15 - 0.65j, -0.2 + 0.65j, 1.3, theme), box.centre + reach, unit),
    ]
    outlined = theme.title != theme.ink and block.size >= _OUTLINED_TITLE * zoom
    letters = block.within(room, theme.title if outlined else theme.ink)
    if outlined:
        thickness = block.size * (0.06 if theme.line_art else 0.15)
        marks += [replace(line, colour=theme.ink, halo=thickness) for line in letters]
    return [*marks, *letters], Box.around(box.centre, 2 * reach + unit, block.height)


def _footer(notes: list[str], box: Box, zoom: float, style: Style) -> list[Text]:
    room = Box.around(box.centre, box.width - 10 * MM * zoom, box.height - 2 * MM * zoom)
    block = style.setter.squeeze("\n".join(notes), room, 11 * zoom)
    return block.within(room, style.theme.ink)
