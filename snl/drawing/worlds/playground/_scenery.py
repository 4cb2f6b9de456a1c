"""A park under a town's skyline, the big wheel, and the rosette."""

from dataclasses import replace
from itertools import cycle
from random import Random

import numpy as np

from snl.drawing.canvas import Box, discs, joined, lines, ring, rounded, star
from snl.drawing.options import WHITE
from snl.drawing.worlds.art import Brush, Scene, arc, block, draw_face, draw_sky, mixed, traced
from snl.drawing.worlds.playground._figures import CHILDREN
from snl.drawing.worlds.playground._paints import (
    BLUE,
    BRIGHTS,
    ORANGE,
    PURPLE,
    RAINBOW,
    RED,
    YELLOW,
)
from snl.drawing.worlds.playground._toys import TOYS, draw_balloons, draw_kite

_SKIES = (("#4fc8ee", "#fff6d6"), ("#6db9fa", "#e6f9ff"), ("#5fd6dc", "#ffe9d2"))
_HOUSES = ("#ffc2c7", "#c5c3f7", "#ffdf9e", "#a9d6f7", "#f7c6ec")
_LAWN, _HEDGE, _SAND = "#8ddc86", "#4fbf7a", "#ffe7ae"
_PANE = np.array([-0.8 - 1j, 0.8 - 1j, 0.8 + 1j, -0.8 + 1j])
_PICKET = np.array([-0.9, -0.9 + 5j, 6.2j, 0.9 + 5j, 0.9])


def draw_backdrop(brush: Brush, scene: Scene, chance: Random) -> None:
    if not (brush.theme.coloured or brush.theme.line_art):
        return
    draw_sky(brush, scene, *chance.choice(_SKIES), chance)
    rise = min(1.2, (scene.box.top - scene.horizon) / 40)
    houses = _draw_town(brush, scene, rise, chance)
    _draw_fence(brush, scene, rise)
    _draw_yard(brush, scene, chance)
    _draw_bunting(brush, scene.box, rise, chance)

    small, box = brush.finer(0.55), scene.box
    playing = _places_below_board(scene)
    children = cycle(chance.sample(CHILDREN, len(CHILDREN)))
    toys = cycle(chance.sample(TOYS, len(TOYS)))
    for index, room in enumerate(playing):
        sketch, size = (next(toys), 0.6) if index % 2 else (next(children), 1)
        sketch(
            small.at(room.point(0.5, 0), size * room.width, facing=chance.choice((1, -1))), chance
        )
    scene = replace(scene, taken=[*scene.taken, *playing, *houses])
    air = box._replace(bottom=scene.horizon + 14 * rise, top=box.top - 6 * rise)
    for count, size, sketches in ((10, 18, children), (8, 8, toys)):
        for place in scene.scatter(count, size, box._replace(top=scene.horizon), chance):
            next(sketches)(small.at(place - 0.5j * size, size), chance)
            scene = replace(scene, taken=[*scene.taken, Box.around(place, size, size)])
    for sketch, place in zip(
        (draw_kite, draw_balloons), scene.scatter(2, 12, air, chance), strict=False
    ):
        sketch(small.at(place - 6j, 12), chance)


def _places_below_board(scene: Scene) -> list[Box]:
    """A row of them, if there is room between the squares and the words below."""
    top = scene.board.bottom - 1
    ground = max([top - 15, *(part.top + 0.01 for part in scene.taken if part.top < top)])
    size = top - ground
    if size < 6:
        return []
    lefts = np.arange(scene.box.right - 3 - size, scene.box.left, -1.25 * size)
    rooms = [Box(left, ground, left + size, top) for left in lefts]
    return [room for room in rooms if not any(map(room.meets, scene.taken))]


def _draw_town(brush: Brush, scene: Scene, rise: float, chance: Random) -> list[Box]:
    """Returns the houses that others must keep clear of: without colours, lines would tangle."""
    left, houses, colours = scene.box.left - 3, [], cycle(_HOUSES)
    while (room := scene.box.right + 3 - left) > 5 * rise:
        bays, floors = min(chance.randint(2, 3), int((room / rise - 2) / 3)), chance.randint(2, 5)
        walls = Box(0, 1, 3 * bays + 2, 3.6 * floors + 6).scaled(rise)
        walls = walls.moved(complex(left, scene.horizon))
        left = walls.right + chance.uniform(0, 1.5)
        if brush.theme.coloured or not any(map(walls.meets, scene.taken)):
            _draw_house(brush.at(walls.point(0, 1), rise), bays, floors, next(colours))
            houses.append(walls)
    return [] if brush.theme.coloured else houses


