"""What a board shows: the art of its ladders, its snakes and its scenery. A theme only inks it."""

from snl.drawing.worlds._world import GARDEN, World

__all__ = ["GARDEN", "World"]
