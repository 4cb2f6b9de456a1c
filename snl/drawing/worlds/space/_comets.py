"""A jump down: a black hole, a tail that widens from it, and a round head with a face."""

from collections.abc import Callable
from random import Random

import numpy as np
from matplotlib.path import Path

from snl.drawing.canvas import curve, discs, ring
from snl.drawing.options import WHITE
from snl.drawing.worlds.art import (
    Brush,
    Pose,
    Ribbon,
    draw_arrow,
    draw_arrows,
    draw_eyes,
    mixed,
    oval,
    traced,
)
from snl.drawing.worlds.space._paints import GOLD, ORANGE, PINK, RED, VIOLET
from snl.drawing.worlds.space._planets import TWINKLE
from snl.runtime import Floats

_HEAD = 0.215  # Its radius.
# The flames around a head that flies to the right.
_COMA = (
    "M27 0 C27 17 13 28 -3 28 Q-16 28 -27 31 Q-23 25 -20 23 Q-28 23 -35 22 L-20 0 "
    "L-35 -22 Q-28 -23 -20 -23 Q-23 -25 -27 -31 Q-16 -28 -3 -28 C13 -28 27 -17 27 0 Z"
)
_MOUTH, _VOID = "#7a1230", "#120b26"
_BLAZE = ("#7a2fd0", "#f0338f", ORANGE, "#ffee6b")  # The great comet's flames, from the outside.
_EYES = np.array([-0.36 + 0.2j, 0.36 + 0.2j])


def draw_comet(brush: Brush, pose: Pose, chance: Random) -> None:
    """The great comet wears a crown, and burns in more colours."""
    size, start, end = pose.size, complex(pose.line[0]), complex(pose.line[-1])
    outer, *inner = _BLAZE if pose.great else pose.skin
    end_size = min(size, 1.1)  # Any larger, and an end would spill off its square.
    tail = _tail(pose, 1, 0)
    heading = complex(tail.heading(tail.length - 0.15))
    count = max(2, round(tail.length / chance.uniform(0.5, 0.68)))
    tongues = _tongues(count, chance), _tongues(count + 1, chance)

    flame, coma = _flame(tail, *tongues), brush.at(end, 0.96 * end_size * heading)
    brush.shadow(flame)
    coma.finer(2).line(traced(_COMA))
    brush.blob(flame, outer)
    coma.glint(traced(_COMA))
    coma.tint(traced(_COMA), outer)
    for layer, colour in enumerate(inner, 1):
        within = _tail(pose, 1 - 0.74 * layer / (len(inner) + 1), 0.2 * layer)
        (brush.ground if layer == 1 else brush.tint)(_flame(within, *tongues), colour)
    reach = 0.65 * tail.length
    core = Ribbon(pose.line, lambda along, left: 0.06 * size * np.maximum(0, 1 - left / reach))
    brush.marking(core.band(start=tail.length - reach), mixed(inner[-1], WHITE, 0.8))
    for index, along in enumerate(np.arange(1.1 * size, tail.length - 0.5, 0.62)):
        brush.at(complex(tail.at(along, 0.3 * (-1) ** index)), 0.17 * size).tint(TWINKLE, WHITE)

    _draw_hole(brush.at(start, end_size), complex(tail.heading(0.1)))
    head = brush.at(end, _HEAD * end_size * np.exp(1j * chance.uniform(-0.25, 0.25)))
    _draw_head(head, outer, inner[-1], heading, chance)
    if pose.great:
        crown = "M-52 74 L-72 146 L-30 116 L0 160 L30 116 L72 146 L52 74 Q0 88 -52 74 Z"
        head.solid(traced(crown), RED)
        head.marking(discs(1.08j, 0.11), GOLD)
    first = min(0.5 * size, tail.length / 2 + 0.02)
    draw_arrows(brush, tail, first, tail.length - 0.7, 0.24 * size)


def _tail(pose: Pose, share: float, kindling: float) -> Ribbon:
    """This `share` of the tail's width, reached after the share `kindling` of its length."""

    def half_width(along: Floats, left: Floats) -> Floats:
        gone = along / (along + left)
        lit = np.minimum(1, gone / kindling) if kindling else 1
        return np.asarray(lit * share * pose.size * (0.1 + 0.105 * gone**0.6))

    return Ribbon(pose.line, half_width)


def _tongues(count: int, chance: Random) -> Floats:
    """One edge of a flame that licks backwards: a row of shares along it, and a row across.

    They are handles and knots in turn: in to a notch, and back out to the tip of a tongue.
    """
    notches = [notch + chance.uniform(-0.1, 0.1) for notch in range(1, count)]
    along = np.add.outer(notches, [-0.6, 0.1, -0.2, -0.42]).ravel()
    across = np.tile([0.95, 0.45, 0.58, 1.04], len(notches))
    return np.array([np.array([0, *along, count - 0.5, count]) / count, [0, *across, 1, 0.9]])


