"""A jump up: a launch pad, a straight trail of smoke, and a rocket with a passenger."""

from collections.abc import Sequence
from random import Random

import numpy as np

from snl.drawing.canvas import discs, joined, lines
from snl.drawing.options import WHITE
from snl.drawing.worlds.art import Brush, Pose, block, draw_arrow, mixed, traced
from snl.drawing.worlds.space._crew import PASSENGERS
from snl.drawing.worlds.space._paints import BLUE, GLASS, GOLD, ORANGE, RED, SLATE, VIOLET

_GO = "#1fa85b"
_RAINBOW = (RED, ORANGE, _GO, BLUE, VIOLET)
_NOSE = 0.19  # Past the line's end, at the rim of the spot there.
_NOZZLE, _FLAME = 0.9, 1.25  # Behind the nose.
_PUFF, _CHEVRON = 0.115, 0.3  # Their spacings.

# A rocket points up, with its nose at 0.
_HULL = "M0 0 C20 -16 23 -52 11 -82 L-11 -82 C-23 -52 -20 -16 0 0 Z"
_CONE = "M0 0 C6.7 -5.3 11.5 -12.9 14.4 -21.6 Q0 -17 -14.4 -21.6 C-11.5 -12.9 -6.7 -5.3 0 0 Z"
_SHADE = "M0 0 C20 -16 23 -52 11 -82 L5 -82 C15 -52 14 -20 0 0 Z"
_FINS = (
    "M14 -54 C25 -64 24 -84 21 -99 C18 -89 15 -84 9 -80 Z",
    "M15 -55 L22 -72 L22 -97 L9 -81 Z",
    "M14 -58 C25 -62 23 -84 22 -92 C20 -99 14 -94 9 -80 Z",
)
_LIVERIES = (
    "M-16.6 -61 Q0 -65 16.6 -61 L14.6 -70 Q0 -74 -14.6 -70 Z",
    "M-16.6 -61 L-8 -62 L-7 -71 L-14.4 -71 Z M0 -62 L8 -62 L7 -71 L0 -71 Z "
    "M-7 -71 L0 -71 L0 -82 L-6 -82 Z M7 -71 L14.4 -71 L11 -82 L6 -82 Z",
    "M-15.5 -68 L-8 -61 L0 -68 L8 -61 L15.5 -68 L11 -82 L-11 -82 Z",
)
_FIRE = (
    "M-8 0 C-14 -8 -13 -16 -11 -23 L-7 -18 Q-6 -29 0 -38 Q6 -29 7 -18 L11 -23 C13 -16 14 -8 8 0 Z"
)


def draw_rocket(brush: Brush, pose: Pose, chance: Random) -> None:
    """The great rocket is golden, and has a rainbow in its smoke. A short jump has a small one."""
    pad, end, size = complex(pose.line[0]), complex(pose.line[-1]), pose.size
    length, heading = abs(end - pad) / size, (end - pad) / abs(end - pad)
    scale = min(1, max(0.55, (length + _NOSE - 0.17) / _FLAME))
    trail = brush.at(pad, size * heading)
    colours = _RAINBOW if pose.great else pose.skin[:1]
    colour = colours[0]
    _draw_smoke(trail, length + _NOSE - scale * _NOZZLE, colours, chance)

    ship = trail.at(length + _NOSE, -1j * scale)
    ship.shadow(traced(_HULL))
    _draw_ship(ship, GOLD if pose.great else WHITE, colour, chance)
    # Whichever way the rocket flies, its passenger sits upright.
    porthole = ship.at(-0.395j, 0.125j / heading)
    porthole.solid(discs(0, 1.1), colour)
    porthole.finer(0.5).solid(discs(0, 0.88), GLASS)
    chance.choice(PASSENGERS)(porthole.finer(0.45), chance)

    _draw_pad(brush.at(pad, size, facing=-1 if heading.real > 0.1 else 1))
    trail.solid(discs(0, 0.15), _GO)
    draw_arrow(trail.finer(0.8), 0, 1, 0.21)


def _draw_smoke(brush: Brush, length: float, colours: Sequence[str], chance: Random) -> None:
    """It runs to the right from 0, and thins towards the flame. Its chevrons point the way."""
    along = np.linspace(0.05, max(0.06, length - 0.16), 2 + round(length / _PUFF))
    swell = 0.7 + 0.3 * np.clip((along[-1] - along) / 0.7, 0, 1)
    middles = along + 0.068j * swell * (-1) ** np.arange(len(along))
    radii = swell * [chance.uniform(0.1, 0.14) for _ in along]
    middle = lines([0, along[-1]])
    brush.shadow(middle, 0.28)
    brush.finer(0.85).blob(joined(*map(discs, middles, radii)), WHITE)
    brush.tint(middle, mixed(colours[0], WHITE, 0.8), width=0.13)
    marks = np.arange(0.36, length - 0.42, _CHEVRON)
    chevron = [0.085, -0.01 + 0.09j, -0.08 + 0.09j, 0, -0.08 - 0.09j, -0.01 - 0.09j]
    for first, colour in enumerate(colours[: len(marks)]):
        places = marks[first :: len(colours)]
        brush.marking(lines(np.add.outer(places, chevron), closed=True), colour)


def _draw_ship(brush: Brush, hull: str, colour: str, chance: Random) -> None:
    fire = brush.at(-0.87j)
    fire.finer(0.75).solid(traced(_FIRE), ORANGE)
    fire.patch(traced("M-5 0 C-8 -8 -4 -17 0 -25 C4 -17 8 -8 5 0 Z"), "#ffee6b")
    brush.solid(traced("M-7 -80 L-9 -89 L9 -89 L7 -80 Z"), SLATE)
    fin = traced(chance.choice(_FINS))
    for side in (1, -1):
        brush.at(0, facing=side).solid(fin, colour)
    brush.solid(traced(_HULL), hull)
    brush.marking(traced(_CONE), colour)
    brush.marking(traced(chance.choice(_LIVERIES)), colour)
    brush.tint(traced(_SHADE), brush.theme.ink, 0.15)
    brush.tint(traced("M-3 -7 Q-7 -11 -9 -16"), WHITE, 0.7, 0.018)
    brush.line(traced(_HULL))


def _draw_pad(brush: Brush) -> None:
    """A striped deck, with a tower on the right and a cloud on the left."""
    fine = brush.finer(0.75)
    fine.solid(block(0.16, -0.16, 0.245, 0.17), RED)
    fine.finer(0.8).line(traced("M17 -13 L23.5 -6 L17 1 L23.5 8 L17 15"), WHITE)
    fine.solid(discs(0.2025 + 0.2j, 0.035), GOLD)
    fine.blob(discs([-0.18 - 0.09j, -0.14 + 0.02j], 0.075), WHITE)
    brush.solid(block(-0.255, -0.24, 0.255, -0.13, 0.02), GOLD)
    stripe = [-0.24j, 0.048 - 0.24j, 0.088 - 0.13j, 0.04 - 0.13j]
    stripes = lines(np.add.outer(np.linspace(-0.23, 0.142, 5), stripe), closed=True)
    brush.marking(stripes, brush.theme.ink)
