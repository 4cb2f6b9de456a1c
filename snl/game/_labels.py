"""Words and pictures for squares."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import partial
from itertools import chain, zip_longest

from snl.game._board import pictures_by_square, texts_by_square
from snl.game._cards import Card, checked_pack
from snl.game._pictures import small_picture, within_one_board
from snl.inputs import InputError, checked_text, items_of, limits, switch
from snl.text import Message, option, shown


@dataclass(frozen=True)
class Labels:
    """Text and pictures for a board's squares.

    Attributes:
        squares: Text by square, for words whose place is fixed.
        words: Texts to deal over the free squares. One may be "" where it has a picture.
        ladders: Pairs of texts for a ladder's foot and its top, the most important first.
        snakes: Likewise for a snake's head and its tail.
        ladder_pictures, snake_pictures: A pair of pictures for each of those, with b"" where an
            end has none; or empty.
        answers: One for each of `words`, "" where it has none; or empty. They are never printed
            on the board.
        square_answers: Those to the texts of `squares`, by square.
        pictures: The bytes of a PNG or a JPEG for each of `words`, b"" where it has none; or
            empty. They are made upright, and small enough to share one board file.
        square_pictures: Pictures whose place is fixed, by square.
        choices: Those to choose from, for each of `words`; or empty.
        cards: Whether `words` go on cards, as they do if any has choices. Without `words`, the
            texts of `squares` do.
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
    ladder_pictures: tuple[tuple[bytes, bytes], ...] = field(default=(), repr=False)
    snake_pictures: tuple[tuple[bytes, bytes], ...] = field(default=(), repr=False)
    choices: tuple[tuple[str, ...], ...] = ()
    cards: bool = False
    notes: tuple[str, ...] = field(default=(), compare=False, repr=False)

    def __post_init__(self) -> None:
        put = partial(object.__setattr__, self)
        for name in ("squares", "square_answers"):
            put(name, dict(texts_by_square(getattr(self, name) or {}, name, limits.SQUARES)))
        for name in ("ladders", "snakes"):
            pairs = tuple(_texts(pair, name) for pair in items_of(getattr(self, name), name))
            if any(len(pair) != 2 for pair in pairs):
                raise InputError(Message("not_pairs", what=name, value=shown(pairs)))
            put(name, pairs)
        pictures, paired = _pictures(self.pictures, "pictures"), {}
        for name, texts in (("ladder_pictures", self.ladders), ("snake_pictures", self.snakes)):
            paired[name] = [_pictures(pair, name) for pair in items_of(getattr(self, name), name)]
            if paired[name] and [*map(len, paired[name])] != [2] * len(texts):
                raise InputError(Message("one_for_each_end", name=name))
        fixed = pictures_by_square(self.square_pictures or {}, "square_pictures", limits.SQUARES)
        kept = within_one_board(chain(pictures, fixed.values(), *chain(*paired.values())))
        for name, both in paired.items():
            small = tuple((kept.get(start, b""), kept.get(end, b"")) for start, end in both)
            put(name, small if any(map(any, small)) else ())
        put("pictures", tuple(kept.get(p, b"") for p in pictures) if any(pictures) else ())
        put("square_pictures", {square: kept[picture] for square, picture in fixed.items()})
        put("words", _texts(self.words, "words") or ("",) * len(self.pictures))
        answers = _texts(self.answers, "answers")
        choices = tuple(_texts(each, "choices") for each in items_of(self.choices, "choices"))
        put("answers", answers if any(answers) else ())
        put("choices", choices if any(choices) else ())
        for name in ("pictures", "answers", "choices"):
            if (count := len(getattr(self, name))) not in (0, len(self.words)):
                words = len(self.words)
                raise InputError(Message("one_for_each_word", name=name, count=count, words=words))
        put("cards", switch(self.cards, option("cards")) or bool(self.choices))
        if self.cards and not self.words:
            self._lift_from_squares()
        if self.cards:
            checked_pack(cards_of(self))

    def _lift_from_squares(self) -> None:
        squares, put = sorted(fixed_squares(self)), partial(object.__setattr__, self)
        for name, by_square, blank in (
            ("words", "squares", ""),
            ("answers", "square_answers", ""),
            ("pictures", "square_pictures", b""),
        ):
            parts = tuple(getattr(self, by_square).get(square, blank) for square in squares)
            put(name, parts if any(parts) or name == "words" else ())
            put(by_square, {})


def cards_of(labels: Labels) -> list[Card]:
    """Each of the words, with all that belongs to it."""
    parts = zip_longest(labels.words, labels.choices, labels.answers, labels.pictures)
    return [Card(text, c or (), a or "", p or b"") for text, c, a, p in parts]


def pairs_of(labels: Labels, kind: str) -> list[tuple[Card, Card]]:
    """For a `ladder` or a `snake`: what goes on the start and on the end of each."""
    texts = getattr(labels, f"{kind}s")
    pictures = getattr(labels, f"{kind}_pictures") or [(b"", b"")] * len(texts)
    return [
        (Card(start, picture=on_start), Card(end, picture=on_end))
        for (start, end), (on_start, on_end) in zip(texts, pictures, strict=True)
    ]


def fixed_squares(labels: Labels) -> frozenset[int]:
    """Those that `labels` name, for a text or a picture."""
    return frozenset({*labels.squares, *labels.square_pictures})


def _pictures(given: object, name: str) -> list[bytes]:
    return [b"" if picture == b"" else small_picture(picture) for picture in items_of(given, name)]


def _texts(given: object, name: str) -> tuple[str, ...]:
    what = partial(Message, "each_of", name=name)
    return tuple(checked_text(text, what, limits.LABEL_LENGTH) for text in items_of(given, name))


def checked_labels(labels: object, cards: object = False) -> Labels:
    """With `cards`, they go on cards."""
    if not isinstance(labels, Labels):
        raise InputError(Message("not_labels", value=shown(labels)))
    return replace(labels, cards=True) if switch(cards, option("cards")) else labels


def texts_of(labels: Labels) -> list[str]:
    pairs = (text for pair in (*labels.ladders, *labels.snakes) for text in pair)
    return [*labels.squares.values(), *labels.words, *pairs]


def texts_and_answers(labels: Labels) -> list[str]:
    """All that may be printed, on the board, on its cards or in its key."""
    choices = (choice for each in labels.choices for choice in each)
    return [*texts_of(labels), *choices, *labels.answers, *labels.square_answers.values()]
