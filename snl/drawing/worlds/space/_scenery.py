"""What lies around the board: the night, the moon's ground, the base, and the trophy."""

from dataclasses import replace
from itertools import islice
from random import Random

import numpy as np

from snl.drawing.canvas import Box, curve, discs, lines, ring, rounded
from snl.drawing.options import WHITE
from snl.drawing.worlds.art import Brush, Scene, block, draw_face, mixed, oval, traced
from snl.drawing.worlds.space._machines import draw_satellite, draw_saucer
from snl.drawing.worlds.space._paints import (
    BLUE,
    CREAM,
    GLASS,
    GOLD,
    LIME,
    NIGHT,
    ORANGE,
    PINK,
    RED,
    STEEL,
    TEAL,
    VIOLET,
)
from snl.drawing.worlds.space._planets import TWINKLE, draw_earth, draw_giant, draw_ringed_planet

# The night, its two nebulae, and the ground.
_NIGHTS = (
    ("#17134d", "#d23fc0", "#2a8ff0", "#cfcbee"),
    ("#0c1c52", "#17c3cf", "#8a55f5", "#c9d6ee"),
    ("#261049", "#ff5c8a", "#7a5cff", "#e6cdea"),
)
# Around the panel's rim, where the board does not hide them.
_NEBULAE = (
    (0.12, 0.96),
    (0.55, 0.9),
    (0.92, 0.97),
    (0.95, 0.6),
    (0.85, 0.16),
    (0.4, 0.14),
    (0.04, 0.3),
    (0.05, 0.62),
)
_SIGHTS = (
    (draw_ringed_planet, 22),
    (draw_earth, 16),
    (draw_saucer, 12),
    (draw_giant, 13),
    (draw_satellite, 11),
)
_VEILS = 6  # Of a nebula, one within another.


def draw_backdrop(brush: Brush, scene: Scene, chance: Random) -> None:
    night, *nebulae, dust = chance.choice(_NIGHTS)
    box, board = scene.box.inset(-1), scene.board
    level = box.bottom + min(0.62 * (board.bottom - box.bottom), 30)
    sky = box._replace(bottom=level)
    brush.tint(rounded(box), night)
    _draw_nebulae(brush, scene, nebulae, chance)
    _draw_specks(brush, scene, sky, chance)
    _draw_ground(brush, box, level, dust, chance)
    ledge = min(1.15 * (box.top - scene.horizon), 46)
    land = [box._replace(top=level + 3)]
    for side, facing in ((box.left, 1), (box.right, -1)):
        corner = complex(side, scene.horizon)
        _draw_ledge(brush.at(corner, ledge, facing=facing), dust)
        land.append(Box.around(corner, 2.4 * ledge, 0.3 * ledge))
    for stand in scene.taken:
        beside = stand.right < board.left or stand.left > board.right
        if beside and board.bottom < stand.centre.imag < board.top:
            _draw_asteroid(brush.at(stand.point(0.5, 0), stand.width), dust)
            land.append(stand.moved(-0.22j * stand.width))
    _draw_sights(brush, replace(scene, taken=[*scene.taken, *land]), sky.inset(2.5), chance)


def _draw_nebulae(brush: Brush, scene: Scene, colours: list[str], chance: Random) -> None:
    box = scene.box.inset(-3)
    for index, place in enumerate(_NEBULAE):
        lobes = ring(11) * [chance.uniform(0.55, 1.2) for _ in range(11)]
        cloud = (50 * lobes.real + 26j * lobes.imag) * np.exp(1j * chance.uniform(0, 0.6))
        for veil in np.linspace(1, 0.25, _VEILS):
            points = box.point(*place) + veil * cloud * np.exp(0.4j * veil)
            across = np.clip(points.real, box.left, box.right)
            up = np.clip(points.imag, box.bottom, box.top)
            brush.tint(curve(across + 1j * up, closed=True), colours[index % 2], 0.12)


def _draw_specks(brush: Brush, scene: Scene, sky: Box, chance: Random) -> None:
    """The far stars. Each is a stroke of almost no length, which is less to write than a disc."""
    specks = [sky.point(chance.random(), chance.random()) for _ in range(900)]
    hidden = scene.board._replace(top=scene.board.top - scene.board.height / 5)
    seen = [speck for speck in specks if not hidden.meets(Box.around(speck, 0, 0))][:270]
    for first, (colour, width) in enumerate(((WHITE, 0.3), (GLASS, 0.45), (CREAM, 0.7))):
        brush.tint(lines(np.add.outer(seen[first::3], [0, 0.05])), colour, 0.9, width)


def _draw_sights(brush: Brush, scene: Scene, sky: Box, chance: Random) -> None:
    """Planets and craft, each as large as there is room for, and then the near stars."""
    for sight, largest in _SIGHTS:
        sizes = np.repeat(np.linspace(largest, 7, 6), 6).tolist()
        rooms = ((place, size) for size in sizes for place in scene.scatter(1, size, sky, chance))
        for place, size in islice(rooms, 1):
            sight(brush.at(place - 0.5j * size, size).finer(0.6), chance)
            scene = replace(scene, taken=[*scene.taken, Box.around(place, 1.5 * size, size)])
    for place in scene.scatter(30, 4, sky, chance):
        placed = brush.at(place, chance.uniform(2.4, 4.6)).finer(0.8)
        placed.patch(TWINKLE, chance.choice((WHITE, GOLD, GLASS)))


