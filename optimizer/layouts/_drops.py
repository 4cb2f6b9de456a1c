"""While one end of a jump is held: what dropping it on each square would do to the game."""

from typing import NamedTuple

import numpy as np

from objectives import MARGIN, Batch, Target
from snl.game import Board, follow_chains
from snl.inputs import InputError
from snl.markov import table_with


class Drop(NamedTuple):
    """`minutes` is infinite where the board would be unwinnable."""

    minutes: float
    on_target: bool


def drops(
    board: Board, lifted: int | None, anchor: int, target: Target | None, *, holding_start: bool
) -> dict[int, Drop]:
    """By each square on which the held end may be dropped, with the other end on `anchor`.

    `lifted` is where the jump started before it was picked up, and None for a new one.
    """
    others = {start: end for start, end in board.jumps.items() if start != lifted}
    squares = range(1, board.goal + 1)
    jumps = {s: (s, anchor) if holding_start else (anchor, s) for s in squares if anchor in squares}
    jumps = {square: jump for square, jump in jumps.items() if _can_lie(board, others, *jump)}
    if not jumps:
        return {}
    tables = np.tile(table_with(others, board.goal), (len(jumps), 1))
    starts, ends = np.array(list(jumps.values())).T
    tables[np.arange(len(jumps)), starts] = ends
    batch = Batch.like(board, tables)
    hits = np.zeros(len(jumps), bool)
    if target:  # A search keeps a margin inside the tolerance. Here the whole of it counts.
        hits = target.miss_within(batch, target.relative_tolerance / MARGIN) == 0
    return dict(zip(jumps, map(Drop, batch.minutes.tolist(), hits.tolist()), strict=True))


def _can_lie(board: Board, others: dict[int, int], start: int, end: int) -> bool:
    """Whether a board would take it. Making every board to find out costs ten times as much."""
    if start in (end, board.goal) or start in others or start in board.specials:
        return False
    if board.rules.chain:
        try:
            follow_chains({**others, **board.moves, start: end})
        except InputError:
            return False
    return True
