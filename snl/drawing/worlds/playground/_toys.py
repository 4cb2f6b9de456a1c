"""Toys and treats."""

from random import Random

import numpy as np

from snl.drawing.canvas import discs, joined, lines
from snl.drawing.options import WHITE
from snl.drawing.worlds.art import Brush, block, draw_face, mixed, oval, traced
from snl.drawing.worlds.playground._paints import (
    BLUE,
    BRIGHTS,
    CREAM,
    GREEN,
    ORANGE,
    PINK,
    RED,
    SLATE,
    TEAL,
    WOOD,
    YELLOW,
)

_GLASS = "#d8f2ff"


def draw_ball(brush: Brush, chance: Random) -> None:
    ball = brush.at(0.4j, 0.38 * np.exp(-0.45j))
    ball.solid(discs(0, 1), WHITE)
    panels = (
        "M0 100 C-133 96 -133 -96 0 -100 C-88 -66 -88 66 0 100 Z",
        "M0 100 C-38 50 -38 -50 0 -100 C38 -50 38 50 0 100 Z",
        "M0 100 C133 96 133 -96 0 -100 C88 -66 88 66 0 100 Z",
    )
    for panel, colour in zip(panels, (RED, YELLOW, BLUE), strict=True):
        ball.patch(traced(panel), colour)
    ball.line(discs(0, 1))


def _draw_teddy(brush: Brush, chance: Random) -> None:
    fur = chance.choice(["#dc9a55", "#f0bd78"])
    brush.solid(
        joined(oval(-0.25 + 0.37j, 0.14, 0.08, 25), oval(0.25 + 0.37j, 0.14, 0.08, -25)), fur
    )
    brush.solid(oval(0.27j, 0.21, 0.23), fur)
    paws, ears = [-0.22 + 0.12j, 0.22 + 0.12j], [-0.21 + 0.84j, 0.21 + 0.84j]
    brush.solid(discs(paws + ears, 0.105), fur)
    brush.patch(discs(paws + ears, 0.055), CREAM)
    brush.solid(oval(0.66j, 0.26, 0.22), fur)
    brush.patch(oval(0.59j, 0.11, 0.085), CREAM)
    brush.dark(joined(discs([-0.11 + 0.71j, 0.11 + 0.71j], 0.028), oval(0.62j, 0.042, 0.03)))
    brush.finer(0.7).line(traced("M-5 57 Q0 52 5 57"))
    brush.finer(0.7).solid(traced("M0 42 L-13 49 L-13 35 L13 49 L13 35 Z"), RED)


def _draw_bucket(brush: Brush, chance: Random) -> None:
    pail, spade = chance.sample([RED, BLUE, YELLOW, GREEN], 2)
    tool = brush.at(0.02 + 0.3j, np.exp(-0.4j))
    tool.bar(traced("M0 0 L0 36"), spade, 0.05)
    tool.solid(traced("M-13 34 L13 34 L13 52 Q10 66 0 69 Q-10 66 -13 52 Z"), spade)
    brush.line(traced("M-31 50 C-34 88 22 88 24 50"))
    brush.solid(traced("M-31 48 L25 48 L18 3 L-24 3 Z"), pail)
    brush.solid(block(-0.35, 0.45, 0.29, 0.54, 0.04), pail)
    brush.patch(discs([-0.16 + 0.32j, 0.1 + 0.32j, -0.03 + 0.17j], 0.055), WHITE)


def draw_kite(brush: Brush, chance: Random) -> None:
    first, second = chance.choice([(RED, YELLOW), (BLUE, YELLOW), (PINK, TEAL)])
    kite = brush.at(0.14 + 0.68j, np.exp(-0.5j))
    kite.finer(0.7).line(traced("M0 -40 Q2 -62 -18 -78"))
    for knot, turn in ((-0.01 - 0.53j, -0.2), (-0.12 - 0.72j, -0.8)):
        bow = kite.at(knot, np.exp(1j * turn))
        bow.finer(0.7).solid(traced("M-10 6 L10 -6 L10 6 L-10 -6 Z"), first)
    sail = traced("M0 30 L27 3 L0 -42 L-27 3 Z")
    kite.solid(sail, second)
    kite.patch(traced("M0 30 L27 3 L0 3 Z M0 3 L-27 3 L0 -42 Z"), first)
    kite.line(sail)


