"""Sky, hills and trees."""

from collections.abc import Sequence
from random import Random

import numpy as np

from snl.drawing.canvas import Box, discs, joined, lines, rounded
from snl.drawing.options import WHITE
from snl.drawing.worlds.art._brush import Brush, mixed
from snl.drawing.worlds.art._paths import block, traced
from snl.drawing.worlds.art._world import Scene

_SHADES = 7  # Of the sky.


def draw_sky(brush: Brush, scene: Scene, high: str, low: str, chance: Random) -> None:
    """From `high` at the top to `low` at the horizon, with clouds."""
    box = scene.box.inset(-1)
    brush.tint(rounded(box), high)
    for shade in range(1, _SHADES):
        height = box.top - (box.top - scene.horizon) * shade / (_SHADES + 1)
        _draw_slope(brush, box, height, 1.2, mixed(high, low, shade / (_SHADES - 1)), chance)
    air = box._replace(bottom=scene.horizon + 0.3 * (box.top - scene.horizon))
    count = max(2, round(box.width / 36))
    for index in range(count):
        across = 0.06 + 0.88 * (index + chance.uniform(0.2, 0.8)) / count
        place = air.point(across, chance.uniform(0.2, 0.6))
        size = min(chance.uniform(3, 5), air.height / 4)
        hidden = any(map(Box.around(place, 4 * size, 2 * size).meets, scene.taken))
        if brush.theme.coloured or not hidden:  # Lines behind the title would tangle with it.
            _draw_cloud(brush.at(place, size, facing=chance.choice((1, -1))))


def draw_hills(brush: Brush, scene: Scene, greens: Sequence[str], chance: Random) -> None:
    """Four, from the farthest: two at the horizon, and two below the board."""
    box, rise = scene.box.inset(-1), min(1, (scene.box.top - scene.horizon) / 40)
    below = scene.board.bottom - box.bottom
    crests = [
        (scene.horizon + 11 * rise, 4 * rise),
        (scene.horizon + 5 * rise, 2 * rise),
        (box.bottom + 0.85 * below, 3),
        (box.bottom + 0.3 * below, 2.5),
    ]
    for (height, swell), green in zip(crests, greens, strict=True):
        _draw_slope(brush, box, height, swell, green, chance, is_land=True)


def _draw_slope(
    brush: Brush,
    box: Box,
    height: float,
    swell: float,
    colour: str,
    chance: Random,
    *,
    is_land: bool = False,
) -> None:
    across = np.linspace(box.left, box.right, 60)
    wave = np.sin(across / chance.uniform(15, 24) + chance.uniform(0, 7))
    ridge = across + 1j * (height + swell * wave)
    slope = lines([*ridge, box.point(1, 0), box.point(0, 0)], closed=True)
    (brush.ground if is_land else brush.tint)(slope, colour)


def _draw_cloud(brush: Brush) -> None:
    puffs = discs(0.35j, 0.85), discs([-0.95 + 0.05j, 0.95 + 0.1j], 0.55), discs(1.5 - 0.15j, 0.35)
    brush.ground(joined(*puffs, block(-1.8, -0.5, 1.7, 0.1, 0.3)), WHITE)


def draw_tree(brush: Brush, chance: Random) -> None:
    """In fruit or in blossom."""
    leaves, fruit = chance.choice(
        [("#3fae5a", "#e8402f"), ("#5cbb46", "#ff9f1c"), ("#ff9ec4", WHITE), ("#2f9e6e", "#ffd23c")]
    )
    brush.solid(traced("M-15 0 Q-5 8 -7 48 L7 48 Q5 8 15 0 Z"), "#a9683a")
    brush.finer(0.6).line(traced("M-1 8 Q1 14 -1 20 M3 22 L3 28"))
    puffs = [-0.26 + 0.53j, 0.26 + 0.53j, -0.2 + 0.73j, 0.2 + 0.74j, 0.8j, -0.09 + 0.5j, 0.1 + 0.5j]
    brush.blob(joined(discs(puffs, 0.185), discs(0.65j, 0.2)), leaves)
    brush.tint(discs([-0.17 + 0.75j, -0.02 + 0.82j], 0.115), mixed(leaves, WHITE, 0.22))
    fruits = [-0.3 + 0.52j, -0.13 + 0.66j, 0.02 + 0.48j, 0.29 + 0.55j, 0.17 + 0.72j, -0.02 + 0.85j]
    brush.finer(0.6).solid(discs(chance.sample(fruits, 5), 0.043), fruit)
