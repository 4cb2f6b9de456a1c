"""Words and pictures for squares, and whether a board has room for them."""

from collections.abc import Iterable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from functools import partial
from itertools import zip_longest
from typing import Any, NamedTuple

from snl.game._board import checked_text, pictures_by_square, texts_by_square
from snl.game._pictures import small_picture, within_one_board
from snl.inputs import InputError, limits
from snl.text import Message, shown


@dataclass(frozen=True)
class Labels:
    """Text and pictures for a board's squares.

    Attributes:
        squares: Text by square, for words whose place is fixed.
        words: Texts to deal over the free squares. One may be "" where it has a picture.
        ladders: Pairs of texts for a ladder's foot and its top.
        snakes: Pairs of texts for a snake's head and its tail.
        answers: One for each of `words`, "" where it has none; or empty. They are never printed
            on the board.
        square_answers: Those to the texts of `squares`, by square.
        pictures: The bytes of a PNG or a JPEG for each of `words`, b"" where it has none; or
            empty. They are made upright, and small enough to share one board file.
        square_pictures: Pictures whose place is fixed, by square.
        notes: For labels from a file: what was understood and passed over, then any doubts.
    """

    squares: Mapping[int, str] = field(default_factory=dict)
    words: tuple[str, ...] = ()
    ladders: tuple[tuple[str, str], ...] = ()
    snakes: tuple[tuple[str, str], ...] = ()
    _: KW_ONLY
    answers: tuple[str, ...] = ()
    square_answers: Mapping[int, str] = field(default_factory=dict)
    pictures: tuple[bytes, ...] = field(default=(), repr=False)
    square_pictures: Mapping[int, bytes] = field(default_factory=dict, repr=False)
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
        pictures = [
            b"" if p == b"" else small_picture(p) for p in _items(self.pictures, "pictures")
        ]
        fixed = pictures_by_square(self.square_pictures or {}, "square_pictures", limits.SQUARES)
        kept = within_one_board([*pictures, *fixed.values()])
        put("pictures", tuple(kept.get(p, b"") for p in pictures) if any(pictures) else ())
        put("square_pictures", {square: kept[picture] for square, picture in fixed.items()})
        put("words", _texts(self.words, "words") or ("",) * len(self.pictures))
        if self.pictures and len(pictures) != len(self.words):
            counts = {"pictures": len(pictures), "words": len(self.words)}
            raise InputError(Message("pictures_differ", **counts))
        answers = _texts(self.answers, "answers")
        put("answers", answers if any(answers) else ())
        if self.answers and len(answers) != len(self.words):
            raise InputError(Message("answers_differ", answers=len(answers), words=len(self.words)))


class FlashCard(NamedTuple):
    """What is dealt to one square."""

    text: str
    answer: str
    picture: bytes


def cards_of(labels: Labels) -> list[FlashCard]:
    parts = zip_longest(labels.words, labels.answers, labels.pictures)
    return [FlashCard(text, answer or "", picture or b"") for text, answer, picture in parts]


def fixed_squares(labels: Labels) -> frozenset[int]:
    """Those that `labels` name, for a text or a picture."""
    return frozenset({*labels.squares, *labels.square_pictures})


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


def texts_and_answers(labels: Labels) -> list[str]:
    """All that may be printed, on the board or in its key."""
    return [*texts_of(labels), *labels.answers, *labels.square_answers.values()]


def labels_fit(labels: Labels, squares: int, ladders: int, snakes: int, specials: int) -> bool:
    """Whether `labels` have room on any tidy board with so many of each."""
    taken = 2 + ladders + snakes + specials
    taken += len(labels.ladders) + len(labels.snakes) + len(fixed_squares(labels))
    return (
        len(labels.ladders) <= ladders
        and len(labels.snakes) <= snakes
        and max(fixed_squares(labels), default=0) <= squares
        and len(labels.words) <= max(squares - taken, 0)
    )
