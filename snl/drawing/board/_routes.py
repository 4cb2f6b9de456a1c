"""Where each snake and ladder lies.

A jump has a few places within its squares to begin and end, and a snake has several ways to wind.
Its own route is the one that covers least of the numbers, words, signs and other jumps' ends. It
gives that up only for one that lies much less along other jumps' bodies, so that moving one jump
seldom disturbs the rest.
"""

from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from snl.drawing.board._parting import Ends, Route, parted
from snl.drawing.board._road import origin, prize_room, track_extent
from snl.drawing.board._sign_places import SignPlace
from snl.drawing.canvas import Box, Points, ring, spine
from snl.drawing.worlds import World
from snl.game import Board

_Places = tuple[complex, ...]
_Cells = tuple[NDArray[np.int_], NDArray[np.int_]]

_GRAIN = 12  # Cells of the cost map along one square.
_TEXT, _JUMP, _SIGN, _END, _OUTSIDE = 1.0, 1.2, 3.0, 6.0, 30.0  # What it costs to cover each.
_WORTH_MOVING = 0.3  # The saving when a quarter of a route no longer lies on another.
_HALF_WIDTH = 0.2
_GREAT_FALL, _GREAT_RISE = 1.3, 1.12  # Their widths.
_BY_A_MESSAGE = 0.66
_GREAT_ROWS = 3, 5  # The least that a great jump spans, on a small board and on a large one.

# Places within a square. Beside words, only the corner opposite the number is free.
_FEET = (0.5 + 0.36j, 0.68 + 0.36j, 0.32 + 0.32j)
_TOPS = (0.5 + 0.43j, 0.7 + 0.46j, 0.33 + 0.42j)
_HEADS = (0.52 + 0.36j,)
_TAILS = (0.5 + 0.38j, 0.7 + 0.38j, 0.32 + 0.34j)
_BESIDE_WORDS = 0.69 + 0.75j


class _Choices:
    """The routes that one jump could take, and the cells of a cost map that each would cover."""

    def __init__(self, routes: Iterable[Route]) -> None:
        self.routes = list(routes)
        covered = [_covered(route) for route in self.routes]
        self.counts = np.array([len(points) for points in covered])
        self.cells = _cells(np.concatenate(covered))
        rings = [np.add.outer(route.line[[0, -1]], 0.1 * ring(4)).ravel() for route in self.routes]
        self.around_ends = _cells(np.array(rings))


class _CostMap:
    """What it costs to cover each spot on the board, and within a square of it."""

    def __init__(self, board: Board, cost: float) -> None:
        height = round(track_extent(board).top)
        self._cost = np.full((_GRAIN * (board.columns + 2), _GRAIN * (height + 2)), cost)

    def clear(self, box: Box) -> None:
        self._cost[_slices(box)] = 0

    def add_box(self, box: Box, cost: float) -> None:
        self._cost[_slices(box)] += cost

    def add_body(self, route: Route) -> None:
        self._cost[self._within(_cells(_covered(route)))] += _JUMP

    def add_ends(self, route: Route) -> None:
        for end in route.line[[0, -1]].tolist():
            self.add_box(Box.around(end, 0.45, 0.45), _END)

    def of(self, choices: _Choices) -> NDArray[np.float64]:
        """The mean cost along each route."""
        costs, counts = self._cost[self._within(choices.cells)], choices.counts
        return np.asarray(np.add.reduceat(costs, np.cumsum(counts) - counts) / counts, dtype=float)

    def under_ends(self, choices: _Choices) -> NDArray[np.float64]:
        """The mean cost around each route's two ends."""
        return np.asarray(self._cost[self._within(choices.around_ends)].mean(axis=1), dtype=float)

    def _within(self, cells: _Cells) -> _Cells:
        width, height = self._cost.shape
        return np.minimum(cells[0], width - 1), np.minimum(cells[1], height - 1)


def plan_routes(
    board: Board,
    jumps: Iterable[Ends],
    text: Iterable[Box],
    worded: Collection[int],
    signs: Mapping[int, SignPlace],
    explained: Mapping[int, complex],
    world: World,
) -> dict[Ends, Route]:
    """A route for each jump, around `text` and `signs`. The `worded` squares hold a label, and on
    those that are `explained` by a message a jump has just one place."""
    ground, bodies = _ground(board, text, signs.values()), _CostMap(board, 0.0)
    fixed = {square: origin(square, board) + _BESIDE_WORDS for square in worded}
    fixed |= {square: place.end for square, place in signs.items() if place.end is not None}
    fixed |= explained
    jumps = sorted(jumps, key=lambda jump: (jump[1] < jump[0], jump))  # Ladders cannot bend.
    for start, end in jumps:
        if end < start and start not in fixed:
            ground.add_box(Box.around(origin(start, board) + _HEADS[0], 0.6, 0.45), _JUMP)
    routes, great, options = {}, _great(jumps, board), {}
    for jump in jumps:
        if jump[1] > jump[0]:
            slim = worded or fixed.keys() & jump
            size = 0.8 if slim else _GREAT_RISE if jump in great else 1
            choices = _ladder_choices(jump, board, fixed, size, jump in great)
        else:
            size = 0.76 if fixed.keys() & jump else _GREAT_FALL if jump in great else 1
            size = _BY_A_MESSAGE if explained.keys() & jump else size
            choices = _snake_choices(jump, board, fixed, size, jump in great, world)
        alone = ground.of(choices).round(9)  # So that a tie goes to the first on any machine.
        among = (alone + bodies.of(choices) + bodies.under_ends(choices)).round(9)
        own, best = alone.argmin(), among.argmin()
        routes[jump] = choices.routes[best if among[own] - among[best] > _WORTH_MOVING else own]
        ground.add_ends(routes[jump])
        bodies.add_body(routes[jump])
        options[jump] = [choices.routes[number] for number in alone.argsort(kind="stable")]
    return parted(routes, options) if world.apart else routes