def _draw_ground(brush: Brush, box: Box, level: float, dust: str, chance: Random) -> None:
    across = np.linspace(0, 1, 15)
    height = level - box.bottom
    peaks = np.array([chance.uniform(0.02, 0.16) for _ in across]) * np.resize([1, -0.3], 15)
    for rise, colour in (
        (1 + peaks, mixed(dust, NIGHT, 0.38)),
        (0.62 + across * (1 - across), dust),
    ):
        ridge = box.left + box.width * across + 1j * (box.bottom + height * rise)
        brush.ground(lines([*ridge, box.point(1, 0), box.point(0, 0)], closed=True), colour)
    for index, share in enumerate(across[1:-1]):
        up = chance.uniform(0.08, 0.16) if index % 2 else chance.uniform(0.3, 0.5)
        place = box.point(share, 0) + 1j * up * height
        _draw_crater(brush.at(place, height * chance.uniform(0.1, 0.2)), dust)


def _draw_crater(brush: Brush, dust: str) -> None:
    brush.tint(oval(-0.05j, 1.2, 0.46), mixed(dust, WHITE, 0.5))
    brush.ground(oval(0, 1, 0.33), mixed(dust, NIGHT, 0.36))
    brush.tint(oval(0.08 - 0.09j, 0.82, 0.23), mixed(dust, NIGHT, 0.16))


def _draw_ledge(brush: Brush, dust: str) -> None:
    """For a figure beside the title. The panel's edge is at 0, on the left."""
    brush.ground(traced("M0 17 C40 22 96 16 128 -3 L128 -9 L0 -9 Z"), dust)
    for place, size in ((0.09 + 0.1j, 0.06), (0.98 + 0.05j, 0.07)):
        _draw_crater(brush.at(place, size), dust)


def _draw_asteroid(brush: Brush, dust: str) -> None:
    """For a figure beside the board."""
    rock = "M-52 2 L-42 -11 L-24 -14 L-10 -22 L14 -20 L26 -13 L44 -10 L52 2 Z"
    brush.ground(traced(rock), mixed(dust, NIGHT, 0.38))
    brush.ground(oval(0.025j, 0.52, 0.075), dust)


def draw_base(brush: Brush, chance: Random) -> None:
    """A dome with a garden in it, two huts and a flag."""
    trim = chance.choice([RED, ORANGE, TEAL])
    brush.finer(0.7).bar(traced("M0 60 L0 97"), WHITE, 0.016)
    brush.solid(traced("M1 97 C12 102 22 90 35 95 L35 76 C22 71 12 83 1 78 Z"), PINK)
    draw_face(brush, 0.18 + 0.875j, 0.2)
    brush.finer(0.7).bar(traced("M-39 22 L-39 44"), STEEL, 0.018)
    brush.finer(0.8).solid(traced("M-48 46 C-42 38 -30 41 -30 55 Z"), WHITE)
    brush.solid(traced("M-31 24 C-33 78 33 78 31 24 Z"), "#8fdcff")
    brush.finer(0.6).bar(traced("M-12 25 L-12 36 M12 25 L12 34"), "#a9683a", 0.02)
    leaves = discs([-0.17 + 0.37j, -0.07 + 0.37j, -0.12 + 0.43j, 0.09 + 0.36j, 0.16 + 0.36j], 0.055)
    brush.finer(0.6).blob(leaves, LIME)
    ribs = "M0 64 L0 25 M0 64 Q-21 56 -22 25 M0 64 Q21 56 22 25 M-22 50 Q0 46 22 50"
    brush.finer(0.6).line(traced(ribs), WHITE)
    brush.solid(block(-0.06, 0.625, 0.06, 0.67, 0.02), trim)
    for side in (1, -1):
        hut = brush.at(0.35 * side, facing=side)
        hut.solid(traced("M-14 0 L-14 12 C-14 32 14 32 14 12 L14 0 Z"), STEEL)
        hut.finer(0.7).solid(discs(0.04 + 0.135j, 0.045), GOLD)
    brush.solid(block(-0.3, 0, 0.3, 0.23), WHITE)
    brush.solid(block(-0.33, 0.21, 0.33, 0.27, 0.025), trim)
    brush.finer(0.7).solid(discs([-0.19 + 0.11j, 0.19 + 0.11j], 0.048), GOLD)
    brush.solid(traced("M-8 0 L-8 10 C-8 20 8 20 8 10 L8 0 Z"), BLUE)
    brush.finer(0.6).line(traced("M0 0 L0 17"))


def draw_trophy(brush: Brush, chance: Random) -> None:
    """A cup that holds a planet."""
    handles = "M-28 48 C-54 50 -44 26 -16 32 M28 48 C54 50 44 26 16 32"
    brush.finer(0.8).bar(traced(handles), WHITE, 0.035)
    draw_ringed_planet(brush.at(0.32j, 0.92).finer(0.8), chance)
    cup = "M-31 54 L31 54 C30 36 16 30 7 27 L10 14 L-10 14 L-7 27 C-16 30 -30 36 -31 54 Z"
    brush.solid(traced(cup), WHITE)
    brush.solid(block(-0.26, 0.01, 0.26, 0.15, 0.03), VIOLET)
