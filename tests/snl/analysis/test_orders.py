from dataclasses import replace

import pytest

import snl
from snl.game import order_in
from snl.text import LANGUAGE_BY_CODE
from tests import oracles


def hints(board):
    return [
        note.fields["special"] for note in snl.analyze(board).notes if note.kind == "idle_label"
    ]


@pytest.mark.parametrize(
    ("text", "special"),
    [
        ("Miss a turn", "9:miss"),
        ("Oh no! Flat tyre, SKIP your\nnext go.", "9:miss"),
        ("Roll again!", "9:again"),
        ("Have another go", "9:again"),
        ("Go back 3 spaces", "9:-3"),
        ("Forward two", "9:+2"),
        ("Move 4 squares ahead", "9:+4"),
        ("Go back 30", None),
        ("Go back to bed", None),
        ("Miss Muffet", None),
        ("Try again", None),
        ("I came back 2 days ago", None),
    ],
)
def test_a_label_that_gives_an_order(text, special):
    assert hints(snl.Board(30, labels={9: text})) == [special] * bool(special)


def test_no_hint_where_the_square_does_something_already():
    labels = {9: "Miss a turn", 20: "Go back 8"}
    assert not hints(snl.Board(30, snakes={20: 12}, specials={9: "miss"}, labels=labels))


@pytest.mark.parametrize(
    ("language", "text", "what"),
    [
        ("en", "Go back to start", "start"),
        ("en", "  BACK TO THE START!! 😱", "start"),
        ("en", "Miss your next turn.", "miss"),
        ("en", "Roll the dice again", "again"),
        ("en", "Move forward three spaces", 3),
        ("en", "Go back a square", -1),
        ("en", "Take 12 steps back", -12),
        ("de", "Miss a turn", "miss"),
        ("de", "Einmal aussetzen!", "miss"),
        ("de", "Nochmal würfeln", "again"),
        ("de", "Gehe drei Felder zurück", -3),
        ("de", "Zurück zum Start", "start"),
        ("es", "¡Pierdes un turno!", "miss"),
        ("es", "Avanza dos casillas", 2),
        ("es", "Vuelve a la salida", "start"),
        ("fr", "Passe ton tour", "miss"),
        ("fr", "Recule d’une case", -1),
        ("fr", "Retour à la case départ", "start"),
        ("pt", "Fique uma rodada sem jogar", "miss"),
        ("pt", "Volte 3 casas", -3),
        ("id", "Maju tiga langkah", 3),
        ("hi", "३ खाने पीछे जाओ", -3),
        ("ar", "ارجع خطوتين", -2),
        ("ar", "عد إلى البداية", "start"),
        ("zh", "后退三格", -3),
        ("zh", "回到起点！", "start"),
        ("zh", "暂停一次", "miss"),
        ("en", "Einmal aussetzen", None),
        ("en", "Sing a song, then roll again", None),
        ("en", "Do not miss a turn", None),
        ("en", "Go back 2 + 3", None),
        ("en", "Go back 0", None),
        ("en", "Roll again?", None),
        *(
            ("en", word, None)
            for word in ("again", "start", "back", "turn", "+3", "ahead", "free throw", "")
        ),
        *(("es", word, None) for word in ("otra vez", "salida", "turno", "avanza", "avanzados")),
    ],
)
def test_what_is_wholly_an_order(language, text, what):
    assert order_in(text, language) == what


@pytest.mark.parametrize("language", LANGUAGE_BY_CODE.values(), ids=LANGUAGE_BY_CODE)
def test_the_signs_own_words_are_orders_in_every_language(language):
    captions = {"Miss a turn": "miss", "Roll again": "again", "Spin again": "again"}
    for caption, what in (captions | {"Back to START": "start"}).items():
        assert order_in(language.gettext(caption), language.code) == what
    for count in (1, 2, 3, 11):
        for caption, way in (("Go forward {count}", 1), ("Go back {count}", -1)):
            assert (
                order_in(language.ngettext(caption, caption, count), language.code) == way * count
            )


LIST = ("Go back to start", "Sing a song", "Miss a turn", "Go forward 2", "Clap twice")


@pytest.mark.parametrize("how", [{}, {"fill": True}, {"cards": True}], ids=str)
def test_each_dealt_order_is_played_once_and_keeps_its_words(classic, how):
    board = snl.deal_labels(classic, snl.Labels(words=LIST), seed=1, **how)
    played = {board.labels[square]: what for square, what in board.specials.items()}
    assert played == {"Go back to start": "start", "Miss a turn": "miss", "Go forward 2": 2}
    assert sorted(t for t in board.printed_texts if t in played) == sorted(played)
    assert not hints(board)
    assert snl.analyze(board).length.mean == pytest.approx(oracles.dense_moments(board)[0])


def test_placed_orders_go_when_other_words_come(classic):
    own = replace(classic, specials={30: "again"})
    texts = {7: "Miss a turn", 4: "Roll again", 2: "Go back 5", 30: "Miss a turn", 8: "Roll again"}
    board = snl.deal_labels(own, snl.Labels(texts, square_answers={8: "Nochmal würfeln"}))
    assert (board.specials, board.labels) == ({7: "miss", 30: "again"}, texts)
    assert snl.deal_labels(board, snl.Labels(words=["cat"])).specials == own.specials


def test_a_stored_order_stays_words():
    board = snl.load(b'{"format": 1, "labels": {"50": "Go back to start"}}')
    assert (board.specials, hints(board)) == ({}, ["50:start"])
