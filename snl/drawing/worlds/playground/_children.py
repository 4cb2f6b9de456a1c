"""Children, each with a skin, hair and clothes of their own, in any posture."""

from random import Random
from typing import NamedTuple

import numpy as np

from snl.drawing.canvas import Points, discs, joined, star
from snl.drawing.options import WHITE
from snl.drawing.worlds.art import Brush, arc, mixed, oval, traced
from snl.drawing.worlds.playground._paints import BLUE, BRIGHTS, PINK, SLATE, YELLOW

_BLACK, _BROWN = "#33262b", "#6b3d22"
_SKINS_AND_HAIR = (
    ("#ffdfc4", "#f5c242"),
    ("#ffd6b8", "#e06a26"),
    ("#f7cf9f", _BLACK),
    ("#e5ac78", _BROWN),
    ("#cf9059", _BLACK),
    ("#b0703f", _BLACK),
    ("#96603a", _BLACK),
)

# A head is a disc of radius 1.
_SWEPT = "M-102 0 C-125 145 125 145 102 0 Q84 30 48 58 Q-20 20 -78 36 Z"
_PARTED = "M-102 -5 C-120 145 120 145 102 -5 Q40 22 0 68 Q-40 22 -102 -5 Z"
_CROPPED = "M-100 15 C-105 140 105 140 100 15 C60 72 -60 72 -100 15 Z"
_SPIKY = (
    "M-100 5 L-118 68 L-84 72 L-76 118 L-40 102 L-8 140 L20 106 L66 126 L74 84 L114 70 L100 5 "
    "L70 50 L40 38 L10 56 L-30 38 L-66 52 Z"
)
_BOB = "M-100 40 C-130 -20 -140 -90 -90 -92 L90 -92 C140 -90 130 -20 100 40 Z"
_BUNCHES = joined(oval(-1.22 - 0.1j, 0.3, 0.56, -25), oval(1.22 - 0.1j, 0.3, 0.56, 25))
_PUFFS = discs([-0.92 + 0.88j, 0.92 + 0.88j], 0.48)
_CURLS = discs(arc(0.12j, 0.98, -12, 192, 8), 0.4)
_HAIRCUTS = (  # What lies behind the head, and what lies on it.
    (None, _SWEPT),
    (None, _SPIKY),
    (None, _CROPPED),
    (_CURLS, _CROPPED),
    (_PUFFS, _CROPPED),
    (_BUNCHES, _PARTED),
    (traced(_BOB), _SWEPT),
    (discs(1.2j, 0.4), _PARTED),
)


class Posture(NamedTuple):
    """One curve for each limb, with the hips at 0. A child who stands is about 1 high."""

    arms: str
    legs: str
    turned_away: bool = False


STANDING = "M-6 0 Q-7 -12 -8 -25 M6 0 Q7 -12 8 -25"
CHEERING = "M-9 21 Q-25 24 -32 42 M9 21 Q25 24 32 42"


def draw_child(brush: Brush, posture: Posture, chance: Random) -> None:
    (skin, hair), (top, shoes) = chance.choice(_SKINS_AND_HAIR), chance.sample(BRIGHTS, 2)
    brush.bar(traced(posture.legs), chance.choice([SLATE, "#3f6fd1", skin]), 0.085)
    for foot in _tips(posture.legs):
        brush.solid(oval(foot + 0.02 - 0.01j, 0.075, 0.05), shoes)
    brush.bar(traced(posture.arms), top, 0.07)
    brush.solid(discs(_tips(posture.arms), 0.05), skin)
    brush.solid(traced("M-9 28 Q-15 18 -15 -2 Q0 -7 15 -2 Q15 18 9 28 Z"), top)
    badge = chance.choice([star(0.1j, 0.075), traced("M-13 14 L13 14 L14 8 L-14 8 Z")])
    brush.patch(badge, WHITE)
    head = _draw_back_of_head if posture.turned_away else _draw_head
    head(brush.at(0.44j, 0.2), skin, hair, chance)


def _tips(limbs: str) -> Points:
    return np.asarray(np.asarray(traced(limbs).vertices)[2::3] @ [1, 1j], dtype=complex)


def _draw_back_of_head(brush: Brush, skin: str, hair: str, chance: Random) -> None:
    brush.solid(oval(-0.25j, 1.14, 0.4), skin)
    brush.solid(oval(0, 0.98, 0.96), skin)
    brush.solid(traced("M-86 -50 C-165 160 165 160 86 -50 Q0 -105 -86 -50 Z"), hair)
    brush.solid(chance.choice([_PUFFS, _BUNCHES]), hair)
    brush.finer(0.7).line(traced("M0 100 L0 -75"), mixed(hair, skin, 0.6))


def _draw_head(brush: Brush, skin: str, hair: str, chance: Random) -> None:
    behind, fringe = chance.choice(_HAIRCUTS)
    hat, cloth = chance.choice([None] * 9 + ["cap", "scarf"]), chance.choice([BLUE, PINK, YELLOW])
    if hat == "scarf":
        brush.solid(
            traced("M0 122 C140 122 150 -70 60 -118 Q0 -150 -60 -118 C-150 -70 -140 122 0 122 Z"),
            cloth,
        )
        brush.solid(oval(-0.06j, 0.88, 0.86), skin)
    else:
        if behind and not hat:
            brush.blob(behind, hair)
        brush.solid(oval(0, 1.02, 0.96), skin)
        brush.solid(traced(fringe), hair)
    if hat == "cap":
        brush.solid(
            traced("M-104 40 C-100 152 96 152 100 58 Q150 66 160 36 Q30 26 -104 40 Z"), cloth
        )
    eyes = np.array([-0.33, 0.43]) - 0.04j
    brush.tint(oval([-0.6 - 0.36j, 0.68 - 0.36j], 0.18, 0.13), "#ff5f6f", 0.5)
    brush.dark(
        joined(oval(eyes, 0.115, 0.15), traced("M-26 -33 Q5 -40 36 -33 C32 -84 -22 -84 -26 -33 Z"))
    )
    brush.glint(
        joined(discs(eyes + 0.03 + 0.06j, 0.045), traced("M-16 -41 L26 -41 Q5 -60 -16 -41 Z"))
    )
