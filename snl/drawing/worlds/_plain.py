"""Snakes and ladders for grown-ups: flat shapes in a few quiet colours, and nothing else."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from random import Random

import numpy as np

from snl.drawing.canvas import discs, lines
from snl.drawing.options import WHITE, Theme
from snl.drawing.worlds.art import (
    Bend,
    Brush,
    Pose,
    Ribbon,
    World,
    arrow_places,
    draw_arrow,
    draw_arrows,
    traced,
)
from snl.drawing.worlds.garden import GARDEN
from snl.runtime import Floats

_INK, _TEAL = "#1f2d38", "#1c6b68"
_HUES = (("#e4eaee", "#fbfcfc"),)
_SKINS = (("#b2432f", "#f1cdb9"),)
_HALF_WIDTH, _RUNG_SPACING, _RAIL, _RUNG = 0.125, 0.24, 0.046, 0.032
_GIRTH = 0.105
_HEAD = (
    "M27 0 C27 7 14 17 -2 17 C-13 17 -17 11 -24 9 L-24 -9 C-17 -11 -13 -17 -2 -17 "
    "C14 -17 27 -7 27 0 Z"
)


def _colours(theme: Theme, chance: Random) -> Theme:
    return replace(
        theme,
        ink=_INK,
        wall="#52626e",
        gap=0.028,
        kerb=0.026,
        rows=_HUES,
        seam="#cbd5db",
        title=_INK,
        finish="#cfe6df",
        skins=_SKINS,
        miss=(_SKINS[0][0], WHITE),
        again=("#34607f", WHITE),
        forward=(_TEAL, WHITE),
        back=("#6a4a63", WHITE),
    )


def _draw_ladder(brush: Brush, pose: Pose, chance: Random) -> None:
    """It rises from a disc with an arrow."""
    foot, top = complex(pose.line[0]), complex(pose.line[-1])
    length = abs(top - foot) / pose.size
    ladder = brush.at(foot, (top - foot) / length).finer(0.45 if brush.theme.coloured else 1)
    across = _HALF_WIDTH * np.array([1j, -1j])
    along = np.linspace(0, length, max(2, round(length / _RUNG_SPACING)) + 1)[1:]
    ladder.bar(lines(np.add.outer(along - 0.06, across)), _TEAL, _RUNG)
    ladder.bar(lines(np.add.outer(across, [0, length + 0.06])), _TEAL, _RAIL)
    ladder.solid(discs(0, 0.17), _TEAL)
    draw_arrow(ladder, 0, 1, 0.22)


def _draw_snake(brush: Brush, pose: Pose, chance: Random) -> None:
    """Seen from above, with a tongue and no face."""
    (skin, markings), size = pose.skin, min(pose.size, 1.12)
    taper = min(0.7 * abs(pose.line[-1] - pose.line[0]), 2)

    def half_width(along: Floats, left: Floats) -> Floats:
        tail = 0.14 + 0.86 * np.sin(np.clip(left / taper, 0, 1) * np.pi / 2)
        return np.asarray(size * _GIRTH * tail * (0.8 + 0.2 * np.clip(along / 0.5, 0, 1)))

    body, fine = Ribbon(pose.line, half_width), brush.finer(0.45 if brush.theme.coloured else 1)
    head = fine.at(complex(pose.line[0]), -0.92 * size * complex(body.heading(0.1)))
    head.line(traced("M25 0 L34 0 L39 4 M34 0 L39 -4"), skin, 0.016)
    fine.solid(body.band(), skin)
    arrows = min(0.62 * size, body.length / 2), body.length - 0.9
    places = body.stations(0.2 * size, 0.3 * size, 0.3 * size)
    places = places[np.abs(places - arrow_places(*arrows)).min(axis=1) > 0.18 * size]
    diamond = size * np.array([-0.06, 0, 0.06, 0])
    if len(places):
        fine.marking(lines(body.at(places + diamond, [0, 0.45, 0, -0.45]), closed=True), markings)
    head.marking(traced(_HEAD), skin)
    head.tint(traced(_HEAD), _INK, 0.3)
    draw_arrows(fine, body, *arrows, 0.2 * size)


def _bends(length: float) -> Iterator[Bend]:
    waves = max(2, round(length / 1.05))
    bows = (0, 0.2, -0.2) if length > 4 else (0,)
    for bow, more, side, share in product(bows, (0, 1), (1, -1), (0.17, 0.1)):
        yield Bend(waves + more, side * share * length / (waves + more), bow)


PLAIN = World(
    words=GARDEN.words,
    colours=_colours,
    rise=_draw_ladder,
    fall=_draw_snake,
    bends=_bends,
    apart=True,
    playful=False,
)
