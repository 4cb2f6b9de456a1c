"""The fewest changes that bring an existing board to a target.

The search goes one change at a time. At each count it first tries every set of removals, if there
are few enough, and then every single change to the likeliest boards of one change fewer. Where
those are many, the low-rank update picks the few to evaluate. A count is proven least if every
board of fewer changes was evaluated or ruled out.

Only *fair* boards count: with no shorter a short cut than the board's own, and no new jump that
backfires. Among equally few changes it takes those of least *size*: the squares by which an end
moves, or the length of a jump that comes or goes.
"""

import itertools
import math
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple, Self

import numpy as np

from objectives import (
    LEAST_P5_SHARE,
    MARGIN,
    Batch,
    Target,
    backfire_miss,
    backfiring,
    p5_share,
    short_cut_miss,
    take_target,
)
from optimizer.control import Control, Monitor, Resources
from optimizer.layouts import parse_kept, span
from optimizer.search._house_rules import house_rule
from optimizer.search._params import PARAMS, boards_between_stops, costs_of, precision_for
from optimizer.search._result import Change, Result, Search
from optimizer.search._shortfalls import describe_gap
from optimizer.search._stopping import unless_stopped
from optimizer.search._tuning_screen import Screen
from optimizer.search._warm_up import warm_up
from snl.analysis import Analysis
from snl.game import PLAY, Board, as_played, cell, moves_of
from snl.inputs import InputError, limits, refuse_others, switch, take
from snl.markov import Tables, board_from, edited_tables, table_of
from snl.runtime import Floats, Integers, in_parallel, slices
from snl.text import Message, option

_BUDGET = 250_000  # Evaluations for each count of changes, for a game like the classic one.
_MOST_CHANGES = 40  # With more, a new board is less work than the stickers.
_FEW = 5_000  # So many changes to one board are all evaluated, or else this part of the budget.
_UNSCREENED_SHARE = 8
_ROUNDS, _PICKS = 4, 128  # Among more, guesses pick so many, and are corrected between rounds.
_SAMPLE = 16  # Of the picks, for that correction.
_NEARER = 0.99  # A further change must leave less than this share of the miss to be worth making.
_PATIENCE = 2  # Further counts to try after the last one that came nearer.
_REMOVALS_SHARE = 4  # All sets of removals are tried if they fit in this part of the budget.
_WIDEST_BEAM = 200  # Boards of each kind that are changed further, where the budget allows more.
_EXTRA_PRECISION = 1_000  # Over a design's. No board at the edge may be missed, for the proof.
_EDGE = 1 + 1e-5  # Widens the tolerance by more than a batch's error, so the exact figures decide.
_MISSES_AT_ONCE = 512  # Boards for a thread between looks at the clock.
_PARTS_AT_ONCE = 32  # Of those, for each thread, between two reports of progress.


@dataclass(frozen=True)
class TuneRequest:
    """Checked options. `of` takes a user's, by the keywords of `optimizer.tune`."""

    board: Board
    target: Target
    kept: frozenset[int]  # The starts of the jumps to leave alone.
    only_remove: bool
    resources: Resources

    @classmethod
    def of(cls, board: Board, **options: Any) -> Self:
        board = as_played(board, **take(options, *PLAY, "language", "world"))
        if board.squares > limits.DESIGN_SQUARES:
            sizes = {"limit": limits.DESIGN_SQUARES, "squares": board.squares}
            raise InputError(Message("too_large_to_tune", **sizes))
        kept = parse_kept(options.pop("keep", ()))
        for start, end in kept:
            if board.jumps.get(start) != end:
                kind = "ladder" if end > start else "snake"
                jump = Message("jump", kind=kind, start=start, end=end)
                raise InputError(Message("keep_missing", jump=jump))
        target, resources = take_target(options, board.squares), Resources.take(options)
        only_remove = switch(options.pop("only_remove", False), option("only_remove"))
        refuse_others(options)
        return cls(board, target, frozenset(dict(kept)), only_remove, resources)


