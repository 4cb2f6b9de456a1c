"""Words for squares, and whether a board has room for them."""

from collections.abc import Iterable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from functools import partial
from typing import Any

from snl.game._board import checked_text, texts_by_square
from snl.inputs import InputError, limits
from snl.text import Message, shown


@dataclass(frozen=True)
class Labels:
    """Text for a board's squares.

    Attributes:
        squares: Text by square, for words whose place is fixed.
        words: Texts to deal over the squares where tokens most often stop.
        ladders: Pairs of texts for a ladder's foot and its top.
        snakes: Pairs of texts for a snake's head and its tail.
        answers: One for each of `words`, "" where it has none; or empty. They are never printed
            on the board.
        square_answers: Those to the texts of `squares`, by square.
        notes: For labels from a file: what was understood and passed over, then any doubts.
    """

    squares: Mapping[int, str] = field(default_factory=dict)
    words: tuple[str, ...] = ()
    ladders: tuple[tuple[str, str], ...] = ()
    snakes: tuple[tuple[str, str], ...] = ()
    _: KW_ONLY
    answers: tuple[str, ...] = ()
    square_answers: Mapping[int, str] = field(default_factory=dict)
    notes: tuple[str, ...] = field(default=(), compare=False, repr=False)

    def __post_init__(self) -> None:
        put = partial(object.__setattr__, self)
        for name in ("squares", "square_answers"):
            put(name, dict(texts_by_square(getattr(self, name) or {}, name, limits.SQUARES)))
        for name in ("ladders", "snakes"):
            pairs = tuple(_texts(pair, name) for pair in _items(getattr(self, name), name))
            if any(len(pair) != 2 for pair in pairs):
                raise InputError(Message("not_pairs", what=name, value=shown(pairs)))
            put(name, pairs)
        put("words", _texts(self.words, "words"))
        answers = _texts(self.answers, "answers")
        put("answers", answers if any(answers) else ())
        if self.answers and len(answers) != len(self.words):
            raise InputError(Message("answers_differ", answers=len(answers), words=len(self.words)))


def _items(given: Any, name: str) -> list[Any]:
    """A string is one text, and never a list of its letters."""
    if isinstance(given, str | bytes | Mapping) or not isinstance(given, Iterable | None):
        raise InputError(Message("not_a_list", what=name, value=shown(given)))
    return [] if given is None else list(given)


def _texts(given: object, name: str) -> tuple[str, ...]:
    what = partial(Message, "each_of", name=name)
    return tuple(checked_text(text, what, limits.LABEL_LENGTH) for text in _items(given, name))


def checked_labels(labels: object) -> Labels:
    if not isinstance(labels, Labels):
        raise InputError(Message("not_labels", value=shown(labels)))
    return labels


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
