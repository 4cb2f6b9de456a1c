"""The fewest changes that bring an existing board to a target.

The search goes one change at a time. At each count it first tries every set of removals, if there
are few enough, and then every single change to the boards that were nearest one change earlier.
So one change is searched exhaustively, and a count of up to two is proven least.
"""

import itertools
import math
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from objectives.targets import MARGIN, Target, target_for
from optimizer.control import Control, Progress
from optimizer.layouts import Kept, parse_kept, span
from optimizer.results import Change, Result, Search, describe_gap
from optimizer.search._stages import batch_like, board_from, costs_of
from optimizer.search._warm_up import warm_up
from snl.analysis import Analysis
from snl.descriptions import describe_jump
from snl.game import Board, Rules, as_played, cell
from snl.inputs import InputError, limits
from snl.markov import Tables, table_of
from snl.runtime import Flags, Floats, in_parallel, slices
from snl.text import counted

_BUDGET = 250_000  # Evaluations for each count of changes, for a game like the classic one.
_MOST_CHANGES = 40
_FINALISTS = 6  # The most thrilling by the estimate, which are then compared exactly.


class _Options(NamedTuple):
    """Boards as edits: an edit lifts the jump on `old` and lays one from `start` to `end`, with 0
    for no jump. `edits` is [board, change, (old, start, end)]."""

    edits: Tables
    miss: Floats

    @property
    def removals(self) -> Tables:
        return np.asarray((self.edits[:, :, 1] == 0).sum(axis=1))


def tune(
    board: Board,
    rules: Rules | None = None,
    *,
    minutes: float | None = None,
    length: float | None = None,
    tolerance: float | str | None = None,
    max_minutes: float | None = None,
    keep: Kept = (),
    players: int | None = None,
    seconds_per_turn: float | None = None,
    threads: int | None = None,
    time_limit: float | None = None,
    progress: Progress | None = None,
) -> Result:
    """Find the fewest changes that bring `board` to the target; they are the result's `changes`.

    A change removes a jump, moves its start or its end, or adds one. Among equally few it prefers
    removals, then the more thrilling board. The jumps in `keep` are left alone.
    """
    board = as_played(board, rules, players, seconds_per_turn)
    if board.squares > limits.DESIGN_SQUARES:
        raise InputError(
            f"tune takes up to {limits.DESIGN_SQUARES:,} squares, not {board.squares:,}"
        )
    kept = parse_kept(keep)
    for start, end in kept:
        if board.jumps.get(start) != end:
            raise InputError(f"--keep: this board has no {describe_jump(start, end)}")
    target = target_for(board.squares, minutes, length, tolerance, None, max_minutes)
    control = Control(threads, time_limit, progress)

    warm_up(control.threads > 1)
    with control.running():
        tuner = _Tuner(board, target, {start for start, _ in kept}, control)
        edits = tuner.search()
    stats, notes = Search(control.evaluations, control.seconds, 0), control.notes
    analysis = tuner.analysis(edits)
    met = target.met_by(analysis)
    if not met:
        gaps = map(describe_gap, target._gaps(analysis)) if analysis.winnable else analysis.notes
        notes += [*gaps, "Other rules might get there, or a new board from snl design."]
    return Result(
        analysis=analysis,
        met=met,
        search=stats,
        notes=tuple(notes),
        changes=tuple(
            sorted(map(tuner.change, edits.tolist()), key=lambda c: c.before or c.after or ())
        ),
        proven_least=met and len(edits) <= 2,
    )


