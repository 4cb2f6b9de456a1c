"""Tables of questions and answers, as teachers save them."""

import pytest

from snl import InputError, Labels, load_labels

SUMS = Labels(words=("7 x 8", "12 x 12", "9 - 4"), answers=("56", "144", "5"))
SUMS_AS_SAVED = {
    "no header": "7 x 8,56\n12 x 12,144\n9 - 4,5",
    "a header": "Question,Answer\n7 x 8,56\n12 x 12,144\n9 - 4,5",
    "spaces after commas": "Sum, Answer\n7 x 8, 56\n12 x 12, 144\n9 - 4, 5",
    "answers first": "Correct answer;Question text\n56;7 x 8\n144;12 x 12\n5;9 - 4",
    "tabs": "7 x 8\t56\r\n12 x 12\t144\r\n9 - 4\t5\r\n",
    "quotes": '"7 x 8", "56"\n"12 x 12", "144"\n"9 - 4", "5"',
    "empty cells": ",7 x 8,56,\n,,,\n,12 x 12,144,\n,9 - 4,5,",
    "a declared separator": "sep=;\n7 x 8;56\n12 x 12;144\n9 - 4;5",
    "a title": "Class 4;\n;\n7 x 8;56\n12 x 12;144\n9 - 4;5",
    "a title and a header": "Week 2,Ms Rao\n,\nSum,Result\n7 x 8,56\n12 x 12,144\n9 - 4,5",
    "an unknown header over numbers": "Rechnung;Zahl\n7 x 8;56\n12 x 12;144\n9 - 4;5",
    "a header in Russian": "Вопрос;Ответ\n7 x 8;56\n12 x 12;144\n9 - 4;5",
    "a header in Hindi": "उत्तर,प्रश्न\n56,7 x 8\n144,12 x 12\n5,9 - 4",
    "numbered rows": "1;7 x 8;56\n2;12 x 12;144\n3;9 - 4;5",
    "ids": "Question id,Question,Answer\n31,7 x 8,56\n35,12 x 12,144\n40,9 - 4,5",
    "a total": "Sum,Answer\n7 x 8,56\n12 x 12,144\n9 - 4,5\nTotal,205",
    "a header on each page": "Sum,Answer\n7 x 8,56\n12 x 12,144\nSum,Answer\n9 - 4,5",
    "Markdown": "| Q | A |\n|---|---|\n| 7 x 8 | 56 |\n| 12 x 12 | 144 |\n| 9 - 4 | 5 |",
    "flash cards": "#separator:Semicolon\n#deck column:1\nM;7 x 8;56\nM;12 x 12;144\nM;9 - 4;5",
    "objects": '[{"answer": 56, "sum": "7 x 8"}, {"sum": "12 x 12", "answer": 144},'
    '{"sum": "9 - 4", "answer": "5"}]',
    "a map": '{"7 x 8": 56, "12 x 12": 144, "9 - 4": 5}',
    "lists": '[["7 x 8", 56], ["12 x 12", 144], ["9 - 4", 5]]',
}


def read(text, **choices):
    return load_labels(text.encode(), **choices)


def cards(text, **choices):
    labels = read(text, **choices)
    return dict(zip(labels.words, labels.answers or [""] * len(labels.words), strict=True))


