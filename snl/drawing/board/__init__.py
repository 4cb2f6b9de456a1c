"""The board itself, in units of one square: its style, track, lettering, signs and routes."""

from snl.drawing.board._changes import CHANGE_LEGEND_BOX, draw_change_legend
from snl.drawing.board._drawn_board import DrawnBoard, draw_board, draw_places
from snl.drawing.board._lettering import KEY_SIGN, letter
from snl.drawing.board._ornaments import draw_prize
from snl.drawing.board._road import track_extent, track_parts
from snl.drawing.board._sign_legend import draw_sign_legend
from snl.drawing.board._style import Look, Style, chance_for

__all__ = [
    "CHANGE_LEGEND_BOX",
    "KEY_SIGN",
    "DrawnBoard",
    "Look",
    "Style",
    "chance_for",
    "draw_board",
    "draw_change_legend",
    "draw_places",
    "draw_prize",
    "draw_sign_legend",
    "letter",
    "track_extent",
    "track_parts",
]