def _flame(tail: Ribbon, left: Floats, right: Floats) -> Path:
    out, back = tail.at(tail.length * left[0], left[1]), tail.at(tail.length * right[0], -right[1])
    points = np.array([*out, tail.at(tail.length), *back[::-1], out[0]])
    codes = [Path.MOVETO, *[Path.CURVE3] * (len(points) - 2), Path.CLOSEPOLY]
    return Path(points.view(float).reshape(-1, 2), codes)


def _draw_head(brush: Brush, shade: str, colour: str, heading: complex, chance: Random) -> None:
    """Of radius 1, about 0. It looks where it is going."""
    brush.solid(discs(0, 1), mixed(colour, WHITE, 0.2))
    brush.tint(traced("M-94 -25 C-66 -122 66 -122 94 -25 C56 -96 -56 -96 -94 -25 Z"), shade, 0.3)
    brush.tint(oval([-0.64 - 0.22j, 0.64 - 0.22j], 0.19, 0.13), "#ff6f7d", 0.6)
    chance.choice(_GAZES)(brush.finer(0.8), heading)
    chance.choice(_MOUTHS)(brush.finer(0.8))


def _draw_hole(brush: Brush, heading: complex) -> None:
    """A dark whirl with an arrow out of it. Nothing about it looks like a prize."""
    brush.shadow(discs(0, 0.27))
    brush.marking(discs(0, 0.275), _VOID)
    turn = np.linspace(0, 1, 9)
    arms = np.outer(ring(5), (0.14 + 0.115 * turn) * np.exp(1.5j * turn))
    if brush.theme.coloured:
        brush.tint(curve(arms), RED, width=0.03)
    elif brush.theme.line_art:
        brush.line(curve(arms))
    else:
        brush.glint(discs(0.215 * ring(10), 0.02))
    draw_arrow(brush, 0, heading, 0.21)


def _wide(brush: Brush, gaze: complex) -> None:
    draw_eyes(brush, _EYES, 0.33, gaze)


def _dizzy(brush: Brush, gaze: complex) -> None:
    draw_eyes(brush, _EYES[0] + 0.04j, 0.38, 0.9)
    draw_eyes(brush, _EYES[1], 0.28, -0.9)


def _wink(brush: Brush, gaze: complex) -> None:
    draw_eyes(brush, _EYES[0], 0.34, gaze)
    brush.finer(1.2).line(traced("M58 36 L22 18 L60 8"))


def _goggles(brush: Brush, gaze: complex) -> None:
    brush.finer(0.8).solid(traced("M-98 8 L-94 34 L94 34 L98 8 Z"), VIOLET)
    brush.finer(0.8).solid(discs(_EYES * 1.08, 0.42), RED)
    draw_eyes(brush.finer(0.6), _EYES * 1.08, 0.28, gaze)


def _shades(brush: Brush, gaze: complex) -> None:
    brush.dark(traced("M-86 46 L86 46 C86 -16 12 -16 8 26 L-8 26 C-12 -16 -86 -16 -86 46 Z"))
    brush.glint(traced("M-60 36 L-46 36 L-56 14 L-66 20 Z M32 36 L46 36 L36 14 L26 20 Z"))


def _laugh(brush: Brush) -> None:
    brush.solid(traced("M-40 -26 Q0 -34 40 -26 C34 -88 -34 -88 -40 -26 Z"), _MOUTH)
    brush.patch(traced("M-20 -62 C-12 -46 12 -46 20 -62 Q0 -76 -20 -62 Z"), PINK)


def _grin(brush: Brush) -> None:
    brush.solid(traced("M-46 -26 Q0 -36 46 -26 C36 -78 -36 -78 -46 -26 Z"), WHITE)
    brush.finer(0.6).line(traced("M-16 -31 L-16 -62 M16 -31 L16 -62"))


def _whoop(brush: Brush) -> None:
    brush.solid(oval(-0.48j, 0.17, 0.21), _MOUTH)


def _cheeky(brush: Brush) -> None:
    brush.solid(traced("M0 -48 C-2 -88 40 -84 32 -38 Z"), PINK)
    brush.finer(1.2).line(traced("M-40 -30 Q0 -62 42 -28"))


_GAZES: tuple[Callable[[Brush, complex], None], ...] = (_wide, _dizzy, _wink, _goggles, _shades)
_MOUTHS: tuple[Callable[[Brush], None], ...] = (_laugh, _grin, _whoop, _cheeky)
