"""A teacher's files, in the page."""

from playwright.sync_api import expect

from tests.optimizer.web.page.maker import picture

CAPITALS = b"Country,Capital,Region\nPeru,Lima,America\nMali,Bamako,Africa\n"


def cards_of(board):
    return {text: board.answers.get(square) for square, text in board.labels.items()}


def test_columns_are_chosen_and_answers_stay_with_their_words(maker):
    maker.hurry()
    maker.start_from("size: 6x6\n3 to 14\n27 to 16")
    maker.press("Words")
    maker.upload("Or choose a file", "capitals.csv", CAPITALS)
    maker.says("Read 3 texts and 3 answers")
    maker.fill({"First row": "A header"})
    maker.says("1 unused column ('Region')")
    maker.fill({"Print(?!ed)": "2: Capital", "Answers": "1: Country"})
    maker.says("Lima answer: \u2068Peru")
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
    maker.upload("Or choose a file", "words.txt", "кот\nдом".encode())
    maker.says("Read 2 texts")
    expect(maker.field("Alphabet")).to_have_count(0)
    maker.upload("Or choose a file", "words.csv", "ねこ、いぬ".encode("cp932"))
    maker.says("beginning with 'ねこ、いぬ'")
    maker.upload("Or choose a file", "words.csv", "мяч\nлес".encode("cp1251"))
    maker.says("gives 'мяч'. If that is wrong, choose another “Alphabet”")
    maker.fill({"Alphabet": "Central European"})
    maker.says("beginning with 'ě˙÷'")
    maker.fill({"Alphabet": "Cyrillic"})
    maker.says("beginning with 'мяч'")
    maker.press("Use these words")
    assert {*maker.saved_board().labels.values()} == {"мяч", "лес"}


def test_a_board_waits_for_its_alphabet_and_tells_what_was_passed_over(maker):
    maker.press("Your own board…")
    maker.upload("Choose a file", "board.csv", "Board 2\n3,22,кот".encode("cp1251"))
    maker.says("The likeliest gives 'кот'")
    maker.press("Open it")
    assert maker.saved_board().labels == {3: "кот"}
    maker.says("Passed over: 1 title line ('Board 2' on line 1)")


QUIZ = "".join(f"What is {n} + 1?\nA. {n + 1}\nB. {n + 20}\nANSWER: A\n" for n in range(6))


def test_a_quiz_becomes_cards_that_outlast_another_board_and_stay_out_of_a_link(maker, visit):
    maker.hurry()
    maker.start_from("size: 6x6\n3 to 14\n27 to 16")
    maker.press("Words")
    maker.upload("Or choose a file", "quiz.txt", QUIZ.encode())
    shown = maker.page.locator("#words-understood .cards > li:has(ol)")
    expect(shown).to_have_count(4)
    expect(shown.first).to_contain_text("What is 0 + 1?120 answer: \u20681")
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
    maker.fill({"Type or paste them": "\n".join(prompts)})
    maker.says("Read 5 texts")
    maker.press("Use these words")
    maker.says("choose “Put them on cards”")
    maker.press("Words")
    maker.says("Read 5 texts")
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
    maker.upload_all("Or choose a file", files)
    maker.says("Read 2 texts and 3 pictures")
    maker.field("Put them on cards").check()
    expect(maker.page.locator(".cards img")).to_have_count(3)
    maker.press("Use these words")
    red, again, blue = cards = maker.saved_board().cards
    assert red.picture == again.picture != blue.picture != b""
    maker.page.reload()
    maker.settle()
    maker.press("Another")
    expect(maker.shelf).to_have_count(2)
    maker.settle()
    assert maker.saved_board().cards == cards
