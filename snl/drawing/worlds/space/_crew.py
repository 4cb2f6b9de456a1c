"""Astronauts, aliens and robots, whole and as heads in a porthole."""

from random import Random

from snl.drawing.canvas import discs, joined
from snl.drawing.options import WHITE
from snl.drawing.worlds.art import Brush, Sketch, block, draw_eyes, draw_face, mixed, oval, traced
from snl.drawing.worlds.space._paints import (
    ALIENS,
    BRIGHTS,
    GLASS,
    GOLD,
    LIME,
    NIGHT,
    ORANGE,
    PINK,
    RED,
    SLATE,
    STEEL,
    TEAL,
    VIOLET,
)

_COMPLEXIONS = ("#ffd9b8", "#f0b884", "#cf9160", "#a86c42")
_HAIRS = ("#3a2a28", "#7a4420", "#d9742a")
_FRINGES = (
    "M-72 4 C-80 94 80 94 72 4 Q52 18 36 42 Q-10 16 -72 4 Z",
    "M-72 0 C-80 94 80 94 72 0 Q24 16 0 46 Q-24 16 -72 0 Z",
)


def _draw_child(brush: Brush, chance: Random) -> None:
    """Like every head here, it fills most of a circle of radius 1 about 0."""
    brush.solid(oval(-0.04j, 0.72, 0.7), chance.choice(_COMPLEXIONS))
    brush.patch(traced(chance.choice(_FRINGES)), chance.choice(_HAIRS))
    draw_face(brush, -0.15j, 1.15)


def _draw_kitten(brush: Brush, chance: Random) -> None:
    head = "M-62 10 L-56 66 L-22 42 L22 42 L56 66 L62 10 C92 -92 -92 -92 -62 10 Z"
    brush.solid(traced(head), chance.choice(["#ffb456", "#ffe2b8"]))
    brush.tint(traced("M-50 52 L-32 39 L-52 26 Z M50 52 L32 39 L52 26 Z"), PINK)
    brush.dark(joined(oval([-0.28, 0.28], 0.09, 0.12), traced("M-10 -14 L10 -14 L0 -26 Z")))
    brush.line(traced("M-22 -34 Q-8 -48 0 -26 Q8 -48 22 -34 M44 -22 L78 -18 M-44 -22 L-78 -18"))


def draw_martian(brush: Brush, chance: Random) -> None:
    brush.solid(oval(-0.1j, 0.72, 0.62), chance.choice(ALIENS))
    draw_eyes(brush, [-0.3 + 0.2j, 0.3 + 0.2j], 0.3, 0.4j)
    brush.dark(traced("M-28 -26 Q0 -34 28 -26 C20 -62 -20 -62 -28 -26 Z"))


PASSENGERS: tuple[Sketch, ...] = (_draw_child, _draw_child, _draw_kitten, draw_martian)


def _draw_helmet(brush: Brush, head: Sketch, chance: Random) -> None:
    brush.solid(discs(0, 1.2), WHITE)
    brush.finer(0.7).solid(discs(0, 0.95), GLASS)
    head(brush.finer(0.6), chance)
    brush.tint(traced("M-76 26 Q-66 58 -36 72"), WHITE, 0.9, 0.1)


def draw_astronaut(brush: Brush, chance: Random) -> None:
    """Waving."""
    suit, trim = chance.choice([(WHITE, RED), (WHITE, TEAL), (ORANGE, WHITE)])
    brush.solid(block(-0.22, 0.28, 0.2, 0.56, 0.05), STEEL)
    brush.bar(traced("M-7 26 L-10 9 M7 26 L11 9"), suit, 0.115)
    brush.solid(traced("M-22 1 C-24 13 -3 14 -3 6 L-3 1 Z M23 1 C25 13 4 14 4 6 L4 1 Z"), trim)
    brush.bar(traced("M-12 46 Q-26 42 -28 31 M12 46 Q28 46 34 60"), suit, 0.095)
    brush.solid(discs([-0.285 + 0.27j, 0.355 + 0.64j], 0.06), trim)
    brush.solid(block(-0.16, 0.2, 0.16, 0.56, 0.08), suit)
    brush.finer(0.7).solid(block(-0.095, 0.29, 0.095, 0.41, 0.025), GLASS)
    brush.marking(discs(-0.04 + 0.35j, 0.026), RED)
    brush.marking(discs(0.04 + 0.35j, 0.026), VIOLET)
    brush.solid(block(-0.285, 0.66, 0.285, 0.8, 0.04), trim)
    _draw_helmet(brush.at(0.73j, 0.21), _draw_child, chance)


def draw_cat(brush: Brush, chance: Random) -> None:
    suit = chance.choice([TEAL, PINK, VIOLET])
    brush.bar(traced("M-16 10 C-44 6 -30 32 -42 40"), "#ffb456", 0.06)
    brush.solid(traced("M-13 46 C-26 28 -28 4 -16 3 L20 3 C30 4 28 28 15 46 Z"), suit)
    brush.finer(0.7).line(traced("M-11 22 L-12 8 M1 24 L1 8 M13 22 L14 8"))
    brush.solid(oval([-0.075 + 0.05j, 0.095 + 0.05j], 0.08, 0.048), WHITE)
    brush.solid(block(-0.16, 0.34, 0.18, 0.44, 0.04), GOLD)
    _draw_helmet(brush.at(0.01 + 0.68j, 0.25), _draw_kitten, chance)


