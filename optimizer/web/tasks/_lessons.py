"""A lesson as the page's table: reading its rows from a file, and finding each one its squares."""

import random
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, cast

from optimizer.web.protocol import DealRequest, Lesson, Row, WordsRequest, sentence
from optimizer.web.tasks._inputs import board_of, check_printable, worded_doubts
from snl.analysis import deal_labels, deal_what_fits, played_orders, with_answers_spread
from snl.files import LabelOptions, read_labels
from snl.game import (
    CARD_SIGN,
    Board,
    Card,
    Labels,
    cards_of,
    fixed_squares,
    order_in,
    pairs_of,
    picture_from_url,
    picture_url,
    texts_and_answers,
)
from snl.inputs import InputError
from snl.text import Language, Message, printable

_LONGEST_NAME = 30  # Of a column, in a list to choose from.
_AT_THE_END = {"text": "second", "picture": "second_picture"}  # Of a pair, as a row names them.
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
    for kind in ("ladder", "snake"):
        for start, end in pairs_of(labels, kind):
            second = {_AT_THE_END[name]: part for name, part in _row(end).items()}
            rows.append(_row(start) | {"place": kind} | second)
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


def deal(request: DealRequest, _language: Language) -> dict[str, Any]:
    """Text that cannot be printed is refused while its writer is there to change it."""
    check_printable(*request.new_texts)
    lesson, found, specials = request.lesson, [], []
    squares = [row.place for row in lesson.rows if isinstance(row.place, int) and row.text]
    if twice := [square for square in set(squares) if squares.count(square) > 1]:
        raise InputError(Message("two_texts", square=min(twice)))
    for data, earlier in zip(request.boards, request.places, strict=False):
        board = board_of(data)
        places = {int(square): name for square, name in earlier.items()}
        kept = _still_good(_without_new_repeats(places, board, lesson), lesson, board.language)
        places, dealt = kept, board
        with suppress(InputError):  # A square that a row asks for may be off the board.
            labels = labels_of(lesson, board.language, kept, _idle_labels(board))
            dealt, _ = deal_what_fits(board, labels, board.seed or 0, lesson.fill)
            places = places_on(dealt, lesson, kept)
        if request.all_of_it and not _holds_all(places, lesson):
            labels = labels_of(lesson, board.language, {}, _idle_labels(board))
            dealt = deal_labels(board, labels, seed=0, fill=lesson.fill)
            places = places_on(dealt, lesson, {})
        found.append(places)
        specials.append(dealt.specials)
    return {"places": found, "specials": specials}


def labels_of(
    lesson: Lesson,
    language: str,
    kept: Mapping[int, str] | None = None,
    idle: Mapping[int, str] | None = None,
) -> Labels:
    """Each row that has no square yet has its id for an answer, or a pair for its texts. Only an
    order has its own words and no answer, unless it has been `idle` on its square."""
    by_id, kept = {row.id: row for row in lesson.rows}, kept or {}
    rows = [row for row in lesson.rows if row.id not in kept.values()]
    dealt = [row for row in rows if row.place is None]
    orders = [row for row in dealt if _is_order(row, language)]
    if lesson.cards:
        pack = [] if CARD_SIGN in kept.values() else [row for row in dealt if row not in orders]
        dealt = orders + pack[:1]
    placed = [(square, by_id.get(name)) for square, name in kept.items()]
    placed += [(row.place, row) for row in rows if isinstance(row.place, int)]
    squares = {square: _TAKEN for square, _ in placed}
    for square, row in placed:
        if row and _is_order(row, language) and (idle or {}).get(square) != row.text:
            squares[square] = row.text
    return Labels(
        squares=squares,
        words=tuple(row.text or row.id for row in dealt),
        answers=tuple("" if row in orders else row.id for row in dealt),
        ladders=tuple((row.id, row.id) for row in rows if row.place == "ladder"),
        snakes=tuple((row.id, row.id) for row in rows if row.place == "snake"),
        cards=lesson.cards and bool(dealt),
    )


def places_on(dealt: Board, lesson: Lesson, kept: dict[int, str]) -> dict[int, str]:
    """Those that were `kept`, and the rows that a board was dealt from `labels_of`."""
    places, fixed = dict(kept), {row.place for row in lesson.rows}
    waiting = [row for row in lesson.rows if row.place is None and row.id not in kept.values()]
    orders = [row for row in waiting if _is_order(row, dealt.language)]
    for square in sorted(dealt.labels.keys() - fixed - kept.keys()):
        places[square] = text = dealt.answers.get(square, dealt.labels[square])
        if row := next((row for row in orders if row.text == text), None):
            orders.append(orders.pop(orders.index(row)))  # Those with the same words take turns.
            places[square] = row.id
    return places


def _is_order(row: Row, language: str) -> bool:
    is_text = not (row.answer or isinstance(row.place, str))
    return is_text and bool(order_in(row.text, language))


def _idle_labels(board: Board) -> dict[int, str]:
    """Those that are words alone. They stay so until they are changed."""
    played = played_orders(board)
    return {square: text for square, text in board.labels.items() if square not in played}


def _without_new_repeats(places: dict[int, str], board: Board, lesson: Lesson) -> dict[int, str]:
    """A repeated row that has just become an order must be dealt anew, and once."""
    squares = Counter(places.values())
    orders = {
        r.id: r.text for r in lesson.rows if squares[r.id] > 1 and _is_order(r, board.language)
    }
    return {
        square: name
        for square, name in places.items()
        if name not in orders or board.labels.get(square) == orders[name]
    }


def _wanted(lesson: Lesson) -> tuple[set[str], set[str]]:
    """What must be on the free squares, and on the jumps."""
    dealt = {row.id for row in lesson.rows if row.place is None}
    pairs = {row.id for row in lesson.rows if isinstance(row.place, str)}
    return {CARD_SIGN} if lesson.cards and dealt else dealt, pairs


def _holds_all(places: dict[int, str], lesson: Lesson) -> bool:
    loose, placed = {row.id for row in lesson.rows if row.place is None}, set(places.values())
    dealt, pairs = _wanted(lesson)
    return pairs <= placed and (dealt <= placed or loose <= placed)


def _still_good(places: dict[int, str], lesson: Lesson, language: str) -> dict[int, str]:
    """A square that a row asks for is that row's, but a picture may share it with a pair or a sign.

    A list that fills the board is dealt anew when it gains or loses a row.
    """
    dealt, pairs = _wanted(lesson)
    fixed = {row.place for row in lesson.rows}
    written = {row.place for row in lesson.rows if row.text}
    orders = {row.id for row in lesson.rows if row.place is None and _is_order(row, language)}
    is_new = lesson.fill and set(places.values()) - pairs - orders != dealt - orders
    dealt = set() if is_new or (lesson.fill and orders - {*places.values()}) else dealt | orders
    pairs -= {name for square, name in places.items() if square in written}
    return {
        square: name
        for square, name in places.items()
        if name in pairs
        or (name in dealt and square not in (written if name == CARD_SIGN else fixed))
    }
