"""A slide: a glossy chute from the door of a little house down to a soft landing."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from random import Random

import numpy as np
from matplotlib.bezier import BezierSegment

from snl.drawing.canvas import Points, curve, discs, joined, lines, ring, star
from snl.drawing.options import WHITE
from snl.drawing.worlds.art import (
    Bend,
    Brush,
    Pose,
    Ribbon,
    arc,
    arrow_places,
    block,
    clear_spot,
    draw_arrow,
    mixed,
    oval,
    traced,
)
from snl.drawing.worlds.playground._children import CHEERING, Posture, draw_child
from snl.drawing.worlds.playground._paints import (
    BLUE,
    PINK,
    RAINBOW,
    RED,
    SAND,
    SLATE,
    WOOD,
    YELLOW,
)
from snl.runtime import Floats

_RIDING = Posture(CHEERING, "M-6 0 Q-8 -10 -10 -20 M6 0 Q8 -10 10 -20")
_PLANKS = "#ffdf85"
_SIDE = 0.86  # How far across a chute its raised sides lie.


def bends(length: float) -> Iterator[Bend]:
    """One swoop, however long: a slide that wriggled would look like a snake."""
    sway, bow = min(0.32, 0.055 * length), min(0.2, 0.04 * length)
    for side in (1, -1):
        yield from (Bend(2, side * sway, bowed * bow) for bowed in (0, 1, -1))
        yield Bend(2, 0, 1.5 * side * bow)
        if length > 1.5:  # Wide enough to pass another jump's end.
            yield Bend(2, 0, 0.36 * side)


def draw_slide(brush: Brush, pose: Pose, chance: Random) -> None:
    """The great slide is a rainbow that ends in a cloud."""
    size, top, end = pose.size, complex(pose.line[0]), complex(pose.line[-1])
    ends = min(size, 1.08)
    landing = _draw_cloud if pose.great else chance.choice(_LANDINGS)
    landing(brush.at(end, ends))
    house = brush.at(top, ends)
    _draw_walls(house)

    def half_width(along: Floats, left: Floats) -> Floats:
        widening = 0.125 + 0.05 * np.clip(along / 0.8, 0, 1)
        return np.asarray(size * widening + 0.05 * np.clip(1 - left / 0.5, 0, 1) ** 2)

    chute = Ribbon(_from_the_door(pose.line, ends), half_width)
    _draw_chute(brush, chute, pose)
    _draw_roof(house, pose)

    first = min(0.35 * size, 0.5 * chute.length)
    arrows = [
        clear_spot(chute, along, min(along + 0.7, max(along, chute.length - 0.3)))
        for along in arrow_places(first, chute.length - 0.4)
    ]
    if chute.length > arrows[0] + 1.2 and (pose.great or chance.random() < 0.65):
        seat = clear_spot(chute, arrows[0] + 0.5 * size, chute.length - 0.3)
        arrows = [along for along in arrows if abs(along - seat) > 0.45 * size]
        lean = np.exp(0.6j * np.angle(1j * chute.heading(seat)))
        rider = brush.at(complex(chute.at(seat)), 0.56 * min(size, 1.2) * lean, facing=-pose.facing)
        draw_child(rider.at(-0.22j).finer(0.7), _RIDING, chance)
    for along in arrows:
        draw_arrow(brush, complex(chute.at(along)), complex(chute.heading(along)), 0.25 * size)


def _from_the_door(line: Points, size: float) -> Points:
    """The line, bent so that it leaves its house downwards and stops short of its end."""
    route = Ribbon(line)
    reach = min(0.65 * size, 0.7 * route.length)
    door, join = line[0] + 0.02j * size, route.at(reach)
    leaving, joining = 0.15 * route.heading(0) - 0.24j, 0.35 * route.heading(reach)
    handles = np.array([door, door + reach * leaving, join - reach * joining, join])
    swoop = BezierSegment(handles.view(float).reshape(-1, 2))(np.arange(12) / 12) @ [1, 1j]
    return np.append(swoop, route.at(np.linspace(reach, route.length - 0.1 * size, 40)))


def _draw_chute(brush: Brush, chute: Ribbon, pose: Pose) -> None:
    colour = WHITE if pose.great else pose.skin[0]
    across = np.linspace(_SIDE, -_SIDE, 7)
    lip = chute.at(chute.length, across) + 0.09 * (_SIDE**2 - across**2) * chute.heading(
        chute.length
    )
    bed = joined(chute.band(-_SIDE, _SIDE), lines(lip, closed=True))
    brush.at(-0.025j).shadow(chute.band())
    brush.finer(0).solid(bed, mixed(colour, WHITE, 0.42))
    brush.line(curve(lip))
    if pose.great:
        edges = pairwise(np.linspace(-0.78, 0.78, 7))
        for stripe, (right, left) in zip(RAINBOW, edges, strict=True):
            brush.patch(chute.band(right, left), stripe)
    else:
        shaded = 1 if (chute.heading(chute.length / 2) * (1 - 1j)).real > 0 else -1
        brush.tint(chute.band(_SIDE * shaded, 0.36 * shaded), colour, 0.55)
        for start in np.arange(0.7, chute.length - 0.5, 0.95):
            gleam = [
                chute.stripe(-0.3 * shaded, start + a, start + b)
                for a, b in ((0, 0.3), (0.37, 0.4))
            ]
            brush.tint(joined(*gleam), WHITE, 0.9, 0.032)
    sides = joined(chute.stripe(_SIDE), chute.stripe(-_SIDE))
    brush.finer(0.85).bar(sides, colour, 0.04 if pose.great else 0.056 * pose.size)
    brush.at(0.008 * (1j - 1)).tint(sides, WHITE, 0.4, 0.014)


def _draw_walls(brush: Brush) -> None:
    walls = block(-0.235, -0.17, 0.235, 0.2)
    brush.shadow(walls)
    brush.solid(walls, _PLANKS)
    brush.solid(block(-0.27, -0.22, 0.27, -0.15, 0.025), WOOD)
    brush.marking(traced("M-16 -15 L-16 0 C-16 17 16 17 16 0 L16 -15 Z"), SLATE)


def _draw_roof(brush: Brush, pose: Pose) -> None:
    roof = traced(
        "M-31 16 Q-14 24 0 37 Q14 24 31 16 Q25 8 18 14 Q12 8 6 14 Q0 8 -6 14 Q-12 8 -18 14 "
        "Q-25 8 -31 16 Z"
    )
    brush.solid(roof, RED if pose.great else pose.skin[0])
    brush.marking(traced("M0 35 L-17 15 Q-12 9 -6 15 Z M0 35 L17 15 Q12 9 6 15 Z"), WHITE)
    brush.line(roof)
    brush.finer(0.7).solid(star(0.35j, 0.06) if pose.great else discs(0.365j, 0.03), YELLOW)


def _draw_sandpit(brush: Brush) -> None:
    brush.solid(block(-0.27, -0.23, 0.27, 0.22, 0.07), WOOD)
    brush.finer(0.6).solid(block(-0.225, -0.18, 0.225, 0.175, 0.04), SAND)
    brush.marking(discs(arc(0, 0.15, 190, 350, 6) * [1.2, 1, 1, 0.8, 1.2, 1], 0.01), WOOD)


def _draw_pool(brush: Brush) -> None:
    brush.solid(oval(0, 0.29, 0.24), PINK)
    brush.finer(0.6).solid(oval(0, 0.24, 0.19), "#45c0f7")
    splashes = [oval(0.135 * way, 0.045, 0.024, np.angle(way, deg=True)) for way in ring(9)]
    brush.patch(joined(*splashes), WHITE)


def _draw_ball_pit(brush: Brush) -> None:
    brush.solid(oval(0, 0.29, 0.24), WHITE)
    balls = np.append(ring(10).real * 0.2 + ring(10).imag * 0.155j, 0.085 * ring(5))
    for first, colour in enumerate((RED, YELLOW, BLUE)):
        brush.finer(0.55).solid(discs(balls[first::3], 0.055), colour)


def _draw_cloud(brush: Brush) -> None:
    puffs = ring(8).real * 0.175 + ring(8).imag * 0.14j
    brush.blob(joined(discs(puffs, 0.088), discs(0, 0.17)), WHITE)


_LANDINGS: tuple[Callable[[Brush], None], ...] = (_draw_sandpit, _draw_pool, _draw_ball_pit)
