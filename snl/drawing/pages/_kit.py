"""A page with everything else that a game needs: the rules, tokens, and dice or a spinner.

The page is laid out in millimetres for A4, and scaled to the paper.
"""

import cmath
import math
from collections.abc import Iterator, Sequence

import numpy as np

from snl.descriptions import sentences
from snl.drawing.board import Style
from snl.drawing.canvas import (
    LEFT,
    MARGIN,
    RIGHT,
    Box,
    Mark,
    Page,
    Shape,
    centred,
    discs,
    lines,
    ring,
    rounded,
)
from snl.drawing.options import WHITE, Theme
from snl.game import Board, parse_dice

_SHEET = Box(0, 0, 196, 283)
_COLUMN = _SHEET.inset(7)
_TEXT, _HEADING, _CUT = 3.9, 5.6, 0.3
_EMBLEMS = "★♥♦✿♫▲♣"

_FACES = {1: 0j, 2: 1 + 0j, 6: 2 + 0j, 5: 3 + 0j, 3: 1 + 1j, 4: 1 - 1j}  # Opposites add up to 7.
_TABS = [(face, side) for face in (1, 6, 5) for side in (1j, -1j)] + [(5, 1)]
_NET = Box(-0.65, -1.55, 3.9, 1.55)


def draw_kit(boards: Sequence[Board], paper: Box, style: Style) -> list[Page]:
    """One page, or one for each way of playing if the boards differ in that."""
    alike: dict[object, list[Board]] = {}
    for board in boards:
        alike.setdefault((board.rules, board.squares, board.goal), []).append(board)
    room = paper.inset(MARGIN)
    return [Page(paper, [centred(_kit(group, style), _SHEET, room)]) for group in alike.values()]


class _Flow:
    """Marks placed one below another, from the top of the page."""

    def __init__(self, style: Style) -> None:
        self.marks: list[Mark] = []
        self._setter, self._ink = style.setter, style.theme.ink
        self._top = _COLUMN.top

    def take(self, height: float | None = None) -> Box:
        """The next strip of the page; by default all that is left."""
        bottom = _COLUMN.bottom if height is None else self._top - height
        strip, self._top = _COLUMN._replace(bottom=bottom, top=self._top), bottom
        return strip

    def heading(self, text: str) -> None:
        middle = self.take(2.1 * _HEADING).point(0, 0.42)
        self.marks.append(
            self._setter.line(text, middle, _HEADING, self._ink, bold=True, align=LEFT)
        )

    def paragraph(self, text: str, number: int | None = None) -> None:
        indent = 0 if number is None else 9
        block = self._setter.wrap(text, _COLUMN.width - indent, _TEXT)
        top = self.take(block.height + 1.5).point(0, 1) + indent
        if number is not None:
            middle = top - 2 - 0.5j * block.leading
            line = self._setter.line(f"{number}.", middle, _TEXT, self._ink, bold=True, align=RIGHT)
            self.marks.append(line)
        self.marks += block.at(top, self._ink, LEFT)


def _kit(boards: Sequence[Board], style: Style) -> list[Mark]:
    flow = _Flow(style)
    flow.heading("How to play")
    for number, sentence in enumerate(sentences(boards), 1):
        flow.paragraph(sentence, number)
    flow.heading("Tokens to cut out")
    flow.marks += _tokens(max(board.players for board in boards), flow, style)
    dice = parse_dice(boards[0].rules.dice)
    count, faces = dice.count, len(dice.faces)
    if faces == 6:
        flow.heading("A die to fold" if count == 1 else "Dice to fold")
        more = f" Roll them again until you have {count} numbers." if count > 2 else ""
        flow.paragraph(f"Cut around the outside, fold on the dashes, and glue the tabs in.{more}")
        flow.marks += _dice(min(count, 2), flow.take(), style.theme)
    else:
        flow.heading("A spinner")
        flow.paragraph("Stand a pencil on the dot, through a paper clip, and flick the clip.")
        room = flow.take()
        place = Box.around(room.centre, 130, room.height)
        flow.marks.append(centred(_spinner(faces, style), Box.around(0, 104, 104), place))
    return flow.marks


