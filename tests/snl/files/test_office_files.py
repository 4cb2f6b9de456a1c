"""OpenDocument workbooks, Word documents, and what they share with Excel's."""

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from snl import Board, InputError, Labels, load, load_labels
from tests.office import ods, word, xlsx

QUIZ = [["Question", "A", "B", "Correct"], ["Which flies?", "fox", "owl", "B"]]


@pytest.mark.parametrize("save", [xlsx, ods, lambda rows: word(rows=rows)])
def test_a_table_reads_alike_in_each(save):
    expected = Labels(words=("Which flies?",), choices=(("fox", "owl"),), answers=("owl",))
    assert load_labels(save(QUIZ)) == expected
    assert load(save([["to", "from"], ["22", "3"], ["5", "27"]])) == Board(100, {3: 22}, {27: 5})


@pytest.mark.parametrize(
    ("before", "place", "moved", "expected"),
    [
        ("2", "superscript", "3", "2³"),
        ("10", "superscript", "-2", "10⁻²"),
        ("CO", "subscript", "2", "CO₂"),
        ("1", "superscript", "st", "1st"),
        ("2", "superscript", "k+1", "2^(k+1)"),
    ],
)
def test_raised_and_lowered_text_keeps_its_meaning(before, place, moved, expected):
    cell = CellRichText(before, TextBlock(InlineFont(vertAlign=place), moved))
    assert load_labels(xlsx([[cell]])).words == (expected,)
    if place == "superscript":
        raised = f'{before}<text:span text:style-name="up">{moved}</text:span>'
        assert load_labels(ods([[raised]])).words == (expected,)
        assert load_labels(word([f"{before}^{moved}"])).words == (expected,)


@pytest.mark.parametrize(("language", "expected"), [("en", "2.5"), ("de", "2,5"), ("fr", "2,5")])
def test_a_number_follows_the_language_and_a_text_stays(language, expected):
    files = [xlsx([["1.5 + 1", 2.5]]), *(ods([["1.5 + 1", (2.5, x)]]) for x in ("2.5", "2,5"))]
    for file in files:
        labels = load_labels(file, language=language)
        assert (labels.words, labels.answers) == (("1.5 + 1",), (expected,))


def test_an_ods_reads_as_it_shows():
    labels = load_labels(ods([[(0.5, "50%")], ["old"], [(0.75, "3/4")]], hidden=[2]))
    assert labels.words == ("50%", "3/4") and "1 hidden row (line 2)" in labels.notes[0]


def test_a_documents_list_loses_its_heading_and_its_bullets():
    items = [("hen", "List Bullet"), ("owl, fox", "List Bullet")]
    labels = load_labels(word([("Week 3", "Heading 1"), "", *items]))
    assert labels.words == ("hen", "owl, fox") and "Week 3" in labels.notes[0]


def test_a_document_may_be_a_quiz():
    labels = load_labels(word([("What is 2^3", "List Number"), "A) 6", "B) 8", "Answer: B"]))
    assert labels == Labels(words=("What is 2³",), choices=(("6", "8"),), answers=("8",))


def test_text_around_a_table_is_named_and_more_is_refused():
    assert "'For Friday' on line 1" in load_labels(word(["For Friday"], QUIZ)).notes[0]
    with pytest.raises(InputError, match="both a table and other text"):
        load_labels(word(["hen", "owl", "fox", "cod"], QUIZ))


@pytest.mark.parametrize("whole", [ods(QUIZ), word(rows=QUIZ)], ids=["ods", "docx"])
def test_a_damaged_one_is_refused(whole):
    with pytest.raises(InputError, match="not a readable"):
        load_labels(whole[: len(whole) // 2])
