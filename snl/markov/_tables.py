"""A *table* is a board as an array: `table[s]` is where landing on square s leads."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import ArrayLike, NDArray

from snl.game import Board, Rules, follow_chains
from snl.inputs import InputError, limits, message_of
from snl.runtime import Integers
from snl.text import Message, shown

Tables = NDArray[np.int64]  # [board, square]


def table_of(board: Board, *, as_drawn: bool = False) -> Tables:
    """The board as a batch of one table, in which a sign that moves a token is a jump, and
    jumps chain if the rules say so. `as_drawn` it holds just the snakes and ladders."""
    jumps = board.jumps if as_drawn else board.jumps_in_play
    return table_with(
        follow_chains(jumps) if board.rules.chain and not as_drawn else jumps, board.goal
    )


def table_with(jumps: Mapping[int, int], goal: int) -> Tables:
    table = np.arange(goal + 1, dtype=np.int64)
    table[list(jumps)] = list(jumps.values())
    return table[None]


def with_moves(tables: Tables, moves: Mapping[int, int]) -> Tables:
    """The tables, and in them the specials that move a token."""
    if not moves:
        return tables
    tables = tables.copy()
    tables[:, list(moves)] = list(moves.values())
    return tables


def as_tables(tables: ArrayLike, rules: Rules) -> Tables:
    """A user's tables in the shape and type that kernels read, chained if the rules say so."""
    if not isinstance(rules, Rules):
        raise InputError(Message("not_rules", value=shown(rules)))
    try:
        array = np.asarray(tables)
    except ValueError:
        raise InputError(Message("tables_ragged")) from None
    if array.dtype.kind not in "iu":
        raise InputError(Message("tables_not_integers", dtype=str(array.dtype)))
    if array.ndim != 2 or not 3 <= array.shape[1] <= limits.SQUARES + 2:
        raise InputError(Message("tables_shape", limit=limits.SQUARES + 1, shape=str(array.shape)))
    array = np.require(array, np.int64, ["C", "A", "W"])  # Any other kind would compile anew.
    if not rules.chain:
        return array
    check_tables(array)
    return chained(array)


def check_tables(tables: Tables, numbers: Integers | None = None) -> None:
    """Refuse a jump from square 0 or the goal, or off the board. `numbers` names the rows."""
    goal = tables.shape[1] - 1
    wrong = (tables < 1) | (tables > goal)
    wrong[:, 0], wrong[:, goal] = tables[:, 0] != 0, tables[:, goal] != goal
    if wrong.any():
        row, square = np.argwhere(wrong)[0]
        board = row if numbers is None else numbers[row]
        entry = {"board": int(board), "square": int(square), "end": int(tables[row, square])}
        if 0 < square < goal:
            raise InputError(Message("table_end_off_board", goal=goal, **entry))
        raise InputError(Message("table_start_off_board", **entry))


def chained(tables: Tables) -> Tables:
    """Where each jump finally leads, on valid boards. A cycle is an error."""
    final = tables
    for _ in range(tables.shape[1].bit_length()):
        final, before = np.take_along_axis(final, final, axis=1), final
        if np.array_equal(final, before):
            break
    for row in np.flatnonzero((np.take_along_axis(tables, final, axis=1) != final).any(axis=1)):
        try:
            follow_chains({s: end for s, end in enumerate(tables[row].tolist()) if end != s})
        except InputError as error:
            raise InputError(Message("in_table", board=int(row), cause=message_of(error))) from None
    return final


def board_from(blank: Board, table: Tables) -> Board:
    """`blank` with the jumps of one row of tables."""
    return blank.with_jumps(((start, int(end)) for start, end in enumerate(table) if end != start))
