"""Putting a lesson on cards, and keeping them in a board file."""

import json
import re
from collections import Counter
from dataclasses import replace

import pytest

import snl
from snl import Board, Card, InputError, Labels, deal_labels
from snl.files import board_file
from snl.game import cell
from tests.pictures import swatch

PROMPTS = Labels(words=[f"Tell us about number {n}." for n in range(90)])


def quiz(places, choices=("p", "q", "r", "s")):
    words = [f"Question {n}" for n in range(len(places))]
    return Labels(words=words, choices=[choices] * len(words), answers=[choices[p] for p in places])


def places_of(board):
    return [card.choices.index(card.answer) for card in board.cards]


def test_a_third_of_the_free_squares_ask_for_a_card_or_all_with_fill(classic):
    free = {*range(2, 100)} - classic.jumps.keys()
    board = deal_labels(classic, PROMPTS, cards=True)
    assert board.cards == tuple(map(Card, PROMPTS.words)) and not board.answers
    assert {*board.labels.values()} == {"?"} and board.labels.keys() <= free
    assert abs(len(board.labels) - len(free) / 3) < 1
    assert {cell(square, 10)[1] for square in board.labels} == {*range(10)}
    assert deal_labels(classic, PROMPTS, cards=True, fill=True).labels.keys() == free


def test_a_new_list_takes_the_place_of_the_cards(classic):
    board = deal_labels(deal_labels(classic, quiz([1])), Labels(words=["hen"]))
    assert (board.cards, [*board.labels.values()]) == ((), ["hen"])


def test_pairs_and_fixed_squares_stay_on_the_board_beside_cards(classic):
    labels = Labels({50: "Halfway"}, ("hen",), (("Swept", "Tidy"),))
    board = deal_labels(classic, labels, cards=True)
    assert {*board.labels.values()} == {"Halfway", "Swept", "Tidy", "?"}
    assert deal_labels(classic, Labels({50: "Halfway"}), cards=True).cards == (Card("Halfway"),)


def test_too_many_words_get_the_offer_of_cards(classic):
    with pytest.raises(InputError, match=r"90 words.* on cards with cards=True"):
        deal_labels(classic, PROMPTS)
    with pytest.raises(InputError, match="no free square"):
        deal_labels(Board(2), PROMPTS, cards=True)


@pytest.mark.parametrize("places", [[0] * 24, [2] * 24, [0] * 21 + [1, 2, 3]])
def test_choices_whose_order_tells_are_shuffled_by_the_seed(classic, places):
    boards = [deal_labels(classic, quiz(places), seed=seed) for seed in (1, 1, 2)]
    assert boards[0] == boards[1] and boards[0].cards != boards[2].cards
    assert Counter(places_of(boards[0])) == {0: 6, 1: 6, 2: 6, 3: 6}
    assert all(sorted(card.choices) == [*"pqrs"] for card in boards[0].cards)
    assert tuple(card.answer for card in boards[0].cards) == quiz(places).answers


@pytest.mark.parametrize("places", [[0, 1, 0], [1, 1], [0, 0, 1, 2, 3, 0]])
def test_a_teachers_own_order_stays(classic, places):
    assert {card.choices for card in deal_labels(classic, quiz(places)).cards} == {tuple("pqrs")}


def test_choices_that_speak_of_the_others_still_make_sense(classic):
    board = deal_labels(classic, quiz([0] * 9, ("p", "q", "r", "None of the above")), seed=1)
    assert {card.choices[3] for card in board.cards} == {"None of the above"}
    assert {*places_of(board)} == {0, 1, 2}
    choices = ("p", "q", "Both A and B")
    assert {card.choices for card in deal_labels(classic, quiz([0] * 9, choices)).cards} == {
        choices
    }


OF_THE_OTHERS = """All of the above.|none of these|Both of them|All the above are correct|All above
None of these answers is right|All of the options above|Todas las anteriores
Ninguna de las respuestas anteriores|Todas as alternativas acima|Nenhuma das anteriores
Aucune des réponses ci-dessus|Toutes les propositions ci-dessus|Alle oben genannten
Keine der genannten Antworten|Semua jawaban di atas benar|Tidak ada yang di atas|以上都对
以上答案均不正确|以上皆是|उपरोक्त सभी|उपरोक्त में से कोई नहीं|كل ما سبق|لا شيء مما سبق"""
OF_THEIR_OWN = """above|Above the table|above all|All above 5|Most of them went home
One of these days|The above-ground pool|anteriores|Las patas anteriores|Todos los años anteriores
acima|Acima da mesa|Todos acima de 5|ci-dessus|genannten|Die sogenannten Riesen|di atas
Semua di atas meja|以上|18岁以上|60分以上都及格|उपरोक्त|سبق|سبق الأرنب السلحفاة"""


@pytest.mark.parametrize("choice", re.split(r"[|\n]", OF_THE_OTHERS))
def test_a_choice_about_the_others_keeps_its_place_in_each_language(classic, choice):
    board = deal_labels(classic, quiz([0] * 9, ("p", "q", "r", choice)), seed=1)
    assert {card.choices[3] for card in board.cards} == {choice}


@pytest.mark.parametrize("choice", re.split(r"[|\n]", OF_THEIR_OWN))
def test_a_choice_that_only_has_such_a_word_is_shuffled(classic, choice):
    board = deal_labels(classic, quiz([0] * 9, (choice, "q", "r")), seed=1)
    assert {*places_of(board)} == {0, 1, 2}


def test_cards_are_kept_in_format_3(classic):
    cards = [Card("Which floats?", ("stone", "cork"), "cork"), *[Card("", picture=swatch(1))] * 2]
    board = replace(classic, cards=cards, labels={5: "?"})
    stored = json.loads(board_file(board))
    assert (stored["format"], stored["cards"][2]) == (3, {"text": "", "picture": 2})
    assert stored["cards"][0] == {
        "text": "Which floats?",
        "choices": ["stone", "cork"],
        "answer": "cork",
    }
    assert snl.load(board_file(board)) == board
    assert deal_labels(classic, snl.load_labels(board_file(board))).cards == board.cards
    assert snl.analyze(board).length.mean == snl.analyze(classic).length.mean


@pytest.mark.parametrize(
    ("cards", "message"),
    [
        ("hen", "cards must be"),
        (["hen"], "card 1: expected a card"),
        ([{"text": "a"}, {"text": "b", "points": 2}], "card 2: expected a card"),
        ([{"text": "a", "choices": ["b"] * 9}], "too many choices; the limit is 8"),
        ([{"text": "a" * 501}], "card 1: "),
        ([{"text": "a", "picture": 2}], "card 1: a picture must be"),
        ([{"text": "a"}] * 2001, "2,001 cards; the limit is 2,000"),
    ],
    ids=range(7),
)
def test_bad_cards_in_a_board_file_are_refused(cards, message):
    with pytest.raises(InputError, match=message):
        snl.load(json.dumps({"format": 3, "cards": cards}).encode())
