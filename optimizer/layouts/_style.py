"""Styles: what a board should be like to look at, as compiled measures of the board in hand.

Each part of a style has a count of faults, which is 0 where it holds and falls as a board nears it.
A jump's *span* is the rows between its ends.
"""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from optimizer.layouts._layout import Layout
from optimizer.layouts._workspace import (
    END,
    KEPT,
    PARTS,
    START,
    Workspace,
    own_copy,
    take_up_table,
    widest_spans,
)
from snl.game import cell
from snl.markov import Tables
from snl.runtime import Flags, Integers, kernel, step

(
    _NEIGHBOURS, _LADDER_THIRDS, _SNAKE_THIRDS, _GREAT_LADDER, _GREAT_SNAKE, _STUBS, _LAST_SNAKE,
    _LONG_SNAKES, _LATE_SNAKES,
) = range(len(PARTS))  # fmt: skip

PART_WEIGHT = 3  # Breaking a part at all counts as so many faults more.
_LAST_SQUARES = 6
_GREATEST_SPAN = 6
_GENTLE_SPAN = 2
_LADDER, _SNAKE = 0, 1


class StyleRules(NamedTuple):
    """What a layout's style asks for, less the parts that the user's own options rule out."""

    asked: bool
    gentle: bool
    ladder_thirds: int  # A bit for each third of the squares that must hold a ladder's foot.
    snake_thirds: int
    great_ladder: int  # The span that one ladder must have.
    great_snake: int
    most_stubs: int  # Jumps with a span of 1.
    last_snake: bool


@lru_cache(maxsize=32)
def style_rules(layout: Layout) -> StyleRules:
    jumps, lively = layout.ladders + layout.snakes, layout.style == "lively"
    if layout.style == "plain":
        return StyleRules(False, False, 0, 0, 0, 0, jumps, False)
    unhindered = replace(layout, max_drop=None, kept=(), specials=(), labelled=frozenset())
    spans, unhindered_spans = widest_spans(layout), widest_spans(unhindered)
    squares = np.arange(layout.squares + 1)
    third = 3 * (squares - 1) // layout.squares
    kept = np.full(spans.shape, -1)
    for start, end in layout.kept:
        rows = abs(cell(start, layout.columns)[1] - cell(end, layout.columns)[1])
        kept[start, int(end < start)] = rows
    counts = (layout.ladders, layout.snakes)
    new = counts - (kept >= 0).sum(axis=0)

    def asked(kind: int, where: Flags | slice, span: int = 0) -> bool:
        """Whether the user's options leave room for such a jump. The size alone is no excuse."""
        held, fits, would_fit = (
            (s[where, kind] >= span).any() for s in (kept, spans, unhindered_spans)
        )
        return bool(held or (new[kind] and (fits or not would_fit)))

    def thirds(kind: int) -> int:
        wanted = [n for n in range(3) if counts[kind] >= 3 and asked(kind, third == n)]
        empty = sum(not (kept[third == n, kind] >= 0).any() for n in wanted)
        return sum(1 << n for n in wanted) if empty <= new[kind] else 0

    great, anywhere = min(layout.rows // 2, _GREATEST_SPAN) * lively, slice(None)
    only_stubs = (spans.max(axis=0) <= 1) & (unhindered_spans.max(axis=0) > 1)
    forced_stubs, most_stubs = (kept == 1).sum() + new @ only_stubs, -(-jumps // 3)
    return StyleRules(
        asked=True,
        gentle=not lively,
        ladder_thirds=thirds(_LADDER),
        snake_thirds=thirds(_SNAKE),
        great_ladder=great * asked(_LADDER, anywhere, great),
        great_snake=great * asked(_SNAKE, anywhere, great),
        most_stubs=most_stubs if lively and forced_stubs <= most_stubs else jumps,
        last_snake=lively and asked(_SNAKE, squares >= layout.squares - _LAST_SQUARES),
    )


def style_faults(work: Workspace, style: StyleRules, tables: Tables) -> Integers:
    """[board, part], for boards of the workspace's layout."""
    faults = np.zeros((len(tables), len(PARTS)), np.int64)
    if style.asked:
        _faults(own_copy(work), style, tables, faults)
    return faults


@kernel
def _faults(work: Workspace, style: StyleRules, tables: Tables, faults: Integers) -> None:
    for board in range(len(tables)):
        take_up_table(work, tables[board])
        distance_from_style(work, style)
        for part in range(len(work.faults)):
            faults[board, part] = work.faults[part]


@step
def distance_from_style(work: Workspace, style: StyleRules) -> int:
    """Count the faults into `work.faults`, and return their weighted sum."""
    if not style.asked:
        return 0
    squares, faults = work.rows * work.columns, work.faults
    neighbours = ladder_thirds = snake_thirds = ladder_span = snake_span = 0
    stubs = last_snakes = long_snakes = late_snakes = 0
    for jump in range(len(work.jumps)):
        start, end, new = work.jumps[jump, START], work.jumps[jump, END], jump >= len(work.kept)
        span = abs(work.cells[start, 1] - work.cells[end, 1])
        third = 1 << ((3 * (start - 1) >= squares) + (3 * (start - 1) >= 2 * squares) + 0)
        after = work.starts[start + 1]
        neighbours += (after > 0) & (new | (after != KEPT))
        stubs += span == 1
        if end > start:
            ladder_thirds, ladder_span = (
                ladder_thirds | third,
                span if span > ladder_span else ladder_span,
            )
        else:
            snake_thirds, snake_span = (
                snake_thirds | third,
                span if span > snake_span else snake_span,
            )
            last = start >= squares - _LAST_SQUARES
            last_snakes += last
            late_snakes += last & new
            long_snakes += (span - _GENTLE_SPAN) * ((span > _GENTLE_SPAN) & new)
    faults[_NEIGHBOURS] = neighbours
    faults[_LADDER_THIRDS] = _bits(style.ladder_thirds & ~ladder_thirds)
    faults[_SNAKE_THIRDS] = _bits(style.snake_thirds & ~snake_thirds)
    faults[_GREAT_LADDER] = style.great_ladder - ladder_span
    faults[_GREAT_SNAKE] = style.great_snake - snake_span
    faults[_STUBS] = stubs - style.most_stubs
    faults[_LAST_SNAKE] = style.last_snake & (last_snakes == 0)
    faults[_LONG_SNAKES] = long_snakes * style.gentle
    faults[_LATE_SNAKES] = late_snakes * style.gentle
    distance = 0
    for part in range(len(faults)):
        faults[part] *= faults[part] > 0
        distance += faults[part] + PART_WEIGHT * (faults[part] > 0)
    return distance


@step
def _bits(thirds: int) -> int:
    return (thirds & 1) + (thirds >> 1 & 1) + (thirds >> 2 & 1)
