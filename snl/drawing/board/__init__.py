"""The board itself, in units of one square: its track, its lettering, its signs and its routes."""

from snl.drawing.board._changes import CHANGE_LEGEND_BOX, draw_change_legend
from snl.drawing.board._drawn_board import DrawnBoard, draw_board
from snl.drawing.board._lettering import KEY_SIGN, letter
from snl.drawing.board._sign_legend import draw_sign_legend
from snl.drawing.board.track import draw_prize, track_extent, track_parts

__all__ = [
    "CHANGE_LEGEND_BOX",
    "KEY_SIGN",
    "DrawnBoard",
    "draw_board",
    "draw_change_legend",
    "draw_prize",
    "draw_sign_legend",
    "letter",
    "track_extent",
    "track_parts",
]
