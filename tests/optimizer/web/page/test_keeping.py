"""Files, links, and work that outlasts the tab and the server."""

import io
import json
import re
from dataclasses import replace

import openpyxl
import pytest
from PIL import Image
from playwright.sync_api import expect

import snl
from tests.optimizer.web.page.maker import VALUES, Maker
from tests.optimizer.web.serving import Server

FILL_STORAGE = """() => {
  for (let size = 2 ** 22, key = 0; size >= 1; ) {
    try { localStorage.setItem(key++, "x".repeat(size)); } catch { size /= 2; }
  }
}"""


def test_the_screen_shows_the_file_that_is_downloaded(maker):
    maker.press("An empty board")
    maker.drag(4, 25)
    with maker.expect_view_with(98, 42) as response:
        maker.drag(98, 42)
    shown = response.value.json()["picture"]["svg"]
    assert "snake-98-42" in shown and maker.download("Download as SVG").decode().endswith(shown)
    assert Image.open(io.BytesIO(maker.download("Download as PNG"))).width > 1_000
    assert maker.saved_board().jumps == {4: 25, 98: 42}


def test_a_saved_board_and_a_workbook_open_and_a_bad_list_says_why(maker, classic, tmp_path):
    board = replace(classic, name="Ours", labels={5: "Hop"}, specials={7: "again"}, players=3)
    snl.save(board, tmp_path / "ours.json")
    book, workbook = openpyxl.Workbook(), io.BytesIO()
    for row in [("from", "to"), (4, 14), (17, 7)]:
        book.active.append(row)
    book.save(workbook)
    maker.press("Your own board…")
    maker.fill({"Or type each snake and ladder": "4 to 14\n4 to 20"})
    maker.press("Open it")
    expect(maker.page.locator("dialog[open] .error")).to_contain_text("square 4")
    maker.give("Choose a file…", "ours.json", (tmp_path / "ours.json").read_bytes())
    assert maker.saved_board().to_dict() == board.to_dict()
    maker.press("New board", "Your own board…")
    maker.give("Choose a file…", "ours.xlsx", workbook.getvalue())
    assert maker.saved_board().jumps == {4: 14, 17: 7}


def test_work_survives_a_reload_and_a_closed_tab(maker, server, classic):
    maker.start_from_classic()
    maker.drag(24, 66)
    maker.page.reload()
    assert maker.saved_board().snakes[87] == 66
    again = Maker(maker.page.context.new_page(), server.address)
    maker.page.close()
    assert again.saved_board().snakes[87] == 66
    again.press("Undo")
    assert again.saved_board().jumps == classic.jumps and again.faults == []


def test_an_edit_made_while_the_server_is_away_is_made_when_it_is_back(visit):
    with Server() as first:
        maker = visit(first.address)
        maker.start_from_classic()
    maker.hold(24, 66)
    maker.says("is not answering")
    maker.page.mouse.up()
    maker.says("1 change will show when the program is back.")
    with Server(port=first.port):
        expect(maker.square(66)).to_have_accessible_name(re.compile("The snake from 87 to 66"))
        maker.page.reload()
        assert maker.saved_board().snakes[87] == 66


def test_full_storage_is_told_and_the_work_is_stored_once_there_is_room(maker):
    maker.start_from_classic()
    maker.page.evaluate(FILL_STORAGE)
    maker.drag(24, 66)
    maker.says("storage is full")
    maker.page.evaluate("localStorage.removeItem(0)")
    maker.drag(12, 33)
    expect(maker.page.locator("#unsaved")).to_be_hidden()
    maker.page.reload()
    assert maker.saved_board().jumps.items() >= {(87, 66), (12, 33)}


def test_a_removed_board_can_be_brought_back(maker, classic):
    maker.start_from_classic()
    maker.press("Remove this board")
    expect(maker.shelf).to_have_count(0)
    maker.press("Bring back")
    assert maker.saved_board().jumps == classic.jumps


