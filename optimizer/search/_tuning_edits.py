"""The changes that tuning may make to a board.

An *edit* is (old, start, end): it lifts the jump on `old` and lays one from `start` to `end`, with
0 for no jump. Boards are arrays of [board, change, edit].
"""

import itertools

import numpy as np

from optimizer.layouts import span
from optimizer.search._result import Change
from snl.game import Board, cell, pair_squares, with_jumps_changed
from snl.markov import Tables, edited_tables, table_of
from snl.runtime import Integers


class Editor:
    """It leaves alone the jumps that start on `kept`."""

    def __init__(self, board: Board, kept: frozenset[int], only_remove: bool) -> None:
        self.board, self.table = board, table_of(board, as_drawn=True)[0]
        self.movable = [start for start in board.jumps if start not in kept]
        self._pairs = pair_squares(board)
        self._filled = [*board.labels, *board.pictures, *board.answers, board.squares + 1]
        self.starts, self.ends = np.empty((2, 0), np.int64) if only_remove else _tidy_jumps(board)

    @property
    def usual_choices(self) -> float:
        """Roughly how many changes a board allows. Half of the tidy jumps have free squares."""
        return len(self.starts) / 2 or len(self.movable) + 1

    def edited(self, edits: Integers) -> Board:
        changes = map(self.change, edits.tolist())
        changed = with_jumps_changed(self.board, [(c.before, c.after) for c in changes])
        return changed.without_request() if len(edits) else changed

    def change(self, edit: list[int]) -> Change:
        old, start, end = edit
        kind = "move" if old and start else "remove" if old else "add"
        return Change(
            kind, (old, self.board.jumps[old]) if old else None, (start, end) if start else None
        )

    def tables(self, edits: Integers) -> Tables:
        return edited_tables(self.table, edits)

    def sizes(self, edits: Integers) -> Integers:
        """For each board: the squares by which ends move, and the lengths of whole jumps."""
        old, start, end = np.moveaxis(edits, -1, 0)
        moved = np.abs(start - old) + np.abs(end - self.table[old])
        whole = np.abs(end - start) + np.abs(self.table[old] - old)
        return np.asarray(np.where(old * start, moved, whole).sum(axis=-1))

    def one_more(self, edits: Integers) -> Integers:
        """`edits` with each single further change. No jump is changed twice."""
        table, starts, ends = self.tables(edits[None])[0], self.starts, self.ends
        heads = np.flatnonzero(table != np.arange(len(table)))
        uses = np.bincount([*heads, *table[heads]], minlength=len(table))
        free_start, free_end = uses[starts] == 0, uses[ends] == 0

        def laid(old: int, which: Integers) -> Integers:
            return np.column_stack([np.full(len(which), old), starts[which], ends[which]])

        more = [laid(0, np.flatnonzero(free_start & free_end))]
        new_ends = np.flatnonzero(free_end & (uses[starts] == 1))
        new_starts = np.flatnonzero(free_start & (uses[ends] == 1))
        old_starts, old_ends = starts[new_ends], ends[new_starts]
        for old in sorted(set(self.movable) - set(edits[:, 0].tolist())):
            end = table[old]
            moved = np.union1d(new_ends[old_starts == old], new_starts[old_ends == end])
            if old in self._pairs:  # Its message needs room where it goes.
                new = np.where(starts[moved] == old, ends[moved], starts[moved])
                moved = moved[~np.isin(new, self._filled)]
            more += [
                np.array([[old, 0, 0]]),
                laid(old, moved[(ends[moved] > starts[moved]) == (end > old)]),
            ]
        last = np.concatenate(more)[:, None]
        return np.concatenate([np.broadcast_to(edits, (len(last), *edits.shape)), last], axis=1)

    def removals(self, count: int) -> Integers:
        """Every set of `count` removals."""
        sets = list(itertools.combinations(self.movable, count))
        edits = np.zeros((len(sets), count, 3), np.int64)
        edits[:, :, 0] = np.reshape(sets, (len(sets), count))
        return edits


def _tidy_jumps(board: Board) -> tuple[Integers, Integers]:
    """The start and the end of every jump of a tidy length and slope, clear of the specials. None
    starts on a question, which would then never be asked."""
    most_rows, most_columns, least_move = span(board.rows, board.columns)
    squares = np.arange(1, board.squares + 1)
    columns, rows = np.array([cell(int(square), board.columns) for square in squares]).T
    across, up, move = (np.abs(np.subtract.outer(x, x)) for x in (columns, rows, squares))
    tidy = (up >= 1) & (up <= most_rows) & (across <= most_columns) & (move >= least_move)
    plain = ~np.isin(squares, list(board.specials))
    closed = [*board.moves.values(), *board.question_squares.difference(board.jumps)]
    can_start = plain & (squares < board.goal) & ~np.isin(squares, closed)
    starts, ends = np.nonzero(tidy & can_start[:, None] & plain)
    return starts + 1, ends + 1
