"""Compiled moves that keep a layout legal: placing jumps at first, and changing them after.

A board is its table. Under a style, no move takes a board further from it.
"""

import copy
from collections.abc import Sequence

import numpy as np

from optimizer.layouts._layout import Layout
from optimizer.layouts._style import StyleRules, distance_from_style, style_faults, style_rules
from optimizer.layouts._workspace import (
    END,
    START,
    Seeds,
    Workspace,
    clear,
    fits,
    own_copy,
    place,
    take_up_table,
    workspace_for,
)
from snl.markov import Tables
from snl.runtime import Integers, as_int, kernel, step

# The kinds of move, as running totals of their shares in a hundred.
_NUDGE = 16  # One end moves a little.
_SLIDE = 24  # Both ends move together.
_SWING = 50  # One end stays, and the other goes anywhere.
_RELOCATE = 94  # The jump is laid anew. It is common, as small moves cannot pass a neighbour.
_REVERSE = 100  # A ladder and a snake each turn round, and become the other kind.

# With `shove`, so many moves in a hundred may take a neighbour's place, which then moves in its
# turn. Without that, a long jump is hemmed in for good.
_SHOVES = 70
_NEIGHBOURS = 6  # Jumps looked at to find a near one.
_ANY_STYLE = 1 << 30  # A distance from the style that every board is within.

_NEAR_ACROSS, _NEAR_UP, _NEAR_ALONG = 2, 1, 3  # A small move's reach: columns, rows, or squares.
_NEAR_TRIES, _FAR_TRIES = 2, 16  # Places tried for one move. Far ones are more often occupied.
_TRIES_FOR_A_MOVE = 50  # Moves tried before a child is left as its parent is, on a jammed board.
_SHUFFLES = 8  # Moves for each jump of a first board, which is built from short ones.
_SHUFFLES_FOR_STYLE = 40  # Times that they are repeated, before a style is said not to fit.
_MOST_PLACINGS = 1_000_000  # Tries at placing a jump, before a layout is said to have no room.
_JAMMED = 4  # Failures for each square, after which a placed jump is lifted to make room.
_EMPTY_ROW_TRIES = 100  # Failures, after which a jump no longer has to fill an empty row.

_MULTIPLIER = np.uint64(0xD1342543DE82EF95)  # Of the linear congruential generator.


class Moves:
    """Makes boards for one layout. Each thread needs its own `copy`."""

    def __init__(self, layout: Layout, rng: np.random.Generator) -> None:
        self._layout, self._style = layout, style_rules(layout)
        self._work = workspace_for(layout, rng)

    def first(self, hints: Sequence[tuple[int, int]] = ()) -> Tables | None:
        """A board with the `hints` that fit and random jumps for the rest; None for no room.

        Random jumps are placed short, so that they do not jam. Without hints they then wander,
        and so do all jumps for as long as that may bring the board into its style.
        """
        table = np.arange(self._layout.squares + 1, dtype=np.int64)
        if not _fill(self._work, np.array(hints, np.int64).reshape(-1, 2), table):
            return None
        board, moves = table[None], _SHUFFLES * self._layout.movable
        for shuffle in range(_SHUFFLES_FOR_STYLE):
            if (hints or shuffle) and not style_faults(self._work, self._style, board).any():
                break
            _mutate(
                self._work,
                self._style,
                board,
                self._work.random.copy(),
                moves,
                self._style.asked,
                board,
            )
        return table

    def children(self, parents: Tables, each: int, seeds: Seeds, shove: bool = False) -> Tables:
        """`each` boards for each parent, one move away from it. Its seed says which moves."""
        children = np.empty((len(parents) * each, parents.shape[1]), np.int64)
        _mutate(self._work, self._style, parents, seeds, 1, shove, children)
        return children

    def copy(self) -> "Moves":
        twin = copy.copy(self)
        vars(twin).update(_work=own_copy(self._work))
        return twin


@step
def _random_below(work: Workspace, limit: int) -> int:
    """A random whole number from 0 up to `limit`, by a 64-bit linear congruential generator."""
    work.random[0] = work.random[0] * _MULTIPLIER + np.uint64(1)
    return int(np.int64(work.random[0] >> np.uint64(32))) * limit >> 32


@step
def _random_step(work: Workspace, most: int) -> int:
    """A random whole number from -`most` to `most`."""
    return _random_below(work, 2 * most + 1) - most


@step
def _offset(work: Workspace, square: int, across: int, up: int) -> int:
    """The square so many columns and rows away, or 0 off the board."""
    column, row = work.cells[square, 0] + across, work.cells[square, 1] + up
    if not (0 <= column < work.columns and 0 <= row < work.rows):
        return 0
    return int(work.squares[np.uint64(row), np.uint64(column)])


