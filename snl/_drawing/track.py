"""The squares, drawn as one winding road: walls between the rows, and a bend at each turn.

The unit is one square, and the board is exactly `columns` wide, its frame included.
"""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from matplotlib.path import Path

from snl._board import Board, cell
from snl._drawing.geometry import Box, lines, rounded, star
from snl._drawing.marks import Mark, Shape
from snl._drawing.style import Style
from snl._drawing.themes import WHITE, Theme

_WALL = 0.035  # Half the gap between two rows.
_FRAME = 0.06
_BEND = 0.27
_SEAM = 0.014
_PORCH = 0.56  # The height of the waiting place below square 1.


class _Tile(NamedTuple):
    box: Box
    radii: list[float]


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
    marks: list[Mark] = [Shape(slab, theme.wall) for slab in _slabs(tiles, board)]
    for square, (box, radii) in tiles.items():
        marks.append(Shape(rounded(box, radii), colour(square, board, theme), theme.seam, _SEAM))
    if 0 in tiles:
        porch = tiles[0].box
        middle, room = porch.centre - 0.03j, porch.width - 0.2
        marks.append(style.setter.line("START", middle, 0.3, theme.ink, bold=True, room=room))
    if board.goal not in board.labels:
        place, radius = (0.6j, 0.29) if board.goal > board.squares else (0.46j, 0.17)
        prize = star(origin(board.goal, board) + 0.5 + place, radius)
        marks.append(Shape(prize, WHITE, theme.ink, 0.018))
    return [*marks, *(_arrow(square, board, theme) for square in squares[:-1])]


def _heading(square: int, board: Board) -> complex:
    """The step from a square to the next."""
    return origin(square + 1, board) - origin(square, board) if square else 1j


def _tile(square: int, board: Board) -> _Tile:
    """A square, or for 0 the waiting place. A corner between two walls is round."""
    if square == 0:
        box = Box(_FRAME, _WALL - _PORCH, min(2, board.columns) - _FRAME, -_WALL)
        return _Tile(box, [0.2, 0.2, 0, 0])
    doors = {-_heading(square - 1, board)} if square > board.rules.start else set()
    doors |= {_heading(square, board)} if square < board.goal else set()
    sides = (-1, -1j, 1, 1j)
    left, bottom, right, top = (side not in doors for side in sides)
    box = Box(_FRAME * left, _WALL * bottom, 1 - _FRAME * right, 1 - _WALL * top)
    if square == 1 and not bottom:
        box = box._replace(bottom=-_WALL)
    radii = [0 if {side, side * 1j} & doors else _BEND for side in sides]
    return _Tile(box.moved(origin(square, board)), radii)


def _slabs(tiles: dict[int, _Tile], board: Board) -> Iterator[Path]:
    """For each row, what shows around its squares as the walls and the frame."""
    for _, squares in groupby(tiles, key=lambda square: (square - 1) // board.columns):
        row = sorted(tiles[square] for square in squares)
        left, right = row[0], row[-1]
        bottom, top = max(tile.box.bottom for tile in row), min(tile.box.top for tile in row)
        box = Box(left.box.left, bottom, right.box.right, top).inset(-_FRAME)
        radii = left.radii[0], *right.radii[1:3], left.radii[3]
        yield rounded(box, [radius and radius + _FRAME for radius in radii])


def _arrow(square: int, board: Board, theme: Theme) -> Shape:
    """An arrowhead on the seam between a square and the next, clear of any labels."""
    heading = _heading(square, board)
    if heading == 1j:
        seam, size = origin(square + 1, board) + 0.5 - 0.03j, 0.08
    else:
        height = 0.8j if board.labels else 0.42j
        seam, size = origin(square, board) + 0.5 + heading / 2 + height, 0.06
    head = [seam + size * heading * point for point in (1, -0.6 + 1.1j, -0.6 - 1.1j)]
    return Shape(lines(head, closed=True), theme.arrow, theme.ink, _SEAM)
