"""What to design. One request carries every option, and the board file records it."""

import math
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Any, Self

import numpy as np

from objectives import (
    Objective,
    Steady,
    Target,
    Thrill,
    exact_tail,
    objective_of,
    objective_option,
    take_target,
)
from optimizer.control import Resources
from optimizer.layouts import LAYOUTS, Layout, StyleJudge, parse_kept, with_room_for, with_specials
from snl.analysis import Analysis, ready_for
from snl.descriptions import name_in_set
from snl.game import (
    LOOK,
    PLAY,
    Board,
    Labels,
    Rules,
    checked_labels,
    fixed_squares,
    parse_specials,
    special_texts,
)
from snl.inputs import (
    InputError,
    choice,
    defaults,
    limits,
    positive,
    refuse_others,
    switch,
    take,
    whole,
)
from snl.markov import Tables
from snl.runtime import Floats, seed_or_new
from snl.text import Message, option, shown

Jumps = tuple[tuple[int, int], ...]

AUTO = "auto"
AUTO_SIDES = range(3, math.isqrt(limits.DESIGN_SQUARES) + 1)
USUAL_SIDE = math.isqrt(defaults.SQUARES)

_MOST_SHARED = 3  # Boards that are unlike share at most one jump in so many.


@dataclass(frozen=True, kw_only=True)
class DesignRequest:
    """Checked options. `of` takes a user's, by the keywords of `optimizer.design`.

    Attributes:
        blank: The board without its new jumps, which says how it is named, drawn and played.
        objective: None for the first board that meets the target.
        unlike: The jumps of each board that the new one must differ from.
        like: A board to start from.
        fill: Repeat the list of `labels` over all the free squares.
        count: How many boards make a numbered set; None for a single board.
        mixed: The squares of the specials that were spread along the track, and not given.
        ordered: Those of the specials that `labels` give as orders.
        auto_size: The size is yet to be chosen, and `layout` has just one that is valid.
        style_first: Keep to the style even where that misses the target.
        with_advice: Try what would meet a request that is missed.
        options: What `of` was given, with the seed and the size filled in.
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
    fill: bool = False
    count: int | None = None
    mixed: frozenset[int] = frozenset()
    ordered: frozenset[int] = frozenset()
    auto_size: bool = False
    style_first: bool = False
    with_advice: bool = True
    resources: Resources = field(default_factory=Resources)
    options: Mapping[str, Any] = field(default_factory=dict, compare=False)

    @classmethod
    def of(cls, **options: Any) -> Self:
        # The options are read again for each size, piece of advice or board of a set.
        options = {k: list(v) if isinstance(v, Iterator) else v for k, v in options.items()}
        options["seed"] = seed_or_new(options.get("seed"))
        size = options.get("size")
        if not (isinstance(size, str) and size.strip().lower() == AUTO):
            return cls._sized(options)
        errors = []
        for side in sorted(
            AUTO_SIDES, key=lambda side: (side < USUAL_SIDE, abs(side - USUAL_SIDE))
        ):
            try:
                return replace(cls._sized(options | {"size": (side, side)}), auto_size=True)
            except InputError as error:
                errors.append(error)
        raise errors[0]

    @classmethod
    def _sized(cls, given: dict[str, Any]) -> Self:
        options = dict(given)
        count, name, effort = None, options.pop("name", ""), defaults.EFFORT
        if "count" in options:
            count = whole(options.pop("count"), option("count"), 1, limits.COUNT)
            effort *= count**-0.5
            if options.get("all_within") is not None:
                options.setdefault("groups", count)
        objective = objective_of(
            options.pop("objective", defaults.OBJECTIVE), options.pop("max_tail", defaults.MAX_TAIL)
        )
        seed, labels = options.pop("seed"), options.pop("labels", None)
        cards = switch(options.pop("cards", False), option("cards"))
        labels = checked_labels(labels, cards) if labels else None
        layout, specials = _take_layout(options, objective, labels)
        looks = take(options, *LOOK)
        blank = replace(layout.board(**take(options, *PLAY)), name=name, **looks)
        given_specials = blank.specials.keys()
        if labels:
            blank, labels = ready_for(blank, labels, seed)
            labelled = fixed_squares(labels).difference(blank.specials)
            layout = replace(layout, specials=tuple(blank.specials.items()), labelled=labelled)
        layout = with_specials(layout, specials, seed)
        target = take_target(options, layout.squares)
        if isinstance(objective, Steady) and target.sd:
            raise InputError(Message("steady_with_sd"))
        request = cls(
            blank=replace(blank, specials=dict(layout.specials)),
            layout=layout,
            target=target,
            objective=objective,
            seed=seed,
            effort=positive(options.pop("effort", effort), "effort", limits.EFFORT),
            unlike=_parse_unlike(options.pop("unlike", ()), layout.squares),
            labels=labels,
            fill=switch(options.pop("fill", False), option("fill")),
            count=count,
            mixed=frozenset(dict(layout.specials).keys() - blank.specials.keys()),
            ordered=frozenset(blank.specials.keys() - given_specials),
            resources=Resources.take(options),
            options=given,
        )
        refuse_others(options)
        return request

    def changed(self, **changes: Any) -> Self:
        """The request with these options in place of its own. A rule is an option here."""
        rules = take(changes, *(rule.name for rule in fields(Rules)))
        return self.of(**{**self.options, "rules": replace(self.blank.rules, **rules), **changes})

    def record(self) -> dict[str, Any]:
        """The options that make the board again, beside the board file's own keys.

        Each board of `unlike` is one text, as lists could pass the limit on values in a file.
        """
        unlike = [" ".join(f"{start}:{end}" for start, end in jumps) for jumps in self.unlike]
        record = self.target.options() | {"objective": objective_option(self.objective)}
        made = self.mixed | self.ordered
        given = {square: what for square, what in self.layout.specials if square not in made}
        record |= self.layout.to_dict()
        record |= {"special": special_texts(given) or None, "specials": len(self.mixed) or None}
        record |= {"unlike": unlike or None, "effort": self.effort, "seed": self.seed}
        record = {key: value for key, value in record.items() if value is not None}
        return record | ({"max_tail": self.max_tail} if isinstance(self.objective, Thrill) else {})

    def members(self) -> Iterator[Self]:
        """A request for each board of the set, with a seed of its own and its share of the time."""
        assert self.count
        seeds = np.random.default_rng(self.seed).integers(10**9, size=self.count - 1).tolist()
        seconds = self.resources.time_limit
        shared = {key: value for key, value in self.options.items() if key != "count"}
        shared |= {"effort": self.effort, "groups": self.target.groups}
        shared |= {"time_limit": seconds and seconds / self.count}
        shared |= {"size": AUTO} if self.auto_size else {}
        for number, seed in enumerate([self.seed, *seeds], 1):
            yield self.of(**shared | {"name": name_in_set(self.blank, number), "seed": seed})

    @cached_property
    def style_judge(self) -> StyleJudge:
        return StyleJudge(self.layout, self.blank)

    @property
    def deals_questions(self) -> bool:
        """Whether the deal of its words changes the game."""
        return bool(self.labels) and self.blank.rules.questions == "squares"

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


def _take_layout(
    options: dict[str, Any], objective: Objective | None, labels: Labels | None
) -> tuple[Layout, int]:
    """Remove a user's options for the layout. Returns it, and how many specials to add."""
    count = options.pop("specials", 0)
    if isinstance(count, Mapping):  # As `Board` takes them.
        given = parse_specials(options.get("special", ()))
        options["special"], count = [*given.items(), *count.items()], 0
    if options.get("style") is None:
        tidy = choice(options.get("layout", defaults.LAYOUT), "layout", LAYOUTS) == "tidy"
        options["style"] = "lively" if tidy and isinstance(objective, Thrill) else "plain"
    counts = {kind: options.get(kind) for kind in ("ladders", "snakes")}
    layout = Layout.take(options)
    count = whole(count, option("specials"), 0, limits.SPECIALS - len(layout.specials))
    if labels:
        layout = with_room_for(labels, layout, len(layout.specials) + count, **counts)
    return layout, count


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
