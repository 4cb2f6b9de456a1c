"""What stands around the board: a meadow under the sky, a castle, a cottage, and the cup."""

from random import Random

import numpy as np

from snl.drawing.canvas import discs, lines, ring, star
from snl.drawing.options import WHITE
from snl.drawing.worlds.art import Brush, Scene, block, draw_hills, draw_sky, draw_tree, traced
from snl.drawing.worlds.garden._creatures import draw_bee, draw_butterfly
from snl.drawing.worlds.garden._plants import (
    PETALS,
    RED,
    YELLOW,
    draw_daisy,
    draw_toadstools,
    draw_tulips,
)

_SKIES = (("#5fbdf5", "#dff5ff"), ("#72c9f2", "#fff3cf"), ("#8fb8f7", "#ffe0ea"))
_GREENS = ("#a5dd9a", "#86d06f", "#9bda74", "#7bcb5e")
_WOOD, _GLASS = "#a9683a", "#bfe9ff"


def draw_backdrop(brush: Brush, scene: Scene, chance: Random) -> None:
    draw_sky(brush, scene, *chance.choice(_SKIES), chance)
    draw_hills(brush, scene, _GREENS, chance)
    if not (brush.theme.coloured or brush.theme.line_art):
        return
    land, air = (
        scene.box._replace(top=scene.horizon + 9),
        scene.box._replace(bottom=scene.horizon + 9),
    )
    for index, place in enumerate(scene.scatter(70, 2.6, land, chance)):
        if index % 2:
            brush.at(place, 2.6).tint(
                traced("M-40 20 L-20 -30 M0 40 L0 -30 M40 20 L20 -30"), "#4fa846", width=0.14
            )
        else:
            brush.tint(discs(place + 0.7 * ring(5), 0.5), chance.choice(PETALS))
            brush.tint(discs(place, 0.42), YELLOW)
    small = brush.finer(0.55)
    for room, count, sketches in (
        (land, 22, (draw_daisy, draw_tulips, draw_toadstools, draw_tree)),
        (air, 3, (draw_butterfly, draw_bee)),
    ):
        for place in scene.scatter(count, 8, room, chance):
            chance.choice(sketches)(small.at(place - 4j, 8, facing=chance.choice((1, -1))), chance)


def draw_castle(brush: Brush, chance: Random) -> None:
    stone, roof = chance.choice([("#fff1d6", RED), ("#ffe1ee", "#8a63d9"), ("#eef2fb", "#2f86dd")])
    _draw_tower(brush.at(0, 1.05), 0.52, stone, roof)
    battlements = np.repeat(np.linspace(-0.3, 0.3, 8), 2)[1:-1] + 1j * np.resize(
        [0.36, 0.36, 0.31, 0.31], 14
    )
    brush.solid(lines([*battlements, 0.3, -0.3], closed=True), stone)
    for side in (1, -1):
        _draw_tower(brush.at(0.33 * side, 0.88), 0.46, stone, roof)
    brush.solid(traced("M-10 0 L-10 14 C-10 28 10 28 10 14 L10 0 Z"), _WOOD)
    brush.finer(0.6).line(traced("M0 0 L0 24 M-19 22 L-14 22 M14 10 L20 10 M-20 7 L-15 7"))


def _draw_tower(brush: Brush, height: float, stone: str, roof: str) -> None:
    brush.solid(block(-0.12, 0, 0.12, height), stone)
    top = brush.at(1j * height)
    top.line(traced("M0 24 L0 41"))
    top.finer(0.8).solid(traced("M0 41 Q8 42 16 36 Q8 35 0 31 Z"), YELLOW)
    top.solid(traced("M-17 0 Q-6 12 0 27 Q6 12 17 0 Q0 -4 -17 0 Z"), roof)
    top.finer(0.7).solid(traced("M-4 -16 L-4 -10 C-4 -4 4 -4 4 -10 L4 -16 Z"), _GLASS)


def draw_cottage(brush: Brush, chance: Random) -> None:
    """A toadstool that is lived in."""
    brush.solid(block(0.17, 0.7, 0.27, 0.92, 0.01), "#c9cfe0")
    brush.solid(traced("M-24 52 C-28 34 -35 14 -30 2 L30 2 C35 14 28 34 24 52 Z"), "#fff1d6")
    brush.solid(traced("M-48 54 C-40 104 40 104 48 54 C46 40 -46 40 -48 54 Z"), RED)
    for spot, radius in (
        (-0.28 + 0.6j, 0.065),
        (-0.06 + 0.77j, 0.08),
        (0.27 + 0.63j, 0.075),
        (0.02 + 0.55j, 0.045),
    ):
        brush.patch(discs(spot, radius), WHITE)
    brush.solid(traced("M0 2 L0 18 C0 33 21 33 21 18 L21 2 Z"), _WOOD)
    brush.dark(discs(0.16 + 0.14j, 0.014))
    brush.solid(discs(-0.15 + 0.26j, 0.075), _GLASS)
    brush.finer(0.7).line(traced("M-22 26 L-8 26 M-15 19 L-15 33"))


def draw_cup(brush: Brush, chance: Random) -> None:
    gold = "#fff0a0"
    brush.finer(0.8).bar(
        traced("M-28 84 C-58 88 -52 50 -20 48 M28 84 C58 88 52 50 20 48"), gold, 0.05
    )
    brush.solid(
        traced("M-32 96 L32 96 C34 56 20 42 6 36 L9 14 L-9 14 L-6 36 C-20 42 -34 56 -32 96 Z"),
        gold,
    )
    brush.solid(block(-0.27, 0.01, 0.27, 0.15, 0.03), _WOOD)
    brush.marking(star(0.69j, 0.18), RED)