def test_a_link_carries_a_board_and_a_cut_one_says_so(maker, visit):
    maker.start_from_classic()
    maker.choose(5)
    maker.fill({"Words on this square": "Привет!"})
    maker.press("Close", "Share a link")
    link = maker.field("Everything is in this link").input_value()
    maker.press("Close")
    received = visit(link).saved_board()
    assert received.to_dict() == maker.saved_board().to_dict() and received.labels == {5: "Привет!"}
    visit(link[:-20]).says("cut short")


def test_a_double_click_removes_one_board_and_all_that_were_just_removed_come_back(maker):
    for pairs in ("4 to 14", "5 to 15", "6 to 16"):
        maker.start_from(pairs)
        maker.press("New board")
    maker.button("Remove this board").first.dblclick()
    maker.says("1 board was removed")
    expect(maker.shelf).to_have_count(2)
    maker.button("Remove this board").first.click()
    maker.says("2 boards were removed")
    maker.press("Bring back")
    expect(maker.shelf).to_have_count(3)


def test_a_file_and_a_link_keep_the_pins_the_aim_the_paper_and_the_list(maker, visit):
    maker.unfold("More choices", "A class set", "Paper and printing")
    maker.fill({"Minutes": 7, "19 games in 20 end": 15, "Paper": "A3", "Add a page of rules": True})
    maker.start_from_classic()
    maker.pin(87)
    maker.add_words("cat", "dog")
    saved, board = maker.download("Save board"), maker.saved_board()
    from_file, from_link = visit(), visit(maker.link())
    from_file.drop({"ours.json": saved})
    for other in (from_file, from_link):
        assert other.saved_board() == board
        other.says("keeps the 1 pinned")
        other.says("A3 · Colour · rules and tokens")
        expect(other.field("Aim for")).to_have_value("7")
        expect(other.field("19 games in 20 end")).to_have_value("15")
        other.press("Words")
        assert other.cells("Square").evaluate_all(VALUES) == ["", ""]  # Still to be dealt.


def test_a_saved_board_that_was_edited_by_hand_opens_as_it_now_is(maker):
    maker.start_from("size: 6x6\n3 to 14")
    maker.add_words("cat", "dog", "hen")
    data = json.loads(maker.download("Save board"))
    cat, dog, hen = sorted(data["labels"], key=data["labels"].get)
    data |= {"players": 5, "labels": {cat: "kitten", hen: "hen", "3": "Up!"}}
    maker.reopen(edited := json.dumps(data).encode())
    assert maker.saved_board() == snl.load(edited) and int(dog) not in snl.load(edited).labels


def test_a_link_that_is_followed_while_the_server_is_away_opens_when_it_is_back(maker, visit):
    maker.start_from("4 to 14")
    link, other = maker.link(), visit()
    other.button("Make my board").wait_for()
    other.page.route("**/api/**", lambda route: route.abort())
    other.page.goto(link)
    other.says("is not answering")
    other.page.reload()
    other.says("is not answering")
    other.page.unroute("**/api/**")
    assert other.saved_board().jumps == {4: 14} and "#" not in other.page.url
    expect(other.shelf).to_have_count(1)


@pytest.mark.parametrize("granted", [True, False])
def test_the_browser_is_asked_to_keep_the_boards_and_a_refusal_is_told(maker, granted):
    answer = json.dumps(granted)
    maker.page.add_init_script(f"navigator.storage.persist = async () => (window.asked = {answer})")
    maker.page.reload()
    maker.start_from_classic()
    assert maker.page.evaluate("window.asked") is granted
    assert maker.page.locator("#shelf-note").is_visible() is not granted


def test_a_browser_that_is_too_old_is_told_so(maker, visit):
    maker.button("Make my board").wait_for()
    expect(maker.page.locator("#too-old")).to_be_hidden()
    old = visit(locale="es-ES")
    old.page.add_init_script("delete window.CompressionStream")
    old.page.route("**/main.js", lambda route: route.abort())
    old.page.reload()
    expect(old.page.locator("#too-old")).to_be_visible()
    expect(old.page.locator("#too-old")).to_contain_text("navegador")
