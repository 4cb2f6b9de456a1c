"""A report on one board is wholly in the language of its terms, down to its plots."""

import html
import re
from dataclasses import replace
from functools import cache

import pytest

import snl
from optimizer.control import Monitor
from optimizer.jobs import AnalyzeJob
from optimizer.reports import PAGE, about_lesson, board_report, jump_table, verdict
from optimizer.web.protocol import page_terms
from snl import Board, Card, Rules
from snl.analysis import baselines_for
from snl.drawing import render
from snl.simulation import quick_check
from snl.text import ENGLISH, LANGUAGE_BY_CODE, forms_of
from tests.pictures import swatch
from tests.snl.text.pseudo import PSEUDO, english_in, templates

CLASSIC = replace(snl.load("classic"), name="")
BOARDS = {
    "classic": CLASSIC,
    "unwinnable": Board(30, {3: 12}, {square: square - 15 for square in range(21, 27)}),
    "house rules": replace(
        CLASSIC,
        rules=Rules(enter_on=6, six_again=True, three_sixes="restart", finish="bounce"),
        players=3,
        world="space",
        specials={12: "miss", 13: 5, 33: -3},
        labels={5: "?", 7: "1 + 1"},
        cards=[Card("2 + 2")],
    ),
    "unwinnable baselines": Board(12, {3: 9}, rules=Rules(dice="2d6"), world="playground"),
    "no way without a ladder": Board(30, {3: 28}, {s: s - 15 for s in range(21, 27)}),
    "slow": Board(100, {}, {square: 1 for square in range(10, 99) if square % 3}),
}
EACH_BOARD = pytest.mark.parametrize("name", BOARDS)


@cache
def figures(name):
    analysis = snl.analyze(BOARDS[name])
    return analysis, baselines_for(analysis.board), quick_check(analysis, seed=0)


def report(name, language):
    analysis, *rest = figures(name)
    return board_report([("", analysis)], page_terms(language), *rest)


def texts_in(files):
    """Each run of text in the page and its pictures, and each picture's description."""
    markup = re.sub(r"(?s)<(style|metadata).*?</\1>", "", b"".join(files.values()).decode())
    found = re.findall(r">([^<]+)<", markup) + re.findall(r' alt="([^"]*)"', markup)
    return {html.unescape(text).strip() for text in found} - {""}


@cache
def english_left_by(code):
    """The words between the fields of each template, unless the language has them too."""
    translations = LANGUAGE_BY_CODE[code].translations
    own = "\n".join(translations._catalog.values()).lower()
    forms = (form for entry in templates() for form in forms_of(entry.id))
    pieces = {piece.strip(" .,:;()") for form in forms for piece in re.split(r"\{\w+\}", form)}
    pieces |= {"this board", "classic", "specific"}
    left = [piece for piece in pieces if english_in(piece) and piece.lower() not in own]
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, left))})\b")


@pytest.mark.sweep
@pytest.mark.parametrize("code", sorted(LANGUAGE_BY_CODE.keys() - {"en"}))
@pytest.mark.parametrize("name", ["classic", "unwinnable", "house rules"])
def test_no_english_template_is_left(name, code):
    files = report(name, LANGUAGE_BY_CODE[code])
    assert english_left_by(code).findall("\n".join(texts_in(files))) == []
    direction = "rtl" if code == "ar" else "ltr"
    assert f'<html lang="{code}" dir="{direction}">' in files[PAGE].decode()


def test_english_would_be_found_in_the_page_and_in_a_plot():
    files = report("classic", ENGLISH)
    for name in (PAGE, "length.svg", "finished.svg", "odds.svg"):
        assert english_left_by("de").search("\n".join(texts_in({name: files[name]})))


@EACH_BOARD
def test_every_word_passes_through_a_catalogue(name, monkeypatch):
    monkeypatch.setattr("optimizer.reports._pages._picture", lambda *_: b"")
    assert english_in(" ".join(texts_in(report(name, PSEUDO))).replace("'", "")) == []


def test_every_check_that_can_fail_has_a_translated_name():
    simulation = figures("classic")[2]
    failed = replace(simulation, checks=[replace(c, agrees=False) for c in simulation.checks])
    assert english_in(verdict(failed, PSEUDO).replace("'", "")) == []
    assert "DISAGREE with the exact figures on the length's mean, the length's" in verdict(failed)


def test_numbers_have_the_languages_marks_and_the_board_its_words():
    job = AnalyzeJob(CLASSIC, report=page_terms(LANGUAGE_BY_CODE["de"]))
    files = job.run(Monitor()).files
    mean = f"{figures('classic')[0].length.mean:.2f}".replace(".", ",")
    assert {"Ihr Spielbrett", "Klassisch", mean} <= texts_in({PAGE: files[PAGE]})
    assert "100\N{NO-BREAK SPACE}%" in texts_in({"plot": files["finished.svg"]})
    assert not [text for text in texts_in(files) if re.search(r"\d\.\d\d?\b|\d%", text)]
    assert files["picture.svg"] == render([replace(CLASSIC, language="de")], "svg", bare=True)


def test_a_sign_stays_before_its_number_among_words_from_the_right():
    table = jump_table(figures("classic")[0], language=LANGUAGE_BY_CODE["ar"])
    assert {row[2][:2] for row in table.rows} == {"\u200e+", "\u200e-"}


@pytest.mark.parametrize(
    ("world", "up", "down"),
    [
        ("garden", "ladder", "snake"),
        ("space", "rocket", "comet"),
        ("playground", "ladder", "slide"),
    ],
)
def test_a_report_calls_a_jump_as_its_world_does_and_a_terminal_does_not(world, up, down):
    analysis = snl.analyze(replace(CLASSIC, world=world))
    files = board_report([("", analysis)], page_terms(ENGLISH), *figures("classic")[1:])
    assert {f"{up} 4 to 14", f"{down} 16 to 6", "this board", "classic"} <= texts_in(files)
    assert {up, down} <= texts_in({"plot": files["odds.svg"]})
    assert {row[0].split()[0] for row in jump_table(analysis).rows} == {"ladder", "snake"}


@pytest.mark.parametrize(
    ("labels", "pictured", "kind"),
    [
        ({}, [7, 8], "pictures_met"),
        ({10: "cat"}, [7], "mixture_met"),
        ({10: "cat"}, [5], "words_met"),
    ],
)
def test_the_card_sign_is_not_one_of_the_words_met(labels, pictured, kind):
    pictures = {square: swatch(square) for square in pictured}
    board = replace(CLASSIC, labels={5: "?"} | labels, pictures=pictures, cards=[Card("2 + 2")])
    assert [message.kind for message in about_lesson(snl.analyze(board))] == [kind]
