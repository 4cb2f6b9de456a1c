"""The board in hand, and the rules of a layout as compiled checks on it.

All geometry is in whole numbers, so a gap of exactly 0.6 is decided exactly.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from optimizer.layouts._layout import Layout, most_row_starts, span
from snl.game import cell, moves_of, square_grid
from snl.markov import Tables
from snl.runtime import Flags, Integers, as_int, kernel, step

Seeds = NDArray[np.uint64]

PARTS = (  # Of the styles.
    "neighbours", "ladder_thirds", "snake_thirds", "great_ladder", "great_snake", "stubs",
    "last_snake", "long_snakes", "late_snakes",
)  # fmt: skip
KEPT, _TOO_CLOSE = 2, 2  # In `starts`, and from `_side`.
START, END, _LEFT, _RIGHT, _BOTTOM, _TOP = range(6)


class Workspace(NamedTuple):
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
    kept: Integers  # [jump, (start, end)]
    ladders: int
    closed: Flags  # [square, (to new starts, to new ends)]
    cells: Integers  # [square, (column, row)]
    squares: Integers  # [row, column]
    jumps: Integers  # [jump, (start, end, and its bounding box)], kept ones first; 0 if lifted.
    starts: Integers  # By square: 0, 1, or `KEPT` for a kept jump's.
    ends: Integers
    in_row: Integers  # [row, (starts, starts and ends)]
    faults: Integers  # By part of a style.
    random: Seeds


def workspace_for(layout: Layout, rng: np.random.Generator) -> Workspace:
    jumps, squares = layout.ladders + layout.snakes, layout.squares
    closed = np.zeros((squares + 1, 2), bool)
    closed[list(layout.reserved)] = True
    closed[[*moves_of(dict(layout.specials), 1).values(), *layout.asking], START] = True
    return Workspace(
        layout.rows,
        layout.columns,
        layout.tidy,
        *span(layout.rows, layout.columns),
        most_drop=layout.max_drop or squares,
        row_starts=most_row_starts(jumps, layout.rows),
        every_row=layout.tidy and jumps >= layout.rows and layout.movable > 0,
        kept=np.array(layout.kept, np.int64).reshape(-1, 2),
        ladders=layout.ladders,
        closed=closed,
        cells=np.array([cell(max(s, 1), layout.columns) for s in range(squares + 1)], np.int64),
        squares=np.array(square_grid(layout.rows, layout.columns), np.int64),
        jumps=np.zeros((jumps, 6), np.int64),
        starts=np.zeros(squares + 3, np.int64),
        ends=np.zeros(squares + 3, np.int64),
        in_row=np.zeros((layout.rows, 2), np.int64),
        faults=np.zeros(len(PARTS), np.int64),
        random=rng.integers(2**64, size=1, dtype=np.uint64),
    )


def own_copy(work: Workspace) -> Workspace:
    """For another thread."""
    state = ("jumps", "starts", "ends", "in_row", "faults", "random")
    return work._replace(**{name: getattr(work, name).copy() for name in state})


def widest_spans(layout: Layout) -> Integers:
    """[square, (ladder, snake)]: the most rows that a new jump from there can span among the kept
    ones, or -1 if none can start there."""
    spans = np.full((layout.squares + 1, 2), -1)
    _widest_spans(workspace_for(layout, np.random.default_rng(0)), spans)
    return spans


@kernel
def _widest_spans(work: Workspace, spans: Integers) -> None:
    clear(work)
    for start in range(1, len(spans)):
        for end in range(1, len(spans)):
            rows, kind = abs(work.cells[start, 1] - work.cells[end, 1]), int(end < start)
            if rows > spans[start, kind] and fits(work, start, end):
                spans[start, kind] = rows


@step
def place(work: Workspace, jump: int, start: int, end: int) -> None:
    """Make `jump` go from `start` to `end`, or lift it if they are 0."""
    for sign in range(-1, 2, 2):
        if sign > 0:
            work.jumps[jump, START], work.jumps[jump, END] = start, end
        a, b = work.jumps[jump, START], work.jumps[jump, END]
        if a:
            work.starts[a] += sign * (KEPT if jump < len(work.kept) else 1)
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
def fits(work: Workspace, start: int, end: int) -> bool:
    """Whether a jump may join those in place. The caller sees to empty rows."""
    last, starts, cells = work.rows * work.columns, work.starts, work.cells
    if not (0 < start < last and 0 < end <= last) or start == end or start - end > work.most_drop:
        return False
    if starts[start] | starts[end] | work.ends[start]:
        return False
    if work.closed[start, START] | work.closed[end, END]:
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
        a, b = work.jumps[other, START], work.jumps[other, END]
        p, q = _side(cells, start, end, a), _side(cells, start, end, b)
        r, s = _side(cells, a, b, start), _side(cells, a, b, end)
        close = (p == _TOO_CLOSE) | (q == _TOO_CLOSE) | (r == _TOO_CLOSE) | (s == _TOO_CLOSE)
        if close | ((p * q < 0) & (r * s < 0)):
            return False
    return True


@step
def clear(work: Workspace) -> None:
    none = as_int(0)
    for jump in range(len(work.jumps)):
        place(work, jump, none, none)
    for jump in range(len(work.kept)):
        place(work, jump, work.kept[jump, 0], work.kept[jump, 1])


@step
def take_up_table(work: Workspace, table: Tables) -> None:
    """Make this board the one in hand."""
    clear(work)
    placed = len(work.kept)
    for square in range(len(table)):
        if table[square] != square and work.starts[square] != KEPT:
            place(work, placed, square, table[square])
            placed += 1
