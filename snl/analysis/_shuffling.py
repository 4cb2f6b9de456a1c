"""Shuffling a quiz's choices, where their order would tell a pupil the answer."""

import random
import re
from collections import Counter
from collections.abc import Sequence

from snl.game import Card, right_choices

_TELLING, _ENOUGH = 0.75, 5  # Such a share in one place, of so many questions, is no accident.
# "All of the above" keeps its place. Beside "A and B", every choice does.
_OF_THE_OTHERS = re.compile(
    r"(?i)\b(?:above|of these|of them|anteriores|acima|ci-dessus|genannten|di atas)\b"
    "|以上|उपरोक्त|سبق"
)
_BY_LETTERS = re.compile(
    r"(?i)(?:\w+ )?\(?[a-h]\)?(?:(?:, ?| ?[&+和] ?|,? \w{1,3} )\(?[a-h]\)?)+\W*"
)


def with_answers_spread(cards: Sequence[Card], rng: random.Random) -> list[Card]:
    """As they are, unless the right choice is always the first, or nearly always in one place."""
    places = Counter(right[0] for card in cards if (right := right_choices(card)))
    usual = places.total() >= _ENOUGH and max(places.values()) >= _TELLING * places.total()
    if not (usual or {*places} == {0}):
        return [*cards]
    decks: dict[int, list[int]] = {}
    return [_shuffled(card, decks, rng) for card in cards]


def _shuffled(card: Card, decks: dict[int, list[int]], rng: random.Random) -> Card:
    """The right choice's place is drawn from a deck of places, so that each is used as often."""
    free = [place for place, choice in enumerate(card.choices) if not _OF_THE_OTHERS.search(choice)]
    if not free[1:] or any(map(_BY_LETTERS.fullmatch, card.choices)):
        return card
    order = rng.sample(free, len(free))
    if right := [place for place in right_choices(card) if place in free]:
        deck = decks[len(free)] = decks.get(len(free)) or rng.sample(range(len(free)), len(free))
        order.remove(right[0])
        order.insert(deck.pop(), right[0])
    moved = dict(zip(free, order, strict=True))
    return card._replace(
        choices=tuple(card.choices[moved.get(p, p)] for p in range(len(card.choices)))
    )
