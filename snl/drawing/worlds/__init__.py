"""What a board shows: the art of its jumps, its finish and its scenery. A theme only inks it."""

from snl.drawing.worlds._plain import PLAIN
from snl.drawing.worlds.art import Brush, Pose, Scene, Sketch, World
from snl.drawing.worlds.garden import GARDEN
from snl.drawing.worlds.playground import PLAYGROUND
from snl.drawing.worlds.space import SPACE

WORLD_BY_NAME = {"garden": GARDEN, "space": SPACE, "playground": PLAYGROUND, "plain": PLAIN}

__all__ = ["WORLD_BY_NAME", "Brush", "Pose", "Scene", "Sketch", "World"]
