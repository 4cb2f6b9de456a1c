"""The board itself, in units of one square: its track, its lettering, its signs and its routes."""

from snl.drawing.board._changes import LEGEND_BOX, draw_legend
from snl.drawing.board._drawn_board import DrawnBoard, draw_board
from snl.drawing.board._lettering import KEY_SIGN
from snl.drawing.board._sign_legend import draw_sign_legend
from snl.drawing.board.track import track_extent, track_parts

__all__ = [
    "KEY_SIGN",
    "LEGEND_BOX",
    "DrawnBoard",
    "draw_board",
    "draw_legend",
    "draw_sign_legend",
    "track_extent",
    "track_parts",
]
