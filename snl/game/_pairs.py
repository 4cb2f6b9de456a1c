"""A jump's message: what is on its start, and the result of that on its end."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import TypeVar

from snl.game._board import Board

_T = TypeVar("_T")
_Jump = tuple[int, int]


def pair_squares(board: Board) -> dict[int, list[int]]:
    """By the start of each jump that has words or a picture there: the squares of its message. A
    question is none, and an end that it shares, or that is a sign or a card's, is left out."""
    shown = {*board.labels, *board.pictures} - {*board.answers, *board.card_squares}
    jumps = {start: end for start, end in board.jumps.items() if start in shown}
    alone = {end for end, count in Counter(jumps.values()).items() if count == 1}
    own = (shown & alone) - {*board.jumps, *board.specials}
    return {start: [start, *[end] * (end in own)] for start, end in jumps.items()}


def with_jumps_changed(board: Board, changes: Iterable[tuple[_Jump | None, _Jump | None]]) -> Board:
    """Each change is a jump before and after, or None. Its message moves with it, or goes."""
    pairs, jumps, goes_to = pair_squares(board), set(board.jumps.items()), dict[int, int]()
    for before, after in changes:
        jumps = jumps - {before} | ({after} if after else set())
        goes_to |= zip(pairs.get(before[0], ()) if before else (), after or (0, 0), strict=False)

    def moved(parts: Mapping[int, _T]) -> dict[int, _T]:
        staying = {square: part for square, part in parts.items() if square not in goes_to}
        return staying | {to: parts[s] for s, to in goes_to.items() if to and s in parts}

    changed = replace(board, labels=moved(board.labels), pictures=moved(board.pictures))
    return changed.with_jumps(jumps)
