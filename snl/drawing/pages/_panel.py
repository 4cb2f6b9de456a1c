"""How a panel is shared among the title, the board, the legends and the footer."""

import math
from dataclasses import dataclass, replace

from snl.drawing.board import (
    CHANGE_LEGEND_BOX,
    KEY_SIGN,
    DrawnBoard,
    Style,
    draw_board,
    draw_change_legend,
    draw_places,
    draw_sign_legend,
    track_extent,
    track_parts,
)
from snl.drawing.canvas import MM, Box, Group, Image, Mark, centred, fit_scale, tidy
from snl.drawing.pages._plates import draw_plate
from snl.drawing.pages._scenery import Setting, draw_scenery
from snl.drawing.pages._title import draw_logo, draw_title
from snl.game import Board

_A4_WIDTH = 196 * MM
# Heights on A4. Where a board leaves room, they grow up to `_ROOMY` times.
_HEADER, _FOOTER, _LEGEND = 17 * MM, 14 * MM, 9 * MM
_SIGNS = 9 * MM
_RATHER_THAN_BREAKS = 0.85  # A footer shrinks so far to keep each of its lines whole.
_LINE, _LINE_LETTERS = 3.6 * MM, 100  # Of a footer in small print.
_ROOMY = 2.6
_STAND = 38 * MM  # The most that a figure is high.


@dataclass(frozen=True)
class Panel:
    """What a panel shows.

    Attributes:
        notes: The lines of the footer.
        logo: A picture to stand by the title.
        bleed: How far the scenery reaches beyond the panel's box on every side, if it has no frame.
        board_only: Whether the board has all the room.
    """

    board: Board
    title: str
    notes: tuple[str, ...]
    before: Board | None
    logo: bytes | None = None
    bleed: float = 0
    board_only: bool = False

    def square_size(self, box: Box) -> float:
        """How large the squares are when the panel fills `box`."""
        return fit_scale(track_extent(self.board), box._replace(top=box.top - self._trim(box)))

    def box_for(self, width: float) -> Box:
        """The box in which the board comes out `width` wide. It has room to spare for the signs."""
        extent = track_extent(self.board)
        across = max(width, 0.7 * _A4_WIDTH)
        trim = (1.5 * (_HEADER + _FOOTER) + (_LEGEND if self.before else 0)) * across / _A4_WIDTH
        return Box(
            0, 0, across, width * extent.height / extent.width + trim * (not self.board_only)
        )

    def draw(self, box: Box, square: float, style: Style) -> DrawnBoard:
        """The panel in `box`, with squares that are `square` wide."""
        if self.board_only:
            return self._draw_alone(box, square, style)
        extent, zoom = track_extent(self.board), _zoom(box)
        legend = _LEGEND * zoom if self.before else 0
        signs = _SIGNS * zoom if self.board.specials else 0
        spare = box.height - square * extent.height - legend - signs
        growth = min(spare / (_HEADER + self._footer_height), _ROOMY * zoom)
        header = box._replace(bottom=box.top - _HEADER * growth)
        footer = box._replace(top=box.bottom + self._footer_height * growth)
        middle = box._replace(bottom=footer.top + legend + signs, top=header.bottom)
        at = middle.centre - square * extent.centre
        board = draw_board(self.board, square, style, self.before).placed(at, square)

        (landmark, opposite), title_room = _between_stands(header, zoom)
        if board.centres[-1].real > box.centre.real:
            landmark, opposite = opposite, landmark
        low_stands, notes_room = _between_stands(footer, zoom)
        stands = [landmark, *low_stands, *_beside(extent.scaled(square).moved(at), box, zoom)]
        title, title_box = draw_title(
            self.title, title_room, zoom, style, bool(self.board.background)
        )
        notes = self._footer(bool(board.key), notes_room, zoom, style)
        strip = footer._replace(bottom=footer.top, top=middle.bottom)
        legends = self._legends(strip, signs, zoom, style)
        taken = [title_box, *[notes_room] * bool(notes), *(mark.bounds for mark in legends)]
        if self.logo:
            title = [*title, *draw_logo(self.logo, opposite, zoom, style)]
            taken.append(opposite)
        else:
            stands.insert(1, opposite)

        scenery = self._scenery(box, at, square, header.bottom, taken, stands, style)
        above = [scenery, Group(title, layer="Title")]
        return replace(board, marks=[*above, *board.marks, Group(notes + legends, layer="Footer")])

    def _draw_alone(self, box: Box, square: float, style: Style) -> DrawnBoard:
        extent = track_extent(self.board)
        at = box.centre - square * extent.centre
        board = draw_board(self.board, square, style, self.before).placed(at, square)
        scenery = self._scenery(box, at, square, at.imag + square * extent.top, [], [], style)
        return replace(board, marks=[scenery, *board.marks, draw_places(self.board, board)])

    def _scenery(
        self,
        box: Box,
        at: complex,
        square: float,
        horizon: float,
        taken: list[Box],
        stands: list[Box],
        style: Style,
    ) -> Group:
        if self.board.background:
            window = box.inset(-self.bleed)
            picture = Image.within(self.board.background, window, covering=True)
            return Group([picture], window=window, layer="Background")
        squares, *stubs = (part.scaled(square).moved(at) for part in track_parts(self.board))
        unit = MM * _zoom(box)
        setting = Setting(box, squares, horizon, (*taken, *stubs), tuple(stands), unit, self.bleed)
        return Group(draw_scenery(setting, style.look), layer="Scenery")

    def _legends(self, strip: Box, signs: float, zoom: float, style: Style) -> list[Mark]:
        """That of the changes, over that of the signs, which is `signs` high."""
        marks: list[Mark] = []
        if self.before:
            room = strip._replace(bottom=strip.bottom + signs).inset(0.16 * _LEGEND * zoom)
            legend = centred(draw_change_legend(style), CHANGE_LEGEND_BOX, room)
            marks += _on_plate(legend, zoom, style)
        if signs:
            room = Box.around(strip.point(0.5, 0) + 0.5j * signs, 0.9 * strip.width, 0.68 * signs)
            marks += _on_plate(draw_sign_legend([self.board], room, style), zoom, style)
        return marks

    def _footer(self, keyed: bool, room: Box, zoom: float, style: Style) -> list[Mark]:
        pointer = style.language.gettext(
            "{sign} The words for these squares are in the key.", sign=KEY_SIGN
        )
        if not (text := tidy("\n".join([*self.notes, *[pointer] * keyed]))):
            return []
        room = Box.around(room.centre, room.width - 7 * MM * zoom, room.height - 4.5 * MM * zoom)
        block = style.setter.squeeze(text, room, 11.5 * zoom)
        unbroken = 0.999 * room.width / style.setter.wrap(text, math.inf, 1).width
        if _RATHER_THAN_BREAKS * block.size < unbroken < block.size:
            block = style.setter.squeeze(text, room, unbroken)
        return _on_plate(Group(block.within(room, style.theme.ink)), zoom, style)

    def _trim(self, box: Box) -> float:
        legends = (_LEGEND if self.before else 0) + (_SIGNS if self.board.specials else 0)
        return 0 if self.board_only else (_HEADER + self._footer_height + legends) * _zoom(box)

    @property
    def _footer_height(self) -> float:
        """On A4, before it grows. Many house rules take room from the title and the board."""
        lines = sum(math.ceil(len(note) / _LINE_LETTERS) for note in self.notes)
        return _FOOTER + _LINE * max(0, lines - 3)


