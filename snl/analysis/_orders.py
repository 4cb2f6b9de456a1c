"""Words that give an order, such as "Miss a turn", and the special squares that play them."""

import random
from contextlib import suppress
from dataclasses import replace

from snl.game import (
    START,
    Board,
    Labels,
    Special,
    cards_of,
    fixed_squares,
    order_in,
    places_along,
    special_texts,
    square_near,
)
from snl.inputs import InputError
from snl.text import Message, shown

_MOST_HINTS = 5
_EARLY = 0.6  # A sign back to the start comes this far along, to where another would be.


def played_orders(board: Board) -> list[int]:
    """The special squares whose words say just what they do."""
    return [
        square
        for square, what in board.specials.items()
        if square in board.labels and order_in(board.labels[square], board.language) == what
    ]


def with_orders(board: Board, labels: Labels, seed: int) -> tuple[Board, Labels]:
    """The board with a special square for each text that is wholly an order, in place of those of
    its own words, and `labels` with each such text on its square. One with an answer is no order.

    An order goes on the board once, even from a list that is repeated or put on cards.
    """
    earlier = played_orders(board)
    own = {square: what for square, what in board.specials.items() if square not in earlier}
    bare = replace(board, specials=own, labels={}, answers={}, pictures={}, cards=())
    for square, text in labels.squares.items():
        if square not in labels.square_answers and (what := order_in(text, board.language)):
            bare = _with_special(bare, square, what) or bare

    cards, rng = dict(enumerate(cards_of(labels))), random.Random(seed)
    orders = {
        number: what
        for number, card in cards.items()
        if not (card.answer or card.choices) and (what := order_in(card.text, board.language))
    }
    if not orders:
        return bare, labels
    texts, pictures = dict(labels.squares), dict(labels.square_pictures)
    in_turn = sorted(rng.sample([*orders], len(orders)), key=lambda n: orders[n] != START)
    places = places_along(board.squares, [rng.uniform(-1, 1) for _ in orders])
    for number, place in zip(in_turn, places, strict=True):
        what, taken = orders[number], fixed_squares(labels)
        place *= _EARLY if what == START else 1
        free = square_near(place, what, board.squares, bare.specials, bare.jumps, taken)
        if free and (ordered := _with_special(bare, free, what)):
            bare, card = ordered, cards.pop(number)
            texts[free] = card.text
            pictures |= {free: card.picture} if card.picture else {}
    words, choices, answers, left = zip(*cards.values(), strict=True) if cards else [()] * 4
    return bare, replace(
        labels,
        squares=texts,
        square_pictures=pictures,
        words=words,
        choices=choices,
        answers=answers,
        pictures=left,
        cards=labels.cards and bool(cards),
    )


def label_hints(board: Board) -> list[Message]:
    """For each label that holds an order, but is not played, the special that would play it."""
    hints: list[Message] = []
    for square, text in board.labels.items():
        what = square not in board.answers and order_in(text, board.language, wholly=False)
        if what and len(hints) < _MOST_HINTS and _with_special(board, square, what):
            (special,) = special_texts({square: what})
            hints.append(Message("idle_label", square=square, text=shown(text), special=special))
    return hints


def _with_special(board: Board, square: int, what: Special) -> Board | None:
    """None where it cannot lie."""
    if square not in board.specials:
        with suppress(InputError):
            return replace(board, specials={**board.specials, square: what})
    return None