def _great(jumps: Collection[Ends], board: Board) -> set[Ends]:
    """The jump up and the jump down that span most rows, if they are long for the board."""
    spans = {(a, b): origin(b, board).imag - origin(a, board).imag for a, b in jumps}
    longest = [pick(spans, key=lambda jump: spans[jump]) for pick in (min, max) if spans]
    return {jump for jump in longest if abs(spans[jump]) >= np.clip(board.rows / 3, *_GREAT_ROWS)}


def _ground(board: Board, text: Iterable[Box], signs: Iterable[SignPlace]) -> _CostMap:
    """The costs that do not come from other jumps."""
    costs = _CostMap(board, _OUTSIDE)
    for first in range(1, board.goal + 1, board.columns):
        a, b = origin(first, board), origin(min(first + board.columns - 1, board.goal), board)
        costs.clear(Box(min(a.real, b.real), a.imag, max(a.real, b.real) + 0.99, a.imag + 0.99))
    for box in text:
        costs.add_box(box, _TEXT)
    costs.add_box(prize_room(board), _TEXT)
    for place in signs:
        costs.add_box(place.sign, _SIGN)
    return costs


def _cells(points: Points) -> _Cells:
    cells = (points + 1 + 1j) * _GRAIN
    return np.maximum(cells.real.astype(int), 0), np.maximum(cells.imag.astype(int), 0)


def _slices(box: Box) -> tuple[slice, slice]:
    left, bottom, right, top = [int((edge + 1) * _GRAIN) for edge in box]
    return slice(left, right + 1), slice(bottom, top + 1)


def _places(square: int, usual: _Places, board: Board, fixed: Mapping[int, complex]) -> _Places:
    """Where a jump may end on a square. Words or a sign leave it only the `fixed` place."""
    if square in fixed:
        return (fixed[square],)
    return tuple(origin(square, board) + spot for spot in usual)


def _ladder_choices(
    jump: Ends, board: Board, fixed: Mapping[int, complex], size: float, great: bool
) -> _Choices:
    start, end = jump
    level = origin(start, board).imag == origin(end, board).imag
    feet = _places(start, _FEET, board, fixed)
    return _straight(feet, _places(end, _FEET if level else _TOPS, board, fixed), size, great)


def _snake_choices(
    jump: Ends, board: Board, fixed: Mapping[int, complex], size: float, great: bool, world: World
) -> _Choices:
    start, end = jump
    facing = _facing(origin(start, board), origin(end, board))
    head, tails = _places(start, _HEADS, board, fixed)[0], _places(end, _TAILS, board, fixed)
    return _winding(head, tails, size, facing, great, bool(board.specials), world)


@lru_cache(maxsize=128)
def _straight(feet: _Places, tops: _Places, size: float, great: bool) -> _Choices:
    return _Choices(
        Route(
            np.linspace(foot, top, 2 + round(_GRAIN * abs(top - foot)), dtype=complex),
            size,
            0,
            great,
        )
        for foot, top in product(feet, tops)
    )


@lru_cache(maxsize=128)
def _winding(
    head: complex, tails: _Places, size: float, facing: int, great: bool, signs: bool, world: World
) -> _Choices:
    routes, snout = [], world.snout * size * facing
    for tail in tails:
        length = abs(tail - head)
        bends = list(world.bends(length))
        if signs and length > 2:  # Wide enough to go round a sign.
            bends += dict.fromkeys(b._replace(bow=bow) for b in bends for bow in (0.45, -0.45))
        routes += [Route(spine(head - snout, tail, *b), size, facing, great, snout) for b in bends]
    return _Choices(routes)


def _covered(route: Route) -> Points:
    """Points all over a route's width."""
    steps = np.diff(route.line)
    across = 1j * steps / np.abs(steps) * _HALF_WIDTH * route.size
    return (route.line[1:] + np.outer([-1, -0.5, 0, 0.5, 1], across)).ravel()


def _facing(head: complex, tail: complex) -> int:
    """1 for a head that looks right and -1 for left: away from the body."""
    return -1 if tail.real > head.real + 0.5 else 1
