"""What a world must draw, the brush that inks it in any theme, and the parts that worlds share."""

from snl.drawing.worlds.art._arrows import arrow_places, draw_arrow, draw_arrows
from snl.drawing.worlds.art._brush import Brush, mixed
from snl.drawing.worlds.art._faces import draw_eyes, draw_face
from snl.drawing.worlds.art._ladders import draw_ladder
from snl.drawing.worlds.art._outdoors import draw_hills, draw_sky, draw_tree
from snl.drawing.worlds.art._paths import arc, block, oval, traced
from snl.drawing.worlds.art._ribbon import Ribbon, clear_spot
from snl.drawing.worlds.art._world import Bend, Pose, Scene, Sketch, World

__all__ = [
    "Bend",
    "Brush",
    "Pose",
    "Ribbon",
    "Scene",
    "Sketch",
    "World",
    "arc",
    "arrow_places",
    "block",
    "clear_spot",
    "draw_arrow",
    "draw_arrows",
    "draw_eyes",
    "draw_face",
    "draw_hills",
    "draw_ladder",
    "draw_sky",
    "draw_tree",
    "mixed",
    "oval",
    "traced",
]
