"""A teacher's files, on the command line."""

from dataclasses import replace
from pathlib import Path

import pytest
from pypdf import PdfReader

import snl

QUIZ = "Question,Answer,Level\nCapital of Peru?,Lima,1\nCapital of Mali?,Bamako,2\n"
CARDS = {"Capital of Peru?": "Lima", "Capital of Mali?": "Bamako"}


def cards_of(board):
    return {text: board["answers"][square] for square, text in board["labels"].items()}


def test_answers_are_kept_in_the_board_file_and_printed_only_in_the_key(cli):
    Path("quiz.csv").write_text(QUIZ)
    done = cli("design --objective target --size 6x6 --labels quiz.csv --kit --out a --json")
    assert cards_of(done.json["board"]) == CARDS
    assert "quiz.csv: Read 2 texts and 2 answers" in done.err and "'Level'" in done.err
    assert cli("tune a/board.json --minutes 4 --out b").status == 0
    assert cards_of(snl.load("b/board.json").to_dict()) == CARDS
    cli("export a/board.json --out a.svg")
    *printed, key = [page.extract_text() for page in PdfReader("a/board.pdf").pages]
    assert "Bamako" in key
    printed += [Path(name).read_text("utf-8") for name in ("a.svg", "a/report.html")]
    assert "Peru" in printed[0] and not [text for text in printed if "Bamako" in text]


def test_flags_choose_the_columns_and_the_header(cli):
    Path("quiz.csv").write_text(QUIZ)
    line = "export trivial --out a.svg --force --json --labels quiz.csv"
    turned = cli(f"{line} --text-column answer --answer-column C").json["board"]
    assert cards_of(turned) == {"Lima": "1", "Bamako": "2"}
    assert "which --no-header would keep" in cli(line).err
    assert cards_of(cli(f"{line} --no-header").json["board"]) == CARDS | {"Question": "Answer"}
    refused = cli(f"{line} --text-column Frage")
    assert (refused.status, refused.out) == (2, "") and "no column 'Frage'" in refused.err
    assert "--text-column needs --labels" in cli("export trivial --out b.svg --text-column 1").err


def test_one_encoding_serves_the_words_and_leaves_a_board_file_alone(cli, classic):
    snl.save(replace(classic, name="Игра"), "board.json")
    Path("words.csv").write_bytes("кот\r\nдом\r\n".encode("cp1251"))
    line = "export board.json --out a.svg --force --json --labels words.csv"
    assert "'кот'" in (guessed := cli(line)).err and "--encoding" in guessed.err
    board = (named := cli(f"{line} --encoding cp1251")).json["board"]
    assert (board["name"], {*board["labels"].values()}) == ("Игра", {"кот", "дом"})
    assert "--encoding" not in named.err


@pytest.mark.parametrize("command", ["analyze", "compare", "simulate --games 100"])
def test_a_board_takes_an_encoding_too(cli, command):
    Path("board.txt").write_bytes("Name: Игра\n3 22".encode("cp1251"))
    assert "--encoding" in cli(f"{command} board.txt").err
    assert "Игра" in cli(f"{command} board.txt --encoding cp1251").out


def test_a_designed_board_is_kept_when_its_jumps_leave_a_pair_no_room(cli):
    fixed = "\n".join(f"{square}: Rest" for square in range(2, 36))
    Path("words.txt").write_text(f"Ladder: Helped -> Thanked\n{fixed}\n")
    done = cli("design --size 6x6 --objective target --seed 1 --labels words.txt")
    assert done.status == 0 and "no room for 2 texts, such as 'Helped'" in done.err
    assert {*snl.load("snl-board/board.json").labels.values()} == {"Rest"}


def test_a_tuned_board_is_too(cli):
    Path("ours.txt").write_text("6x6\n3 14")
    fixed = "\n".join(f"{square}: Rest" for square in range(1, 37) if square not in (3, 14))
    Path("words.txt").write_text(f"Ladder: Helped -> Thanked\n{fixed}\n")
    done = cli("tune ours.txt --minutes 2 --tolerance 5% --labels words.txt")
    assert done.status == 0 and "no room for 2 texts, such as 'Helped'" in done.err
    assert snl.load("snl-tuned/board.json").jumps != {3: 14}
