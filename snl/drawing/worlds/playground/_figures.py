"""Who is at play around the board. Those that are seen from the side look right."""

from random import Random

import numpy as np

from snl.drawing.canvas import discs, joined, lines, ring
from snl.drawing.options import WHITE
from snl.drawing.worlds.art import Brush, block, oval, traced
from snl.drawing.worlds.playground._children import CHEERING, STANDING, Posture, draw_child
from snl.drawing.worlds.playground._paints import (
    BLUE,
    CREAM,
    PINK,
    RED,
    SLATE,
    TEAL,
    WOOD,
    YELLOW,
)
from snl.drawing.worlds.playground._toys import (
    draw_ball,
    draw_balloons,
    draw_ice_cream,
    draw_wheels,
)

_SEATED = "M-3 -1 Q20 4 19 -19 M5 0 Q29 6 29 -16"


def _draw_swing(brush: Brush, chance: Random) -> None:
    frame, beam = chance.sample([RED, BLUE, YELLOW], 2)
    brush.bar(traced("M-47 3 L-37 93 L-30 3 M47 3 L37 93 L30 3"), frame, 0.03)
    hung = brush.at(0.93j, np.exp(0.1j))
    hung.line(traced("M-18 0 L-18 -64 M18 0 L18 -64"))
    brush.bar(traced("M-42 93 L42 93"), beam, 0.05)
    hung.solid(block(-0.21, -0.67, 0.21, -0.625, 0.02), WOOD)
    holding = Posture(
        "M-9 21 Q-24 10 -29 25 M9 21 Q24 10 29 25", "M-6 0 Q-7 -12 -4 -24 M6 0 Q10 -10 16 -21"
    )
    draw_child(hung.at(-0.6j, 0.63), holding, chance)


def _draw_see_saw(brush: Brush, chance: Random) -> None:
    brush.solid(traced("M-13 1 L-4 27 L4 27 L13 1 Z"), BLUE)
    plank = brush.at(0.26j, np.exp(0.28j))
    plank.solid(block(-0.49, -0.025, 0.49, 0.025, 0.02), chance.choice([RED, YELLOW]))
    brush.solid(discs(0.25j, 0.03), WHITE)
    for side, arms in ((1, "M-7 21 Q10 8 30 16 M9 21 Q22 16 32 20"), (-1, CHEERING)):
        seat = plank.at(-0.33 * side + 0.05j, 0.52 * np.exp(-0.2j), facing=side)
        seat.bar(traced("M32 -2 L32 18"), SLATE, 0.04)
        draw_child(seat.finer(0.85), Posture(arms, _SEATED), chance)


def _draw_scooter(brush: Brush, chance: Random) -> None:
    brush.bar(
        traced("M-22 11 L20 11 L31 20 M34 8 L27 56 M21 56 L32 57"),
        chance.choice([RED, TEAL, PINK]),
        0.035,
    )
    draw_wheels(brush, [-0.22 + 0.08j, 0.34 + 0.08j], 0.072)
    pushing = Posture(
        "M-7 21 Q10 10 28 25 M9 21 Q24 20 36 28", "M-6 0 Q-18 -18 -40 -12 M5 0 Q13 -12 7 -26"
    )
    draw_child(brush.at(-0.03 + 0.38j, 0.78 * np.exp(-0.12j)), pushing, chance)


def _draw_skipping(brush: Brush, chance: Random) -> None:
    brush.tint(oval(0.03j, 0.2, 0.028), brush.theme.ink, 0.15)
    brush.line(traced("M-26 45 C-72 60 -40 98 0 98 C40 98 72 60 26 45"), RED, 0.018)
    leaping = Posture(
        "M-9 21 Q-20 10 -35 13 M9 21 Q20 10 35 13", "M-6 0 Q-6 -16 -20 -22 M6 0 Q18 -8 12 -24"
    )
    draw_child(brush.at(0.35j, 0.74), leaping, chance)


def _draw_wheelchair(brush: Brush, chance: Random) -> None:
    """Its rider has just thrown a ball."""
    paint, hub = chance.choice([RED, BLUE, TEAL]), -0.16 + 0.2j
    brush.bar(traced("M-33 56 L-25 55 L-21 30 L8 30 L13 11 L25 11 M13 11 L13 6"), paint, 0.03)
    draw_wheels(brush, [0.13 + 0.05j], 0.042)
    throwing = Posture(
        "M-9 21 Q-20 14 -16 5 M9 21 Q28 22 38 38", "M0 -1 Q30 6 29 -24 M5 0 Q38 8 38 -23"
    )
    draw_child(brush.at(-0.1 + 0.36j, 0.78), throwing, chance)
    brush.solid(discs(hub, 0.19), SLATE)
    brush.finer(0.7).solid(discs(hub, 0.15), WHITE)
    brush.finer(0.6).line(lines(hub + np.outer(ring(10)[:5], [0.15, -0.15])))
    brush.solid(discs(hub, 0.045), paint)
    draw_ball(brush.at(0.34 + 0.68j, 0.32), chance)


