"""What browsers kept in format 1. Both files hold what the page wrote then."""

import json
from dataclasses import replace
from pathlib import Path

from playwright.sync_api import expect

import snl
from tests.optimizer.web.page.maker import VALUES, Maker

STORE_PICTURES = """(pictures) => new Promise((resolve) => {
  const opening = indexedDB.open("snl");
  opening.onupgradeneeded = () => opening.result.createObjectStore("pictures");
  opening.onsuccess = () => {
    const store = opening.result.transaction("pictures", "readwrite").objectStore("pictures");
    for (const [key, url] of Object.entries(pictures)) store.put(url, key);
    store.transaction.oncomplete = resolve;
  };
})"""


class Returning(Maker):
    """The page waits, so that the browser can be given its pictures first."""

    def __init__(self, page, address):
        page.route("**/main.js", lambda route: route.abort())
        super().__init__(page, address)


def returning(visit, server, name):
    stored = json.loads(Path(__file__).with_name(name).read_text("utf-8"))
    items = [{"name": key, "value": json.dumps(value)} for key, value in stored["storage"].items()]
    origins = [{"origin": server.address.rstrip("/"), "localStorage": items}]
    maker = visit(kind=Returning, storage_state={"origins": origins})
    maker.page.evaluate(STORE_PICTURES, stored.get("pictures", {}))
    maker.page.unroute("**/main.js")
    maker.page.reload()
    return maker, stored


def test_a_board_opens_with_its_pins_its_list_its_history_and_its_link(visit, server):
    maker, stored = returning(visit, server, "stored-1.json")
    expected = stored["storage"]["snl.board." + stored["storage"]["snl.shown"]]
    assert maker.saved_board().to_dict() == expected["board"]
    maker.says("keeps the 1 pinned")
    maker.press("Words")
    assert maker.cells().evaluate_all(VALUES) == ["cat", "dog", "Oops"]
    assert maker.cells("Square").evaluate_all(VALUES) == ["", "", "8"]
    maker.press("Cancel", "Undo")
    assert maker.saved_board().to_dict() == expected["undo"][-1]["board"]
    linked = visit(server.address + stored["link"])
    assert linked.saved_board().to_dict() == expected["board"]
    expect(linked.field("Aim for")).to_have_value("3")


def test_a_set_becomes_one_document_and_nothing_that_differed_is_lost(visit, server):
    maker, stored = returning(visit, server, "stored-1-set.json")
    pictured, corrected, *members = (snl.load(json.dumps(b).encode()) for b in stored["saved"])
    for _ in ("as it is migrated", "and as it is then stored"):
        unsent = maker.saved_board()
        assert (unsent.jumps, unsent.labels) == ({2: 11}, {5: "Hop"})
        expect(maker.shelf).to_have_count(4)
        maker.page.reload()
    assert "snl.board." not in maker.page.evaluate("Object.keys(localStorage).join()")

    maker.shelf.nth(1).click()
    assert maker.saved_board() == pictured and pictured.pictures and pictured.world == "space"
    maker.press("Redo")
    assert maker.saved_board().snakes == {22: 12}
    maker.shelf.nth(2).click()
    assert maker.saved_board() == corrected and "Lima" in corrected.answers.values()
    maker.shelf.nth(3).click()
    for number, (board, was) in enumerate(zip(maker.saved_set(), members[::-1], strict=True), 1):
        assert board == replace(was, name=f"Year 2: Board {number}")
    maker.says("All 3 games end within 12 minutes")
    assert all(page.images and page.mediabox.width > 800 for page in maker.pdf()[:2])
    maker.press("Undo", "Undo")
    assert len(maker.saved_set()[1].snakes) == len(members[0].snakes) + 1

    maker.press("New board")
    expect(maker.field("Minutes")).to_have_value("12")
    expect(maker.field("Groups")).to_have_value("3")
    maker.unfold("More choices", "Title and words", "Size, snakes")
    maker.says("2 items")
    expect(maker.field("Square\\s*$")).to_have_value("7")
