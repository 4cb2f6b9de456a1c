"""The default faces, the direction of lines, hyphens, and text as it is copied from a PDF."""

import io
import re

import pyphen
import pytest
from pypdf import PdfReader

from snl import Board
from snl.drawing import render
from snl.drawing.canvas import Box, Page, Typesetter, encode
from snl.drawing.canvas._hyphenation import syllables
from snl.text import ENGLISH, Language
from tests.snl.drawing.reading import needs_noto, needs_rasterisers, output_of, pdf, pdf_sheets

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

PAPER = Box(0, 0, 400, 200)
STOP = "Straßenbahnhaltestelle"


def printed(text, *, width=380, bold=False, language=ENGLISH):
    block = Typesetter(None, [text], language).wrap(text, width, 20, bold=bold)
    return encode([Page(PAPER, block.at(200 + 190j, "#000000"))], "pdf", 72, "")


def families(document):
    fonts = PdfReader(io.BytesIO(document)).pages[0]["/Resources"]["/Font"].values()
    return {re.split("[+-]", font.get_object()["/BaseFont"])[1] for font in fonts}


def from_the_left(document):
    """The characters of each line where Poppler finds them, without the spaces."""
    page = output_of("pdftotext -bbox - -", document).decode()
    lines = {}
    for x, y, word in re.findall(r'xMin="(.*?)".*?yMax="(.*?)">(.*?)</word>', page):
        row = next((at for at in lines if abs(at - float(y)) < 12), float(y))
        lines.setdefault(row, []).append((float(x), word))
    return ["".join(word for _, word in sorted(lines[y])) for y in sorted(lines)]


def fitted(text, ems, language="en", least=1):
    box = Box(0, 0, ems, 10)
    block = Typesetter(None, [text], Language(language)).fit(text, box, 1, least)
    assert block is None or block.width <= ems
    return block and block.lines


@pytest.mark.parametrize(
    ("text", "regular", "bold"),
    [
        ("Größe 7 × 8", "Lexend", "Fredoka"),
        ("Zażółć", "Lexend", "Lexend"),
        ("Tiếng Việt", "Lexend", "Lexend"),
        ("İstanbul'da yağmur", "Lexend", "Lexend"),
        ("παιδί", "DejaVuSans", "DejaVuSans"),
        ("مرحبا", "Almarai", "Almarai"),
    ],
)
def test_a_text_is_in_one_face(text, regular, bold):
    assert families(printed(text)) == {regular}
    assert families(printed(text, bold=True)) == {bold}


def test_letters_are_not_joined_into_ligatures():
    font = Typesetter(None, []).line("fish", 0, 1, "#000000").font
    assert [placed.text for placed in font.glyphs("fish fluff")] == list("fish fluff")


@needs_noto
@pytest.mark.parametrize(("code", "region"), [("zh", "sc"), ("ja", "jp"), ("zh_TW", "tc")])
def test_the_language_settles_whose_chinese_characters_they_are(code, region):
    assert families(printed("大人", language=Language(code))) == {f"NotoSansCJK{region}"}


@needs_rasterisers
@pytest.mark.parametrize(
    ("text", "width", "lines"),
    [
        ("٣ × ٤ = ؟", 380, ["؟=٤×٣"]),
        ("٣ × ٤ = ?", 380, ["?=٤×٣"]),
        ("٣ × ٤ = ؟", 45, ["×٣", "؟=٤"]),
        ("و 3 × 4 = ؟", 80, ["و", "؟=4×3"]),
        ("و 7-3", 35, ["و", "3-7"]),
        ("7 × 8 = ?", 380, ["7×8=?"]),
        ("+3 −5", 380, ["+3−5"]),
        ("Sayings و ok!", 85, ["Sayings", "وok!"]),
    ],
)
def test_a_line_runs_as_its_paragraph_does(text, width, lines):
    assert from_the_left(printed(text, width=width, language=Language("ar"))) == lines


