"""Planets, a moon and what grows on it. No ball has a face, which would make it a comet's head."""

from random import Random

import numpy as np

from snl.drawing.canvas import discs, lines
from snl.drawing.options import WHITE
from snl.drawing.worlds.art import Brush, arc, mixed, traced
from snl.drawing.worlds.space._paints import (
    BLUE,
    CREAM,
    GOLD,
    LIME,
    NIGHT,
    ORANGE,
    PINK,
    RED,
    TEAL,
    VIOLET,
)

# With four points, so that nobody takes it for a comet's star.
TWINKLE = traced("M0 50 Q7 7 40 0 Q7 -7 0 -50 Q-7 -7 -40 0 Q-7 7 0 50 Z")
_DUSK = "M50 86.6 C128 40 112 -76 20 -98 C-14 -105 -48 -94 -70 -71 C20 -90 92 -10 50 86.6 Z"


def _draw_ball(brush: Brush, colour: str, markings: str, paint: str) -> None:
    """Of radius 1, about 0."""
    brush.solid(discs(0, 1), colour)
    brush.patch(traced(markings), paint)
    brush.tint(traced(_DUSK), NIGHT, 0.2)
    brush.line(discs(0, 1))


def draw_ringed_planet(brush: Brush, chance: Random) -> None:
    colour, hoop = chance.choice([(ORANGE, CREAM), (PINK, GOLD), (TEAL, GOLD), (RED, GOLD)])
    planet = brush.at(0.45j, 0.29 * np.exp(0.35j))
    belts = "M-80 60 Q0 40 80 60 L92 39 Q0 16 -92 39 Z M-76 -65 Q0 -82 76 -65 L56 -83 L-56 -83 Z"
    _draw_half_ring(planet.at(0, -1), hoop)
    _draw_ball(planet, colour, belts, mixed(colour, WHITE, 0.5))
    _draw_half_ring(planet, hoop)


def _draw_half_ring(brush: Brush, colour: str) -> None:
    """The near half. Its cut ends have no outline, so that two make one ring."""
    half = traced("M-170 2 C-172 -72 172 -72 170 2 L126 2 C128 -34 -128 -34 -126 2 Z")
    brush.glint(half)
    brush.tint(half, colour)
    brush.line(traced("M-170 2 C-172 -72 172 -72 170 2 M126 2 C128 -34 -128 -34 -126 2"))


def draw_earth(brush: Brush, chance: Random) -> None:
    lands = (
        "M-80 60 Q-58 88 -22 97 C0 70 -30 66 -24 46 C-22 26 -52 34 -46 14 C-14 12 2 -8 -14 -32 "
        "C-26 -48 -24 -72 -38 -74 C-52 -50 -72 -30 -62 0 C-78 14 -86 36 -80 60 Z "
        "M50 86 Q98 56 100 0 C86 4 84 -52 56 -54 C40 -40 52 -12 30 -2 C10 16 32 36 50 36 "
        "C26 52 30 74 50 86 Z"
    )
    _draw_ball(brush.at(0.5j, 0.4), BLUE, lands, LIME)


def draw_giant(brush: Brush, chance: Random) -> None:
    colour = chance.choice([RED, VIOLET, ORANGE])
    belts = (
        "M-77 64 Q-30 50 10 60 Q50 68 83 56 L94 34 Q50 44 10 36 Q-40 26 -92 39 Z "
        "M-100 0 Q-50 -14 0 -2 Q50 8 100 -4 L95 -31 Q60 -20 36 -28 C30 -56 -24 -56 -30 -32 "
        "Q-60 -38 -96 -27 Z"
    )
    _draw_ball(brush.at(0.5j, 0.33 + 0.08j), colour, belts, mixed(colour, CREAM, 0.6))


def draw_crescent(brush: Brush, chance: Random) -> None:
    """Asleep."""
    moon = (
        "M10 90 C-56 88 -56 4 6 4 C22 4 34 12 41 26 C18 18 2 26 -1 40 L6 45 L-3 52 Q-6 74 10 90 Z"
    )
    brush.solid(traced(moon), CREAM)
    brush.tint(discs(-0.23 + 0.39j, 0.05), PINK, 0.8)
    brush.finer(0.8).line(traced("M-25 56 Q-19 48 -12 55 M-15 33 Q-9 25 -1 29"))


def draw_crystals(brush: Brush, chance: Random) -> None:
    colour = chance.choice([PINK, TEAL, ORANGE])
    for foot, scale in ((-0.1, 0.55 + 0.3j), (0.1, 0.6 - 0.3j), (0, 0.88)):
        crystal = brush.at(foot + 0.07j, scale)
        crystal.solid(traced("M-11 0 L-17 72 L0 98 L17 72 L11 0 Z"), colour)
        crystal.patch(traced("M-9 2 L-14 71 L-1 92 L-2 68 L-1 2 Z"), mixed(colour, WHITE, 0.6))
    rock = arc(0.02j, 1, 0, 180, 6)
    brush.solid(lines(0.32 * rock.real + 0.17j * rock.imag, closed=True), "#a9a6d4")
