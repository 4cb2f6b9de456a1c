"""A page with everything else that a game needs: the rules, tokens, and dice or a spinner.

The page is laid out in millimetres for A4, and scaled to the paper.
"""

import math
from collections.abc import Iterator, Sequence

from snl.descriptions import cube_sides, sentences
from snl.drawing.board import Style, draw_sign_legend
from snl.drawing.canvas import LEFT, MARGIN, RIGHT, Box, Mark, Page, Shape, centred, discs
from snl.drawing.options import WHITE
from snl.drawing.pages._cube import draw_cube
from snl.drawing.pages._spinner import draw_spinner
from snl.game import Board, parse_dice

_SHEET = Box(0, 0, 196, 283)
_COLUMN = _SHEET.inset(7)
_TEXT, _HEADING, _CUT = 3.9, 5.6, 0.3
_LEAST_DIE = 70  # The height that is kept for the die or the spinner.
_SHRINK = 0.96
_EMBLEMS = "★♥♦✿♫▲♣"


def draw_kit(boards: Sequence[Board], paper: Box, style: Style) -> list[Page]:
    """One page, or one for each way of playing if the boards differ in that."""
    alike: dict[object, list[Board]] = {}
    for board in boards:
        alike.setdefault((board.rules, board.squares, board.goal), []).append(board)
    room = paper.inset(MARGIN)
    return [Page(paper, [centred(_kit(group, style), _SHEET, room)]) for group in alike.values()]


class _Flow:
    """Marks placed one below another, from the top of the page."""

    def __init__(self, style: Style, scale: float) -> None:
        self.marks: list[Mark] = []
        self.scale = scale  # Of the paragraphs and the tokens.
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
        indent, size = 0 if number is None else 9, _TEXT * self.scale
        block = self._setter.wrap(text, _COLUMN.width - indent, size)
        top = self.take(block.height + 1.5 * self.scale).point(0, 1) + indent
        if number is not None:
            middle = top - 2 - 0.5j * block.leading
            line = self._setter.line(f"{number}.", middle, size, self._ink, bold=True, align=RIGHT)
            self.marks.append(line)
        self.marks += block.at(top, self._ink, LEFT)


def _kit(boards: Sequence[Board], style: Style, scale: float = 1) -> list[Mark]:
    """The page, with its words and tokens as large as leaves room for something to roll."""
    flow = _Flow(style, scale)
    flow.heading("How to play")
    for number, sentence in enumerate(sentences(boards), 1):
        flow.paragraph(sentence, number)
    if any(board.specials for board in boards):
        flow.marks.append(draw_sign_legend(boards, flow.take(10).inset(1.3), style))
    flow.heading("Tokens to cut out")
    flow.marks += _tokens(max(board.players for board in boards), flow, style)
    dice = parse_dice(boards[0].rules.dice)
    count, sides = dice.count, cube_sides(dice)
    if sides:
        flow.heading("A die to fold" if count == 1 else "Dice to fold")
        more = f" Roll them again until you have {count} numbers." if count > 2 else ""
        flow.paragraph(f"Cut around the outside, fold on the dashes, and glue the tabs in.{more}")
    else:
        flow.heading("A spinner")
        flow.paragraph("Stand a pencil on the dot, through a paper clip, and flick the clip.")
    room = flow.take()
    if room.height < _LEAST_DIE:
        return _kit(boards, style, scale * _SHRINK)
    if sides:
        return [*flow.marks, *_dice(sides, min(count, 2), room, style)]
    place = Box.around(room.centre, 130, room.height)
    return [*flow.marks, draw_spinner(dice, place, style)]


def _tokens(players: int, flow: _Flow, style: Style) -> list[Mark]:
    """A token for each player, and spares. Emblems tell them apart, or numbers for a crowd."""
    theme = style.theme
    signs = _EMBLEMS if players <= len(_EMBLEMS) else [str(n + 1) for n in range(players)]
    per_row = max(int(11 / flow.scale), math.ceil(len(signs) / 4))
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


def _dice(sides: Sequence[int], count: int, room: Box, style: Style) -> Iterator[Mark]:
    width = room.width / count
    for index in range(count):
        place = Box.around(room.point((index + 0.5) / count, 0.5), min(width, 130), room.height)
        yield draw_cube(sides, place, style)
