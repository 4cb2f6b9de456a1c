"""What to design or to tune. One request carries every option, and the board file records it."""

import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any, Self

import numpy as np

from objectives.scores import Objective, Steady, Thrill, exact_tail, objective_of, objective_option
from objectives.targets import Target, take_target, target_options
from optimizer.control import Resources
from optimizer.layouts import Layout, parse_kept, usual_counts
from snl.analysis import Analysis
from snl.game import PLAY, Board, Labels, as_played, labels_fit, texts_of
from snl.inputs import InputError, defaults, limits, positive, refuse_others, take, whole
from snl.markov import Tables
from snl.runtime import Floats, seed_or_new
from snl.text import Message, option, shown

Jumps = tuple[tuple[int, int], ...]

_MOST_SHARED = 3  # Boards that are unlike share at most one jump in so many.


@dataclass(frozen=True, kw_only=True)
class DesignRequest:
    """Checked options. `of` takes a user's, by the keywords of `optimizer.design`.

    Attributes:
        blank: The board without its new jumps, which has the name and says how it is played.
        objective: None for the first board that meets the target.
        unlike: The jumps of each board that the new one must differ from.
        like: A board to start from.
        count: How many boards make a numbered set; None for a single board.
    """

    blank: Board
    layout: Layout
    target: Target
    objective: Objective | None
    seed: int
    effort: float = defaults.EFFORT
    unlike: tuple[Jumps, ...] = ()
    like: Board | None = None
    labels: Labels | None = None
    count: int | None = None
    resources: Resources = field(default_factory=Resources)

    @classmethod
    def of(cls, **options: Any) -> Self:
        count, name, effort = None, options.pop("name", ""), defaults.EFFORT
        if "count" in options:
            count = whole(options.pop("count"), option("count"), 1, limits.COUNT)
            name, effort = str(name or "Board"), effort * count**-0.5
        layout = Layout.take(options)
        target = take_target(options, layout.squares)
        objective = objective_of(
            options.pop("objective", defaults.OBJECTIVE), options.pop("max_tail", defaults.MAX_TAIL)
        )
        if isinstance(objective, Steady) and target.sd:
            raise InputError(Message("steady_with_sd"))
        if labels := options.pop("labels", None):
            _check_room(labels, layout)
        request = cls(
            blank=replace(layout.board(**take(options, *PLAY)), name=name),
            layout=layout,
            target=target,
            objective=objective,
            seed=seed_or_new(options.pop("seed", None)),
            effort=positive(options.pop("effort", effort), "effort", limits.EFFORT),
            unlike=_parse_unlike(options.pop("unlike", ()), layout.squares),
            labels=labels,
            count=count,
            resources=Resources.take(options),
        )
        refuse_others(options)
        return request

    def record(self) -> dict[str, Any]:
        """The options that make the board again, beside the board file's own keys.

        Each board of `unlike` is one text, as lists could pass the limit on values in a file.
        """
        unlike = [" ".join(f"{start}:{end}" for start, end in jumps) for jumps in self.unlike]
        record = target_options(self.target) | {"objective": objective_option(self.objective)}
        record |= self.layout.to_dict()
        record |= {"unlike": unlike or None, "effort": self.effort, "seed": self.seed}
        record = {key: value for key, value in record.items() if value is not None}
        return record | ({"max_tail": self.max_tail} if isinstance(self.objective, Thrill) else {})

    def members(self) -> Iterator[Self]:
        """A request for each board of the set, with a seed of its own and its share of the time."""
        assert self.count
        seeds = np.random.default_rng(self.seed).integers(10**9, size=self.count - 1).tolist()
        seconds = self.resources.time_limit
        resources = replace(self.resources, time_limit=seconds and seconds / self.count)
        for number, seed in enumerate([self.seed, *seeds], 1):
            blank = replace(self.blank, name=f"{self.blank.name} {number}")
            yield replace(self, blank=blank, seed=seed, count=None, resources=resources)

    @property
    def max_tail(self) -> float | None:
        return self.objective.max_tail if isinstance(self.objective, Thrill) else None

    def tail_met(self, analysis: Analysis) -> bool | None:
        return (exact_tail(analysis) or math.inf) <= self.max_tail if self.max_tail else None

    def likeness(self, tables: Tables) -> Floats:
        """By what share of its jumps each board is over the third that it may have in common with
        one of `unlike`. Kept jumps that are more than a third by themselves do not count."""
        jumps, kept = self.layout.ladders + self.layout.snakes, len(self.layout.kept)
        allowed = jumps // _MOST_SHARED
        if kept > allowed:
            allowed = kept + (jumps - kept) // _MOST_SHARED
        excess = np.zeros(len(tables))
        for other in map(dict, self.unlike):
            shared = (tables[:, list(other)] == list(other.values())).sum(axis=1)
            excess += np.maximum(shared - allowed, 0) / max(jumps, 1)
        return excess


@dataclass(frozen=True, kw_only=True)
class TuneRequest:
    """Checked options. `of` takes a user's, by the keywords of `optimizer.tune`."""

    board: Board
    target: Target
    kept: frozenset[int]  # The starts of the jumps to leave alone.
    resources: Resources

    @classmethod
    def of(cls, board: Board, **options: Any) -> Self:
        board = as_played(board, **take(options, *PLAY))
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
        refuse_others(options)
        return cls(board=board, target=target, kept=frozenset(dict(kept)), resources=resources)


def _parse_unlike(given: object, squares: int) -> tuple[Jumps, ...]:
    """Boards, or their jumps as `record` writes them."""
    unlike = []
    for other in given if isinstance(given, Iterable) and not isinstance(given, str) else [None]:
        if isinstance(other, Board):
            jumps, goal = list(other.jumps.items()), other.goal
        elif isinstance(other, str) and re.fullmatch(r"([0-9]+:[0-9]+ ?)*+", other):
            jumps = parse_kept(other.split())
            goal = max([squares, *map(max, jumps)])
        else:
            raise InputError(Message("not_boards", value=shown(given)))
        if goal != squares:
            raise InputError(Message("unlike_other_size", squares=squares))
        unlike.append(tuple(jumps))
    return tuple(unlike)


def _check_room(labels: Labels, layout: Layout) -> None:
    """Say before the search that the words will not fit, and name a size on which they will."""
    if labels_fit(labels, layout.squares, layout.ladders, layout.snakes, 0):
        return
    sides = range(math.isqrt(layout.squares) + 1, math.isqrt(limits.DESIGN_SQUARES) + 1)
    side = next((n for n in sides if labels_fit(labels, n * n, *usual_counts(n * n), 0)), None)
    remedy = (
        Message("size_has_room", size=f"{side}x{side}") if side else Message("no_size_has_room")
    )
    what = Message("texts", count=len(texts_of(labels)))
    if (last := max(labels.squares, default=0)) > layout.squares:
        what = Message("labels_up_to", square=last)
    elif len(labels.ladders) > layout.ladders or len(labels.snakes) > layout.snakes:
        pairs = Message("jump_counts", ladders=len(labels.ladders), snakes=len(labels.snakes))
        what = Message("texts_for", jumps=pairs)
    board = {"size": layout.size, "jumps": layout.jump_counts}
    raise InputError(Message("labels_do_not_fit", labels=what, remedy=remedy, **board))