class _Tuner:
    def __init__(self, board: Board, target: Target, kept: set[int], control: Control) -> None:
        self.board, self.target, self.control = board, target, control
        self.model, self.budget = batch_like(board, target), _BUDGET / costs_of(board, target)[0]
        self.model._precision /= 1_000
        self.table = table_of(board, as_drawn=True)[0]
        self.loose = [start for start in board.jumps if start not in kept]
        self.starts, self.ends = _tidy_jumps(board)

    def search(self) -> Tables:
        """The edits of the best board that meets the target, or else of the nearest."""
        level = nearest = self._judged(np.zeros((1, 0, 3), np.int64))
        for count in range(_MOST_CHANGES + 1):
            if count:
                earlier, level = level, self._judged(self._removals(count))
                if (winner := self._winner(level)) is not None:
                    return winner
                level = self._widened(level, self._beam(earlier, count))
            if (winner := self._winner(level)) is not None:
                return winner
            if len(level.miss) and level.miss.min() < 0.99 * nearest.miss.min():
                nearest = level
            stalled = count > nearest.edits.shape[1] + 2 and nearest.miss.min() < np.inf
            if stalled or self.control.stopped or not len(level.miss):
                break
        return np.asarray(nearest.edits[nearest.miss.argmin()])

    def analysis(self, edits: Tables) -> Analysis:
        changed = board_from(self.board, self._tables(edits[None])[0])
        return Analysis(replace(changed, design=None) if len(edits) else changed)

    def change(self, edit: list[int]) -> Change:
        old, start, end = edit
        kind = "move" if old and start else "remove" if old else "add"
        return Change(
            kind, (old, self.board.jumps[old]) if old else None, (start, end) if start else None
        )

    def _tables(self, edits: Tables) -> Tables:
        tables, rows = np.tile(self.table, (len(edits), 1)), np.arange(len(edits))[:, None]
        tables[rows, edits[:, :, 0]] = edits[:, :, 0]
        tables[rows, edits[:, :, 1]] = edits[:, :, 2]
        return tables

    def _judged(self, edits: Tables) -> _Options:
        share = self.target._share / MARGIN * (1 + 1e-5)  # Let the exact figures decide the edge.

        def miss(part: slice) -> Floats:
            if self.control.stopped and edits.shape[1]:
                return np.full(len(edits[part]), np.inf)
            return self.target._miss(self.model._holding(self._tables(edits[part])), share)

        misses = in_parallel(miss, slices(len(edits), 512), self.control.threads)
        self.control.evaluations += len(edits)
        return _Options(edits, np.concatenate([[], *misses]))

    def _widened(self, level: _Options, beam: list[Tables]) -> _Options:
        """`level`, and every board one change away from those of the beam."""
        parts = [level]
        for done, edits in enumerate(beam):
            self.control.report(f"Trying {counted(len(edits) + 1, 'change')}", done / len(beam))
            if not self.control.stopped:
                parts.append(self._judged(self._one_more(edits)))
        return _Options(
            np.concatenate([p.edits for p in parts]), np.concatenate([p.miss for p in parts])
        )

    def _removals(self, count: int) -> Tables:
        """Every set of `count` removals, or none if there are too many."""
        few = math.comb(len(self.loose), count) <= max(self.budget / 4, len(self.loose))
        sets = list(itertools.combinations(self.loose, count)) if few else []
        edits = np.zeros((len(sets), count, 3), np.int64)
        edits[:, :, 0] = np.reshape(sets, (len(sets), count))
        return edits

    def _one_more(self, edits: Tables) -> Tables:
        """`edits` with each single further change. No jump is changed twice."""
        table, starts, ends = self._tables(edits[None])[0], self.starts, self.ends
        heads = np.flatnonzero(table != np.arange(len(table)))
        uses = np.bincount([*heads, *table[heads]], minlength=len(table))
        free_start, free_end = uses[starts] == 0, uses[ends] == 0

        def laid(old: int, which: Flags) -> Tables:
            return np.column_stack([np.full(which.sum(), old), starts[which], ends[which]])

        more = [laid(0, free_start & free_end)]
        for old in sorted(set(self.loose) - set(edits[:, 0].tolist())):
            end = table[old]
            new_end = (starts == old) & free_end & (uses[old] == 1)
            new_start = (ends == end) & free_start & (uses[end] == 1)
            more += [
                np.array([[old, 0, 0]]),
                laid(old, (new_end | new_start) & ((ends > starts) == (end > old))),
            ]
        last = np.concatenate(more)[:, None]
        return np.concatenate([np.broadcast_to(edits, (len(last), *edits.shape)), last], axis=1)

    def _beam(self, level: _Options, count: int) -> list[Tables]:
        """The nearest boards: half of them from those with nothing but removals."""
        width = max(1, int(self.budget / (len(self.starts) / 2 + 1) / max(2, count**2 / 3)))
        order = np.lexsort((-level.removals, level.miss))
        beam: dict[frozenset[tuple[int, ...]], Tables] = {}
        for rows in (order[level.removals[order] == count - 1], order):
            full = len(beam) + min(width, 200)
            for row in rows:
                beam[frozenset(map(tuple, level.edits[row].tolist()))] = level.edits[row]
                if len(beam) == full:
                    break
        return list(beam.values())

    def _winner(self, level: _Options) -> Tables | None:
        """The preferred board among those whose exact figures meet the target."""
        hits = level.miss == 0
        for removals in sorted(set(level.removals[hits].tolist()), reverse=True):
            edits = level.edits[hits & (level.removals == removals)]
            finalists = list(itertools.islice(self._by_thrill(edits), _FINALISTS))
            if finalists:
                return max(finalists, key=lambda finalist: finalist[0])[1]
        return None

    def _by_thrill(self, edits: Tables) -> Iterator[tuple[float, Tables]]:
        def estimate(part: slice) -> Floats:
            if self.control.stopped:
                return np.zeros(len(edits[part]))
            return self.model._holding(self._tables(edits[part])).thrill

        estimates = in_parallel(estimate, slices(len(edits), 256), self.control.threads)
        for row in np.argsort(-np.concatenate(estimates), kind="stable"):
            if self.target.met_by(analysis := self.analysis(edits[row])):
                yield analysis.thrill or 0, edits[row]


def _tidy_jumps(board: Board) -> tuple[Tables, Tables]:
    """The start and the end of every jump of a tidy length and slope on this board."""
    most_rows, most_columns, least_move = span(board.rows, board.columns)
    squares = np.arange(1, board.squares + 1)
    columns, rows = np.array([cell(int(square), board.columns) for square in squares]).T
    across, up, move = (np.abs(np.subtract.outer(x, x)) for x in (columns, rows, squares))
    tidy = (up >= 1) & (up <= most_rows) & (across <= most_columns) & (move >= least_move)
    starts, ends = np.nonzero(tidy & (squares < board.goal)[:, None])
    return starts + 1, ends + 1
