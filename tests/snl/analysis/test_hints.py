import pytest

import snl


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
