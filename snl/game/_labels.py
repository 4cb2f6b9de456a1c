"""Words for squares, and whether a board has room for them."""

from collections.abc import Mapping
from dataclasses import dataclass, field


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


def labels_fit(labels: Labels, squares: int, ladders: int, snakes: int, specials: int) -> bool:
    """Whether `labels` have room on any tidy board with so many of each."""
    taken = 2 + ladders + snakes + specials
    taken += len(labels.ladders) + len(labels.snakes) + len(labels.squares)
    return (
        len(labels.ladders) <= ladders
        and len(labels.snakes) <= snakes
        and max(labels.squares, default=0) <= squares
        and len(labels.words) <= max(squares - taken, 0)
    )
