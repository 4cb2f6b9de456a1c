"""Patterned snakes and wooden ladders, among hills and flowers."""

from snl.drawing.worlds.garden._ladders import draw_ladder
from snl.drawing.worlds.garden._scenery import draw_scenery
from snl.drawing.worlds.garden._snakes import draw_snake
from snl.drawing.worlds.garden._words import WORDS

__all__ = ["WORDS", "draw_ladder", "draw_scenery", "draw_snake"]
