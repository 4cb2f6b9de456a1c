"""A snake's head. It looks right, with the neck at 0 and a square as its unit."""

from collections.abc import Callable
from random import Random

import numpy as np

from snl.drawing.canvas import discs, joined, lines
from snl.drawing.options import WHITE
from snl.drawing.worlds.art import Brush, draw_eyes, mixed, oval, traced

_RED, _PINK, _GOLD, _MOUTH = "#e0263f", "#ff7d96", "#ffd23c", "#7a1230"
_EYES, _EYE = np.array([0.165 + 0.115j, -0.005 + 0.115j]), 0.088
_SKULLS = (
    "M-17 0 C-18 13 -6 17 6 17 C20 17 24 9 31 4 C40 -4 32 -19 8 -19 C-8 -19 -16 -11 -17 0 Z",
    "M-19 -3 C-19 11 -8 17 8 17 C24 17 34 9 34 -3 C34 -15 24 -21 8 -21 C-8 -21 -19 -15 -19 -3 Z",
    "M-16 2 C-16 13 -6 17 6 17 C18 17 22 8 32 5 C44 0 38 -17 16 -19 C-6 -21 -16 -10 -16 2 Z",
)


def draw_head(brush: Brush, skin: tuple[str, str], chance: Random, *, great: bool) -> None:
    colour, markings = skin
    skull, mouth = chance.choice(_SKULLS), chance.choice(_MOUTHS)
    eyes, dress = chance.choice(_GAZES), chance.choice(_DRESS)
    if great:
        mouth, eyes, dress = _fangs, _wide, _crown
    brush.shadow(traced(skull))
    brush.solid(traced(skull), colour)
    brush.tint(oval(0.1 - 0.115j, 0.19, 0.062), mixed(colour, WHITE, 0.45))
    brush.tint(oval(-0.1 - 0.035j, 0.05, 0.036), _PINK, 0.85)
    brush.dark(discs([0.21 - 0.005j, 0.275 + 0.0j], 0.012))
    mouth(brush)
    dress(brush, markings)
    eyes(brush, colour)


def _tongue(brush: Brush) -> None:
    tongue = "M17 -10 C22 -14 24 -19 31 -18 L39 -14 L35 -20 L40 -26 L30 -23 C20 -24 17 -17 12 -11 Z"
    brush.finer(0.55).solid(traced(tongue), _RED)
    brush.line(traced("M-5 -5 C2 -13 20 -13 29 -7 M-7 -7 L-3 -3"))


def _laugh(brush: Brush) -> None:
    brush.finer(0.8).solid(traced("M-4 -4 Q12 -8 27 -5 C23 -20 1 -20 -4 -4 Z"), _MOUTH)
    brush.patch(traced("M4 -14 C7 -9 16 -9 19 -14 Q12 -18 4 -14 Z"), _PINK)


def _fangs(brush: Brush) -> None:
    _laugh(brush)
    brush.finer(0.45).solid(traced("M0 -5 L3 -13 L6 -6 Z M18 -6 L21 -13 L24 -5 Z"), WHITE)


def _grin(brush: Brush) -> None:
    brush.finer(0.8).solid(traced("M-5 -4 Q12 -9 28 -5 C24 -17 0 -18 -5 -4 Z"), WHITE)
    brush.finer(0.5).line(traced("M4 -6 L4 -13 M12 -7 L12 -14 M20 -6 L20 -12"))


def _wide(brush: Brush, skin: str) -> None:
    draw_eyes(brush, _EYES, _EYE, 0.7 - 0.4j)


def _lashes(brush: Brush, skin: str) -> None:
    rays = np.outer(np.exp(1j * np.radians([55, 90, 125])), [_EYE, 1.42 * _EYE])
    brush.finer(0.8).line(lines(np.vstack([eye + rays for eye in _EYES])))
    _wide(brush, skin)