def _draw_blocks(brush: Brush, chance: Random) -> None:
    marks = (
        discs(0, 0.1),
        traced("M0 -12 C-26 6 -6 18 0 6 C6 18 26 6 0 -12 Z"),
        traced("M0 12 L12 0 L0 -12 L-12 0 Z"),
    )
    places = (-0.21 + 0.22j, 0.02 + 0.6j, 0.21 + 0.22j)
    for place, mark, colour in zip(places, marks, chance.sample(BRIGHTS, 3), strict=True):
        cube = brush.at(place)
        cube.solid(block(-0.19, -0.19, 0.19, 0.19, 0.04), colour)
        cube.patch(mark, WHITE)


def _draw_drum(brush: Brush, chance: Random) -> None:
    brush.solid(traced("M-35 50 L-35 14 C-30 -2 30 -2 35 14 L35 50 Z"), chance.choice([RED, BLUE]))
    brush.line(traced("M-33 44 L-22 9 L-11 38 L0 5 L11 38 L22 9 L33 44"), YELLOW, 0.035)
    brush.solid(oval(0.5j, 0.36, 0.13), CREAM)
    brush.finer(0.7).bar(traced("M-10 58 L-36 84 M10 58 L36 84"), WOOD, 0.035)
    brush.solid(discs([-0.1 + 0.58j, 0.1 + 0.58j], 0.055), YELLOW)


def _draw_duck(brush: Brush, chance: Random) -> None:
    brush.solid(traced("M30 66 Q42 66 49 63 Q46 50 28 52 Z"), ORANGE)
    body = traced("M-45 52 C-50 14 -28 4 0 4 C44 4 44 46 14 48 C-6 40 -28 36 -45 52 Z")
    brush.blob(body, YELLOW)
    brush.solid(discs(0.14 + 0.63j, 0.21), YELLOW)
    brush.line(traced("M-22 30 C-18 12 8 12 12 28"))
    brush.dark(discs(0.2 + 0.68j, 0.035))
    brush.tint(oval(0.12 + 0.56j, 0.05, 0.035), PINK)


def _draw_pinwheel(brush: Brush, chance: Random) -> None:
    brush.bar(traced("M0 3 L0 60"), WHITE, 0.035)
    for quarter, colour in enumerate((RED, YELLOW, GREEN, BLUE)):
        vane = brush.at(0.62j, 1j**quarter * np.exp(0.3j))
        vane.solid(traced("M0 0 L0 36 C20 32 26 12 16 0 Z"), colour)
    brush.solid(discs(0.62j, 0.045), WHITE)


def draw_ice_cream(brush: Brush, chance: Random) -> None:
    brush.solid(traced("M-20 48 L0 1 L20 48 Z"), "#f0bd78")
    brush.finer(0.6).line(traced("M-14 34 L5 14 M-6 42 L10 25 M14 34 L-5 14 M6 42 L-10 25"))
    scoop = "M-23 56 C-30 94 30 94 23 56 C32 44 16 38 10 45 Q0 36 -10 45 C-16 38 -32 44 -23 56 Z"
    brush.solid(traced(scoop), chance.choice(["#ffb3d1", "#a8ecc8", CREAM]))
    brush.solid(discs(0.03 + 0.89j, 0.065), RED)
    draw_face(brush, 0.65j, 0.3)


