"""Small scenes on the squares that nothing else uses, and the prize on the last one."""

import unicodedata
from collections.abc import Collection
from functools import lru_cache

import numpy as np

from snl.drawing.board._road import origin
from snl.drawing.board._style import Look, chance_for
from snl.drawing.canvas import Box, Points, Shape
from snl.drawing.worlds import Brush
from snl.game import Board

_FOOT, _SIZE, _EDGE = 0.55 + 0.1j, 0.5, 0.012
_CLEAR = 0.46  # From an ornament's middle to a jump's.
_MOST = 40  # Squares that may have one, which keeps a large board's file small.


def draw_ornaments(board: Board, used: Collection[int], art: Points, look: Look) -> list[Shape]:
    """Each square has its own or none, so an edit hides or shows some and changes no other.

    A board with pictures or emoji has none, since a child would take them for the lesson's. Nor
    has one with a background.
    """
    letters = set("".join(board.labels.values()))
    has_emoji = any(unicodedata.category(letter) == "So" for letter in letters - {"°"})
    if board.pictures or board.background or has_emoji:
        return []
    shapes: list[Shape] = []
    for square, kind in _places(board.squares, board.columns, look).items():
        foot = origin(square, board) + _FOOT
        if square not in used and not (np.abs(art - foot - 0.5j * _SIZE) < _CLEAR).any():
            shapes += _ornament(kind, square, foot, look)
    return shapes


@lru_cache(maxsize=8)
def _places(squares: int, columns: int, look: Look) -> dict[int, int]:
    """Which ornament by square: on every other square at most, so that no two touch."""
    chance, kinds = chance_for(look.seed, "ornaments"), len(look.world.ornaments)
    alternate = range(2 + look.seed % 2, squares, 2)
    chosen = sorted(chance.sample(alternate, min(len(alternate), _MOST + columns)))
    order = chance.sample(range(kinds), kinds)
    return {square: order[index % kinds] for index, square in enumerate(chosen)} if kinds else {}


@lru_cache(maxsize=256)
def _ornament(kind: int, square: int, foot: complex, look: Look) -> list[Shape]:
    brush, chance = Brush(look.theme, _EDGE), chance_for(look.seed, "ornament", square)
    look.world.ornaments[kind](brush.at(foot, _SIZE, facing=chance.choice((1, -1))), chance)
    return brush.shapes


@lru_cache(maxsize=8)
def draw_prize(room: Box, look: Look, edge: float = 0.016) -> list[Shape]:
    brush = Brush(look.theme, edge)
    size = min(room.width, room.height)
    look.world.prize(brush.at(room.point(0.5, 0), size), chance_for(look.seed, "prize"))
    return brush.shapes
