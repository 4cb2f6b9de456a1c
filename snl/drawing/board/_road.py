"""The squares, drawn as one winding road: walls between the rows, and a bend at each turn.

The unit is one square, and the board is exactly `columns` wide, its frame included.
"""

from dataclasses import replace
from functools import lru_cache
from itertools import chain, groupby, pairwise
from typing import TypeVar

import numpy as np
from matplotlib.path import Path
from matplotlib.transforms import Affine2D

from snl.drawing.board._style import Look, Style
from snl.drawing.canvas import Box, Mark, Points, Shape, discs, joined, lines, ring, rounded
from snl.drawing.options import WHITE, Theme
from snl.game import Board, cell

_T = TypeVar("_T")

_BEND = 0.24
_FINE = 100  # matplotlib straightens a curve to within about one unit.
_SEAM = 0.014
_SIDES = (-1, -1j, 1, 1j)
_VEILED = (0.64, 0.54)  # How much of a background the even and the odd squares hide.
_PORCH = 0.56  # The height of the waiting place below square 1.
_OVERHANG = 0.03  # The most that a kerb stands out above and below the squares.


def origin(square: int, board: Board) -> complex:
    """The bottom left corner of a square, or of the goal past the last one."""
    return complex(*cell(square, board.columns))


def centres(board: Board) -> list[complex]:
    """The middle of each square up to the goal, and first of the place where tokens start."""
    squares = [origin(square, board) + 0.5 + 0.5j for square in range(1, board.goal + 1)]
    porch = complex(min(2, board.columns), -_PORCH) / 2
    return [squares[0] if board.rules.start else porch, *squares]


def track_extent(board: Board) -> Box:
    """The box that holds the whole track."""
    top = origin(board.goal, board).imag + 1 + _OVERHANG
    return Box(0, -_OVERHANG - (0 if board.rules.start else _PORCH), board.columns, top)


def track_parts(board: Board) -> list[Box]:
    """The full rows together, then any short top row, and any waiting place."""
    full, over = divmod(board.goal, board.columns)
    parts, left = [Box(0, 0, board.columns, full)], (board.columns - over) * (full % 2)
    parts += [Box(left, full, left + over, full + 1)] * bool(over)
    return parts + [Box(0, -_PORCH, min(2, board.columns), 0)] * (not board.rules.start)


