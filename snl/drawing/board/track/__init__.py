"""The squares as one winding road, and the ornaments on those that are empty."""

from snl.drawing.board.track._ornaments import draw_ornaments, draw_prize
from snl.drawing.board.track._road import (
    centres,
    draw_track,
    first_step,
    origin,
    prize_room,
    square_colour,
    track_extent,
    track_parts,
)

__all__ = [
    "centres",
    "draw_ornaments",
    "draw_prize",
    "draw_track",
    "first_step",
    "origin",
    "prize_room",
    "square_colour",
    "track_extent",
    "track_parts",
]
