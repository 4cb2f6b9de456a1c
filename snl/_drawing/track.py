"""The squares, drawn as one winding road: walls between the rows, and a bend at each turn.

The unit is one square, and the board is exactly `columns` wide, its frame included.
"""

from snl._board import Board, cell
from snl._drawing.geometry import Box, lines, rounded, star
from snl._drawing.marks import Mark, Shape
from snl._drawing.style import Style
from snl._drawing.themes import WHITE, Theme

_WALL = 0.035  # Half the gap between two rows.
_FRAME = 0.06
_BEND = 0.3
_SEAM = 0.014
_PORCH = 0.56  # The height of the waiting place below square 1.


def origin(square: int, board: Board) -> complex:
    """The bottom left corner of a square, or of the goal past the last one."""
    return complex(*cell(square, board.columns))


def extent(board: Board) -> Box:
    """The box that holds the whole track."""
    top = origin(board.goal, board).imag + 1 + _FRAME - _WALL
    return Box(0, _WALL - _FRAME - (0 if board.rules.start else _PORCH), board.columns, top)


def colour(square: int, board: Board, theme: Theme) -> str:
    if square == board.goal:
        return theme.finish
    if square == board.rules.start:
        return theme.start
    row = (square - 1) // board.columns
    return theme.rows[row % len(theme.rows)][square % 2 == 0]


def draw(board: Board, style: Style) -> list[Mark]:
    """The road from START to the goal, without its numbers."""
    theme = style.theme
    squares = range(board.rules.start, board.goal + 1)
    tiles = {square: _tile(square, board) for square in squares}
    seams = [
        Shape(rounded(*tile), colour(square, board, theme), theme.seam, _SEAM)
        for square, tile in tiles.items()
    ]
    marks: list[Mark] = [*_frame(board, theme), *seams]
    if board.rules.start == 0:
        marks += _porch(tiles[0][0], style)
    if board.goal not in board.labels:
        beyond = board.goal > board.squares
        place = origin(board.goal, board) + (0.5 + 0.6j if beyond else 0.5 + 0.46j)
        marks.append(Shape(star(place, 0.3 if beyond else 0.19), WHITE, theme.ink, 0.018))
    return [*marks, *(_arrow(square, board, theme) for square in squares[:-1])]


def _heading(square: int, board: Board) -> complex:
    """The step from a square to the next."""
    return origin(square + 1, board) - origin(square, board) if square else 1j


def _tile(square: int, board: Board) -> tuple[Box, list[float]]:
    """A square's box and its corners' radii. A corner between two closed sides is round."""
    if square == 0:
        box = Box(_FRAME, _WALL - _PORCH, min(2, board.columns) - _FRAME, -_WALL)
        return box, [0.2, 0.2, 0, 0]
    doors = {-_heading(square - 1, board)} if square > board.rules.start else set()
    doors |= {_heading(square, board)} if square < board.goal else set()
    sides = (-1, -1j, 1, 1j)
    left, bottom, right, top = (side not in doors for side in sides)
    box = Box(_FRAME * left, _WALL * bottom, 1 - _FRAME * right, 1 - _WALL * top)
    if square == 1:
        box = box._replace(bottom=_WALL * (1 if bottom else -1))
    radii = [0 if {side, side * 1j} & doors else _BEND for side in sides]
    return box.moved(origin(square, board)), radii


def _frame(board: Board, theme: Theme) -> list[Shape]:
    """What shows between the rows and around them."""
    lip = _FRAME - _WALL
    slabs = []
    for first in range(1, board.goal + 1, board.columns):
        ends = origin(first, board), origin(min(first + board.columns - 1, board.goal), board)
        left, right = sorted(end.real for end in ends)
        slabs.append(Box(left, -lip, right + 1, 1 + lip).moved(1j * ends[0].imag))
    if board.rules.start == 0:
        slabs.append(Box(0, -lip - _PORCH, min(2, board.columns), 0.5))
    return [Shape(rounded(slab, 0.25), theme.wall) for slab in slabs]


def _porch(box: Box, style: Style) -> list[Mark]:
    room = box.width - 0.2
    return [
        style.setter.line("START", box.centre - 0.02j, 0.3, style.theme.ink, bold=True, room=room)
    ]


def _arrow(square: int, board: Board, theme: Theme) -> Shape:
    """An arrowhead on the seam between a square and the next."""
    heading = _heading(square, board)
    centre = (origin(square, board) if square else -1j - 1j * _WALL) + 0.5 + 0.5j
    seam = centre + heading / 2
    size = 0.085 if heading == 1j else 0.06
    head = [seam + size * heading * point for point in (1, -0.6 + 1.1j, -0.6 - 1.1j)]
    return Shape(lines(head, closed=True), theme.arrow, theme.ink, _SEAM)
