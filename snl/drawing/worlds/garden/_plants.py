"""Flowers, toadstools and fruit."""

from random import Random

import numpy as np

from snl.drawing.canvas import discs, joined, ring
from snl.drawing.options import WHITE
from snl.drawing.worlds.art import Brush, draw_face, oval, traced

_LEAF, RED, YELLOW = "#4cb84f", "#ee3f3a", "#ffd23c"
PETALS = (WHITE, "#ff8fb8", "#ff9f43", "#b98af0")


def _draw_stem(brush: Brush, height: float) -> None:
    brush.bar(traced(f"M0 2 Q3 {50 * height} 0 {100 * height}"), _LEAF, 0.035)
    leaves = (
        "M1 5 C-4 22 -18 28 -30 26 C-28 12 -14 4 1 5 Z M2 10 C6 26 18 32 30 31 C29 18 16 9 2 10 Z"
    )
    brush.solid(traced(leaves), _LEAF)


def _draw_petals(brush: Brush, count: int, width: float, colour: str) -> None:
    petals = [oval(0.68 * way, 0.36, width, np.angle(way, deg=True)) for way in ring(count)]
    brush.solid(joined(*petals), colour)


def draw_daisy(brush: Brush, chance: Random) -> None:
    _draw_stem(brush, 0.5)
    _draw_petals(brush.at(0.66j, 0.32), 7, 0.28, chance.choice(PETALS))
    brush.solid(discs(0.66j, 0.125), YELLOW)


def draw_sunflower(brush: Brush, chance: Random) -> None:
    _draw_stem(brush, 0.5)
    _draw_petals(brush.at(0.66j, 0.32), 13, 0.165, YELLOW)
    brush.solid(discs(0.66j, 0.19), "#e9a55a")
    draw_face(brush, 0.67j, 0.27)


def draw_tulips(brush: Brush, chance: Random) -> None:
    colours = chance.sample([RED, YELLOW, *PETALS[1:]], 2)
    for lean, colour in zip((1 + 0.3j, 0.8 - 0.34j), colours, strict=True):
        tulip = brush.at(0.03j, 0.9 * lean)
        tulip.bar(traced("M0 0 L0 60"), _LEAF, 0.035)
        tulip.solid(traced("M-17 96 L-7 85 L0 99 L7 85 L17 96 C26 48 -26 48 -17 96 Z"), colour)
    brush.solid(traced("M0 2 C-18 2 -32 14 -38 34 C-20 30 -6 20 0 2 Z"), _LEAF)
    brush.solid(traced("M0 2 C18 0 34 8 42 24 C24 24 8 16 0 2 Z"), _LEAF)


def draw_toadstools(brush: Brush, chance: Random) -> None:
    for foot, size, colour in ((0.28, 0.55, "#ff9f43"), (-0.1, 0.95, RED)):
        cap = brush.at(foot + 0.02j, size)
        cap.solid(traced("M-11 48 C-12 30 -19 14 -16 4 Q0 -3 16 4 C19 14 12 30 11 48 Z"), "#fff4dc")
        cap.solid(traced("M-41 50 C-38 100 38 100 41 50 C40 37 -40 37 -41 50 Z"), colour)
        spots = discs([-0.22 + 0.57j, 0.24 + 0.56j], 0.065), discs(0.71j, 0.085)
        cap.patch(joined(*spots), WHITE)


def draw_strawberry(brush: Brush, chance: Random) -> None:
    berry = brush.at(0.08 + 0.05j, 0.95 + 0.2j)
    berry.solid(traced("M0 68 C36 82 44 40 14 8 Q0 -6 -14 8 C-44 40 -36 82 0 68 Z"), RED)
    seeds = [-0.17 + 0.48j, 0.44j, 0.17 + 0.48j, -0.1 + 0.3j, 0.1 + 0.3j, 0.15j]
    berry.marking(oval(seeds, 0.02, 0.032), "#ffe98a")
    hull = "M-28 70 L-11 68 L-12 56 L0 64 L12 56 L11 68 L28 70 L10 78 L3 78 L2 92 L-4 78 L-10 78 Z"
    berry.solid(traced(hull), _LEAF)


def draw_apple(brush: Brush, chance: Random) -> None:
    brush.bar(traced("M0 62 Q-1 76 -7 84"), "#8a5428", 0.03)
    apple = "M0 65 C30 82 48 48 32 20 C22 0 10 2 0 6 C-10 2 -22 0 -32 20 C-48 48 -30 82 0 65 Z"
    brush.solid(traced(apple), chance.choice([RED, "#9ed63f"]))
    brush.solid(traced("M1 73 C4 88 18 93 30 90 C26 78 14 71 1 73 Z"), _LEAF)
    draw_face(brush, 0.39j, 0.46)