def _draw_cart(brush: Brush, chance: Random) -> None:
    """An ice-cream seller's."""
    stripe = chance.choice([PINK, RED, TEAL])
    brush.bar(traced("M-32 42 L-32 78 M32 42 L32 78 M-26 14 L-26 3 M36 34 L47 38"), WHITE, 0.02)
    waving = Posture("M-9 21 Q-20 12 -20 4 M9 21 Q26 20 34 32", STANDING)
    draw_child(brush.at(-0.08 + 0.38j, 0.5).finer(0.85), waving, chance)
    draw_ice_cream(brush.at(0.18 + 0.45j, 0.26).finer(0.6), chance)
    brush.solid(block(-0.36, 0.11, 0.36, 0.42, 0.04), CREAM)
    brush.solid(block(-0.39, 0.39, 0.39, 0.44, 0.02), stripe)
    for across in (-0.24, -0.08):
        draw_ice_cream(brush.at(across + 0.14j, 0.23).finer(0.6), chance)
    draw_wheels(brush, [0.19 + 0.14j], 0.13)
    for index, left in enumerate(range(-42, 42, 14)):
        right = left + 14
        awning = (
            f"M{0.65 * left} 97 L{left} 81 C{left} 71 {right} 71 {right} 81 L{0.65 * right} 97 Z"
        )
        brush.solid(traced(awning), WHITE if index % 2 else stripe)


def _draw_dog(brush: Brush, chance: Random) -> None:
    fur, spots = chance.choice([(WHITE, "#8a5428"), ("#f5c27e", "#b06a2c")])
    brush.solid(traced("M-26 12 C-46 14 -50 34 -43 46 C-38 32 -34 26 -24 24 Z"), spots)
    brush.solid(traced("M-14 50 C-26 36 -36 14 -26 3 L16 3 C20 20 18 38 12 50 Z"), fur)
    brush.marking(oval(-0.17 + 0.27j, 0.055, 0.08, -25), spots)
    brush.solid(oval([-0.23 + 0.05j, -0.05 + 0.05j, 0.11 + 0.05j], 0.08, 0.045), fur)
    brush.line(traced("M3 9 L3 26 M-11 9 L-10 20"))
    brush.solid(block(-0.16, 0.41, 0.16, 0.5, 0.04), RED)
    brush.solid(discs(0.39j, 0.04), YELLOW)
    head = brush.at(0.66j, np.exp(-0.14j))
    head.solid(oval(0, 0.24, 0.21), fur)
    head.patch(oval(0.1 + 0.05j, 0.075, 0.085), "#dc9a55")
    for side in (1, -1):
        head.at(0, facing=side).solid(
            traced("M12 19 C30 26 42 -2 32 -12 C22 -16 20 6 12 19 Z"), spots
        )
    head.solid(traced("M-4 -11 L-4 -18 C-4 -25 5 -25 5 -18 L5 -11 Z"), PINK)
    head.line(traced("M-10 -8 Q-5 -15 0 -8 Q5 -15 10 -8 M0 -8 L0 -4"))
    head.dark(joined(oval([-0.09 + 0.05j, 0.09 + 0.05j], 0.026, 0.034), oval(-0.03j, 0.045, 0.032)))
    draw_ball(brush.at(0.34, 0.34), chance)


def _draw_balloon_holder(brush: Brush, chance: Random) -> None:
    draw_balloons(brush.at(0.14 + 0.39j, 0.6 * np.exp(-0.1j)), chance)
    holding = Posture("M-9 21 Q-22 16 -28 4 M9 21 Q26 14 42 24", STANDING)
    draw_child(brush.at(-0.16 + 0.23j, 0.7), holding, chance)


def _draw_footballer(brush: Brush, chance: Random) -> None:
    kicking = Posture(
        "M-9 21 Q-24 20 -34 10 M9 21 Q24 20 34 28", "M-6 0 Q-7 -12 -8 -25 M6 0 Q16 -14 30 -13"
    )
    draw_child(brush.at(-0.12 + 0.29j, 0.88 * np.exp(0.1j)), kicking, chance)
    draw_ball(brush.at(0.36 + 0.14j, 0.33), chance)


CHILDREN = (_draw_scooter, _draw_wheelchair, _draw_skipping, _draw_balloon_holder, _draw_footballer)
FIGURES = (*CHILDREN, _draw_swing, _draw_see_saw, _draw_cart, _draw_dog)
