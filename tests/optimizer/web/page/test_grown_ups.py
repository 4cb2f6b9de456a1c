"""A board for grown-ups in the page: its messages, its background and its mat."""

import io
import json

import pytest
from PIL import Image
from playwright.sync_api import expect

import snl
from snl.files import board_file
from tests.optimizer.web.page.maker import picture
from tests.optimizer.web.page.test_pictures import BLUE, RED, colour_at, phone_photo
from tests.pictures import photo

SMALL = "size: 6x6\n3 to 22\n8 to 17\n34 to 15\n30 to 19"
TABLE = b"""Type,Message,Picture,Result,Result picture
ladder,Wash,tap.png,Well,smile.png
snake,Pond,,Ill,"""
SHARING = (
    b"Type,Message,Result,Result picture\nladder,Wash,Well,smile.png\nladder,Boil,Safe,smile.png"
)


def test_a_message_moves_with_its_jump_and_goes_with_it(maker):
    maker.page.locator("#request [name=minutes]").fill("3.5")
    maker.start_from(SMALL)
    maker.press("Words")
    files = {"health.csv": TABLE, "tap.png": picture(RED), "smile.png": picture(BLUE)}
    maker.give_all("Add a file or pictures…", files)
    maker.cell("Pond")
    maker.confirm("Use these words")
    maker.write(23, "Clap")
    maker.drag(22, 23)
    board = maker.saved_board()
    assert board.labels == {3: "Wash", 23: "Well", 22: "Clap", 34: "Pond", 15: "Ill"}
    assert {square: colour_at(data) for square, data in board.pictures.items()} == {
        3: RED,
        23: BLUE,
    }
    maker.drag(23, 15)
    maker.says("cannot go on square 15")

    maker.reopen(maker.download("Save board"))
    assert maker.saved_board() == board
    maker.choose(34)
    maker.press("Remove")
    maker.says("The message has gone with its jump")
    assert maker.saved_board().labels == {3: "Wash", 23: "Well", 22: "Clap"}
    maker.press("Undo")
    assert maker.saved_board() == board

    maker.pin(3)
    maker.search()
    again = maker.saved_board()
    assert [again.labels[square] for square in (3, 23, 22)] == ["Wash", "Well", "Clap"]
    assert [
        [again.labels[s] for s in snake]
        for snake in again.snakes.items()
        if snake[0] in again.labels
    ] == [["Pond", "Ill"]]


@pytest.mark.parametrize("typed", [True, False])
def test_words_on_a_jumps_ends_are_its_message(maker, typed):
    maker.page.locator("#request [name=minutes]").fill("3.5")
    if typed:
        maker.start_from(SMALL)
        maker.write(34, "Pond")
        maker.write(15, "Ill")
    else:
        maker.button("Make my board").wait_for()
        board = snl.Board(36, {3: 22, 8: 17}, {34: 15, 30: 19}, labels={34: "Pond", 15: "Ill"})
        maker.drop({"ours.json": board_file(board)})
        maker.settle()
    maker.drag(34, 33)
    assert maker.saved_board().labels == {33: "Pond", 15: "Ill"}
    maker.search()
    board = maker.saved_board()
    assert len(board.snakes) == 2
    assert [*board.labels.values()] == ["Ill", "Pond"] and tuple(board.labels)[
        ::-1
    ] in board.snakes.items()


def test_a_mat_on_a_background_is_made_kept_and_changed(maker):
    art = photo(1, (1200, 900))
    maker.start_from(SMALL)
    maker.page.locator("#look").get_by_label("Plain").check()
    maker.unfold("Paper and printing")
    maker.give("Choose a background…", "notes.png", b"Not a picture")
    expect(maker.page.locator("#printing-error")).not_to_be_empty()
    maker.give("Choose a background…", "art.jpg", art)
    expect(maker.button("Remove the background")).to_be_visible()
    maker.fill({"Paper": "Another size", "Short side": 4000, "Long side": 4000})
    maker.fill({"Fill the sheet": True, "Add a page of rules": True})
    maker.fill({"Rules of your own": "No running.\n\nShoes off."})
    maker.keys("Tab")
    maker.says("It has 1,200 by 900 pixels")
    maker.says("This is a mat")
    mat, kit = maker.pdf()
    assert [image.image.size for image in mat.images] == [(1200, 900)]
    assert "Ladders" not in mat.extract_text()
    assert "No running." in kit.extract_text() and "Shoes off." in kit.extract_text()
    saved = maker.download("Save board")
    board = snl.load(saved)
    assert board.world == "plain" and board.background == snl.Board(4, background=art).background
    assert len(maker.link()) < 2000

    maker.reopen(board_file(snl.Board(25, {3: 14})))
    assert not maker.saved_board().background
    maker.reopen(saved)
    maker.page.reload()
    assert json.loads(maker.download("Save board")) == json.loads(saved)
    maker.unfold("Paper and printing")
    maker.press("Remove the background")
    assert not maker.saved_board().background


def test_a_set_shares_a_phones_photo_as_its_background(maker):
    maker.hurry()
    maker.unfold("Paper and printing", "A class set")
    maker.give("Choose a background…", "IMG_1.JPG", phone_photo())
    expect(maker.button("Remove the background")).to_be_visible()
    maker.fill({"Boards in the set": 2})
    maker.make()
    expect(maker.page.locator("#bar-search")).to_be_hidden()
    maker.press("Words")
    maker.give_all("Add a file or pictures…", {"health.csv": SHARING, "smile.png": picture(RED)})
    maker.cell("Boil")
    maker.confirm("Use these words")
    saved = maker.download("Save board")
    assert saved.count(b"data:image") == 2
    maker.reopen(saved)
    one, other = maker.saved_set()
    assert [*map(colour_at, other.pictures.values())] == [RED, RED]
    assert one.background == other.background
    width, height = Image.open(io.BytesIO(one.background)).size
    assert height > width > 2000
    assert len(maker.download("Download PDF")) < len(one.background) + 1_000_000