def _tokens(players: int, flow: _Flow, style: Style) -> list[Mark]:
    """A token for each player, and spares. Emblems tell them apart, or numbers for a crowd."""
    theme = style.theme
    signs = _EMBLEMS if players <= len(_EMBLEMS) else [str(n + 1) for n in range(players)]
    per_row = max(11, math.ceil(len(signs) / 4))
    pitch = _COLUMN.width / per_row
    first = flow.take(pitch * math.ceil(len(signs) / per_row)).point(0, 1) + pitch * (0.5 - 0.5j)
    marks: list[Mark] = []
    for index, sign in enumerate(signs):
        row, column = divmod(index, per_row)
        centre, colour = (
            first + pitch * complex(column, -row),
            theme.skins[index % len(theme.skins)][0],
        )
        marks += [
            Shape(discs(centre, 0.44 * pitch), colour, theme.ink, _CUT),
            Shape(discs(centre, 0.3 * pitch), WHITE, theme.outline, _CUT),
            style.setter.line(sign, centre, 0.42 * pitch, theme.ink, bold=True, room=0.46 * pitch),
        ]
    return marks


def _dice(count: int, room: Box, theme: Theme) -> Iterator[Mark]:
    width = room.width / count
    for index in range(count):
        place = Box.around(room.point((index + 0.5) / count, 0.5), min(width, 130), room.height)
        yield centred(list(_cube(theme)), _NET, place)


def _cube(theme: Theme) -> Iterator[Mark]:
    """A cube's net, whose faces are 1 wide. Each edge is a cut or a fold."""
    cuts, folds = [], []
    for number, centre in _FACES.items():
        yield Shape(rounded(Box.around(centre, 1, 1)), theme.rows[number % len(theme.rows)][0])
        yield Shape(discs(centre + 0.26 * _pips(number), 0.085), theme.ink)
        for side in (1, 1j, -1, -1j):
            edge = centre + side * np.array([0.5 - 0.5j, 0.5 + 0.5j])
            if (number, side) in _TABS:
                tab = centre + side * np.array([0.5 - 0.5j, 0.75 - 0.28j, 0.75 + 0.28j, 0.5 + 0.5j])
                cuts += [tab[:2], tab[1:3], tab[2:]]
                folds.append(edge)
            elif centre + side not in _FACES.values():
                cuts.append(edge)
            elif side in (1, 1j):
                folds.append(edge)
    yield Shape(lines(folds), None, theme.ink, 0.009, dash=0.04)
    yield Shape(lines(cuts), None, theme.ink, 0.015)


def _pips(number: int) -> np.ndarray:
    pairs = np.array([1 + 1j, 1 - 1j, 1])[: number // 2]
    return np.concatenate([pairs, -pairs, np.zeros(number % 2)])


def _spinner(faces: int, style: Style) -> list[Mark]:
    """A dial of equal sectors, 100 wide. Many numbers lie along their sectors to find room."""
    theme, marks = style.theme, list[Mark]()
    steps = math.ceil(180 / faces)
    rim = 50 * ring(faces * steps)
    size = min(11, 235 / faces if faces > 20 else 135 / faces)
    for index in range(faces):
        arc = rim.take(range(index * steps, (index + 1) * steps + 1), mode="wrap")
        colour = theme.rows[index % len(theme.rows)][0]
        marks.append(Shape(lines([0, *arc], closed=True), colour, theme.ink, min(_CUT, 6 / faces)))
    for index in range(faces):
        bearing = 90 - 360 * (index + 0.5) / faces
        middle = cmath.rect(48 - 1.25 * size, math.radians(bearing))
        turn = bearing if faces > 20 else 0
        marks.append(
            style.setter.line(str(index + 1), middle, size, theme.ink, bold=True, turn=turn)
        )
    hub = [Shape(discs(0, 7), WHITE, theme.ink, _CUT), Shape(discs(0, 1), theme.ink)]
    return [*marks, Shape(discs(0, 50), None, theme.ink, 2 * _CUT), *hub]
