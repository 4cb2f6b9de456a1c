"""The garden's creatures. Those that are seen from the side look right."""

from random import Random

import numpy as np

from snl.drawing.canvas import curve, discs, joined, lines
from snl.drawing.options import WHITE
from snl.drawing.worlds.art import Brush, arc, draw_eyes, draw_face, mixed, oval, traced
from snl.drawing.worlds.garden._plants import PETALS, RED, YELLOW

_PINK, _ORANGE, _BLUE = "#ffa9c0", "#ff9f1c", "#4db4f0"


def draw_ladybird(brush: Brush, chance: Random) -> None:
    brush.line(
        traced("M-24 20 L-29 7 M-4 20 L-5 6 M14 20 L18 7 M32 44 Q32 60 25 64 M38 42 Q44 54 42 63")
    )
    brush.dark(discs([0.25 + 0.64j, 0.42 + 0.63j], 0.03))
    brush.solid(discs(0.31 + 0.32j, 0.16), "#4a4f70")
    brush.solid(traced("M-45 18 C-48 78 28 78 25 18 Z"), RED)
    brush.dark(discs([-0.29 + 0.31j, -0.12 + 0.49j, 0.09 + 0.35j, -0.09 + 0.27j], 0.058))
    draw_eyes(brush, 0.36 + 0.35j, 0.062, 1)


def draw_bee(brush: Brush, chance: Random) -> None:
    for wing in (oval(-0.19 + 0.71j, 0.12, 0.19, 25), oval(0.04 + 0.74j, 0.12, 0.2, -12)):
        brush.solid(wing, "#e8f8ff")
    brush.dark(traced("M-34 46 L-49 40 L-34 34 Z"))
    brush.solid(oval(0.4j, 0.38, 0.26), YELLOW)
    stripes = (
        "M-25 59 Q-33 40 -25 21 L-15 17 Q-23 40 -15 63 Z M-4 65 Q-11 40 -4 15 L6 15 Q-1 40 6 65 Z"
    )
    brush.marking(traced(stripes), "#4a3a2a")
    brush.dark(discs(0.23 + 0.46j, 0.04))
    brush.line(traced("M17 34 Q24 27 32 34 M20 62 Q24 76 34 77"))


def draw_butterfly(brush: Brush, chance: Random) -> None:
    upper, lower = chance.sample([*PETALS[1:], _BLUE, YELLOW], 2)
    fly = brush.at(0.47j, 0.98 - 0.22j)
    for side in (1, -1):
        wing = fly.at(0, facing=side)
        wing.solid(traced("M0 0 C40 6 42 -38 20 -36 C8 -34 2 -20 0 0 Z"), lower)
        wing.solid(traced("M0 0 C10 44 50 46 44 16 C40 0 20 -6 0 0 Z"), upper)
        wing.patch(joined(discs(0.28 + 0.17j, 0.075), discs(0.2 - 0.19j, 0.05)), WHITE)
        wing.line(traced("M1 18 Q4 34 12 40"))
    fly.dark(joined(oval(-0.05j, 0.05, 0.21), discs(0.18j, 0.065)))


def draw_snail(brush: Brush, chance: Random) -> None:
    shell, body = chance.choice(["#ff9f43", "#d78af0", "#ff8fb8"]), "#ffe3a3"
    brush.finer(0.9).bar(traced("M29 44 L24 62 M37 44 L42 62"), body, 0.022)
    foot = "M-48 4 C-36 14 -20 16 10 18 C22 22 16 50 33 50 C50 50 47 30 44 20 C42 6 32 2 20 2 Z"
    brush.solid(traced(foot), body)
    brush.solid(discs(-0.1 + 0.39j, 0.29), shell)
    turn = np.linspace(0, 1, 15)
    brush.line(curve(-0.1 + 0.39j + (0.02 + 0.27 * turn) * np.exp(1j * (11 * turn - 12.2))))
    draw_eyes(brush, [0.235 + 0.655j, 0.425 + 0.655j], 0.068, 0.6)
    brush.line(traced("M27 35 Q33 27 41 35"))


