"""The board itself, in units of one square: its track, its lettering, its signs and its routes."""

from snl.drawing.board._changes import LEGEND_BOX, draw_legend
from snl.drawing.board._drawn_board import DrawnBoard, draw_board
from snl.drawing.board._lettering import KEY_SIGN
from snl.drawing.board._sign_legend import draw_sign_legend
from snl.drawing.board._style import Look, Style, chance_for
from snl.drawing.board._track import track_extent, track_parts

__all__ = [
    "KEY_SIGN",
    "LEGEND_BOX",
    "DrawnBoard",
    "Look",
    "Style",
    "chance_for",
    "draw_board",
    "draw_legend",
    "draw_sign_legend",
    "track_extent",
    "track_parts",
]