@pytest.mark.parametrize("text", ["٣ × ٤ =", "3 × 4 و", "و (ab) 12", "שלום 12!", "AVATAR fit"])
def test_a_line_is_as_wide_as_it_was_measured(text):
    (sheet,) = pdf_sheets(printed(text))
    line = sheet.only(text)
    assert line.at.real + line.width / 2 == pytest.approx(200, abs=0.3)


@needs_noto
@needs_rasterisers
@pytest.mark.parametrize(
    "text", ["किताब और स्त्री का धर्म", "मामा मा", "น้ำดี ผู้ใหญ่", "அன்பு கொடு", "السلام عليكم يا أولاد"]
)
def test_text_is_copied_as_it_was_written(text):
    document = printed(text)
    assert output_of("pdftotext - -", document).decode().strip("\u202b\u202c\n\f") == text
    assert pdf_sheets(document)[0].text == text


@needs_noto
@pytest.mark.parametrize("text", ["किताब और स्त्री का धर्म", "मामा मा", "ผู้ใหญ่"])
def test_even_by_a_reader_that_knows_only_the_glyphs(text):
    assert PdfReader(io.BytesIO(printed(text))).pages[0].extract_text() == text


@pytest.mark.parametrize("language", ["de", "en"])
def test_a_long_word_is_hyphenated_to_stay_in_its_square(language):
    (sheet,) = pdf(Board(100, labels={45: STOP}, language=language))
    lines = sheet.written_in(45)
    assert len(lines) > 1 and min(line.size for line in lines) > 7
    assert "\n".join(line.text for line in lines).replace("-\n", "") == STOP


@pytest.mark.parametrize(
    ("code", "dictionary", "words"),
    [
        ("en", "en_US", "hippopotamus multiplication Grandmother"),
        ("es", "es", "electrodoméstico rinoceronte"),
        ("fr", "fr", "anticonstitutionnellement bibliothèque"),
        ("pt", "pt", "paralelepípedo multiplicação"),
        ("id", "id", "mempertanggungjawabkan perpustakaan"),
    ],
)
def test_hyphens_fall_where_pyphen_puts_them(code, dictionary, words):
    theirs = pyphen.Pyphen(lang=dictionary, left=3, right=3)
    for word in words.split():
        assert "-".join(syllables(word, code)) == theirs.inserted(word) != word


@pytest.mark.parametrize(
    "divided",
    [
        *("Gum-mi-stie-fel", "Früh-stücks-bröt-chen", "Regen-bo-gen-fisch", "Haus-auf-ga-ben-heft"),
        *("Blei-stiftspit-zer", "Schmet-ter-ling", "GESCHWIN-DIG-KEIT"),
    ],
)
def test_no_german_hyphen_cuts_across_the_joint_of_a_compound(divided):
    assert "-".join(syllables(divided.replace("-", ""), "de")) == divided


def test_words_stay_whole_if_they_are_short_or_nearly_fit():
    assert fitted("strawberry", 4, least=0.5) == ["strawberry"]
    assert fitted("strawberry", 4) is None
    assert fitted("grandmother", 6, least=0.5) == ["grandmother"]
    assert fitted("grandmother", 4, least=0.5) == ["grand-", "mother"]
    assert fitted("grandmother", 4, "zh") is None
    assert fitted("دددددددددددددددددد", 4) is None


def test_a_soft_hyphen_is_the_only_place_and_shows_only_there():
    assert fitted("sun\xadflower", 4) == ["sun-", "flower"]
    assert fitted("sun\xadflower", 9) == ["sunflower"]
    assert fitted("grandmo\xadther", 5.5) == ["grandmo-", "ther"]


def test_a_title_is_not_hyphenated():
    assert (
        STOP in PdfReader(io.BytesIO(render([Board(4, name=STOP)], "pdf"))).pages[0].extract_text()
    )


def test_a_sum_and_a_question_mark_stay_with_their_own():
    assert fitted("What is 7 × 8 = ?", 6) == ["What is", "7 × 8 = ?"]
    assert fitted("le chat ?", 3.6) == ["le", "chat ?"]
