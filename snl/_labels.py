"""Words for squares, and how a list of them is dealt over a board."""

import random
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from snl._board import Board
from snl._errors import InputError
from snl._seeds import seed_or_new
from snl._words import counted


@dataclass(frozen=True)
class Labels:
    """Text for a board's squares.

    Attributes:
        squares: Text by square, for words whose place is fixed.
        words: Texts to deal over the squares where tokens most often stop.
        ladders: Pairs of texts for a ladder's foot and its top.
        snakes: Pairs of texts for a snake's head and its tail.
    """

    squares: Mapping[int, str] = field(default_factory=dict)
    words: tuple[str, ...] = ()
    ladders: tuple[tuple[str, str], ...] = ()
    snakes: tuple[tuple[str, str], ...] = ()


def texts_of(labels: Labels) -> list[str]:
    pairs = (text for pair in (*labels.ladders, *labels.snakes) for text in pair)
    return [*labels.squares.values(), *labels.words, *pairs]


def fits(labels: Labels, squares: int, ladders: int, snakes: int) -> bool:
    """Whether `labels` have room on any tidy board with these numbers of squares and jumps."""
    taken = 2 + ladders + snakes + len(labels.ladders) + len(labels.snakes) + len(labels.squares)
    return (
        len(labels.ladders) <= ladders
        and len(labels.snakes) <= snakes
        and max(labels.squares, default=0) <= squares
        and len(labels.words) <= max(squares - taken, 0)
    )


def deal_labels(board: Board, labels: Labels, *, seed: int | None = None) -> Board:
    """`board` with `labels` in place of its own.

    Pairs go to the jumps that are taken most, and words to the squares where tokens most often
    stop, other than the first, the last and the jumps' starts. The seed says which goes where.
    """
    from snl._analysis import Analysis

    if (last := max(labels.squares, default=0)) > board.squares:
        raise InputError(f"there is a label for square {last}, but only {board.squares} squares")
    analysis, rng = Analysis(board), random.Random(seed_or_new(seed))
    placed, jumps = dict(labels.squares), board.jumps

    for kind, pairs in (("ladder", labels.ladders), ("snake", labels.snakes)):
        waiting = rng.sample(pairs, len(pairs))
        for jump in sorted(analysis.jumps if pairs else (), key=lambda jump: -(jump.taken or 0)):
            ends = (jump.start, jump.end)
            vacant = jump.end <= board.squares and placed.keys().isdisjoint(ends)
            if waiting and jump.kind == kind and vacant:
                placed.update(zip(ends, waiting.pop(), strict=True))
        if waiting:
            room = counted(len(pairs) - len(waiting), kind)
            raise InputError(
                f"there are {len(pairs)} pairs of texts, but only {room} without labels"
            )

    free = [s for s in range(2, board.squares) if s not in placed and s not in jumps]
    if len(labels.words) > len(free):
        raise InputError(
            f"there are {counted(len(labels.words), 'word')}, but this board has room for "
            f"{len(free)}; use fewer words or a larger board"
        )
    if labels.words and analysis.length.mean < float("inf"):
        stops = analysis._visits.round(12)
        free.sort(key=lambda square: -stops[square])
    placed.update(zip(free, rng.sample(labels.words, len(labels.words)), strict=False))
    return replace(board, labels=placed)