@step
def _random_jump(
    work: Workspace, pivot: int, lower: bool, ladder: bool, reach: int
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


@kernel
def _fill(work: Workspace, hints: Integers, table: Tables) -> bool:
    """Place short jumps, in the empty rows first. When they jam, lift one and go on."""
    clear(work)
    total, placed, ladders, failures, none = len(work.jumps), len(work.kept), 0, 0, as_int(0)
    for jump in range(len(work.kept)):
        ladders += work.kept[jump, 1] > work.kept[jump, 0]
    for attempt in range(_MOST_PLACINGS):
        empty, turn = -1, _random_below(work, work.rows)
        for row in range(work.rows if work.every_row else 0):
            if work.in_row[row, 1] == 0 and (empty < 0 or row <= turn):
                empty = row
        if placed == total and empty < 0:
            for jump in range(total):
                table[work.jumps[jump, START]] = work.jumps[jump, END]
            return True
        if placed > len(work.kept) and (placed == total or failures > _JAMMED * len(table)):
            jump = len(work.kept) + _random_below(work, placed - len(work.kept))
            ladders -= work.jumps[jump, END] > work.jumps[jump, START]
            placed, failures = placed - 1, 0
            place(work, jump, work.jumps[placed, START], work.jumps[placed, END])
            place(work, placed, none, none)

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
        if (wanted if end > start else total - placed - wanted) and fits(work, start, end):
            place(work, placed, start, end)
            placed, ladders, failures = placed + 1, ladders + (end > start), 0
    return False


@kernel
def _mutate(
    work: Workspace,
    style: StyleRules,
    parents: Tables,
    seeds: Seeds,
    moves: int,
    shove: bool,
    children: Tables,
) -> None:
    """Make each child from its parent by one move, or a single child by several."""
    each, kept, total = len(children) // len(parents), len(work.kept), len(work.jumps)
    for parent in range(len(parents)):
        take_up_table(work, parents[parent])
        work.random[0], worst = seeds[parent], distance_from_style(work, style)
        for child in range(parent * each, (parent + 1) * each):
            table, made = children[child], 0
            for square in range(len(table)):
                table[square] = parents[parent, square]
            for _ in range(_TRIES_FOR_A_MOVE * moves if total > kept else 0):
                one = kept + _random_below(work, total - kept)
                kind = _random_below(work, as_int(_REVERSE))
                two = one
                if kind >= _RELOCATE:
                    two = kept + _random_below(work, total - kept)
                elif shove and _random_below(work, as_int(100)) < _SHOVES:
                    two = _neighbour(work, one)
                a, b = work.jumps[one, START], work.jumps[one, END]
                c, d = work.jumps[two, START], work.jumps[two, END]
                moved = _move(work, style, worst, kind, one, two)
                if moved:
                    table[a], table[c], made = a, c, made + 1
                    for jump in (one, two):
                        table[work.jumps[jump, START]] = work.jumps[jump, END]
                if moved and moves > 1:
                    worst = distance_from_style(work, style)
                else:
                    place(work, one, a, b)
                    place(work, two, c, d)
                if made == moves:
                    break


@step
def _neighbour(work: Workspace, jump: int) -> int:
    """The nearest of a few other movable jumps, or itself."""
    kept, nearest, least = len(work.kept), jump, 1 << 30
    for _ in range(_NEIGHBOURS):
        other, apart = kept + _random_below(work, len(work.jumps) - kept), 0
        for axis in range(2):
            apart += abs(_twice_middle(work, jump, axis) - _twice_middle(work, other, axis))
        if other != jump and apart < least:
            nearest, least = other, apart
    return nearest


@step
def _twice_middle(work: Workspace, jump: int, axis: int) -> int:
    return int(work.cells[work.jumps[jump, START], axis] + work.cells[work.jumps[jump, END], axis])


@step
def _move(work: Workspace, style: StyleRules, worst: int, kind: int, one: int, two: int) -> bool:
    """Move jump `one`, and `two` if it is another and in the way. Returns whether that could be
    done; if not, the caller puts both back."""
    a, b = work.jumps[one, START], work.jumps[one, END]
    c, d = work.jumps[two, START], work.jumps[two, END]
    none = as_int(0)
    if kind >= _RELOCATE and (b > a) == (d > c):
        return False
    place(work, one, none, none)
    place(work, two, none, none)
    if kind >= _RELOCATE:
        for jump, start, end in ((one, b, a), (two, d, c)):
            if not fits(work, start, end):
                return False
            place(work, jump, start, end)
        return distance_from_style(work, style) <= worst
    if not _lay_anew(work, style, worst if one == two else as_int(_ANY_STYLE), kind, one, a, b):
        return False
    if one == two:
        return True
    if fits(work, c, d):
        place(work, two, c, d)
        return distance_from_style(work, style) <= worst
    return _lay_anew(work, style, worst, _random_below(work, as_int(_RELOCATE)), two, c, d)


@step
def _lay_anew(
    work: Workspace, style: StyleRules, worst: int, kind: int, jump: int, a: int, b: int
) -> bool:
    """Lay the lifted jump from a to b elsewhere, no further than `worst` from the style."""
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
        if (end > start) == (b > a) and (start != a or end != b) and fits(work, start, end):
            place(work, jump, start, end)
            bare = work.in_row[work.cells[a, 1], 1] * work.in_row[work.cells[b, 1], 1] == 0
            if not (work.every_row and bare) and (
                worst == _ANY_STYLE or distance_from_style(work, style) <= worst
            ):
                return True
            place(work, jump, as_int(0), as_int(0))
    return False