def draw_frog(brush: Brush, chance: Random) -> None:
    green = "#6fce45"
    brush.solid(joined(oval(-0.3 + 0.2j, 0.13, 0.18, 25), oval(0.3 + 0.2j, 0.13, 0.18, -25)), green)
    brush.solid(oval(0.26j, 0.26, 0.23), green)
    brush.patch(oval(0.21j, 0.15, 0.15), "#eaf9b8")
    brush.solid(
        oval([-0.33 + 0.05j, 0.33 + 0.05j, -0.13 + 0.05j, 0.13 + 0.05j], 0.095, 0.045), green
    )
    brush.blob(joined(oval(0.53j, 0.36, 0.2), discs([-0.19 + 0.72j, 0.19 + 0.72j], 0.125)), green)
    draw_eyes(brush, [-0.19 + 0.72j, 0.19 + 0.72j], 0.085, 0.5)
    brush.tint(oval([-0.26 + 0.5j, 0.26 + 0.5j], 0.055, 0.04), _PINK)
    brush.line(traced("M-17 53 Q0 37 17 53"))


def draw_bird(brush: Brush, chance: Random) -> None:
    colour = chance.choice([_BLUE, YELLOW, "#ff8f7a"])
    brush.line(traced("M-4 20 L-4 4 L3 4 M10 20 L11 4 L18 4"))
    brush.solid(traced("M32 64 L49 56 L32 49 Z"), _ORANGE)
    body = "M-47 58 C-34 50 -18 48 -12 56 C-10 88 36 86 36 54 C38 8 -38 0 -47 58 Z"
    brush.solid(traced(body), colour)
    brush.solid(
        traced("M-24 42 C-18 22 12 22 10 42 C2 48 -12 44 -24 42 Z"), mixed(colour, WHITE, 0.5)
    )
    brush.dark(discs(0.19 + 0.61j, 0.042))


def draw_hedgehog(brush: Brush, chance: Random) -> None:
    face = "#ffe0b8"
    brush.solid(oval([-0.2 + 0.06j, 0.1 + 0.06j], 0.075, 0.045), face)
    spines = arc(0, 1, 35, 195, 17) * np.resize([0.42, 0.32], 17) - 0.07 + 0.21j
    brush.solid(lines([*spines, -0.3 + 0.08j, 0.15 + 0.08j], closed=True), "#a9683a")
    brush.finer(0.7).line(traced("M-24 22 L-32 25 M-18 36 L-25 43 M-6 41 L-8 49 M-10 24 L-17 29"))
    brush.solid(traced("M14 46 C26 42 30 28 46 25 C44 10 26 7 10 8 C-4 14 -2 42 14 46 Z"), face)
    brush.dark(joined(discs(0.455 + 0.245j, 0.04), discs(0.23 + 0.29j, 0.03)))
    brush.tint(oval(0.15 + 0.2j, 0.05, 0.035), _PINK)
    brush.finer(0.8).line(traced("M26 18 Q31 13 37 17"))


def draw_rabbit(brush: Brush, chance: Random) -> None:
    fur = chance.choice([WHITE, "#e8cdb0", "#dfe3ee"])
    brush.solid(discs(-0.23 + 0.14j, 0.08), WHITE)
    brush.solid(oval(0.21j, 0.21, 0.19), fur)
    brush.solid(oval([-0.13 + 0.05j, 0.13 + 0.05j], 0.1, 0.048), fur)
    for ear, turn in ((-0.11 + 0.78j, 10), (0.13 + 0.77j, -18)):
        brush.solid(oval(ear, 0.075, 0.2, turn), fur)
        brush.patch(oval(ear, 0.032, 0.135, turn), _PINK)
    brush.solid(oval(0.49j, 0.23, 0.19), fur)
    draw_face(brush, 0.01 + 0.5j, 0.34)
    brush.finer(0.8).line(traced("M-9 24 Q-7 15 -3 21 M9 24 Q7 15 3 21"))
