"""Where each snake and ladder lies.

A jump has a few places within its squares to begin and end, and a snake has several ways to wind.
Each jump in turn takes the one that covers least of the numbers, words, signs and other jumps.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import product

import numpy as np
from numpy.typing import NDArray

from snl.drawing.board._sign_places import SignPlace
from snl.drawing.board._track import origin, track_extent
from snl.drawing.canvas import Box, Points, spine
from snl.game import Board

Ends = tuple[int, int]

_GRAIN = 12  # Cells of the cost map along one square.
_TEXT, _JUMP, _SIGN, _END, _OUTSIDE = 1.0, 1.2, 3.0, 6.0, 30.0  # What it costs to cover each.
_HALF_WIDTH = 0.14

# Places within a square. Beside words, only the corner opposite the number is free.
_FEET = (0.5 + 0.36j, 0.68 + 0.36j, 0.32 + 0.32j)
_TOPS = (0.5 + 0.43j, 0.7 + 0.46j, 0.33 + 0.42j)
_HEADS = (0.52 + 0.36j,)
_TAILS = (0.5 + 0.38j, 0.7 + 0.38j, 0.32 + 0.34j)
_BESIDE_WORDS = 0.69 + 0.75j


@dataclass(frozen=True)
class Route:
    """A jump's middle line from start to end, its width as a scale, and the way a snake looks."""

    line: Points
    size: float
    looks: int = 0


class _CostMap:
    """What it costs to cover each spot on the board."""

    def __init__(self, board: Board) -> None:
        box = track_extent(board)
        self._cost = np.full(
            (_GRAIN * (board.columns + 2), _GRAIN * (round(box.top) + 2)), _OUTSIDE
        )
        for square in range(1, board.goal + 1):
            self._cost[self._slices(Box(0, 0, 0.99, 0.99).moved(origin(square, board)))] = 0

    def add_box(self, box: Box, cost: float) -> None:
        self._cost[self._slices(box)] += cost

    def add_route(self, route: Route) -> None:
        self._cost[self._cells(_covered(route))] += _JUMP
        for end in route.line[[0, -1]]:
            self.add_box(Box.around(end, 0.45, 0.45), _END)

    def of(self, route: Route) -> float:
        return float(self._cost[self._cells(_covered(route))].mean())

    def _cells(self, points: Points) -> tuple[NDArray[np.int_], NDArray[np.int_]]:
        cells = (points + 1 + 1j) * _GRAIN
        width, height = self._cost.shape
        x, y = cells.real.astype(int), cells.imag.astype(int)
        return np.minimum(np.maximum(x, 0), width - 1), np.minimum(np.maximum(y, 0), height - 1)

    @staticmethod
    def _slices(box: Box) -> tuple[slice, slice]:
        left, bottom, right, top = (int((edge + 1) * _GRAIN) for edge in box)
        return slice(left, right + 1), slice(bottom, top + 1)


def plan_routes(
    board: Board,
    jumps: Iterable[Ends],
    text: Iterable[Box],
    worded: Collection[int],
    signs: Mapping[int, SignPlace],
) -> dict[Ends, Route]:
    """A route for each jump, around `text` and `signs`. The `worded` squares hold a label."""
    costs = _CostMap(board)
    for box in text:
        costs.add_box(box, _TEXT)
    for place in signs.values():
        costs.add_box(place.sign, _SIGN)
    fixed = {square: origin(square, board) + _BESIDE_WORDS for square in worded}
    fixed |= {square: place.end for square, place in signs.items() if place.end is not None}
    jumps = sorted(jumps, key=lambda jump: (jump[1] < jump[0], jump))  # Ladders cannot bend.
    for start, end in jumps:
        if end < start and start not in fixed:
            costs.add_box(Box.around(origin(start, board) + _HEADS[0], 0.6, 0.45), _JUMP)
    routes = {}
    for jump in jumps:
        if jump[1] > jump[0]:
            slim = worded or fixed.keys() & jump
            choices = _ladder_routes(jump, board, fixed, 0.8 if slim else 1)
        else:
            choices = _snake_routes(jump, board, fixed)
        routes[jump] = min(choices, key=costs.of)
        costs.add_route(routes[jump])
    return routes


def _places(
    square: int, usual: tuple[complex, ...], board: Board, fixed: Mapping[int, complex]
) -> list[complex]:
    """Where a jump may end on a square. Words or a sign leave it only the `fixed` place."""
    return [fixed[square]] if square in fixed else [origin(square, board) + spot for spot in usual]


def _ladder_routes(
    jump: Ends, board: Board, fixed: Mapping[int, complex], size: float
) -> Iterator[Route]:
    start, end = jump
    level = origin(start, board).imag == origin(end, board).imag
    feet = _places(start, _FEET, board, fixed)
    for foot, top in product(feet, _places(end, _FEET if level else _TOPS, board, fixed)):
        steps = 2 + round(_GRAIN * abs(top - foot))
        yield Route(np.linspace(foot, top, steps, dtype=complex), size)


def _snake_routes(jump: Ends, board: Board, fixed: Mapping[int, complex]) -> Iterator[Route]:
    start, end = jump
    size = 0.76 if start in fixed else 1
    looks = _facing(origin(start, board), origin(end, board))
    head = _places(start, _HEADS, board, fixed)[0] - 0.16 * size * looks
    for tail in _places(end, _TAILS, board, fixed):
        length = abs(tail - head)
        fewest = max(2, int(length**0.85 / 0.85))
        bows = [0, 0.2, -0.2] if length > 2 else [0]
        if board.specials and length > 2:
            bows += [0.45, -0.45]  # Wide enough to go round a sign.
        for waves, side, bow in product((fewest, fewest + 1), (1, -1), bows):
            sway = side * min(0.34, 0.27 * length / waves)
            yield Route(spine(head, tail, waves, sway, bow), size, looks)


def _covered(route: Route) -> Points:
    """Points all over a route's width."""
    steps = np.diff(route.line)
    across = 1j * steps / np.abs(steps) * _HALF_WIDTH * route.size
    return (route.line[1:] + np.outer([-1, -0.5, 0, 0.5, 1], across)).ravel()


def _facing(head: complex, tail: complex) -> int:
    """1 for a head that looks right and -1 for left: away from the body."""
    return -1 if tail.real > head.real + 0.5 else 1
