"""Machines that fly, drive, look and listen. None has a rocket's shape."""

from random import Random

import numpy as np

from snl.drawing.canvas import discs
from snl.drawing.options import WHITE
from snl.drawing.worlds.art import Brush, block, draw_eyes, oval, traced
from snl.drawing.worlds.space._crew import draw_martian
from snl.drawing.worlds.space._paints import BLUE, BRIGHTS, GLASS, GOLD, RED, SLATE, STEEL


def draw_saucer(brush: Brush, chance: Random) -> None:
    brush.finer(0.8).bar(
        traced("M-18 24 L-27 4 M18 24 L27 4 M-33 3 L-22 3 M33 3 L22 3"), STEEL, 0.03
    )
    brush.solid(oval(0.23j, 0.22, 0.09), STEEL)
    brush.solid(traced("M-27 42 C-32 96 32 96 27 42 Z"), GLASS)
    draw_martian(brush.at(0.58j, 0.24).finer(0.7), chance)
    brush.tint(traced("M-20 64 Q-17 73 -10 76"), WHITE, width=0.025)
    hull = "M-26 47 Q0 39 26 47 C58 38 58 20 0 19 C-58 20 -58 38 -26 47 Z"
    brush.solid(traced(hull), chance.choice(BRIGHTS))
    lamps = [-0.34 + 0.335j, -0.18 + 0.3j, 0.29j, 0.18 + 0.3j, 0.34 + 0.335j]
    brush.finer(0.6).solid(discs(lamps, 0.04), GOLD)


def draw_satellite(brush: Brush, chance: Random) -> None:
    craft = brush.at(0.47j, np.exp(0.5j))
    craft.finer(0.8).bar(traced("M-20 0 L20 0 M0 10 L0 36"), STEEL, 0.03)
    for side in (1, -1):
        wing = craft.at(0, facing=side)
        wing.solid(block(0.18, -0.13, 0.48, 0.13, 0.015), BLUE)
        wing.finer(0.6).line(traced("M28 -12 L28 12 M38 -12 L38 12 M19 0 L47 0"), GLASS)
    craft.solid(block(-0.115, -0.2, 0.115, 0.15, 0.05), GOLD)
    craft.finer(0.7).solid(discs(-0.02j, 0.06), GLASS)
    craft.solid(traced("M-16 29 C-12 12 12 12 16 29 Z"), WHITE)
    craft.finer(0.7).solid(discs(0.38j, 0.035), RED)


def draw_rover(brush: Brush, chance: Random) -> None:
    brush.bar(traced("M18 42 L14 56 L20 70 M-26 42 L-29 64"), STEEL, 0.035)
    brush.solid(traced("M-44 66 C-38 54 -22 56 -18 76 Z"), WHITE)
    brush.finer(0.7).solid(discs(-0.335 + 0.77j, 0.03), RED)
    brush.solid(block(0.01, 0.67, 0.43, 0.89, 0.09), STEEL)
    draw_eyes(brush, [0.135 + 0.78j, 0.315 + 0.78j], 0.074, 0.7)
    brush.solid(traced("M-40 24 L-38 46 L26 46 L42 34 L40 24 Z"), chance.choice(BRIGHTS))
    brush.finer(0.7).solid(block(-0.3, 0.325, 0.02, 0.405, 0.02), GOLD)
    brush.finer(0.7).line(traced("M13 38 Q20 29 28 36"))
    wheels = [-0.31 + 0.135j, 0.135j, 0.31 + 0.135j]
    brush.solid(discs(wheels, 0.128), SLATE)
    brush.finer(0.7).solid(discs(wheels, 0.06), WHITE)


def draw_telescope(brush: Brush, chance: Random) -> None:
    brush.bar(traced("M-24 3 L-2 46 L20 3 M-2 56 L-2 3"), STEEL, 0.04)
    tube = brush.at(-0.02 + 0.62j, np.exp(0.5j))
    tube.solid(block(-0.46, -0.045, -0.28, 0.045, 0.015), GOLD)
    tube.solid(block(-0.33, -0.08, 0, 0.08, 0.02), WHITE)
    tube.solid(block(-0.14, -0.11, 0.34, 0.11, 0.02), chance.choice(BRIGHTS))
    tube.tint(traced("M-8 6 L24 6"), WHITE, 0.6, 0.028)
    tube.solid(block(0.29, -0.14, 0.41, 0.14, 0.03), GOLD)
    tube.finer(0.8).solid(oval(0.41, 0.045, 0.125), GLASS)
    brush.solid(discs(-0.02 + 0.5j, 0.058), GOLD)


def draw_dish(brush: Brush, chance: Random) -> None:
    brush.solid(traced("M-24 6 L-11 46 L-1 46 L12 6 Z"), chance.choice(BRIGHTS))
    brush.solid(block(-0.32, 0.01, 0.2, 0.08, 0.02), STEEL)
    dish = brush.at(0.02 + 0.58j, np.exp(-0.6j))
    dish.solid(traced("M-39 0 C-32 -36 32 -36 39 0 Z"), WHITE)
    dish.solid(oval(0, 0.39, 0.085), STEEL)
    dish.finer(0.8).bar(traced("M-16 0 L0 28 L16 0"), WHITE, 0.016)
    dish.solid(discs(0.3j, 0.055), RED)
