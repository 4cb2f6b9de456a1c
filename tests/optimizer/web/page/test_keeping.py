"""Files, links, and work that outlasts the tab and the server."""

import io
import json
import re
from dataclasses import replace
from pathlib import Path

import openpyxl
from PIL import Image
from playwright.sync_api import expect

import snl
from tests.optimizer.web.page.maker import Maker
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
    maker.upload("Choose a file", "ours.json", (tmp_path / "ours.json").read_bytes())
    assert maker.saved_board().to_dict() == board.to_dict()
    maker.press("New board", "Your own board…")
    maker.upload("Choose a file", "ours.xlsx", workbook.getvalue())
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


def test_two_tabs_keep_each_others_boards(maker, server):
    other = Maker(maker.page.context.new_page(), server.address)
    maker.start_from_classic()
    other.start_from("4 to 14")
    maker.page.reload()
    expect(maker.shelf).to_have_count(2)
    assert len(maker.saved_board().jumps) == 19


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
    maker.press("Bring it back")
    assert maker.saved_board().jumps == classic.jumps


def test_a_link_carries_a_board_and_a_cut_one_says_so(maker, visit):
    maker.start_from_classic()
    maker.choose(5)
    maker.fill({"Words on this square": "Привет!"})
    maker.press("Close", "Share a link")
    link = maker.field("The whole board is in this link").input_value()
    maker.press("Close")
    received = visit(link).saved_board()
    assert received.to_dict() == maker.saved_board().to_dict() and received.labels == {5: "Привет!"}
    visit(link[:-20]).says("cut short")


def test_what_a_browser_stored_in_format_1_still_opens(visit, server):
    stored = json.loads(Path(__file__).with_name("stored-1.json").read_text("utf-8"))
    items = [{"name": key, "value": json.dumps(value)} for key, value in stored["storage"].items()]
    origins = [{"origin": server.address.rstrip("/"), "localStorage": items}]
    maker = visit(storage_state={"cookies": [], "origins": origins})
    expected = stored["storage"]["snl.board." + stored["storage"]["snl.shown"]]
    assert maker.saved_board().to_dict() == expected["board"]
    maker.says("Keep the 1 pinned")
    maker.press("Undo")
    assert maker.saved_board().to_dict() == expected["undo"][-1]["board"]
    linked = visit(server.address + stored["link"])
    assert linked.saved_board().to_dict() == expected["board"]
