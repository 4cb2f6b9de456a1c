"""Shuffling a quiz's choices, where their order would tell a pupil the answer."""

import random
import re
from collections import Counter
from collections.abc import Sequence

from snl.game import Card, right_choices

_TELLING, _ENOUGH = 0.75, 5  # Such a share in one place, of so many questions, is no accident.
# "All of the above" keeps its place, though a plain "above" does not. Beside "A and B", every
# choice does.
_OF_THE_OTHERS = re.compile(
    r"""(?ix)
    \bthe\ (?:(?:answer|choice|option|statement)s\ above|above(?!-))\b
    | ^\W*(?:
        (?:all|any|both|each|either|neither|none|one|two)\ (?:(?:of\ )?above|of\ these|of\ them)
        (?:\ (?:answer|choice|option|statement)s)?(?:\ (?:is|are)\ \w+)?\W*$
      | (?:all|no)\ (?:answer|choice|option|statement)s?\ above\b
      # Spanish and Portuguese
      | (?:tod[ao]s|amb[ao]s|ning[uú]n[ao]?|nenhuma?|cualquiera|qualquer|[ao]s\ d\w+|l[ao]s\ dos)
        (?:\ (?:de|uma?|[dl]?[ao]s|res?p[ou]\w+|op[cç]\w+|alternativas?|afirma\w+|itens))*
        \ (?:anteriores|acima(?!\ d[aeo]s?\b))\b
      # French
      | (?:tou(?:t|s|tes)|aucune?|les\ deux)
        (?:\ (?:de|des|les|ces|réponses?|propositions?|options?|affirmations?|choix|éléments?))*
        \ ci-dessus\b
      # German
      | (?:alle|beide|keine[rs]?|nichts)(?:\ (?:de[mnrs]|von|oben|zuvor|vorher|hier))*
        \ (?:oben|vor)?genannten\b
      # Indonesian
      | (?:semua(?:nya)?|kedua(?:nya)?|bukan|tidak|tak|jawaban|pilihan)
        (?:\ (?:ada|salah|satu|pun|satupun|semua|dari|yang|benar|jawaban|pilihan|pernyataan))*
        \ di\ atas(?:\ (?:yang|adalah|benar|salah|tepat|semua(?:nya)?))*\W*$
      | (?:所有|全部)以上 | 以上\w{0,4}(?:[都皆均全]|所有)
    )
    | उपरोक्त\ (?:\S+\ )?(?:सभी|सब|दोनों|तीनों|में\ से|कोई) | (?:सभी|दोनों)\ उपरोक्त
    | \bم?ما\ سبق\b
    """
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