def _draw_house(brush: Brush, bays: int, floors: int, colour: str) -> None:
    """From its top left corner down. A low one has a pitched roof."""
    width = 3 * bays + 2
    brush.ground(block(0, -3.6 * floors - 5, width, 0), colour)
    if floors < 4:
        roof = lines([-0.6, width + 0.6, width / 2 + 4j], closed=True)
        brush.ground(roof, mixed(colour, RED, 0.4))
    windows = np.add.outer(2.5 + 3 * np.arange(bays), -1j * (2.8 + 3.6 * np.arange(floors)))
    brush.ground(lines(windows.reshape(-1, 1) + _PANE, closed=True), WHITE)


def _draw_fence(brush: Brush, scene: Scene, rise: float) -> None:
    box, foot = scene.box.inset(-1), scene.horizon + 1.5 * rise
    across = np.arange(box.left, box.right, 6 * rise)
    brush.tint(discs(across + 1j * (foot + rise * (3.5 + np.sin(across))), 4 * rise), _HEDGE)
    rail = block(box.left, foot + 2.6 * rise, box.right, foot + 3.6 * rise)
    pickets = np.add.outer(np.arange(box.left, box.right, 2.9 * rise) + 1j * foot, rise * _PICKET)
    brush.ground(rail, WHITE)
    brush.ground(lines(pickets, closed=True), WHITE)
    brush.ground(rounded(box._replace(top=foot + 0.5 * rise)), _LAWN)


def _draw_yard(brush: Brush, scene: Scene, chance: Random) -> None:
    """Sand below the board, behind a low palisade in every colour."""
    box = scene.box.inset(-1)
    edge = box.bottom + 0.55 * (scene.board.bottom - box.bottom)
    across = np.arange(box.left, box.right + 2.6, 2.6)
    kerb = across + 1j * (edge - 5 * np.linspace(-1, 1, len(across)) ** 2)
    for first, colour in enumerate(RAINBOW):
        post = np.array([-1.15 - 1j, *arc(2.2j + 0.9j * (first % 2), 1.15, 180, 0, 7), 1.15 - 1j])
        posts = lines(np.add.outer(kerb[first::6], post), closed=True)
        brush.ground(posts, mixed(colour, WHITE, 0.2))
    brush.ground(lines([*kerb, box.point(1, 0), box.point(0, 0)], closed=True), _SAND)
    sand = box._replace(top=edge - 5)
    grains = [sand.point(chance.random(), chance.random()) for _ in range(60)]
    brush.tint(discs(grains, 0.35), "#e8bd6e")


def _draw_bunting(brush: Brush, box: Box, rise: float, chance: Random) -> None:
    swags = max(2, round(box.width / 50 / rise))
    along = np.linspace(0, swags, 9 * swags + 1)
    sag = 14 * (along % 1) * (1 - along % 1)
    cord = box.point(0, 1) + box.width * along / swags + 1j * rise * (0.3 - sag)
    flags = cord[:-1, np.newaxis] + np.outer(np.diff(cord), [0.08, 0.92, 0.5 - 0.9j])
    for first, colour in enumerate(chance.sample(BRIGHTS, 6)):
        brush.ground(lines(flags[first::6], closed=True), colour)
    brush.finer(0.6).line(lines(cord), WHITE)


def draw_big_wheel(brush: Brush, chance: Random) -> None:
    hub, paint = 0.6j, chance.choice([RED, PURPLE, BLUE])
    pivots = hub + 0.37 * ring(16)[1::2]
    brush.finer(0.6).bar(
        joined(lines(np.outer(pivots - hub, [0, 1]) + hub), discs(hub, 0.22)), WHITE, 0.012
    )
    brush.finer(0.8).bar(discs(hub, 0.37), paint, 0.024)
    brush.bar(traced("M-22 4 L0 60 L22 4"), WHITE, 0.036)
    brush.solid(block(-0.32, 0.005, 0.32, 0.06, 0.02), paint)
    for pivot, colour in zip(pivots, BRIGHTS, strict=True):
        cabin = brush.at(pivot).finer(0.8)
        cabin.solid(block(-0.055, -0.08, 0.055, 0), "#e8f8ff")
        cabin.solid(traced("M-8 -2 C-6 6 6 6 8 -2 Z M-8 -7 L8 -7 C8 -17 -8 -17 -8 -7 Z"), colour)
    brush.finer(0.7).blob(discs(hub + 0.105 * ring(10), 0.036), ORANGE)
    brush.finer(0.7).solid(discs(hub, 0.1), YELLOW)
    draw_face(brush, hub + 0.005j, 0.16)


def draw_rosette(brush: Brush, chance: Random) -> None:
    for side in (1, -1):
        brush.at(0, facing=side).solid(traced("M0 44 L14 1 L23 13 L38 9 L22 54 Z"), BLUE)
    brush.blob(joined(discs(0.63j + 0.27 * ring(12), 0.085), discs(0.63j, 0.27)), RED)
    brush.solid(discs(0.63j, 0.22), WHITE)
    brush.finer(0.7).solid(star(0.63j, 0.17), YELLOW)