class _Level(NamedTuple):
    """Boards as edits: an edit lifts the jump on `old` and lays one from `start` to `end`, with 0
    for no jump. `edits` is [board, change, (old, start, end)]."""

    edits: Integers
    miss: Floats  # Of the target and of fairness.
    unfairness: Floats

    @classmethod
    def joined(cls, levels: list[Self]) -> Self:
        return cls(*map(np.concatenate, zip(*levels, strict=True)))


def tune_board(request: TuneRequest, monitor: Monitor) -> Result:
    control = Control(request.resources, monitor)
    warm_up(control.threads > 1, request.board)
    with control.running():
        tuner = _Tuner(request, control)
        instead = house_rule(tuner.own, request.target, control)
        edits = tuner.search()
    search, notes = Search(control.evaluations, control.seconds, 0), control.notes
    interrupted, analysis = control.interrupted, Analysis(tuner.edited(edits))
    control.report_best(lambda: analysis.board)
    if interrupted:
        control.report(Message("finishing"), 1)
    if not (met := request.target.met_by(analysis)):
        reason = analysis.why_unwinnable
        notes += [reason] if reason else map(describe_gap, request.target.gaps(analysis))
        notes.append(Message("try_designing"))
    # Each edit was found on the board that the earlier ones left, and a removal only makes room.
    changes = sorted(map(tuner.change, edits.tolist()), key=lambda change: change.kind != "remove")
    return Result(
        analysis=analysis,
        met=met,
        search=search,
        notes=(instead.note, *notes) if instead else tuple(notes),
        house_rule=instead.rules if instead else {},
        changes=tuple(changes),
        proven_least=met and len(edits) <= tuner.proven,
        interrupted=interrupted,
    )


