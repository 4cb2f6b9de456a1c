"""A teacher's files, in the page."""

import re

import pytest
from playwright.sync_api import expect

from tests.optimizer.web.page.maker import VALUES, picture

CAPITALS = b"Country,Capital,Region\nPeru,Lima,America\nMali,Bamako,Africa\n"


def cards_of(board):
    return {text: board.answers.get(square) for square, text in board.labels.items()}


def test_columns_are_chosen_and_answers_stay_with_their_words(maker):
    maker.hurry()
    maker.start_from("size: 6x6\n3 to 14\n27 to 16")
    maker.press("Words")
    maker.add_file("capitals.csv", CAPITALS)
    maker.says("Read 3 texts and 3 answers")
    maker.fill({"First row": "A header"})
    maker.says("1 unused column ('Region')")
    maker.fill({"Print(?!ed)": "2: Capital", "Answers": "1: Country"})
    expect(maker.cells("Answer").first).to_have_value("Peru")
    maker.press("Use these words")
    board = maker.saved_board()
    assert cards_of(board) == {"Lima": "Peru", "Bamako": "Mali"}
    maker.says("The PDF has the answer key")
    sheet, key = (page.extract_text() for page in maker.pdf())
    assert "Lima" in sheet and "Peru" not in sheet and "Peru" in key

    maker.choose(next(square for square, text in board.labels.items() if text == "Lima"))
    expect(maker.field("Its answer")).to_have_value("Peru")
    maker.fill({"Words on this square": "Quito", "Its answer": "Ecuador"})
    maker.keys("Enter")
    expect(maker.page.locator("#inspector")).to_be_hidden()
    maker.press("Another")
    expect(maker.shelf).to_have_count(2)
    maker.settle()
    assert cards_of(maker.saved_board()) == {"Quito": "Ecuador", "Bamako": "Mali"}


def test_the_alphabet_of_a_list_is_chosen_by_its_preview(maker):
    maker.start_from_classic()
    maker.press("Words")
    maker.add_file("words.txt", "кот\nдом".encode())
    maker.says("Read 2 texts")
    expect(maker.field("Alphabet")).to_have_count(0)
    maker.press("Remove all words")
    maker.add_file("words.csv", "ねこ、いぬ".encode("cp932"))
    maker.says("beginning with 'ねこ、いぬ'")
    maker.add_file("words.csv", "мяч\nлес".encode("cp1251"))
    maker.says("gives 'мяч'. If that is wrong, choose another “Alphabet”")
    maker.fill({"Alphabet": "Central European"})
    maker.says("beginning with 'ě˙÷'")
    maker.fill({"Alphabet": "Cyrillic"})
    maker.says("beginning with 'мяч'")
    maker.press("Use these words")
    assert {*maker.saved_board().labels.values()} == {"мяч", "лес"}


def test_a_board_waits_for_its_alphabet_and_tells_what_was_passed_over(maker):
    maker.press("Your own board…")
    maker.give("Choose a file…", "board.csv", "Board 2\n3,22,кот".encode("cp1251"))
    maker.says("The likeliest gives 'кот'")
    maker.press("Open it")
    assert maker.saved_board().labels == {3: "кот"}
    maker.says("Passed over: 1 title line ('Board 2' on line 1)")


QUIZ = "".join(f"What is {n} + 1?\nA. {n + 1}\nB. {n + 20}\nANSWER: A\n" for n in range(6))


def test_a_quiz_becomes_cards_that_outlast_another_board_and_stay_out_of_a_link(maker, visit):
    maker.hurry()
    maker.start_from("size: 6x6\n3 to 14\n27 to 16")
    maker.press("Words")
    maker.add_file("quiz.txt", QUIZ.encode())
    expect(maker.cells()).to_have_count(6)
    expect(maker.cells().first).to_have_value("What is 0 + 1?")
    assert sorted(maker.cells("Choice").evaluate_all(VALUES)[:2]) == ["1", "20"]
    expect(maker.field("Put them on cards")).to_be_checked()
    maker.press("Use these words")
    board = maker.saved_board()
    assert [card.answer for card in board.cards] == [*"123456"]
    maker.says("The PDF has the cards")
    sheet, pack, key = (page.extract_text() for page in maker.pdf())
    assert "What is" not in sheet and "What is 5 + 1?" in pack and "Answers to the cards" in key

    maker.press("Another")
    expect(maker.shelf).to_have_count(2)
    maker.settle()
    other = maker.saved_board()
    assert other.cards == board.cards and len(other.labels) < 12

    maker.press("Share a link")
    maker.says("This link leaves out the answers")
    pupil = visit(maker.page.locator("[name=link]").input_value())
    pupil.settle()
    assert pupil.saved_board().cards == tuple(card._replace(answer="") for card in board.cards)


def test_long_texts_get_the_offer_of_cards_which_can_be_taken_back(maker):
    prompts = [f"Tell your partner three things about room {n}." for n in range(5)]
    maker.start_from_classic()
    maker.press("Words")
    maker.fill({"Type or paste": "\n".join(prompts)})
    maker.says("Read 5 texts")
    maker.press("Use these words")
    maker.says("choose “Put them on cards”")
    maker.press("Words")
    maker.field("Put them on cards").check()
    maker.press("Use these words")
    assert [card.text for card in maker.saved_board().cards] == prompts

    maker.page.reload()
    maker.settle()
    maker.press("Words")
    maker.field("Put them on cards").uncheck()
    maker.press("Use these words")
    board = maker.saved_board()
    assert (board.cards, sorted(board.labels.values())) == ((), prompts)


