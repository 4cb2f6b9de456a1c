"""Words for squares, and how a list of them is dealt over a board."""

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
