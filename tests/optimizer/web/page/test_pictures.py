"""Pictures on squares and by the title: how they get in, and how the browser keeps them."""

import io
import re

import numpy as np
import pytest
from PIL import ExifTags, Image
from playwright.sync_api import expect

import snl
from snl.files import board_file
from tests.optimizer.web.page.maker import picture

SMALL = "size: 5x5\n3 to 14\n22 to 9"
RED, BLUE, CLEAR = (220, 0, 0, 255), (0, 0, 220, 255), (0, 0, 0, 0)
COUNT_STORED = """() => new Promise((resolve) => {
  indexedDB.open("snl").onsuccess = ({ target }) => {
    const counting = target.result.transaction("pictures").objectStore("pictures").count();
    counting.onsuccess = () => resolve(counting.result);
  };
})"""


def colour_at(data, x=0.5, y=0.5):
    image = Image.open(io.BytesIO(data)).convert("RGBA")
    return image.getpixel((int(x * image.width), int(y * image.height)))


def phone_photo():
    """Taken on its side, and red at what is then its top."""
    pixels = np.random.default_rng(1).integers(0, 120, (3000, 4000, 3), dtype=np.uint8)
    pixels[:, :1000] = RED[:3]
    (exif := Image.Exif())[ExifTags.Base.Orientation] = 6
    Image.fromarray(pixels).save(file := io.BytesIO(), "JPEG", quality=92, exif=exif)
    return file.getvalue()


def test_a_phones_photo_is_chosen_kept_once_and_removed(maker):
    photo = phone_photo()
    assert len(photo) > 5e6
    maker.start_from(SMALL)
    maker.choose(7)
    maker.give("Choose a picture…", "notes.png", b"Not a picture")
    maker.says("cannot be read as a picture")
    maker.give("Choose a picture…", "IMG_1.JPG", photo)
    expect(maker.square(7)).to_have_accessible_name(re.compile("Picture"))
    maker.press("Close")
    maker.drag(14, 18)
    maker.page.reload()
    kept = maker.saved_board().pictures[7]
    assert Image.open(io.BytesIO(kept)).size == (300, 400) and colour_at(kept, y=0.1)[0] > 200
    assert len(maker.page.evaluate("JSON.stringify(localStorage)")) < min(len(kept), 3_000)
    assert maker.page.evaluate(COUNT_STORED) == 1
    maker.choose(7)
    maker.press("Remove the picture")
    assert not maker.saved_board().pictures
    maker.press("Undo")
    assert maker.saved_board().pictures == {7: kept}


def test_a_board_and_a_picture_are_dropped_and_a_link_says_what_it_lacks(maker, visit):
    maker.button("Make my board").wait_for()
    maker.drop(
        {"ours.json": board_file(snl.Board(25, ladders={3: 14}, pictures={5: picture(RED)}))}
    )
    maker.settle()
    maker.drop({"ghost.png": picture(CLEAR)}, maker.point(8))
    expect(maker.square(8)).to_have_accessible_name(re.compile("Picture"))
    pictures = maker.saved_board().pictures
    assert colour_at(pictures[5]) == RED and colour_at(pictures[8])[3] == 0
    assert colour_at(maker.page.screenshot(clip=maker.square(5).bounding_box()), y=0.6) == RED
    maker.drop({"ghost.png": picture(BLUE)})
    maker.says("Drop one picture on a square")
    maker.press("Share a link")
    maker.says("leaves out the pictures")
    received = visit(maker.page.input_value("[name=link]")).saved_board()
    assert received.jumps == {3: 14} and not received.pictures


def test_pictures_fill_a_board_alone_or_from_a_table_and_stay_with_their_words(maker):
    def cards():
        board = maker.saved_board()
        return [(board.labels.get(s), colour_at(data)) for s, data in board.pictures.items()]

    maker.hurry()
    maker.fill({"Minutes": 2})
    maker.start_from(SMALL)
    maker.press("Words")
    maker.give_all("Add a file or pictures…", {"red.png": picture(RED), "blue.png": picture(BLUE)})
    maker.press("Use these words")
    assert sorted(cards()) == [(None, BLUE), (None, RED)]
    maker.press("Words")
    maker.press("Remove all words")
    maker.give_all("Add a file or pictures…", {"red.png": picture(RED), "blue.png": picture(BLUE)})
    table = b"word,picture\nrose,red.png\nsea,blue.png\nsun,sun.png"
    maker.add_file("colours.csv", table)
    maker.says("sun.png")
    maker.give_all("Add a file or pictures…", {"colours.csv": table, "sun.png": picture(RED)})
    maker.fill({"Repeat to fill the board": True})
    maker.press("Use these words")
    wanted = {("rose", RED), ("sea", BLUE), ("sun", RED)}
    assert len(found := cards()) == 25 - 4 and set(found) == wanted
    maker.press("Another")
    expect(maker.shelf).to_have_count(2)
    found, board = cards(), maker.saved_board()
    assert set(found) == wanted and len(found) == 25 - 2 - len(board.jumps)
    assert board.pictures.keys().isdisjoint(board.jumps)


def test_a_picture_that_the_browser_lost_is_told_and_an_unused_one_is_forgotten(maker):
    maker.start_from(SMALL)
    maker.choose(7)
    maker.give("Choose a picture…", "red.png", picture(RED))
    expect(maker.square(7)).to_have_accessible_name(re.compile("Picture"))
    maker.unfold("Paper and printing")
    maker.give("Choose a logo…", "blue.png", picture(BLUE))
    maker.press("Remove the logo", "Undo", "Undo")
    maker.drag(14, 18)  # Which leaves nothing to redo.
    assert maker.page.evaluate(COUNT_STORED) == 2
    maker.page.add_init_script("{ const { now } = Date; Date.now = () => now() + 864e5; }")
    maker.page.reload()
    assert colour_at(maker.saved_board().pictures[7]) == RED
    assert maker.page.evaluate(COUNT_STORED) == 1
    maker.page.add_init_script("indexedDB.deleteDatabase('snl')")
    maker.page.reload()
    maker.says("has lost some pictures")
    assert maker.saved_board().jumps == {3: 18, 22: 9}


def test_a_photo_that_is_dragged_from_outside_lands_on_a_jumps_end(maker, tmp_path):
    (file := tmp_path / "red.png").write_bytes(picture(RED))
    maker.start_from(SMALL)
    screen = maker.page.context.new_cdp_session(maker.page)
    data = {"items": [], "files": [str(file)], "dragOperationsMask": 1}
    for moves, square in enumerate([3, 14, 22, 9], 1):
        at = dict(zip("xy", maker.point(square), strict=True))
        for kind in ["dragEnter", *["dragOver"] * moves, "drop"]:
            screen.send("Input.dispatchDragEvent", {"type": kind, "data": data, **at})
        expect(maker.square(square)).to_have_accessible_name(re.compile("Picture"))
        maker.settle()
    assert len(maker.page.context.pages) == 1


@pytest.mark.parametrize("size", [(1, 60_000), (11_000, 11_000)])
def test_a_picture_of_an_absurd_size_is_refused_and_can_be_taken_out_again(maker, size):
    Image.new("1", size).save(file := io.BytesIO(), "PNG")
    maker.start_from(SMALL)
    maker.press("Words")
    maker.give_all("Add a file or pictures…", {"a.png": picture(RED), "b.png": file.getvalue()})
    maker.says("has too many pixels")
    maker.press("Remove \u2068b.png\u2069")
    maker.confirm("Use these words")
    assert len(maker.saved_board().pictures) == 1