@pytest.mark.parametrize("text", SUMS_AS_SAVED.values(), ids=SUMS_AS_SAVED)
def test_every_form_gives_the_same_sums(text):
    assert read(text) == SUMS


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("le chat;cat, puss\nla lune;moon", {"le chat": "cat, puss", "la lune": "moon"}),
        ("noun,a place, or a thing\nverb,deed", {"noun": "a place, or a thing", "verb": "deed"}),
        ("question,answer\nWhich is more, 2 or 3?,3", {"Which is more, 2 or 3?": "3"}),
        ("sum,answer\n1,000 + 1,1001\n10 x 100,1,000", {"1,000 + 1": "1001", "10 x 100": "1,000"}),
        ("2,5 + 1;3,5\n1,5 + 1;2,5", {"2,5 + 1": "3,5", "1,5 + 1": "2,5"}),
        ('"Say ""hi""",hallo\n"Hi" she said,-', {'Say "hi"': "hallo", '"Hi" she said': "-"}),
        ("hen,Huhn\nfox\nowl,Eule", {"hen": "Huhn", "fox": "", "owl": "Eule"}),
        (
            "snake,Schlange\nladder,Leiter\nhen,Huhn",
            {"snake": "Schlange", "ladder": "Leiter", "hen": "Huhn"},
        ),
        ("hen,Huhn\nword,Wort\nback,Rücken", {"hen": "Huhn", "word": "Wort", "back": "Rücken"}),
        (
            "word,translation\nsnake,Schlange\nladder,Leiter",
            {"snake": "Schlange", "ladder": "Leiter"},
        ),
        ("word,answer,level\nsnake,Schlange,1\nhen,Huhn,2", {"snake": "Schlange", "hen": "Huhn"}),
        ("Number,Answer\n15,XV\n9,IX", {"15": "XV", "9": "IX"}),
        ("Frage;Richtige Antwort\n2 + 3;fünf\n6 x 6;36", {"2 + 3": "fünf", "6 x 6": "36"}),
        (
            "Half of ten,five\nDouble two,4\nHalf of six,3",
            {"Half of ten": "five", "Double two": "4", "Half of six": "3"},
        ),
        ("French,English\nchat,cat", {"chat": "cat"}),
        ("Animal,Sound\ncow,moo\nowl,hoot", {"cow": "moo", "owl": "hoot"}),
        ("Word,Level\nhen,1\nowl,2", {"hen": "", "owl": ""}),
        ("Sum,Answer\n6+7,\n9-4,", {"6+7": "", "9-4": ""}),
        ("Word\tPicked by\nhen\nowl", {"hen": "", "owl": ""}),
        (",hen\n,owl", {"hen": "", "owl": ""}),
        ("#tags column:3\nhen\tHuhn\tbirds\tx", {"hen": "Huhn"}),
        ("Questions\nWhy?\nHow?", {"Why?": "", "How?": ""}),
        ("question\nqueue", {"question": "", "queue": ""}),
        ("Question\nQueue", {"Question": "", "Queue": ""}),
        ("Week 3\n\nWord\nhen\nowl", {"hen": "", "owl": ""}),
        ("#html:true\n<b>x</b><sup>2</sup> &lt; 9\ta<br>b [sound:a.mp3]", {"x² < 9": "a b"}),
        ("#html:false\n<b>\tbold", {"<b>": "bold"}),
        ("#columns:Back\tFront\nHuhn\then", {"hen": "Huhn"}),
    ],
)
def test_which_cell_is_which(text, expected):
    assert cards(text) == expected


@pytest.mark.parametrize(
    "text", ["square,question,answer\n5,hen,Huhn\n9,owl,", "5\then\tHuhn\n9\towl\t-"]
)
def test_a_fixed_square_keeps_its_answer(text):
    labels = read(text)
    assert (labels.squares, labels.square_answers[5], labels.words) == (
        {5: "hen", 9: "owl"},
        "Huhn",
        (),
    )


QUIZ = "unit,question,choice_a,choice_b,correct\nu1,Which flies?,owl,fox,A"
CAPITALS = "Country,Capital\nPeru,Lima"


