"""The cards that a player draws on a square marked with a question mark."""

import json
from collections.abc import Iterable, Mapping
from functools import partial
from string import ascii_uppercase
from typing import Any, NamedTuple

from snl.game._pictures import picture_url, small_picture
from snl.inputs import InputError, checked_text, items_of, limits, message_of
from snl.text import Message, shown

CARD_SIGN = "?"  # The label of a square where a card is drawn.


class Card(NamedTuple):
    """A text, with any choices, answer and picture.

    Attributes:
        answer: The right choice's own text. Where several are right, each is on its own line.
        picture: The bytes of a PNG or a JPEG.
    """

    text: str
    choices: tuple[str, ...] = ()
    answer: str = ""
    picture: bytes = b""

    def __repr__(self) -> str:
        return f"Card({self.text!r}, {self.choices!r}, {self.answer!r})"


class _Pack(tuple[Card, ...]):
    """Cards that were checked, and need not be again each time that their board changes."""


def right_choices(card: Card) -> list[int]:
    """Their places among its choices."""
    right = [card.answer] if card.answer in card.choices else card.answer.split("\n")
    return [place for place, choice in enumerate(card.choices) if choice in right]


def choice_letter(place: int) -> str:
    return ascii_uppercase[place]


def texts_on(cards: Iterable[Card]) -> list[str]:
    """All that is printed of them, on the cards or in the key."""
    return [text for card in cards for text in (card.text, *card.choices, card.answer)]


def checked_pack(given: object) -> tuple[Card, ...]:
    """Each card is a `Card`, or a mapping with its fields. They must fit in a board file."""
    if isinstance(given, _Pack):
        return given
    if len(items := items_of(given, "cards")) > limits.CARDS:
        raise InputError(Message("too_many_cards", count=len(items), limit=limits.CARDS))
    cards: list[Card] = []
    try:
        cards.extend(map(_checked_card, items))
    except InputError as error:
        cause = message_of(error)
        raise InputError(Message("on_card", number=len(cards) + 1, cause=cause)) from None
    if len(json.dumps(stored_cards(cards), ensure_ascii=False).encode()) > limits.CARD_BYTES:
        raise InputError(Message("cards_too_large", limit=limits.CARD_BYTES))
    return _Pack(cards)


def _checked_card(card: object) -> Card:
    if isinstance(card, Mapping) and card.keys() <= {*Card._fields}:
        card = Card(**{"text": "", **card})
    if not isinstance(card, Card) or not (card.text or card.picture):
        raise InputError(Message("not_a_card", value=shown(card)))
    if len(choices := items_of(card.choices, "choices")) > limits.CHOICES:
        raise InputError(Message("too_many_choices", limit=limits.CHOICES))
    text = partial(checked_text, what=partial(Message, "a_cards_text"), most=limits.LABEL_LENGTH)
    picture = b"" if card.picture == b"" else small_picture(card.picture)
    return Card(text(card.text), tuple(map(text, choices)), text(card.answer), picture)


def stored_cards(cards: Iterable[Card]) -> list[dict[str, Any]]:
    """For a board file. A picture is a data URL, or the number of the first card that has it."""
    stored, first = [], dict[bytes, int]()
    for number, (text, choices, answer, picture) in enumerate(cards, 1):
        parts = {"choices": [*choices], "answer": answer, "picture": first.get(picture)}
        if picture and first.setdefault(picture, number) == number:
            parts["picture"] = picture_url(picture)
        stored.append({"text": text} | {key: part for key, part in parts.items() if part})
    return stored