def _sleepy(brush: Brush, skin: str) -> None:
    draw_eyes(brush, _EYES, _EYE, 0.5 - 0.9j)
    for eye in _EYES:
        lid = traced("M-8 1 C-8 12 8 12 8 1 Q0 0 -8 1 Z")
        brush.at(eye).finer(0.8).solid(lid, mixed(skin, WHITE, 0.3))


def _wink(brush: Brush, skin: str) -> None:
    brush.finer(0.8).solid(oval(_EYES[0], 0.92 * _EYE, _EYE), mixed(skin, WHITE, 0.3))
    brush.at(_EYES[0]).line(traced("M-4 -2 Q1 5 6 -2"))
    draw_eyes(brush, _EYES[1], 1.08 * _EYE, 0.7)


def _glasses(brush: Brush, skin: str) -> None:
    draw_eyes(brush, _EYES, _EYE, 0.3j)
    brush.finer(1.5).line(joined(discs(_EYES, 0.09), traced("M-9 12 L-16 8")), _RED)


def _silly(brush: Brush, skin: str) -> None:
    draw_eyes(brush, _EYES[0] + 0.01j, 1.15 * _EYE, -0.9)
    draw_eyes(brush, _EYES[1] - 0.015j, 0.85 * _EYE, 0.9)


def _bare(brush: Brush, colour: str) -> None:
    brush.marking(discs([-0.125 + 0.04j], 0.018), colour)


def _crown(brush: Brush, colour: str) -> None:
    brush.solid(traced("M-5 17 L-10 35 L1 27 L8 38 L15 27 L26 35 L21 17 Z"), _GOLD)
    brush.finer(0.6).solid(discs([-0.1 + 0.35j, 0.08 + 0.385j, 0.26 + 0.35j], 0.024), _RED)


def _party_hat(brush: Brush, colour: str) -> None:
    hat = brush.at(0.1 + 0.17j, np.exp(-0.25j))
    hat.solid(traced("M-9 0 L0 23 L9 0 Z"), _PINK)
    hat.marking(traced("M-5 10 L-3 15 L3 15 L5 10 Z"), _GOLD)
    hat.finer(0.7).solid(discs(0.23j, 0.028), _GOLD)


def _top_hat(brush: Brush, colour: str) -> None:
    hat = brush.at(0.09 + 0.21j, np.exp(-0.15j))
    hat.solid(traced("M-8 0 L-9 16 L9 16 L8 0 Z"), "#3b4468")
    hat.marking(traced("M-7 2 L-7 6 L7 6 L7 2 Z"), _RED)
    hat.finer(0.8).solid(oval(0, 0.14, 0.022), "#3b4468")


def _bow(brush: Brush, colour: str) -> None:
    bow = brush.at(0.1 + 0.24j, np.exp(-0.2j)).finer(0.8)
    bow.solid(
        traced("M0 0 C-8 12 -16 10 -15 1 C-16 -8 -8 -7 0 0 C8 12 16 10 15 1 C16 -8 8 -7 0 0 Z"),
        _PINK,
    )
    bow.solid(discs(0, 0.03), _RED)


def _cap(brush: Brush, colour: str) -> None:
    cap = brush.at(0.07 + 0.19j).finer(0.9)
    cap.solid(traced("M-14 -1 C-15 17 15 17 15 1 Z"), _RED)
    cap.solid(traced("M8 1 Q22 8 29 2 Q20 -2 8 1 Z"), _GOLD)


_MOUTHS: tuple[Callable[[Brush], None], ...] = (_tongue, _tongue, _laugh, _fangs, _grin)
_GAZES: tuple[Callable[[Brush, str], None], ...] = (
    _wide,
    _lashes,
    _sleepy,
    _wink,
    _glasses,
    _silly,
)
_DRESS: tuple[Callable[[Brush, str], None], ...] = (_bare, _bare, _party_hat, _top_hat, _bow, _cap)