def square_colour(square: int, board: Board, look: Look) -> str:
    theme = look.theme
    if square == board.goal:
        return theme.finish
    if square == board.rules.start:
        return theme.start
    column, row = cell(square, board.columns)
    from_edge = min(column, row, board.columns - 1 - column, abs(board.rows - 1 - row))
    # A patchwork, diagonals, rings or rows. The shades are always a chequerboard.
    hue = (column + 2 * row, (column + row) // 2, from_edge, row)[look.seed % 4]
    return theme.rows[(hue + look.seed // 4) % len(theme.rows)][square % 2 == 0]


def prize_room(board: Board) -> Box:
    """On the last square, above its caption and clear of its number."""
    room = Box(0.2, 0.32, 0.8, 0.92) if board.goal > board.squares else Box(0.3, 0.29, 0.7, 0.63)
    return room.moved(origin(board.goal, board))


def draw_track(board: Board, style: Style) -> list[Mark]:
    """The road from START to the goal, without its numbers."""
    marks: list[Mark] = [*_road(replace(board, ladders={}, snakes={}), style.look)]
    if not board.rules.start:
        porch, word = _porch(board, style.theme), style.language.gettext("START")
        middle, room = porch.centre - 0.02j, porch.width - 0.2
        marks.append(style.setter.line(word, middle, 0.32, style.theme.ink, bold=True, room=room))
    return marks


@lru_cache(maxsize=8)
def _road(board: Board, look: Look) -> list[Shape]:
    """The tiles and the arrows, which are the same wherever the jumps are."""
    squares, theme = range(board.rules.start, board.goal + 1), look.theme
    if board.background:
        marks = _over_a_picture(board, look)
    else:  # Every tile is edged all round. Where the road goes on, the next tile covers the edge.
        tiles = {square: _tile(square, board, theme) for square in squares}
        rows = _by_row(tiles, board)
        marks = [Shape(joined(*row), None, theme.wall, 2 * theme.kerb) for row in rows]
        for square, tile in tiles.items():
            marks.append(Shape(tile, square_colour(square, board, look), theme.seam, _SEAM))
    marks += _finish(board, theme) if look.world.playful else []
    marks.append(Shape(lines(_arrow(board.goal - 1, board), closed=True), None, WHITE, 0.05))
    arrows = _by_row({square: _arrow(square, board) for square in squares[:-1]}, board)
    rim = WHITE if board.background else None
    return marks + [Shape(lines(row, closed=True), theme.wall, rim, _SEAM) for row in arrows]


def _over_a_picture(board: Board, look: Look) -> list[Shape]:
    """Tiles that it shows through, but for the first and the last; and walls with white rims."""
    theme, marks, walls = look.theme, [], {}
    for square in range(board.rules.start, board.goal + 1):
        box = Box(0, 0, 1, 1).moved(origin(square, board)) if square else track_parts(board)[-1]
        alpha = 1 if square in (board.rules.start, board.goal) else _VEILED[square % 2]
        marks.append(Shape(rounded(box), square_colour(square, board, look), alpha=alpha))
        marks.append(Shape(rounded(box), None, WHITE, _SEAM))
        corners = [box.point(*corner) for corner in ((0, 1), (0, 0), (1, 0), (1, 1), (0, 1))]
        sides = zip(_SIDES, pairwise(corners), strict=True)
        walls[square] = [ends for side, ends in sides if side not in _doors(square, board)]
    rows = [lines([*chain(*row)]) for row in _by_row(walls, board)]
    for colour, width in ((WHITE, 0.065), (theme.wall, 0.035)):
        marks += [Shape(row, None, colour, width) for row in rows]
    return marks


def _finish(board: Board, theme: Theme) -> list[Shape]:
    """Rays from the middle of the last square, in a border of lights."""
    middle, border = origin(board.goal, board) + 0.5 + 0.5j, _tile(board.goal, board, theme)
    bulbs = Shape(discs(_spaced(border, 0.11), 0.022), WHITE)
    marks = [Shape(border, None, theme.cross, 0.075), bulbs]
    if theme.coloured:
        rays = np.pad(0.43 * ring(24).reshape(-1, 2), [(0, 0), (0, 1)])
        marks.insert(0, Shape(lines(middle + rays, closed=True), WHITE, alpha=0.5))
    return marks


def _spaced(outline: Path, gap: float) -> Points:
    """Points about `gap` apart, all the way round."""
    points = np.concatenate(outline.to_polygons(Affine2D().scale(_FINE))) @ [1, 1j] / _FINE
    along = np.append(0, np.cumsum(np.abs(np.diff(points))))
    places = np.linspace(0, along[-1], round(along[-1] / gap), endpoint=False)
    return np.asarray(np.interp(places, along, points), dtype=complex)


def _by_row(things: dict[int, _T], board: Board) -> list[list[_T]]:
    """A row is few enough shapes to paint quickly, and small enough for a poster sheet to skip."""
    rows = groupby(things, key=lambda square: (square - 1) // board.columns)
    return [[things[square] for square in row] for _, row in rows]


def first_step(square: int, move: int, board: Board) -> complex:
    """The way that a token leaves a square, to go forward or back by `move`."""
    return _heading(square, board) if move > 0 else -_heading(square - 1, board)


def _heading(square: int, board: Board) -> complex:
    """The step from a square to the next."""
    return origin(square + 1, board) - origin(square, board) if square else 1j


def _porch(board: Board, theme: Theme) -> Box:
    wall = theme.gap / 2
    return Box(theme.kerb, wall - _PORCH, min(2, board.columns) - theme.kerb, -wall)


def _doors(square: int, board: Board) -> set[complex]:
    """The sides by which the road comes and goes."""
    doors = {-_heading(square - 1, board)} if square > board.rules.start else set()
    return doors | ({_heading(square, board)} if square < board.goal else set())


def _tile(square: int, board: Board, theme: Theme) -> Path:
    """A square, or for 0 the waiting place. A corner between two walls is round."""
    if square == 0:
        return rounded(_porch(board, theme), [_BEND, _BEND, 0, 0])
    doors = _doors(square, board)
    left, bottom, right, top = (side not in doors for side in _SIDES)
    wall = theme.gap / 2
    box = Box(theme.kerb * left, wall * bottom, 1 - theme.kerb * right, 1 - wall * top)
    if square == 1 and not bottom:
        box = box._replace(bottom=-wall)
    bend = _BEND / 2 if square == board.goal else _BEND  # Its border would touch its number.
    radii = [0 if {side, side * 1j} & doors else bend for side in _SIDES]
    return rounded(box.moved(origin(square, board)), radii)


def _arrow(square: int, board: Board) -> list[complex]:
    """An arrowhead on the seam between a square and the next, clear of any labels."""
    heading = _heading(square, board)
    if heading == 1j:
        seam, size = origin(square + 1, board) + 0.34, 0.083
    else:
        height = 0.8j if board.labels or board.pictures else 0.42j
        seam, size = origin(square, board) + 0.5 + heading / 2 + height, 0.068
    return [seam + size * heading * point for point in (1, -0.6 + 1.1j, -0.6 - 1.1j)]