def draw_balloons(brush: Brush, chance: Random) -> None:
    middles = np.array([-0.22 + 0.6j, 0.22 + 0.62j, 0.76j])
    brush.finer(0.6).line(lines(np.outer(middles, [0, 1])))
    for middle, colour in zip(middles, chance.sample(BRIGHTS, 3), strict=True):
        balloon = brush.at(middle, -1j * middle / abs(middle))
        balloon.solid(
            traced("M0 -21 C-26 -10 -22 22 0 22 C22 22 26 -10 0 -21 L4 -26 L-4 -26 Z"), colour
        )
        balloon.tint(oval(-0.08 + 0.09j, 0.03, 0.06, -25), WHITE, 0.7)


def draw_wheels(brush: Brush, centres: list[complex], radius: float) -> None:
    brush.solid(discs(centres, radius), SLATE)
    brush.patch(discs(centres, 0.45 * radius), WHITE)


def _draw_car(brush: Brush, chance: Random) -> None:
    body = "M-45 16 C-48 34 -42 42 -32 43 C-28 76 16 76 23 43 C42 41 48 32 46 16 Z"
    brush.solid(traced(body), chance.choice([RED, BLUE, ORANGE]))
    brush.finer(0.7).solid(
        traced("M-23 43 Q-20 59 -7 60 L-7 43 Z M-1 43 L-1 60 Q11 58 14 43 Z"), _GLASS
    )
    brush.patch(discs(0.38 + 0.31j, 0.04), YELLOW)
    draw_wheels(brush, [-0.24 + 0.15j, 0.24 + 0.15j], 0.12)


def _draw_boat(brush: Brush, chance: Random) -> None:
    hull, sail = chance.choice([(RED, YELLOW), (BLUE, PINK), (GREEN, ORANGE)])
    brush.line(traced("M0 24 L0 94"))
    brush.solid(traced("M-5 34 L-5 84 Q-28 62 -36 34 Z"), sail)
    brush.solid(traced("M5 34 L5 76 Q28 60 32 34 Z"), WHITE)
    brush.finer(0.7).solid(traced("M0 96 L18 90 L0 83 Z"), hull)
    brush.solid(traced("M-44 26 L44 26 Q38 4 24 3 L-24 3 Q-38 4 -44 26 Z"), hull)
    brush.patch(discs(np.array([-0.18, 0, 0.18]) + 0.15j, 0.042), WHITE)


def _draw_stacking_rings(brush: Brush, chance: Random) -> None:
    brush.solid(discs(0.74j, 0.12), RED)
    for level, colour in enumerate((BLUE, GREEN, YELLOW, ORANGE)):
        half, bottom = 0.36 - 0.065 * level, 0.03 + 0.155 * level
        brush.solid(block(-half, bottom, half, bottom + 0.155, 0.075), colour)


def _draw_robot(brush: Brush, chance: Random) -> None:
    tin = chance.choice([TEAL, "#aab8dc"])
    brush.line(traced("M0 78 L0 90"))
    brush.solid(discs(0.92j, 0.05), RED)
    brush.bar(
        traced("M-10 20 L-10 5 M10 20 L10 5 M-20 40 Q-34 36 -34 22 M20 40 Q36 42 38 56"),
        ORANGE,
        0.07,
    )
    brush.solid(
        joined(block(-0.2, 0.16, 0.2, 0.47, 0.05), block(-0.24, 0.47, 0.24, 0.8, 0.08)), tin
    )
    brush.patch(block(-0.18, 0.52, 0.18, 0.75, 0.05), mixed(tin, WHITE, 0.8))
    brush.marking(discs([-0.08 + 0.32j, 0.08 + 0.32j], 0.045), YELLOW)
    draw_face(brush, 0.655j, 0.34)


TOYS = (
    draw_ball,
    _draw_teddy,
    _draw_bucket,
    draw_kite,
    _draw_blocks,
    _draw_drum,
    _draw_duck,
    _draw_pinwheel,
    draw_ice_cream,
    draw_balloons,
    _draw_car,
    _draw_boat,
    _draw_stacking_rings,
    _draw_robot,
)
