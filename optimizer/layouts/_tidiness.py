"""Where a board that was changed by hand breaks the tidy rules, and in what words.

The search has the same rules as compiled checks, which only say whether a jump fits.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from optimizer.layouts._layout import most_row_starts, span
from snl.descriptions import kind_in_world
from snl.game import Board, cell
from snl.text import Message

_Jump = tuple[int, int]
_LEAST_GAP = 0.6 - 1e-9  # In squares.
_NAMED = {
    "ladder": "the_ladder",
    "snake": "the_snake",
    "rocket": "the_rocket",
    "comet": "the_comet",
    "slide": "the_slide",
}


class Untidy(NamedTuple):
    """`rule` is its number among the tidy rules, and `squares` are where to show it."""

    rule: int
    message: Message
    squares: tuple[int, ...]


def untidy_places(board: Board, original: Mapping[int, int]) -> list[Untidy]:
    """What is untidy among the jumps that are not `original`. Those are taken as they are."""
    new = [jump for jump in board.jumps.items() if jump not in original.items()]
    found = [
        *_shared_squares(board, new),
        *_spans(board, new),
        *_crossings(board, new),
        *_crowds(board, new),
        *_bare_rows(board, original),
    ]
    return list(dict.fromkeys(found))


def jump_named(board: Board, jump: _Jump) -> Message:
    """As its world has it."""
    start, end = jump
    kind = kind_in_world("ladder" if end > start else "snake", board.world)
    return Message(_NAMED[kind], start=start, end=end)


def _row(square: int, board: Board) -> int:
    return cell(square, board.columns)[1]


def _shared_squares(board: Board, new: list[_Jump]) -> Iterator[Untidy]:
    uses = Counter(square for jump in board.jumps.items() for square in jump)
    for jump in new:
        for square in jump:
            if uses[square] > 1:
                yield Untidy(1, Message("untidy_shared", square=square), (square,))
            elif not 1 < square < board.squares:
                yield Untidy(1, Message("untidy_edge", jump=jump_named(board, jump)), (square,))


def _spans(board: Board, new: list[_Jump]) -> Iterator[Untidy]:
    most_rows, most_columns, least_move = span(board.rows, board.columns)
    for jump in new:
        (x, y), (u, v) = (cell(square, board.columns) for square in jump)
        if y == v or abs(jump[0] - jump[1]) < least_move:
            yield Untidy(2, Message("untidy_short", jump=jump_named(board, jump)), jump)
        elif abs(y - v) > most_rows:
            yield Untidy(
                2, Message("untidy_tall", jump=jump_named(board, jump), most=most_rows), jump
            )
        elif abs(x - u) > most_columns:
            yield Untidy(
                2, Message("untidy_wide", jump=jump_named(board, jump), most=most_columns), jump
            )


def _crossings(board: Board, new: list[_Jump]) -> Iterator[Untidy]:
    lines = {jump: [complex(*cell(s, board.columns)) for s in jump] for jump in board.jumps.items()}
    old = [jump for jump in lines if jump not in new]
    for place, one in enumerate(new, 1):
        apart = (other for other in [*old, *new[place:]] if set(one).isdisjoint(other))
        gaps = {other: _gap(*lines[one], *lines[other]) for other in apart}
        crossed = [jump_named(board, other) for other, gap in gaps.items() if not gap]
        close = [jump_named(board, other) for other, gap in gaps.items() if gap < _LEAST_GAP]
        if close:
            kind = "untidy_crossing" if crossed else "untidy_close"
            yield Untidy(
                3, Message(kind, jump=jump_named(board, one), others=crossed or close), one
            )


def _gap(*ends: complex) -> float:
    """The distance between two lines, given the ends of one and then of the other."""
    a, b, c, d = ends
    sides, distances = [], []
    for point, start, end in ((c, a, b), (d, a, b), (a, c, d), (b, c, d)):
        along = (point - start) / (end - start)
        sides.append(((point - start) * (end - start).conjugate()).imag)
        distances.append(abs(point - start - min(max(along.real, 0), 1) * (end - start)))
    return 0 if sides[0] * sides[1] < 0 and sides[2] * sides[3] < 0 else min(distances)


def _crowds(board: Board, new: list[_Jump]) -> Iterator[Untidy]:
    jumps = board.jumps
    for start, _ in new:
        for first in range(start - 2, start + 1):
            run = (first, first + 1, first + 2)
            if all(square in jumps for square in run):
                yield Untidy(4, Message("untidy_run", squares=list(run)), run)
        row = tuple(square for square in jumps if _row(square, board) == _row(start, board))
        # With fewer jumps than rows the board is still being built, and any two would be a crowd.
        if len(jumps) >= board.rows and len(row) > most_row_starts(len(jumps), board.rows):
            yield Untidy(4, Message("untidy_row", squares=list(row)), row)


def _bare_rows(board: Board, original: Mapping[int, int]) -> Iterator[Untidy]:
    now, before = (
        {_row(square, board) for jump in jumps.items() for square in jump}
        for jumps in (board.jumps, original)
    )
    if len(board.jumps) >= board.rows:
        for row in sorted(before - now):
            first, last = row * board.columns + 1, min((row + 1) * board.columns, board.goal)
            yield Untidy(5, Message("untidy_bare", first=first, last=last), (first, last))