def draw_alien(brush: Brush, chance: Random) -> None:
    """With three eyes and two feelers."""
    skin, suit = chance.choice([(LIME, VIOLET), ("#5fe3c0", RED)])
    limbs = "M-7 18 L-9 5 L-16 4 M7 18 L9 5 L16 4 M-10 36 Q-24 32 -27 23 M10 36 Q28 34 35 46"
    brush.bar(traced(limbs), skin, 0.055)
    brush.solid(traced("M-10 44 L-18 15 Q0 9 18 15 L10 44 Z"), suit)
    brush.patch(discs(0.26j, 0.048), GOLD)
    brush.finer(0.8).bar(traced("M-10 76 Q-12 88 -21 92 M10 76 Q12 88 21 92"), skin, 0.025)
    brush.solid(discs([-0.23 + 0.93j, 0.23 + 0.93j], 0.05), GOLD)
    brush.solid(traced("M0 82 C42 82 38 39 0 39 C-38 39 -42 82 0 82 Z"), skin)
    draw_eyes(brush, [-0.16 + 0.64j, 0.16 + 0.64j, 0.68j], 0.078, 0.5)
    brush.dark(traced("M-10 53 Q0 50 10 53 C7 42 -7 42 -10 53 Z"))


def draw_cyclops(brush: Brush, chance: Random) -> None:
    fur = chance.choice(ALIENS)
    horns = "M-22 70 Q-34 82 -27 95 Q-22 84 -9 80 Z M22 70 Q34 82 27 95 Q22 84 9 80 Z"
    brush.solid(traced(horns), GOLD)
    brush.bar(traced("M-26 40 Q-40 42 -42 56 M26 40 Q40 42 42 56"), fur, 0.07)
    brush.solid(oval([-0.16 + 0.06j, 0.16 + 0.06j], 0.115, 0.055), fur)
    brush.solid(traced("M0 84 C28 84 33 44 32 28 C30 4 -30 4 -32 28 C-33 44 -28 84 0 84 Z"), fur)
    brush.tint(discs([-0.22 + 0.25j, 0.23 + 0.27j, 0.17 + 0.19j], 0.03), mixed(fur, NIGHT, 0.25))
    draw_eyes(brush, 0.59j, 0.145, 0.5)
    brush.dark(traced("M-16 38 Q0 34 16 38 C13 16 -13 16 -16 38 Z"))
    brush.glint(traced("M-9 35 L-6 28 L-2 34 Z M9 35 L6 28 L2 34 Z"))


def draw_squid(brush: Brush, chance: Random) -> None:
    """With its eyes on stalks."""
    skin = chance.choice(ALIENS)
    arms = (
        "M-18 30 C-24 12 -38 8 -41 20 M-7 28 C-6 10 -12 4 -19 6 "
        "M7 28 C6 10 12 4 19 6 M18 30 C24 12 38 8 41 20"
    )
    brush.bar(traced(arms), skin, 0.07)
    brush.bar(traced("M-9 56 L-17 78 M9 56 L16 82"), skin, 0.045)
    brush.solid(traced("M-29 30 C-32 76 32 76 29 30 Q0 18 -29 30 Z"), skin)
    draw_eyes(brush, [-0.18 + 0.81j, 0.17 + 0.85j], 0.11, 0.6)
    brush.line(traced("M-13 46 Q0 31 13 46"))


def draw_robot(brush: Brush, chance: Random) -> None:
    paint = chance.choice(BRIGHTS)
    brush.bar(traced("M-9 20 L-9 6 M9 20 L9 6 M0 48 L0 92"), STEEL, 0.045)
    brush.bar(traced("M-18 42 L-32 38 L-34 27 M18 42 L33 42 L38 54"), STEEL, 0.045)
    hands = discs([-0.345 + 0.24j, 0.39 + 0.57j, 0.94j], 0.05)
    brush.solid(joined(hands, block(-0.28, 0.62, 0.28, 0.74, 0.03)), GOLD)
    feet = joined(block(-0.2, 0.01, -0.02, 0.08, 0.03), block(0.02, 0.01, 0.2, 0.08, 0.03))
    brush.solid(feet, SLATE)
    brush.solid(block(-0.19, 0.16, 0.19, 0.49, 0.05), paint)
    brush.finer(0.7).solid(block(-0.12, 0.24, 0.12, 0.42, 0.03), WHITE)
    brush.marking(traced("M0 27 C-14 35 -5 43 0 37 C5 43 14 35 0 27 Z"), RED)
    brush.solid(block(-0.23, 0.53, 0.23, 0.84, 0.07), paint)
    brush.finer(0.7).solid(block(-0.175, 0.575, 0.175, 0.795, 0.05), GLASS)
    draw_face(brush, 0.69j, 0.29)
