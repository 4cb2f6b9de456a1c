"""From a teacher's file to what she hands out."""

from pathlib import Path

import pytest
from pypdf import PdfReader

import optimizer
import snl

QUIZ = "Question,Right answer,Wrong answer 1,Wrong answer 2\nWhich flies?,owl,fox,cod\nOdd?,7,2,4"
LONG = "\n".join(f"Tell your partner three things about room {n}." for n in range(20))
QUICK = "--size 6x6 --objective target --seed 1"


def pages(path):
    return [page.extract_text() for page in PdfReader(path).pages]


def test_a_class_set_has_a_pack_and_a_key_for_each_group(cli):
    Path("quiz.csv").write_text(QUIZ)
    outcome = cli(f"design {QUICK} --count 2 --labels quiz.csv --kit --json")
    assert outcome.status == 0 and "Read 2 cards and 2 answers" in outcome.err
    _, first, _, second, kit, *keys = pages("snl-board/boards.pdf")
    assert "question mark" in kit
    for number, pack, key in zip((1, 2), (first, second), keys, strict=True):
        card = snl.load(f"snl-board/{number}/board.json").cards[0]
        assert f"Board {number}" in pack and "Which flies?" in pack and f"Board {number}" in key
        assert f"{'ABC'[card.choices.index('owl')]}: owl" in key


@pytest.mark.sweep
@pytest.mark.parametrize(
    "command", [f"design {QUICK}", "export classic --out a.pdf", "tune classic"]
)
def test_long_texts_get_the_offer_of_cards_and_it_works(cli, command):
    Path("talk.txt").write_text(LONG[: LONG.index("\n", 400)])
    command = command.replace("6x6", "10x10")
    assert "With --cards they print on cards" in cli(f"{command} --labels talk.txt").err
    outcome = cli(f"{command} --labels talk.txt --cards --force")
    assert outcome.status == 0 and "too long" not in outcome.err


def test_short_texts_and_large_squares_get_no_offer(cli):
    Path("talk.txt").write_text(LONG)
    Path("words.txt").write_text("because\nfriend\nWednesday\n12 x 12\nHop on one leg")
    assert "cards" not in cli("export classic --labels words.txt --out a.pdf").err
    assert "cards" not in cli("export classic --labels talk.txt --paper a1 --out b.pdf").err


def test_too_many_texts_are_refused_with_the_offer(cli):
    Path("talk.txt").write_text(LONG)
    outcome = cli("design --size 4x4 --labels talk.txt")
    assert outcome.status == 2 and "put them on cards with --cards" in outcome.err


def test_a_picture_of_the_board_says_that_it_has_no_cards(cli):
    Path("quiz.csv").write_text(QUIZ)
    assert "Only a PDF has the cards" in cli("export classic --labels quiz.csv --out a.svg").err
    assert "owl" not in Path("a.svg").read_text("utf-8")


def test_more_cards_than_a_file_holds_are_refused_before_the_search(cli):
    Path("sums.txt").write_text("\n".join(f"{n} + 1" for n in range(1001)))
    outcome = cli("design --count 5 --labels sums.txt --cards")
    assert outcome.status == 2 and "5,005 cards in one file" in outcome.err


def test_python_has_the_same_keyword(classic):
    labels = snl.Labels(words=["hen"])
    designed = optimizer.design(size="6x6", objective="target", labels=labels, cards=True, seed=1)
    tuned = optimizer.tune(classic, labels=labels, cards=True)
    assert designed.board.cards == tuned.board.cards == (snl.Card("hen"),)
