"""The fewest changes that bring an existing board to a target.

The search goes one change at a time. At each count it first tries every set of removals, if there
are few enough, and then every single change to the likeliest boards of one change fewer. Where
those are many, the low-rank update picks the few to evaluate. A count is proven least if every
board of fewer changes was evaluated or ruled out.

Only *fair* boards count: with no shorter a short cut than the board's own, and no new jump that
backfires. Among equally few changes it takes those of least *size*: the squares by which an end
moves, or the length of a jump that comes or goes.
"""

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
from optimizer.layouts import parse_kept
from optimizer.search._house_rules import house_rule
from optimizer.search._params import PARAMS, boards_between_stops, costs_of, precision_for
from optimizer.search._result import Result, Search
from optimizer.search._shortfalls import describe_gap
from optimizer.search._tuning_edits import Editor
from optimizer.search._tuning_screen import Screen
from optimizer.search._warm_up import warm_up
from snl.analysis import Analysis
from snl.game import LOOK, PLAY, Board, as_played, pair_squares
from snl.inputs import InputError, limits, refuse_others, switch, take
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
        board = as_played(board, **take(options, *PLAY, *LOOK))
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
    """Boards of one count of changes."""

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
    interrupted, analysis = control.interrupted, Analysis(tuner.editor.edited(edits))
    control.report_best(lambda: analysis.board)
    if interrupted:
        control.report(Message("finishing"), 1)
    if not (met := request.target.met_by(analysis)):
        reason = analysis.why_unwinnable
        notes += [reason] if reason else map(describe_gap, request.target.gaps(analysis))
        notes.append(Message("try_designing"))
    # Each edit was found on the board that the earlier ones left, and a removal only makes room.
    changes = sorted(
        map(tuner.editor.change, edits.tolist()), key=lambda change: change.kind != "remove"
    )
    removed = {change.before[0] for change in changes if change.before and not change.after}
    if gone := sorted(removed & pair_squares(request.board).keys()):
        notes.append(Message("messages_go", squares=gone))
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
        self.editor = Editor(board, request.kept, request.only_remove)
        self.only_remove, self.own = request.only_remove, Analysis(board)
        self.least_share = min(LEAST_P5_SHARE, p5_share(self.own))
        self.steering = target.at_pace(self.own)
        # No count up to this can be beaten, unless a single change is passed over.
        moves_questions = board.question_squares and pair_squares(board)
        self.proven = 1 if moves_questions or (target.all_within and board.rules.asks) else 2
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
            removals = self._removals(count)
            if self.only_remove and len(removals):  # Then those are all the boards of this count.
                beam, self.proven = [], self.proven + (count == self.proven > 1)
            else:
                beam = self._beam(level, count, first_miss)
            level = self._widened(self._evaluated(removals), beam)
            if self.winner is not None:
                return self.winner
            rows = np.flatnonzero((level.unfairness == 0) & (level.miss < _NEARER * least_miss))
            for row in rows[np.argsort(level.miss[rows], kind="stable")]:
                if self._is_fair(Analysis(self.editor.edited(level.edits[row]))):
                    nearest, least_miss = level.edits[row], level.miss[row]
                    break
            self.control.report_best(partial(self.editor.edited, nearest))
            stalled = count > len(nearest) + _PATIENCE and least_miss < np.inf
            if stalled or self.control.check_deadline() or not len(level.miss):
                break
        return nearest

    def _is_fair(self, analysis: Analysis) -> bool:
        return p5_share(analysis) >= self.least_share and not backfiring(
            analysis, self.editor.table
        )

    def _evaluated(self, edits: Integers) -> _Level:
        tolerance = self.target.relative_tolerance / MARGIN * _EDGE

        def evaluate(part: slice) -> _Level:
            if not (self.control.check_deadline() and edits.shape[1]):
                batch = self.model.with_tables(self.editor.tables(edits[part]))
                with self.control.unless_stopped():
                    unfair = backfire_miss(batch, self.editor.table, lenient=True)
                    unfair += short_cut_miss(batch, self.least_share, lenient=True)
                    miss = self.steering.miss_within(batch, tolerance) + unfair
                    return _Level(edits[part], miss, unfair)
            return _Level(edits[part], *np.full((2, len(edits[part])), np.inf))

        parts = slices(len(edits), min(_MISSES_AT_ONCE, self.at_once))
        self.control.evaluations += len(edits)
        none = _Level(edits[:0], np.empty(0), np.empty(0))
        return _Level.joined([none, *in_parallel(evaluate, parts, self.control.threads)])

    def _note_winner(self, level: _Level) -> None:
        """Take the least in size that beats the winner so far, by its exact figures."""
        hits = level.edits[level.miss == 0]
        sizes = self.editor.sizes(hits)
        for tried, row in enumerate(np.argsort(sizes, kind="stable")):
            if sizes[row] >= self.size_to_beat or (
                self.control.interrupted and tried > self.at_once
            ):
                return
            analysis = Analysis(self.editor.edited(hits[row]))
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
            doing = Message("trying_changes", count=len(edits) + 1)
            more = self.editor.one_more(edits)
            more = more[self.editor.sizes(more) < self.size_to_beat]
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
        screen = Screen(
            self.board,
            self.editor.tables(edits[None])[0],
            self.steering,
            self.least_share,
            more[:, -1:],
        )
        sizes = self.editor.sizes(more)
        left, picked = more[:, -1, 1] > 0, [self._evaluated(more[more[:, -1, 1] == 0])]

        def done() -> bool:
            return self.control.check_deadline() or any((level.miss == 0).any() for level in picked)

        for _ in range(_ROUNDS):
            if done():
                break
            rows = screen.nearest(left, _PICKS, sizes)
            left[rows], sample = False, rows[: min(_SAMPLE, self.at_once)]
            picked.append(self._evaluated(more[rows]))
            with self.control.unless_stopped():
                screen.calibrate(sample, self.model.with_tables(self.editor.tables(more[sample])))
        if len(edits):  # A proof rests on the single changes alone.
            return picked, more[:0]
        rest = more[left & screen.possible]
        if done() or len(rest) > self.budget:
            self.proven = 1
            return picked, more[:0]
        return picked, rest

    def _removals(self, count: int) -> Integers:
        """Every set of `count` removals, or none if there are too many."""
        jumps = len(self.editor.movable)
        few = math.comb(jumps, count) <= max(self.budget / _REMOVALS_SHARE, jumps)
        return self.editor.removals(count) if few else np.zeros((0, count, 3), np.int64)

    def _beam(self, level: _Level, count: int, first_miss: float) -> list[Integers]:
        """The boards that gained most for their size, and as many of the nearest."""
        narrowing = max(2, count**2 / 3)  # Two halves, and deep counts share one finite budget.
        width = max(1, int(self.budget / self.editor.usual_choices / narrowing))
        gains = np.minimum(first_miss, PARAMS.unwinnable_miss) - level.miss
        beam: dict[frozenset[tuple[int, ...]], Integers] = {}
        for ranks in (-gains / np.maximum(self.editor.sizes(level.edits), 1), level.miss):
            full = len(beam) + min(width, _WIDEST_BEAM)
            for row in np.argsort(ranks, kind="stable"):
                beam[frozenset(map(tuple, level.edits[row].tolist()))] = level.edits[row]
                if len(beam) == full:
                    break
        return list(beam.values())
