"""A lesson as the page's table: reading its rows from a file, and finding each one its squares."""

import random
from contextlib import suppress
from typing import Any, cast

from optimizer.web.protocol import DealRequest, Lesson, WordsRequest, sentence
from optimizer.web.tasks._inputs import board_of, check_printable, worded_doubts
from snl.analysis import deal_labels, deal_what_fits, with_answers_spread
from snl.files import LabelOptions, read_labels
from snl.game import (
    CARD_SIGN,
    Board,
    Card,
    Labels,
    cards_of,
    fixed_squares,
    picture_from_url,
    picture_url,
    texts_and_answers,
)
from snl.inputs import InputError
from snl.text import Language, Message, printable

_LONGEST_NAME = 30  # Of a column, in a list to choose from.
_TAKEN = "-"  # On a square that is not free. No row has such an id.


def read_words(request: WordsRequest, language: Language) -> dict[str, Any]:
    """Choices are shuffled now, if their order tells the answer, so the table shows what prints."""
    options = LabelOptions(**request.model_dump(exclude={"content", "encoding", "pictures"}))
    pictures = {name: picture_from_url(url) for name, url in request.pictures.items()}
    labels, columns = read_labels(request.content, request.encoding, options, pictures)
    check_printable(*texts_and_answers(labels))
    rows = list(map(_row, with_answers_spread(cards_of(labels), random.Random(request.content))))
    for square in sorted(fixed_squares(labels)):
        text, answer = labels.squares.get(square, ""), labels.square_answers.get(square, "")
        card = Card(text, (), answer, labels.square_pictures.get(square, b""))
        rows.append(_row(card) | {"place": square})
    for kind, pairs in (("ladder", labels.ladders), ("snake", labels.snakes)):
        rows += [{"place": kind, "text": text, "second": second} for text, second in pairs]
    account, *doubts = cast(list[Message], labels.notes)
    return {
        "rows": rows,
        "cards": labels.cards,
        "account": sentence(account, language),
        "doubts": worded_doubts(doubts, language),
        "columns": [printable(name)[:_LONGEST_NAME] for name in columns],
    }


def _row(card: Card) -> dict[str, Any]:
    parts = card._asdict() | {"picture": card.picture and picture_url(card.picture)}
    return {name: part for name, part in parts.items() if part}


def deal(request: DealRequest, _: Language) -> dict[str, Any]:
    """Text that cannot be printed is refused while its writer is there to change it."""
    check_printable(*request.new_texts)
    lesson, found = request.lesson, []
    squares = [row.place for row in lesson.rows if isinstance(row.place, int) and row.text]
    if twice := [square for square in set(squares) if squares.count(square) > 1]:
        raise InputError(Message("two_texts", square=min(twice)))
    for data, earlier in zip(request.boards, request.places, strict=False):
        board = board_of(data)
        kept = _still_good({int(square): name for square, name in earlier.items()}, lesson)
        places = places_on(board, lesson, kept)
        if request.all_of_it and not _holds_all(places, lesson):
            places = _places(deal_labels(board, labels_of(lesson), seed=0, fill=lesson.fill))
        found.append(places)
    return {"places": found}


def places_on(board: Board, lesson: Lesson, kept: dict[int, str]) -> dict[int, str]:
    """Those that are `kept`, and more for the rows that have none, as far as there is room."""
    with suppress(InputError):  # An early draft may be smaller than the lesson needs.
        dealt, _ = deal_what_fits(board, labels_of(lesson, kept), board.seed or 0, lesson.fill)
        return _places(dealt) | kept
    return kept


def labels_of(lesson: Lesson, kept: dict[int, str] | None = None) -> Labels:
    """The rows that have no square yet. Each has its id for an answer, or a pair for its texts."""
    kept = kept or {}
    placed = set(kept.values())
    rows = [row for row in lesson.rows if row.id not in placed]
    dealt = [row for row in rows if row.place is None]
    if lesson.cards:
        dealt = [] if CARD_SIGN in placed else dealt[:1]
    fixed = [row.place for row in rows if isinstance(row.place, int)]
    return Labels(
        squares=dict.fromkeys([*fixed, *kept], _TAKEN),
        words=tuple(row.text or row.id for row in dealt),
        answers=tuple(row.id for row in dealt),
        ladders=tuple((row.id, row.id) for row in rows if row.place == "ladder"),
        snakes=tuple((row.id, row.id) for row in rows if row.place == "snake"),
        cards=lesson.cards and bool(dealt),
    )


def _places(dealt: Board) -> dict[int, str]:
    return {s: text for s, text in dealt.labels.items() if text != _TAKEN} | {**dealt.answers}


def _wanted(lesson: Lesson) -> tuple[set[str], set[str]]:
    """What must be on the free squares, and on the jumps."""
    dealt = {row.id for row in lesson.rows if row.place is None}
    pairs = {row.id for row in lesson.rows if isinstance(row.place, str)}
    return {CARD_SIGN} if lesson.cards and dealt else dealt, pairs


def _holds_all(places: dict[int, str], lesson: Lesson) -> bool:
    return all(names <= set(places.values()) for names in _wanted(lesson))


def _still_good(places: dict[int, str], lesson: Lesson) -> dict[int, str]:
    """A square that a row asks for is that row's, but a picture may share it with a pair or a sign.

    A list that fills the board is dealt anew when it gains or loses a row.
    """
    dealt, pairs = _wanted(lesson)
    fixed = {row.place for row in lesson.rows}
    written = {row.place for row in lesson.rows if row.text}
    if lesson.fill and set(places.values()) - pairs != dealt:
        dealt = set()
    pairs -= {name for square, name in places.items() if square in written}
    return {
        square: name
        for square, name in places.items()
        if name in pairs
        or (name in dealt and square not in (written if name == CARD_SIGN else fixed))
    }
