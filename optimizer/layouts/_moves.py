"""Compiled moves that keep a layout legal: placing jumps at first, and changing them after.

A board is its table. All geometry is in whole numbers, so a gap of exactly 0.6 is decided exactly.
"""

import copy
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from optimizer.layouts._layout import Layout, span
from snl.game import cell
from snl.markov import Tables
from snl.runtime import as_int, kernel, step

Seeds = NDArray[np.uint64]

_NUDGE, _SLIDE, _SWING, _ANEW, _REVERSE = (
    16,
    24,
    50,
    94,
    100,
)  # Each kind's share of the moves, summed.
_START, _END, _LEFT, _RIGHT, _BOTTOM, _TOP = range(6)


class Site(NamedTuple):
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
    cells: Tables  # [square, (column, row)]
    jumps: Tables  # [jump, (start, end, and its bounding box)], kept ones first; 0 if lifted.
    starts: Tables  # By square: 0, 1, or 2 for a kept jump's.
    ends: Tables
    in_row: Tables  # [row, (starts, starts and ends)]
    random: Seeds


class Moves:
    """Makes boards for one layout. Each thread needs its own `copy`."""

    def __init__(self, layout: Layout, rng: np.random.Generator) -> None:
        jumps, squares = layout.ladders + layout.snakes, layout.squares
        self._layout = layout
        self._kept = np.array(layout.kept, np.int64).reshape(-1, 2)
        self._site = Site(
            layout.rows,
            layout.columns,
            layout.tidy,
            *span(layout.rows, layout.columns),
            most_drop=layout.max_drop or squares,
            row_starts=-(-3 * jumps // (2 * layout.rows)),
            every_row=layout.tidy and jumps >= layout.rows and layout.movable > 0,
            kept=len(layout.kept),
            ladders=layout.ladders,
            cells=np.array([cell(max(s, 1), layout.columns) for s in range(squares + 1)], np.int64),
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
        if not _fill(self._site, self._kept, np.array(hints, np.int64).reshape(-1, 2), table):
            return None
        if not hints:
            board, moves = table[None], 8 * self._layout.movable
            _vary(self._site, self._kept, board, self._site.random.copy(), moves, board)
        return table

    def children(self, parents: Tables, each: int, seeds: Seeds) -> Tables:
        """`each` boards for each parent, one move away from it. Its seed says which moves."""
        children = np.empty((len(parents) * each, parents.shape[1]), np.int64)
        _vary(self._site, self._kept, parents, seeds, 1, children)
        return children

    def copy(self) -> "Moves":
        twin, site = copy.copy(self), self._site
        state = ("jumps", "starts", "ends", "in_row", "random")
        twin._site = site._replace(**{name: getattr(site, name).copy() for name in state})
        return twin


@step
def _below(site: Site, limit: int) -> int:
    """A random whole number from 0 up to `limit`, by a 64-bit linear congruential generator."""
    site.random[0] = site.random[0] * np.uint64(0xD1342543DE82EF95) + np.uint64(1)
    return int(np.int64(site.random[0] >> np.uint64(32))) * limit >> 32


@step
def _offset(site: Site, square: int, across: int, up: int) -> int:
    """The square so many columns and rows away, or 0 off the board."""
    column, row = site.cells[square, 0] + across, site.cells[square, 1] + up
    if not (0 <= column < site.columns and 0 <= row < site.rows):
        return 0
    return int(row * site.columns + (site.columns - column if row & 1 else column + 1))


@step
def _put(site: Site, jump: int, start: int, end: int) -> None:
    """Make `jump` go from `start` to `end`, or lift it if they are 0."""
    for sign in range(-1, 2, 2):
        if sign > 0:
            site.jumps[jump, _START], site.jumps[jump, _END] = start, end
        a, b = site.jumps[jump, _START], site.jumps[jump, _END]
        if a:
            site.starts[a] += sign * (2 if jump < site.kept else 1)
            site.ends[b] += sign
            site.in_row[site.cells[a, 1], 0] += sign
            site.in_row[site.cells[a, 1], 1] += sign
            site.in_row[site.cells[b, 1], 1] += sign
    for axis in range(2):
        p, q = site.cells[start, axis], site.cells[end, axis]
        site.jumps[jump, _LEFT + 2 * axis] = p if p < q else q
        site.jumps[jump, _RIGHT + 2 * axis] = (q if p < q else p) if start else -1


@step
def _side(cells: Tables, a: int, b: int, point: int) -> int:
    """Which side of the line from a to b a square lies on; 2 if closer to the jump than 0.6."""
    dx, dy = cells[b, 0] - cells[a, 0], cells[b, 1] - cells[a, 1]
    px, py = cells[point, 0] - cells[a, 0], cells[point, 1] - cells[a, 1]
    cross, along, length = dx * py - dy * px, dx * px + dy * py, dx * dx + dy * dy
    if (along >= 0) & (along <= length) & (25 * cross * cross < 9 * length):
        return 2
    return int(cross > 0) - int(cross < 0)


@step
def _fits(site: Site, start: int, end: int) -> bool:
    """Whether a jump may join those in place. The caller sees to empty rows."""
    last, starts, cells = site.rows * site.columns, site.starts, site.cells
    if not (0 < start < last and 0 < end <= last) or start == end or start - end > site.most_drop:
        return False
    if starts[start] | starts[end] | site.ends[start]:
        return False
    if not site.tidy:
        return True

    x, y, u, v = cells[start, 0], cells[start, 1], cells[end, 0], cells[end, 1]
    if (start == 1) | (end == 1) | (end == last) | (site.ends[end] > 0) | (y == v):
        return False
    if abs(y - v) > site.most_rows or abs(x - u) > site.most_columns:
        return False
    if abs(start - end) < site.least_move or site.in_row[y, 0] >= site.row_starts:
        return False
    before, after = starts[start - 1], starts[start + 1]
    if before * after + before * starts[start - 2] + after * starts[start + 2]:
        return False

    left, right = (x, u) if x < u else (u, x)
    bottom, top = (y, v) if y < v else (v, y)
    for other in range(len(site.jumps)):
        beside = (site.jumps[other, _RIGHT] < left) | (site.jumps[other, _LEFT] > right)
        if beside | (site.jumps[other, _TOP] < bottom) | (site.jumps[other, _BOTTOM] > top):
            continue
        a, b = site.jumps[other, _START], site.jumps[other, _END]
        p, q = _side(cells, start, end, a), _side(cells, start, end, b)
        r, s = _side(cells, a, b, start), _side(cells, a, b, end)
        if (p == 2) | (q == 2) | (r == 2) | (s == 2) | ((p * q < 0) & (r * s < 0)):
            return False
    return True


@step
def _anywhere(site: Site, pivot: int, lower: bool, ladder: bool, reach: int) -> tuple[int, int]:
    """A random jump with `pivot` as its lower or its upper end. A tidy one spans at most `reach`
    rows and columns."""
    if site.tidy:
        rows = reach if reach < site.most_rows else site.most_rows
        columns = reach if reach < site.most_columns else site.most_columns
        across, up = _below(site, 2 * columns + 1) - columns, 1 + _below(site, rows)
        other = _offset(site, pivot, across, up if lower else -up)
    else:
        room = site.rows * site.columns - pivot if lower else pivot - 1
        move = 1 + _below(site, room if ladder or room < site.most_drop else site.most_drop)
        other = pivot + move if lower else pivot - move
    return (pivot, other) if ladder == lower else (other, pivot)


@step
def _clear(site: Site, kept: Tables) -> None:
    none = as_int(0)
    for jump in range(len(site.jumps)):
        _put(site, jump, none, none)
    for jump in range(site.kept):
        _put(site, jump, kept[jump, 0], kept[jump, 1])


@kernel
def _fill(site: Site, kept: Tables, hints: Tables, table: Tables) -> bool:
    """Place short jumps, in the empty rows first. When they jam, lift one and go on."""
    _clear(site, kept)
    total, placed, ladders, failures, none = len(site.jumps), site.kept, 0, 0, as_int(0)
    for jump in range(site.kept):
        ladders += kept[jump, 1] > kept[jump, 0]
    for attempt in range(1_000_000):
        empty, turn = -1, _below(site, site.rows)
        for row in range(site.rows if site.every_row else 0):
            if site.in_row[row, 1] == 0 and (empty < 0 or row <= turn):
                empty = row
        if placed == total and empty < 0:
            for jump in range(total):
                table[site.jumps[jump, _START]] = site.jumps[jump, _END]
            return True
        if placed > site.kept and (placed == total or failures > 4 * len(table)):
            jump = site.kept + _below(site, placed - site.kept)
            ladders -= site.jumps[jump, _END] > site.jumps[jump, _START]
            placed, failures = placed - 1, 0
            _put(site, jump, site.jumps[placed, _START], site.jumps[placed, _END])
            _put(site, placed, none, none)

        wanted = site.ladders - ladders
        if attempt < len(hints):
            start, end = hints[attempt, 0], hints[attempt, 1]
        else:
            low = 1 + _below(site, len(table) - 2)
            if empty >= 0 and failures < 100:
                row = empty - _below(site, as_int(2)) if empty else 0
                low = 1 + row * site.columns + _below(site, site.columns)
            reach = 1 + _below(site, as_int(2)) * _below(site, as_int(3))
            start, end = _anywhere(site, low, low > 0, _below(site, total - placed) < wanted, reach)
        failures += 1
        if (wanted if end > start else total - placed - wanted) and _fits(site, start, end):
            _put(site, placed, start, end)
            placed, ladders, failures = placed + 1, ladders + (end > start), 0
    return False


@kernel
def _vary(
    site: Site, kept: Tables, parents: Tables, seeds: Seeds, moves: int, children: Tables
) -> None:
    """Make each child from its parent by one move, or a single child by several."""
    each, total, none = len(children) // len(parents), len(site.jumps), as_int(0)
    for parent in range(len(parents)):
        _clear(site, kept)
        placed, site.random[0] = site.kept, seeds[parent]
        for square in range(parents.shape[1]):
            if parents[parent, square] != square and site.starts[square] != 2:
                _put(site, placed, square, parents[parent, square])
                placed += 1
        for child in range(parent * each, (parent + 1) * each):
            for square in range(parents.shape[1]):
                children[child, square] = parents[parent, square]
            made = 0
            for _ in range(50 * moves if total > site.kept else 0):
                one = site.kept + _below(site, total - site.kept)
                two = site.kept + _below(site, total - site.kept)
                a, b = site.jumps[one, _START], site.jumps[one, _END]
                c, d = site.jumps[two, _START], site.jumps[two, _END]
                kind = _below(site, as_int(_REVERSE))
                if kind >= _ANEW and (b > a) == (d > c):
                    continue
                _put(site, one, none, none)
                if kind < _ANEW:
                    start, end = _propose(site, kind, a, b)
                else:  # A ladder and a snake each turn round, and become the other kind.
                    start, end = none, none
                    _put(site, two, none, none)
                    if _fits(site, d, c):
                        _put(site, two, d, c)
                        if _fits(site, b, a):
                            start, end = b, a
                            children[child, c] = c
                    if not start or moves == 1:
                        _put(site, two, c, d)
                if start:
                    children[child, a], children[child, start] = a, end
                    if kind >= _ANEW:
                        children[child, d] = c
                    made += 1
                if not start or moves == 1:
                    start, end = a, b
                _put(site, one, start, end)
                if made == moves:
                    break


@step
def _propose(site: Site, kind: int, a: int, b: int) -> tuple[int, int]:
    """A new place for the lifted jump from a to b, or (0, 0)."""
    last = site.rows * site.columns
    for _ in range(2 if kind < _SLIDE else 16):
        if kind < _SLIDE:
            which = _below(site, as_int(2))
            start, end = a, b
            if _below(site, as_int(3)):  # To a square nearby on the page.
                across, up = _below(site, as_int(5)) - 2, _below(site, as_int(3)) - 1
                near_a, near_b = _offset(site, a, across, up), _offset(site, b, across, up)
            else:  # Along the path.
                along = _below(site, as_int(7)) - 3
                near_a, near_b = a + along, b + along
            if kind >= _NUDGE or which:
                start = near_a
            if kind >= _NUDGE or not which:
                end = near_b
        else:
            reach = 2 + _below(site, site.most_rows + site.most_columns)
            pivot = 1 + _below(site, last - 1) if kind >= _SWING else a if kind & 1 else b
            rises = kind >= _SWING or pivot == (a if a < b else b)
            start, end = _anywhere(site, pivot, rises, b > a, reach)
        if (end > start) == (b > a) and (start != a or end != b) and _fits(site, start, end):
            left_empty = False
            for old in (site.cells[a, 1], site.cells[b, 1]):
                refilled = (old == site.cells[start, 1]) | (old == site.cells[end, 1])
                left_empty |= site.every_row and site.in_row[old, 1] == 0 and not refilled
            if not left_empty:
                return start, end
    return 0, 0
