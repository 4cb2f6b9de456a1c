"""A sturdy ladder, with an arrow at its foot and a star at its top."""

import numpy as np

from snl.drawing.canvas import discs, lines, star
from snl.drawing.options import WHITE
from snl.drawing.worlds.art._arrows import draw_arrow
from snl.drawing.worlds.art._brush import Brush, mixed
from snl.drawing.worlds.art._world import Pose

_HALF_WIDTH, _RUNG_SPACING = 0.15, 0.25
_RAIL, _RUNG = 0.072, 0.056
_GO, _GOLD = "#1fa85b", "#ffd23c"


def draw_ladder(brush: Brush, pose: Pose, rail: str, rungs: list[str]) -> None:
    """Its rails end level with the line's ends. The rungs take the colours of `rungs` in turn."""
    foot, top, size = complex(pose.line[0]), complex(pose.line[-1]), pose.size
    length = abs(top - foot) / size
    ladder = brush.at(foot, (top - foot) / length)
    across = _HALF_WIDTH * np.array([1j, -1j])
    count = max(1, round(length / _RUNG_SPACING) - 1)
    steps = np.add.outer(np.linspace(0, length, count + 2)[1:-1], across)
    rails = np.add.outer(across, [0, length])

    ladder.shadow(lines(np.vstack([steps, rails])), _RAIL + 0.02)
    for first, colour in enumerate(rungs[:count]):
        ladder.bar(lines(steps[first :: len(rungs)]), colour, _RUNG)
    ladder.bar(lines(rails), rail, _RAIL)
    ladder.tint(lines(rails + 0.016j), mixed(rail, WHITE, 0.4), width=0.2 * _RAIL)
    ladder.dark(discs(steps, 0.0095))

    ladder.solid(discs(0, 0.155), _GO)
    draw_arrow(ladder.finer(0.8), 0, 1, 0.215)
    brush.solid(star(top, 0.175 * size), _GOLD)
