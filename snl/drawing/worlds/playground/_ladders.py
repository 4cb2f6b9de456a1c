"""Ladders in bright paint, some with a child on the way up."""

from random import Random

from snl.drawing.options import WHITE
from snl.drawing.worlds.art import Brush, Pose, Ribbon, clear_spot, draw_ladder, mixed
from snl.drawing.worlds.playground._children import Posture, draw_child
from snl.drawing.worlds.playground._paints import RAINBOW, YELLOW

_CLIMBING = Posture(
    "M-9 21 Q-28 24 -29 38 M9 21 Q29 30 29 58",
    "M-6 0 Q-8 -12 -9 -28 M6 0 Q24 4 14 -14",
    turned_away=True,
)


def draw_painted_ladder(brush: Brush, pose: Pose, chance: Random) -> None:
    """The great ladder is golden, with rungs of every colour."""
    paint = pose.skin[0]
    if pose.great:
        draw_ladder(brush, pose, YELLOW, list(RAINBOW))
    else:
        draw_ladder(brush, pose, paint, [mixed(paint, WHITE, 0.55), WHITE])
    ladder = Ribbon(pose.line)
    up = complex(ladder.heading(0))
    has_room = pose.size >= 1 and ladder.length > 1.9 and up.imag > 0.6
    if has_room and (pose.great or chance.random() < 0.4):
        place = complex(ladder.at(clear_spot(ladder, 0.6, ladder.length - 0.7)))
        climber = brush.at(place, -0.52j * pose.size * up).at(-0.2j)
        draw_child(climber.finer(0.7), _CLIMBING, chance)
