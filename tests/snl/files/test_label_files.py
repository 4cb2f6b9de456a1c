"""Tables of square and text, lists of words, and pairs of texts."""

import pytest

from snl import InputError, Labels, load_labels
from tests.snl.files.conftest import Write, WriteSheets


@pytest.mark.parametrize(
    "text",
    [
        'square,text\n3,Swept\n8,"Hid, twice"',
        "Square,Label\n3,Swept\n5,\n8,Hid, twice",
        "Week 2, class 4\n;;\nText;Square number;Note\nSwept;3.0;new\n;;\nHid, twice;8;",
        "No.\tSquare\tWhy\n1\t3\tSwept\n2\t8\tHid, twice",
        'Spelling,Blue class\nsquare,text\n3,Swept\n8,"Hid, twice"',
        "sep=|\n# ours\nsquare|text\n3|Swept\n8|Hid, twice",
        'square,text,points\n3,Swept,5\n8,"Hid, twice",2',
        '3,Swept\n8,"Hid, twice"',
        "3: Swept\nSquare 8 - Hid, twice",
        "Squares:\n3: Swept\n８: Hid, twice",
        '// ours\n{"3": "Swept", "8": "Hid, twice"}',
        '[[3, "Swept"], {"square": 8, "text": "Hid, twice"}]',
        '{"format": 1, "ladders": [[3, 22]], "labels": {"3": "Swept", "8": "Hid, twice"}}',
    ],
)
def test_a_table(write: Write, text: str) -> None:
    assert load_labels(write(text)) == Labels({3: "Swept", 8: "Hid, twice"})


def test_texts_in_a_table_are_as_written(write: Write) -> None:
    texts = ["=2+2", "12", "3 - 1", "<i>£</i> & [b]", "#1", "ladder", "मित्र", "ربيع", "１２"]
    rows = "".join(f"{square},{text}\n" for square, text in enumerate(texts, 2))
    assert load_labels(write("square,text\n" + rows)).squares == dict(enumerate(texts, 2))


@pytest.mark.parametrize(
    "words",
    [
        ("3 + 4", "7 x 8", "12 - 5", "=1+1", "42", "red, green", "42"),
        ("12 - 5", "9 - 3"),
        ("12 : 3", "9 : 3"),
        ("Question 1: Why?", "Question 2: How?"),
        ("ANSWER the phone", "Who are you?", "Sing", "Where is it?", "Hop", "Clap"),
        ("1,000", "2,500 - 100"),
        ("3:45", "4:15 pm"),
        ("2, 4, 6, __", "5, 10, __"),
        ("3 apples", "5 pears", "7 = seven"),
        ("snake", "ladder", "Snakes", "snake, lizard, frog", "hot -> cold"),
        ("dog", "big, box", "hen", "3 pigs"),
        ("[red]", "#1 fan", '"Hello"', ";", ",", "?"),
    ],
)
@pytest.mark.filterwarnings("ignore:.*Each line prints whole")
def test_a_list_is_as_written(write: Write, words: tuple[str, ...]) -> None:
    assert load_labels(write("\n".join(words))) == Labels(words=words)


@pytest.mark.parametrize(
    "text",
    [
        'Word\nhen\n\n"red, green"\n',
        'hen,\n,\n"red, green",',
        "# week 2\nWords:\n  hen\n  red, green",
        "No;Word\n1;hen\n2;red, green",
        '["hen", "red, green"]',
    ],
)
def test_a_list_with_trimmings(write: Write, text: str) -> None:
    assert load_labels(write(text)) == Labels(words=("hen", "red, green"))


@pytest.mark.parametrize(
    "text",
    [
        "Ladder: Swept -> Tidy\nhen\nSNAKE: Hid, twice → Lost",
        "hen\nLadders:\nSwept => Tidy\n\nSnakes:\nHid, twice -> Lost",
        "Ladders\nSwept\tTidy\nSnakes\nHid, twice\tLost\nWords:\nhen",
        'type,start,end\nladder,Swept,Tidy\nsnake,"Hid, twice",Lost\nWords:\nhen',
        '{"words": ["hen"], "ladders": [["Swept", "Tidy"]], "snakes": {"Hid, twice": "Lost"}}',
    ],
)
def test_pairs_for_ladders_and_snakes(write: Write, text: str) -> None:
    pairs = (("Swept", "Tidy"),), (("Hid, twice", "Lost"),)
    assert load_labels(write(text)) == Labels({}, ("hen",), *pairs)


@pytest.mark.filterwarnings("ignore:.*never worked out")
def test_a_workbook(write_sheets: WriteSheets) -> None:
    table = [["Square", "Text"], [3, "=1+1"], [8, 12]]
    assert load_labels(write_sheets(table)) == Labels({3: "=1+1", 8: "12"})
    pairs = [["Ladder", "Swept, twice", "Tidy"]]
    assert load_labels(write_sheets(pairs)) == Labels(ladders=(("Swept, twice", "Tidy"),))
    words = [["3, then 4"], [7], ['"Hello"']]
    assert load_labels(write_sheets(words)) == Labels(words=("3, then 4", "7", '"Hello"'))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("square,text\n3,Swept\n3,Hid", "line 3: square 3 has a label already, on line 2"),
        ("square,text\n0,Swept", "line 2: a square must be"),
        ("square,text\nthree,Swept", "line 2: expected a square's number, not 'three'"),
        ("square,text\n3,Swept\n,Hid", "line 3: 'Hid' has no square"),
        ("3,Swept\nsquare,text\n8,Hid", "line 2: the header must stand above all rows"),
        ("3,Swept\nHid\n8,Sang", "line 2: expected a square and its text, .* not 'Hid'"),
        ("3,2 + 2\n8,7 x 8", "two ways: as squares and texts .* or as a list"),
        ("kind,a,b\nladder,Swept,Tidy\nhen,,", "line 3: expected ladder or snake"),
        ("Ladders:\nSwept", "line 2: a ladder needs a text for each end"),
        ("Snake: a -> b -> c", "line 1: a snake needs a text for each end"),
        ("hen\n" + "a" * 501, "line 2: a label has 501 characters"),
        ("square,text\n", "found no labels"),
        ('{"word": ["hen"]}', "line 1"),
    ],
)
def test_faults_are_named(write: Write, text: str, message: str) -> None:
    with pytest.raises(InputError, match=message):
        load_labels(write(text))