def _zoom(box: Box) -> float:
    """How many times larger than A4 a panel is."""
    return min(box.width, box.height) / _A4_WIDTH


def _between_stands(strip: Box, zoom: float) -> tuple[list[Box], Box]:
    """A place for a figure at each end of a strip, and what is left between them."""
    rim = 2 * MM * zoom
    side = min(strip.height - 1.5 * rim, _STAND * zoom, strip.width / 5.5)
    stand = Box(0, 0, side, side).moved(strip.point(0, 0) + rim + 0.4j * rim)
    between = strip._replace(left=stand.right, right=strip.right - rim - side)
    return [stand, stand.moved(strip.width - 2 * rim - side)], between


def _beside(track: Box, box: Box, zoom: float) -> list[Box]:
    """Places for figures up both sides of a board that is narrower than its panel."""
    margin = track.left - box.left
    side = min(0.84 * margin, _STAND * zoom)
    if side < 10 * MM * zoom:
        return []
    count = min(int(track.height / (1.25 * side)), 5)
    return [
        Box.around(complex(x, track.bottom + track.height * (index + 0.5) / count), side, side)
        for index in range(count)
        for x in (box.left + margin / 2, box.right - margin / 2)
    ]


def _on_plate(words: Group, zoom: float, style: Style) -> list[Mark]:
    return [draw_plate(words.bounds, zoom, style.theme), words]
