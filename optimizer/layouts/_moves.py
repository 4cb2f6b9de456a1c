"""Compiled moves that keep a layout legal: placing jumps at first, and changing them after.

A board is its table. All geometry is in whole numbers, so a gap of exactly 0.6 is decided exactly.
"""

import copy
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from optimizer.layouts._layout import Layout, span
from snl.game import cell, square_grid
from snl.markov import Tables
from snl.runtime import Integers, as_int, kernel, step

Seeds = NDArray[np.uint64]

# The kinds of move, as running totals of their shares in a hundred.
_NUDGE = 16  # One end moves a little.
_SLIDE = 24  # Both ends move together.
_SWING = 50  # One end stays, and the other goes anywhere.
_RELOCATE = 94  # The jump is laid anew. It is common, as small moves cannot pass a neighbour.
_REVERSE = 100  # A ladder and a snake each turn round, and become the other kind.

_NEAR_ACROSS, _NEAR_UP, _NEAR_ALONG = 2, 1, 3  # A small move's reach: columns, rows, or squares.
_NEAR_TRIES, _FAR_TRIES = 2, 16  # Places tried for one move. Far ones are more often occupied.
_TRIES_FOR_A_MOVE = 50  # Moves tried before a child is left as its parent is, on a jammed board.
_SHUFFLES = 8  # Moves for each jump of a first board, which is built from short ones.
_MOST_PLACINGS = 1_000_000  # Tries at placing a jump, before a layout is said to have no room.
_JAMMED = 4  # Failures for each square, after which a placed jump is lifted to make room.
_EMPTY_ROW_TRIES = 100  # Failures, after which a jump no longer has to fill an empty row.

_MULTIPLIER = np.uint64(0xD1342543DE82EF95)  # Of the linear congruential generator.
_KEPT, _TOO_CLOSE = 2, 2  # In `starts`, and from `_side`.
_START, _END, _LEFT, _RIGHT, _BOTTOM, _TOP = range(6)


class _Workspace(NamedTuple):
    """A layout's limits, and the state of the board in hand."""

    rows: int
    columns: int
    tidy: bool
    most_rows: int
    most_columns: int
    least_move: int
    most_drop: int
    row_starts: int  # The most that one row may hold.
    every_row: bool  # Whether each must hold a start or an end.
    kept: int
    ladders: int
    cells: Integers  # [square, (column, row)]
    squares: Integers  # [row, column]
    jumps: Integers  # [jump, (start, end, and its bounding box)], kept ones first; 0 if lifted.
    starts: Integers  # By square: 0, 1, or `_KEPT` for a kept jump's.
    ends: Integers
    in_row: Integers  # [row, (starts, starts and ends)]
    random: Seeds


