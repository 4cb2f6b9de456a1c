"""A die to cut out and fold."""

from collections.abc import Iterator, Sequence

import numpy as np

from snl.drawing.board import Style
from snl.drawing.canvas import Box, Group, Mark, Shape, centred, discs, lines, rounded
from snl.drawing.pages._cutting_grid import cells

_FACES = {1: 0j, 2: 1 + 0j, 6: 2 + 0j, 5: 3 + 0j, 3: 1 + 1j, 4: 1 - 1j}  # Opposites add up to 7.
_TABS = [(face, side) for face in (1, 6, 5) for side in (1j, -1j)] + [(5, 1)]
_NET = Box(-0.65, -1.55, 3.9, 1.55)


def draw_cubes(
    sides: Sequence[int], count: int, room: Box, widest: float, style: Style
) -> list[Group]:
    """Nets of a cube with these six numbers. Each lies where its rank does on a usual die."""
    net = list(_net(sides, style))
    return [centred(net, _NET, place) for place in cells(count, _NET, room, widest / _NET.width)]


def _net(sides: Sequence[int], style: Style) -> Iterator[Mark]:
    """A cube's net, whose faces are 1 wide. Each edge is a cut or a fold."""
    theme, cuts, folds = style.theme, [], []
    for number, centre in _FACES.items():
        yield Shape(rounded(Box.around(centre, 1, 1)), theme.rows[number % len(theme.rows)][0])
        yield from _marking(sides[number - 1], centre, style)
        for side in (1, 1j, -1, -1j):
            edge = centre + side * np.array([0.5 - 0.5j, 0.5 + 0.5j])
            if (number, side) in _TABS:
                tab = centre + side * np.array([0.5 - 0.5j, 0.75 - 0.28j, 0.75 + 0.28j, 0.5 + 0.5j])
                cuts += [tab[:2], tab[1:3], tab[2:]]
                folds.append(edge)
            elif centre + side not in _FACES.values():
                cuts.append(edge)
            elif side in (1, 1j):
                folds.append(edge)
    yield Shape(lines(folds), None, theme.ink, 0.009, dash=0.04)
    yield Shape(lines(cuts), None, theme.ink, 0.015)


def _marking(number: int, centre: complex, style: Style) -> Iterator[Mark]:
    """Nothing for 0, pips up to 6, and then a numeral, underlined to show which way is up."""
    ink = style.theme.ink
    if number > 6:
        yield style.setter.line(str(number), centre + 0.04j, 0.56, ink, bold=True, room=0.8)
        yield Shape(lines(centre - 0.28j + np.array([-0.2, 0.2])), None, ink, 0.04)
    elif number:
        yield Shape(discs(centre + 0.26 * _pips(number), 0.085), ink)


def _pips(number: int) -> np.ndarray:
    pairs = np.array([1 + 1j, 1 - 1j, 1])[: number // 2]
    return np.concatenate([pairs, -pairs, np.zeros(number % 2)])