def test_cards_keep_their_pictures_through_a_reload_and_another_board(maker):
    table = b"question,picture\nWhich colour?,red.png\nAnd this?,red.png\n,blue.png"
    maker.hurry()
    maker.start_from("size: 6x6\n3 to 14\n27 to 16")
    maker.press("Words")
    files = {"cards.csv": table, "red.png": picture("red"), "blue.png": picture("blue")}
    maker.give_all("Add a file or pictures…", files)
    maker.says("Read 2 texts and 3 pictures")
    maker.field("Put them on cards").check()
    expect(maker.page.locator("#words-rows img:visible")).to_have_count(3)
    maker.press("Use these words")
    red, again, blue = cards = maker.saved_board().cards
    assert red.picture == again.picture != blue.picture != b""
    maker.page.reload()
    maker.settle()
    maker.press("Another")
    expect(maker.shelf).to_have_count(2)
    maker.settle()
    assert maker.saved_board().cards == cards


def test_a_second_list_adds_to_what_was_typed_dropped_and_corrected(maker):
    maker.start_from("size: 6x6\n3 to 14\n27 to 16")
    maker.write(5, "Clap")
    maker.drop({"red.png": picture("red")}, maker.point(9))
    maker.press("Words")
    maker.add_file("animals.txt", b"cat\ndgo\nhen")
    maker.confirm("Use these words")
    first = maker.saved_board()
    typo = next(square for square, text in first.labels.items() if text == "dgo")
    maker.write(typo, "dog")
    maker.page.reload()
    maker.settle()
    maker.add_words("owl")
    board = maker.saved_board()
    assert (
        board.labels.items() >= (first.labels | {typo: "dog"}).items() and board.labels[5] == "Clap"
    )
    assert sorted(board.labels.values()) == ["Clap", "cat", "dog", "hen", "owl"]
    assert [*board.pictures] == [9]


def test_a_corrected_file_takes_its_own_place_and_a_removed_one_leaves_the_photos(maker, tmp_path):
    def choose(text):
        (file := tmp_path / "words.txt").write_text(text)
        with maker.page.expect_file_chooser() as chooser:
            maker.press("Add a file or pictures…")
        chooser.value.set_files(file)
        maker.cell(text.split()[-1])

    maker.start_from("size: 6x6\n3 to 14\n27 to 16")
    maker.press("Words")
    choose("cat\ndgo")
    choose("cat\ndgg")
    maker.confirm("Use these words")
    cat = next(s for s, text in maker.saved_board().labels.items() if text == "cat")
    maker.drop({"red.png": picture("red")}, maker.point(cat))
    expect(maker.square(cat)).to_have_accessible_name(re.compile("Picture"))
    maker.press("Words")
    choose("cat\ndog")
    maker.confirm("Use these words")
    board = maker.saved_board()
    assert sorted(board.labels.values()) == ["cat", "dog"] and board.labels[cat] == "cat"
    assert [*board.pictures] == [cat]
    maker.press("Words", "Remove \u2068words.txt\u2069")
    maker.confirm("Use these words")
    assert (maker.saved_board().labels, [*maker.saved_board().pictures]) == ({}, [cat])


def test_every_cell_of_the_table_can_be_changed(maker):
    maker.start_from("size: 6x6\n3 to 14\n27 to 16")
    maker.press("Words")
    maker.add_file("quiz.txt", QUIZ.encode())
    maker.cell("What is 0 + 1?").fill("What is 1 + 1?!")
    right = maker.cells("Choice").evaluate_all(VALUES).index("1")
    maker.cells("Choice").nth(right).fill("2")
    maker.keys("Escape")
    maker.button("Remove this item").last.click()
    maker.fill({"Type or paste": "Ladders:\nHelped -> Thanked\nSquares:\n7: Hop\n8: Skip"})
    maker.cell("Skip")
    maker.cells("Text at its end").fill("Praised")
    maker.cells("Square").last.fill("7")
    maker.press("Use these words")
    maker.says("Two texts are for square 7")
    maker.cells("Square").last.fill("9")
    maker.confirm("Use these words")
    board = maker.saved_board()
    first = board.cards[0]
    assert (first.text, sorted(first.choices), first.answer) == (
        "What is 1 + 1?!",
        ["2", "20"],
        "2",
    )
    written = {square: text for square, text in board.labels.items() if text != "?"}
    assert len(board.cards) == 5 and written == {3: "Helped", 14: "Praised", 7: "Hop", 9: "Skip"}


@pytest.mark.parametrize("quiz", [QUIZ, "7 x 8,56\n6 x 9,54\n", "question,answer\n12,21\n34,43\n"])
def test_a_quiz_that_is_dropped_on_the_board_is_taken_for_its_words(maker, classic, quiz):
    maker.start_from_classic()
    maker.drop({"quiz.csv": quiz.encode()}, maker.point(45))
    expect(maker.page.locator("#words-dialog")).to_be_visible()
    maker.press("Cancel")
    assert maker.saved_board().jumps == classic.jumps and maker.shelf.count() == 1


def test_pictures_that_are_dropped_on_the_dialog_join_the_table_that_names_them(maker):
    maker.start_from_classic()
    maker.press("Words")
    maker.add_file("colours.csv", b"word,picture\nrose,red.png\nsea,blue.png")
    maker.says("blue.png")
    maker.drop({"red.png": picture("red"), "blue.png": picture("blue")}, (700, 300))
    maker.confirm("Use these words")
    board = maker.saved_board()
    assert sorted(board.labels[square] for square in board.pictures) == ["rose", "sea"]
