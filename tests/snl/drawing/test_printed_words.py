"""What a PDF says, as Poppler reads it: its language, its world's nouns, and its answers."""

import io
import re
import subprocess
from dataclasses import replace
from functools import cache
from itertools import pairwise

import pytest
from pypdf import PdfReader

import snl
from snl import Board, InputError, Rules
from snl.drawing import Drawing, check_text, preview, render
from snl.game import WORLDS
from snl.text import LANGUAGE_BY_CODE
from tests.pictures import swatch
from tests.snl.drawing.reading import Rectangle, pdf

TRANSLATED = sorted(LANGUAGE_BY_CODE.keys() - {"en"})

# The board's own words are only digits, so that every letter is the product's.
LESSON = Board(
    16,
    {1: 7},
    {14: 4},
    specials={4: "miss", 7: "again", 9: -2, 10: 3, 15: 1},
    labels={2: "22", 3: "7 × 8", 5: "1234\n" * 100},
    answers={3: "56"},
    pictures={6: swatch(1)},
)
RULES = {
    "garden": Rules(dice="3d6", start=1, three_sixes="restart", finish="over"),
    "space": Rules(dice="0,1,2", enter_on=0, chain=True, three_sixes="cancel", until="everyone"),
    "playground": Rules(dice="1:3,2:1", finish="bounce"),
    "plain": Rules(),
}
QUIZ = Board(
    16, name="Capitals", labels={3: "France?", 9: "Peru? " * 80}, answers={3: "Paris", 9: "Lima"}
)


def read(boards, **options):
    snl.export(boards, file := io.BytesIO(), theme="ink", **options)
    command = ["pdftotext", "-raw", "-", "-"]
    done = subprocess.run(command, input=file.getvalue(), capture_output=True, check=True)
    return done.stdout.decode().split("\f")[:-1]


@cache
def everything(code, world):
    board = replace(LESSON, rules=RULES[world])
    more = {"garden": {"poster": 30}, "space": {"before": Board(16, {2: 9})}}.get(world, {})
    name = "Board 1" if world == "playground" else None
    return "\n".join(read(board, language=code, world=world, name=name, kit=True, **more))


def phrases(text):
    """Every two neighbouring words, and the words that stand alone on a line."""
    lines = [re.findall(r"[^\W\d]{2,}", line.lower()) for line in text.splitlines()]
    alone = {words[0] for words in lines if len(words) == 1}
    return alone | {" ".join(pair) for words in lines for pair in pairwise(words)}


@pytest.mark.slow
@pytest.mark.parametrize("world", WORLDS)
@pytest.mark.parametrize("code", [code for code in LANGUAGE_BY_CODE if code in TRANSLATED])
def test_a_translated_document_has_no_english(code, world):
    english, translated = everything("en", world), everything(code, world)
    assert all(words in english for words in ("How to play", "Key to", "Answers:", "Go back 2"))
    assert ("goes on here" in english) == (world == "garden")
    assert phrases(english) & phrases(translated) <= {"start", "cm", "mm"}
    assert len(translated) > len(english) / 3 and "{" not in translated


@pytest.mark.parametrize(
    ("world", "nouns"),
    [
        ("garden", {"ladder", "snake"}),
        ("space", {"rocket", "comet"}),
        ("playground", {"ladder", "roof"}),
    ],
)
def test_a_world_has_its_own_nouns_and_no_others(world, nouns):
    assert (
        set(re.findall("ladder|snake|rocket|comet|roof", everything("en", world).lower())) == nouns
    )


def test_each_board_of_a_pdf_keeps_its_own_language_and_world():
    english, german = read([Board(9, world="space"), Board(9, language="de", world="playground")])
    assert "Rockets and Comets" in english and "FINISH" in english
    assert "Rutschen und Leitern" in german and "ZIEL" in german


def test_arabic_pages_are_laid_out_from_the_right():
    board = replace(QUIZ, language="ar", labels={3: "؟", 9: "لماذا؟ " * 70})
    _, key, kit, answers = pdf(board, kit=True, theme="ink")
    for sheet, number in ((key, "9"), (kit, "2"), (answers, "3")):
        assert sheet.only(number).at.real > 0.85 * sheet.size.real
    assert answers.only("Paris").at.real < answers.only("3").at.real


def test_a_language_or_a_footer_without_a_font_is_refused_beforehand(monkeypatch):
    monkeypatch.setenv("MPL_IGNORE_SYSTEM_FONTS", "1")
    check_text([], Drawing(footer="Grüße"), "de")
    for drawing, code in ((Drawing(), "hi"), (Drawing(footer="帮"), "en")):
        with pytest.raises(InputError, match="no font has"):
            check_text([], drawing, code)


def test_answers_are_on_the_last_pages_and_nowhere_else():
    other = replace(QUIZ, name="Others", answers={3: "Nantes"})
    *pupils, first, second = read([QUIZ, other], kit=True)
    assert len(pupils) == 5
    assert not re.search("Paris|Lima|Nantes", "".join(pupils))
    assert re.match(r"Answers: Capitals\s+3\s+France\?\s+Paris\s+9\s+Peru.*Lima", first, re.DOTALL)
    assert second.split() == ["Answers:", "Others", "3", "France?", "Nantes"]


def test_an_image_has_no_answers():
    plain = replace(QUIZ, answers={})
    for kind in ("svg", "png"):
        assert render([QUIZ], kind, Drawing(dpi=20)) == render([plain], kind, Drawing(dpi=20))
    assert preview(QUIZ, Drawing()) == preview(plain, Drawing())


def test_boards_of_one_name_are_numbered_to_match_their_answers():
    short = replace(QUIZ, labels={3: "France?"})
    titles = [re.search(r"Capitals \d", page)[0] for page in read([short, short])]
    assert titles == ["Capitals 1", "Capitals 2"] * 2


def test_an_answer_has_its_squares_picture_beside_it():
    board = Board(9, pictures={2: swatch(1), 3: swatch(2)}, answers={2: "cat"})
    pages = PdfReader(io.BytesIO(render([board], "pdf", Drawing(theme="ink")))).pages
    assert pages[1].get_contents().get_data().split().count(b"Do") == 1


@pytest.mark.sweep
@pytest.mark.parametrize("paper", ["a5", "a1", "100x100mm", "10x60cm"])
def test_on_any_paper_every_page_is_readable_and_whole(paper):
    answers = dict.fromkeys(range(2, 16), "yes") | {5: "tall\n" * 100}
    board = replace(LESSON, answers=answers, rules=RULES["space"])
    guide, _, *pages = pdf(board, paper=paper, kit=True, poster=5, theme="ink")
    pages = [guide, *(page for page in pages if "Sheet" not in page.text)]
    text = " ".join(page.text for page in pages)
    assert (text.count("yes"), text.count("tall"), text.count("1234")) == (13, 100, 200)
    assert "Tokens to cut out" in text
    for page in pages:
        sentences = [words for words in page.words if words.text.count(" ") > 3]
        assert all(words.size > 4 for words in sentences)
        assert all(Rectangle(0, page.size).holds(*words.corners) for words in page.words)