@pytest.mark.parametrize(
    ("text", "choices", "expected"),
    [
        (QUIZ, {}, {"Which flies?": "owl"}),
        (QUIZ, {"answer_column": "CHOICE_A"}, {"Which flies?": "owl"}),
        (QUIZ, {"text_column": 4, "answer_column": "e"}, {"fox": "A"}),
        (CAPITALS, {}, {"Country": "Capital", "Peru": "Lima"}),
        (CAPITALS, {"header": True}, {"Peru": "Lima"}),
        (CAPITALS, {"text_column": "capital"}, {"Lima": "Peru"}),
        (CAPITALS, {"header": True, "answer_column": 1}, {"Lima": "Peru"}),
        ("word,translation\nhen,Huhn", {"text_column": "2"}, {"Huhn": "hen"}),
        ("word,translation\nhen,Huhn", {"answer_column": "none"}, {"hen": ""}),
        ("hen, Huhn\nowl, Eule", {"text_column": 1}, {"hen": "Huhn", "owl": "Eule"}),
        ("5,five\n12,twelve", {"text_column": 1}, {"5": "five", "12": "twelve"}),
        ("word\nwork", {"header": False}, {"word": "", "work": ""}),
        ("Birds\nowl", {"header": True}, {"owl": ""}),
        ("hot,cold\nfront,back", {"header": False}, {"hot": "cold", "front": "back"}),
        ("Left,Right\nfront,back\nhen,Huhn", {"header": True}, {"hen": "Huhn"}),
    ],
)
def test_choices_settle_the_rest(text, choices, expected):
    assert cards(text, **choices) == expected


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("hen\nowl", ["Read 2 texts, beginning with 'hen'."]),
        ("word\nwork", ["1 text,", "the header 'word' on line 1, which header=False would keep"]),
        (QUIZ, ["Read 1 card", "the choices are in 'choice_a' and 'choice_b'", "column ('unit')"]),
        (CAPITALS, ["2 texts and 2 answers", "If that first row is a header, give header=True"]),
        (
            "# ours\nWeek 2\nsum,answer\n,7\n# hard\n1+1,2",
            ["'# ours' on line 1 and '# hard' on line 5", "'Week 2' on line 2"],
        ),
        ("sum,answer\n,7\n1+1,2\nTotal,9", ["without a text, on line 2", "a total on line 4"]),
        ("3: Swept\n8: Hid\nLadder: a -> b", ["2 texts for fixed squares and 1 pair"]),
    ],
)
def test_one_line_says_what_was_understood_and_passed_over(text, told):
    (account,) = read(text).notes
    assert [words for words in told if words not in account] == [] and "\n" not in account


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("cat, hen, pig,\nbee, ant", "For 5 separate texts, put each on a line"),
        ("cat;hen;pig", "For 3 separate texts"),
        ("hen, Huhn\nowl, Eule", "give text_column=1"),
        ("hen\nfox\n7 x 8,56", "prints whole"),
        ("2,5\n0,75 kg\n(3,4)", "prints whole"),
        ("He ran; she sat.\nI came; I saw.", "prints whole"),
        ("Leiter: Geholfen -> Gelobt\nSchlange: Gelogen -> Ertappt", "look like pairs"),
    ],
)
def test_a_list_that_may_be_more_stays_as_written_with_a_warning(text, doubt):
    with pytest.warns(UserWarning, match=doubt):
        assert read(text) == Labels(words=text.splitlines())


@pytest.mark.parametrize(
    ("text", "choices", "message"),
    [
        (QUIZ, {"text_column": "query"}, "no column 'query', only 'unit', 'question', "),
        ("hen,Huhn", {"answer_column": 3}, "no column '3', only 1 and 2"),
        ("10 x 10,100\n12 x 12,144", {}, "as a table .give text_column=1.* or as a list"),
        ("Number,Word\n7,seven\n9,nine", {}, "could be squares or the texts to print"),
        ("Word\nhen", {"text_column": 2}, "no column '2', only 1"),
        (QUIZ, {"text_column": 2, "answer_column": "question"}, "the same column"),
        (QUIZ, {"header": "yes"}, "header must be true or false"),
        ("hot,cold\nfront,back\nbig,small", {}, "line 2: the header must stand above all rows"),
        ("sum,answer\n1+1,2\na,b,c", {}, "line 3: this row has more cells"),
        ("Words:\nhen\tHuhn", {}, "line 2: this row has several cells"),
        ("hen," + "a" * 501, {}, "line 1: a label has 501 characters"),
        ("sum,answer\n", {}, "found no labels"),
        ("a\t" * 201 + "\nb\tc", {}, "too many columns"),
    ],
)
def test_faults_are_named(text, choices, message):
    with pytest.raises(InputError, match=message):
        read(text, **choices)