class _Tuner:
    def __init__(self, request: TuneRequest, control: Control) -> None:
        board, target = request.board, request.target
        self.board, self.target, self.control = board, target, control
        self.model = Batch.played_as(board, precision_for(target) / _EXTRA_PRECISION)
        self.budget = _BUDGET / costs_of(board, target).duration
        self.at_once = boards_between_stops(board, target)
        self.table = table_of(board, as_drawn=True)[0]
        self.movable = [start for start in board.jumps if start not in request.kept]
        self.only_remove, self.own = request.only_remove, Analysis(board)
        self.least_share = min(LEAST_P5_SHARE, p5_share(self.own))
        self.proven = 2  # No count up to this can be beaten, unless a single change is passed over.
        self.starts, self.ends = _tidy_jumps(board)
        self.winner: Integers | None = None
        self.size_to_beat = math.inf

    def search(self) -> Integers:
        """The edits of the best fair board that meets the target, or else of the nearest."""
        self.control.report(Message("trying_changes", count=1), 0)
        nearest = np.zeros((0, 3), np.int64)
        if self.target.met_by(self.own):
            return nearest
        level = self._evaluated(nearest[None])
        first_miss = least_miss = float(level.miss[0])
        for count in range(1, _MOST_CHANGES + 1):
            removals, beam = self._removals(count), self._beam(level, count, first_miss)
            if self.only_remove and len(removals):
                beam, self.proven = [], self.proven + (count == self.proven)
            level = self._widened(self._evaluated(removals), beam)
            if self.winner is not None:
                return self.winner
            rows = np.flatnonzero((level.unfairness == 0) & (level.miss < _NEARER * least_miss))
            for row in rows[np.argsort(level.miss[rows], kind="stable")]:
                if self._is_fair(Analysis(self.edited(level.edits[row]))):
                    nearest, least_miss = level.edits[row], level.miss[row]
                    break
            self.control.report_best(partial(self.edited, nearest))
            stalled = count > len(nearest) + _PATIENCE and least_miss < np.inf
            if stalled or self.control.check_deadline() or not len(level.miss):
                break
        return nearest

    def edited(self, edits: Integers) -> Board:
        changed = board_from(self.board, self._tables(edits[None])[0])
        return changed.without_request() if len(edits) else changed

    def change(self, edit: list[int]) -> Change:
        old, start, end = edit
        kind = "move" if old and start else "remove" if old else "add"
        return Change(
            kind, (old, self.board.jumps[old]) if old else None, (start, end) if start else None
        )

    def _tables(self, edits: Integers) -> Tables:
        return edited_tables(self.table, edits)

    def _sizes(self, edits: Integers) -> Integers:
        old, start, end = np.moveaxis(edits, -1, 0)
        moved = np.abs(start - old) + np.abs(end - self.table[old])
        whole = np.abs(end - start) + np.abs(self.table[old] - old)
        return np.asarray(np.where(old * start, moved, whole).sum(axis=-1))

    def _is_fair(self, analysis: Analysis) -> bool:
        return p5_share(analysis) >= self.least_share and not backfiring(analysis, self.table)

    def _evaluated(self, edits: Integers) -> _Level:
        tolerance = self.target.relative_tolerance / MARGIN * _EDGE

        def evaluate(part: slice) -> _Level:
            if not (self.control.check_deadline() and edits.shape[1]):
                batch = self.model.with_tables(self._tables(edits[part]))
                with unless_stopped(self.control):
                    unfair = backfire_miss(batch, self.table, lenient=True)
                    unfair += short_cut_miss(batch, self.least_share, lenient=True)
                    miss = self.target.miss_within(batch, tolerance) + unfair
                    return _Level(edits[part], miss, unfair)
            return _Level(edits[part], *np.full((2, len(edits[part])), np.inf))

        parts = slices(len(edits), min(_MISSES_AT_ONCE, self.at_once))
        self.control.evaluations += len(edits)
        none = _Level(edits[:0], np.empty(0), np.empty(0))
        return _Level.joined([none, *in_parallel(evaluate, parts, self.control.threads)])

    def _note_winner(self, level: _Level) -> None:
        """Take the least in size that beats the winner so far, by its exact figures."""
        hits = level.edits[level.miss == 0]
        sizes = self._sizes(hits)
        for tried, row in enumerate(np.argsort(sizes, kind="stable")):
            if sizes[row] >= self.size_to_beat or (
                self.control.interrupted and tried > self.at_once
            ):
                return
            analysis = Analysis(self.edited(hits[row]))
            if self.target.met_by(analysis) and self._is_fair(analysis):
                self.winner, self.size_to_beat = hits[row], sizes[row]

    def _widened(self, level: _Level, beam: list[Integers]) -> _Level:
        """`level`, and every board one change away from those of the beam that could still win."""
        levels = [level]
        self._note_winner(level)
        at_once = _PARTS_AT_ONCE * self.control.threads * min(_MISSES_AT_ONCE, self.at_once)
        for done, edits in enumerate(beam):
            if self.control.check_deadline():
                break
            doing, more = Message("trying_changes", count=len(edits) + 1), self._one_more(edits)
            more = more[self._sizes(more) < self.size_to_beat]
            parts = [self._evaluated(more[:0])]
            if len(more) > max(_FEW, self.budget / _UNSCREENED_SHARE):
                self.control.report(doing, done / len(beam))
                parts, more = self._screened(edits, more)
            for part in slices(len(more), at_once):
                self.control.report(doing, (done + part.start / len(more)) / len(beam))
                if self.control.check_deadline():
                    break
                parts.append(self._evaluated(more[part]))
            levels.append(_Level.joined(parts))
            self._note_winner(levels[-1])
        return _Level.joined(levels)

    def _screened(self, edits: Integers, more: Integers) -> tuple[list[_Level], Integers]:
        """The likeliest of `more`, evaluated; and those that a proof still needs."""
        screen = Screen(self.board, self._tables(edits[None])[0], self.target, more[:, -1:])
        sizes = self._sizes(more)
        left, picked = more[:, -1, 1] > 0, [self._evaluated(more[more[:, -1, 1] == 0])]

        def done() -> bool:
            return self.control.check_deadline() or any((level.miss == 0).any() for level in picked)

        for _ in range(_ROUNDS):
            if done():
                break
            rows = screen.nearest(left, _PICKS, sizes)
            left[rows], sample = False, rows[: min(_SAMPLE, self.at_once)]
            picked.append(self._evaluated(more[rows]))
            with unless_stopped(self.control):
                screen.calibrate(sample, self.model.with_tables(self._tables(more[sample])))
        if len(edits):  # A proof rests on the single changes alone.
            return picked, more[:0]
        rest = more[left & screen.possible]
        if done() or len(rest) > self.budget:
            self.proven = 1
            return picked, more[:0]
        return picked, rest

    def _removals(self, count: int) -> Integers:
        """Every set of `count` removals, or none if there are too many."""
        few = math.comb(len(self.movable), count) <= max(
            self.budget / _REMOVALS_SHARE, len(self.movable)
        )
        sets = list(itertools.combinations(self.movable, count)) if few else []
        edits = np.zeros((len(sets), count, 3), np.int64)
        edits[:, :, 0] = np.reshape(sets, (len(sets), count))
        return edits

    def _one_more(self, edits: Integers) -> Integers:
        """`edits` with each single further change. No jump is changed twice."""
        table, starts, ends = self._tables(edits[None])[0], self.starts, self.ends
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
            more += [
                np.array([[old, 0, 0]]),
                laid(old, moved[(ends[moved] > starts[moved]) == (end > old)]),
            ]
        last = np.concatenate(more)[:, None]
        last = last[last[:, 0, 1] == 0] if self.only_remove else last
        return np.concatenate([np.broadcast_to(edits, (len(last), *edits.shape)), last], axis=1)

    def _beam(self, level: _Level, count: int, first_miss: float) -> list[Integers]:
        """The boards that gained most for their size, and as many of the nearest."""
        neighbours = len(self.starts) / 2 + 1  # About half of the tidy jumps have free squares.
        narrowing = max(2, count**2 / 3)  # Two halves, and deep counts share one finite budget.
        width = max(
            1,
            int(
                self.budget
                / (len(self.movable) + 1 if self.only_remove else neighbours)
                / narrowing
            ),
        )
        gains = np.minimum(first_miss, PARAMS.unwinnable_miss) - level.miss
        beam: dict[frozenset[tuple[int, ...]], Integers] = {}
        for ranks in (-gains / np.maximum(self._sizes(level.edits), 1), level.miss):
            full = len(beam) + min(width, _WIDEST_BEAM)
            for row in np.argsort(ranks, kind="stable"):
                beam[frozenset(map(tuple, level.edits[row].tolist()))] = level.edits[row]
                if len(beam) == full:
                    break
        return list(beam.values())


def _tidy_jumps(board: Board) -> tuple[Integers, Integers]:
    """The start and the end of every jump of a tidy length and slope, clear of the specials."""
    most_rows, most_columns, least_move = span(board.rows, board.columns)
    squares = np.arange(1, board.squares + 1)
    columns, rows = np.array([cell(int(square), board.columns) for square in squares]).T
    across, up, move = (np.abs(np.subtract.outer(x, x)) for x in (columns, rows, squares))
    tidy = (up >= 1) & (up <= most_rows) & (across <= most_columns) & (move >= least_move)
    plain = ~np.isin(squares, list(board.specials))
    can_start = (
        plain & (squares < board.goal) & ~np.isin(squares, [*moves_of(board.specials).values()])
    )
    starts, ends = np.nonzero(tidy & can_start[:, None] & plain)
    return starts + 1, ends + 1