class Moves:
    """Makes boards for one layout. Each thread needs its own `copy`."""

    def __init__(self, layout: Layout, rng: np.random.Generator) -> None:
        jumps, squares = layout.ladders + layout.snakes, layout.squares
        self._layout = layout
        self._kept = np.array(layout.kept, np.int64).reshape(-1, 2)
        self._work = _Workspace(
            layout.rows,
            layout.columns,
            layout.tidy,
            *span(layout.rows, layout.columns),
            most_drop=layout.max_drop or squares,
            row_starts=-(-3 * jumps // (2 * layout.rows)),  # Half as many again as its share.
            every_row=layout.tidy and jumps >= layout.rows and layout.movable > 0,
            kept=len(layout.kept),
            ladders=layout.ladders,
            cells=np.array([cell(max(s, 1), layout.columns) for s in range(squares + 1)], np.int64),
            squares=np.array(square_grid(layout.rows, layout.columns), np.int64),
            jumps=np.zeros((jumps, 6), np.int64),
            starts=np.zeros(squares + 3, np.int64),
            ends=np.zeros(squares + 3, np.int64),
            in_row=np.zeros((layout.rows, 2), np.int64),
            random=rng.integers(2**64, size=1, dtype=np.uint64),
        )

    def first(self, hints: Sequence[tuple[int, int]] = ()) -> Tables | None:
        """A board with the `hints` that fit and random jumps for the rest; None for no room.

        Random jumps are placed short, so that they do not jam. Without hints they then wander.
        """
        table = np.arange(self._layout.squares + 1, dtype=np.int64)
        if not _fill(self._work, self._kept, np.array(hints, np.int64).reshape(-1, 2), table):
            return None
        if not hints:
            board, moves = table[None], _SHUFFLES * self._layout.movable
            _mutate(self._work, self._kept, board, self._work.random.copy(), moves, board)
        return table

    def children(self, parents: Tables, each: int, seeds: Seeds) -> Tables:
        """`each` boards for each parent, one move away from it. Its seed says which moves."""
        children = np.empty((len(parents) * each, parents.shape[1]), np.int64)
        _mutate(self._work, self._kept, parents, seeds, 1, children)
        return children

    def copy(self) -> "Moves":
        twin, state = copy.copy(self), ("jumps", "starts", "ends", "in_row", "random")
        own = {name: getattr(self._work, name).copy() for name in state}
        vars(twin).update(_work=self._work._replace(**own))
        return twin


@step
def _random_below(work: _Workspace, limit: int) -> int:
    """A random whole number from 0 up to `limit`, by a 64-bit linear congruential generator."""
    work.random[0] = work.random[0] * _MULTIPLIER + np.uint64(1)
    return int(np.int64(work.random[0] >> np.uint64(32))) * limit >> 32


@step
def _random_step(work: _Workspace, most: int) -> int:
    """A random whole number from -`most` to `most`."""
    return _random_below(work, 2 * most + 1) - most


@step
def _offset(work: _Workspace, square: int, across: int, up: int) -> int:
    """The square so many columns and rows away, or 0 off the board."""
    column, row = work.cells[square, 0] + across, work.cells[square, 1] + up
    if not (0 <= column < work.columns and 0 <= row < work.rows):
        return 0
    return int(work.squares[np.uint64(row), np.uint64(column)])


@step
def _place(work: _Workspace, jump: int, start: int, end: int) -> None:
    """Make `jump` go from `start` to `end`, or lift it if they are 0."""
    for sign in range(-1, 2, 2):
        if sign > 0:
            work.jumps[jump, _START], work.jumps[jump, _END] = start, end
        a, b = work.jumps[jump, _START], work.jumps[jump, _END]
        if a:
            work.starts[a] += sign * (_KEPT if jump < work.kept else 1)
            work.ends[b] += sign
            work.in_row[work.cells[a, 1], 0] += sign
            work.in_row[work.cells[a, 1], 1] += sign
            work.in_row[work.cells[b, 1], 1] += sign
    for axis in range(2):
        p, q = work.cells[start, axis], work.cells[end, axis]
        work.jumps[jump, _LEFT + 2 * axis] = p if p < q else q
        work.jumps[jump, _RIGHT + 2 * axis] = (q if p < q else p) if start else -1


@step
def _side(cells: Integers, a: int, b: int, point: int) -> int:
    """Which side of the line from a to b a square lies on, or `_TOO_CLOSE` if within 0.6."""
    dx, dy = cells[b, 0] - cells[a, 0], cells[b, 1] - cells[a, 1]
    px, py = cells[point, 0] - cells[a, 0], cells[point, 1] - cells[a, 1]
    cross, along, length = dx * py - dy * px, dx * px + dy * py, dx * dx + dy * dy
    if (along >= 0) & (along <= length) & (25 * cross * cross < 9 * length):  # 9 / 25 is 0.6².
        return _TOO_CLOSE
    return int(cross > 0) - int(cross < 0)


@step
def _fits(work: _Workspace, start: int, end: int) -> bool:
    """Whether a jump may join those in place. The caller sees to empty rows."""
    last, starts, cells = work.rows * work.columns, work.starts, work.cells
    if not (0 < start < last and 0 < end <= last) or start == end or start - end > work.most_drop:
        return False
    if starts[start] | starts[end] | work.ends[start]:
        return False
    if not work.tidy:
        return True

    x, y, u, v = cells[start, 0], cells[start, 1], cells[end, 0], cells[end, 1]
    if (start == 1) | (end == 1) | (end == last) | (work.ends[end] > 0) | (y == v):
        return False
    if abs(y - v) > work.most_rows or abs(x - u) > work.most_columns:
        return False
    if abs(start - end) < work.least_move or work.in_row[y, 0] >= work.row_starts:
        return False
    before, after = starts[start - 1], starts[start + 1]
    if before * after + before * starts[start - 2] + after * starts[start + 2]:
        return False

    left, right = (x, u) if x < u else (u, x)
    bottom, top = (y, v) if y < v else (v, y)
    for other in range(len(work.jumps)):
        beside = (work.jumps[other, _RIGHT] < left) | (work.jumps[other, _LEFT] > right)
        if beside | (work.jumps[other, _TOP] < bottom) | (work.jumps[other, _BOTTOM] > top):
            continue
        a, b = work.jumps[other, _START], work.jumps[other, _END]
        p, q = _side(cells, start, end, a), _side(cells, start, end, b)
        r, s = _side(cells, a, b, start), _side(cells, a, b, end)
        close = (p == _TOO_CLOSE) | (q == _TOO_CLOSE) | (r == _TOO_CLOSE) | (s == _TOO_CLOSE)
        if close | ((p * q < 0) & (r * s < 0)):
            return False
    return True


@step
def _random_jump(
    work: _Workspace, pivot: int, lower: bool, ladder: bool, reach: int
) -> tuple[int, int]:
    """A random jump with `pivot` as its lower or its upper end. A tidy one spans at most `reach`
    rows and columns."""
    if work.tidy:
        rows = reach if reach < work.most_rows else work.most_rows
        columns = reach if reach < work.most_columns else work.most_columns
        across, up = _random_step(work, columns), 1 + _random_below(work, rows)
        other = _offset(work, pivot, across, up if lower else -up)
    else:
        room = work.rows * work.columns - pivot if lower else pivot - 1
        move = 1 + _random_below(work, room if ladder or room < work.most_drop else work.most_drop)
        other = pivot + move if lower else pivot - move
    return (pivot, other) if ladder == lower else (other, pivot)


@step
def _clear(work: _Workspace, kept: Integers) -> None:
    none = as_int(0)
    for jump in range(len(work.jumps)):
        _place(work, jump, none, none)
    for jump in range(work.kept):
        _place(work, jump, kept[jump, 0], kept[jump, 1])


@kernel
def _fill(work: _Workspace, kept: Integers, hints: Integers, table: Tables) -> bool:
    """Place short jumps, in the empty rows first. When they jam, lift one and go on."""
    _clear(work, kept)
    total, placed, ladders, failures, none = len(work.jumps), work.kept, 0, 0, as_int(0)
    for jump in range(work.kept):
        ladders += kept[jump, 1] > kept[jump, 0]
    for attempt in range(_MOST_PLACINGS):
        empty, turn = -1, _random_below(work, work.rows)
        for row in range(work.rows if work.every_row else 0):
            if work.in_row[row, 1] == 0 and (empty < 0 or row <= turn):
                empty = row
        if placed == total and empty < 0:
            for jump in range(total):
                table[work.jumps[jump, _START]] = work.jumps[jump, _END]
            return True
        if placed > work.kept and (placed == total or failures > _JAMMED * len(table)):
            jump = work.kept + _random_below(work, placed - work.kept)
            ladders -= work.jumps[jump, _END] > work.jumps[jump, _START]
            placed, failures = placed - 1, 0
            _place(work, jump, work.jumps[placed, _START], work.jumps[placed, _END])
            _place(work, placed, none, none)

        wanted = work.ladders - ladders
        if attempt < len(hints):
            start, end = hints[attempt, 0], hints[attempt, 1]
        else:
            low = 1 + _random_below(work, len(table) - 2)
            if empty >= 0 and failures < _EMPTY_ROW_TRIES:
                row = empty - _random_below(work, as_int(2)) if empty else 0
                low = 1 + row * work.columns + _random_below(work, work.columns)
            # A reach of 1 two times in three, and otherwise 2 or 3: short jumps jam least.
            reach = 1 + _random_below(work, as_int(2)) * _random_below(work, as_int(3))
            start, end = _random_jump(
                work, low, low > 0, _random_below(work, total - placed) < wanted, reach
            )
        failures += 1
        if (wanted if end > start else total - placed - wanted) and _fits(work, start, end):
            _place(work, placed, start, end)
            placed, ladders, failures = placed + 1, ladders + (end > start), 0
    return False


@kernel
def _mutate(
    work: _Workspace, kept: Integers, parents: Tables, seeds: Seeds, moves: int, children: Tables
) -> None:
    """Make each child from its parent by one move, or a single child by several."""
    each, total, none = len(children) // len(parents), len(work.jumps), as_int(0)
    for parent in range(len(parents)):
        _clear(work, kept)
        placed, work.random[0] = work.kept, seeds[parent]
        for square in range(parents.shape[1]):
            if parents[parent, square] != square and work.starts[square] != _KEPT:
                _place(work, placed, square, parents[parent, square])
                placed += 1
        for child in range(parent * each, (parent + 1) * each):
            for square in range(parents.shape[1]):
                children[child, square] = parents[parent, square]
            made = 0
            for _ in range(_TRIES_FOR_A_MOVE * moves if total > work.kept else 0):
                one = work.kept + _random_below(work, total - work.kept)
                two = work.kept + _random_below(work, total - work.kept)
                a, b = work.jumps[one, _START], work.jumps[one, _END]
                c, d = work.jumps[two, _START], work.jumps[two, _END]
                kind = _random_below(work, as_int(_REVERSE))
                if kind >= _RELOCATE and (b > a) == (d > c):
                    continue
                _place(work, one, none, none)
                if kind < _RELOCATE:
                    start, end = _propose(work, kind, a, b)
                else:
                    start, end = none, none
                    _place(work, two, none, none)
                    if _fits(work, d, c):
                        _place(work, two, d, c)
                        if _fits(work, b, a):
                            start, end = b, a
                            children[child, c] = c
                    if not start or moves == 1:
                        _place(work, two, c, d)
                if start:
                    children[child, a], children[child, start] = a, end
                    if kind >= _RELOCATE:
                        children[child, d] = c
                    made += 1
                if not start or moves == 1:
                    start, end = a, b
                _place(work, one, start, end)
                if made == moves:
                    break


@step
def _propose(work: _Workspace, kind: int, a: int, b: int) -> tuple[int, int]:
    """A new place for the lifted jump from a to b, or (0, 0)."""
    last = work.rows * work.columns
    for _ in range(_NEAR_TRIES if kind < _SLIDE else _FAR_TRIES):
        if kind < _SLIDE:
            which = _random_below(work, as_int(2))
            start, end = a, b
            if _random_below(work, as_int(3)):  # Two times in three, nearby on the page.
                across, up = (
                    _random_step(work, as_int(_NEAR_ACROSS)),
                    _random_step(work, as_int(_NEAR_UP)),
                )
                near_a, near_b = _offset(work, a, across, up), _offset(work, b, across, up)
            else:  # Along the path.
                along = _random_step(work, as_int(_NEAR_ALONG))
                near_a, near_b = a + along, b + along
            if kind >= _NUDGE or which:
                start = near_a
            if kind >= _NUDGE or not which:
                end = near_b
        else:
            reach = 2 + _random_below(work, work.most_rows + work.most_columns)
            pivot = 1 + _random_below(work, last - 1) if kind >= _SWING else a if kind & 1 else b
            rises = kind >= _SWING or pivot == (a if a < b else b)
            start, end = _random_jump(work, pivot, rises, b > a, reach)
        if (end > start) == (b > a) and (start != a or end != b) and _fits(work, start, end):
            left_empty = False
            for old in (work.cells[a, 1], work.cells[b, 1]):
                refilled = (old == work.cells[start, 1]) | (old == work.cells[end, 1])
                left_empty |= work.every_row and work.in_row[old, 1] == 0 and not refilled
            if not left_empty:
                return start, end
    return 0, 0
