"""Every state of the page, at three widths, light and dark: it fits, and axe finds nothing serious.

The two narrower are in a made-up language, which also shows any English that is left.
With SNL_TEST_SCREENS set to a folder, each is saved there as a PNG.
"""

import os
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.optimizer.web.page.conftest import require
from tests.optimizer.web.page.languages.pseudo import LongWinded, RightToLeft
from tests.optimizer.web.page.maker import Maker, picture
from tests.optimizer.web.page.test_keeping import FILL_STORAGE
from tests.optimizer.web.test_serving import LONG
from tests.structure.source import HOME

AXE = HOME / "node_modules/axe-core/axe.min.js"
SERIOUS = """async () => {
  const { violations } = await axe.run({ iframes: false, resultTypes: ["violations"] });
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} at ${target}`));
}"""
CAPTIONS = ".bar > :not([hidden]), .bar p, .chances li, .shelf small"
OVERFLOWING = f"""[...document.querySelectorAll("html, dialog[open], .card, {CAPTIONS}")]
  .filter((part) => part.scrollWidth > part.clientWidth
    || (part.matches("{CAPTIONS}") && part.scrollHeight > part.clientHeight + 2))
  .map((part) => `${{part.id || part.className || part.tagName}} overflows`)"""


def making(maker, server):
    expect(maker.page.locator("#sample")).to_have_js_property("hidden", False)
    yield "start"
    maker.hurry()
    maker.unfold("Title and", "Rules and", "Size, snakes", "A class set", "Paper and")
    maker.fill({"Longest snake": 1, "A class": True})
    maker.press("Add a special square")
    maker.fill({"Square\\s": 7, "Landing here": "Go back"}, "#request-specials")
    maker.press("Make my board")
    maker.says("“Longest snake")
    yield "choices-refused"
    maker.press("Reset these choices")
    maker.fill({"Search effort": 10, "A family": True})
    with (
        closing(server.begin("design", options=LONG)),
        closing(server.begin("design", options=LONG)),
    ):
        maker.press("Make my board")
        maker.says("You are next")
        yield "queued"
    expect(maker.page.locator("#picture")).to_be_visible()
    yield "searching"
    maker.press("Stop", "New board")
    maker.fill({"Minutes": 1.5, "Size": "10x10", "Seed": 1, "Search effort": 0.1})
    maker.make()
    yield "missed"
    maker.press("New board", "Reset these choices")
    maker.fill({"Minutes": 15, "A class": True, "Groups": 2, "Search effort": 0.1})
    maker.fill({"Special squares": 3})
    maker.make()
    maker.unfold("Paper and", "For a print shop")
    maker.fill({"Space": True, "Paper": "Another size", "Footer": "My own words"})
    maker.give("Choose a logo…", "crest.png", picture("red"))
    maker.says("Remove the logo")
    maker.settle()
    maker.says("All 2 games")
    yield "class-set"
    maker.press("Title and rules")
    maker.unfold("A class set", "For “Another”")
    maker.fill({"Players": 6}, "dialog[open]")
    yield "request"
    maker.press("Apply")
    maker.says("miss")
    maker.press("Watch a game", *["Next roll"] * 9)
    yield "six-players"
    maker.press("Stop watching")
    maker.fill({"Plain": True, "Short side": 3000, "Long side": 3000})
    maker.fill({"Add a page of rules": True, "Rules of your own": "No running"})
    maker.fill({"Fill the sheet": True})
    maker.give("Choose a background…", "art.png", picture("tan"))
    maker.says("will look coarse")
    maker.settle()
    yield "mat"


def changing(maker, server):
    maker.fill({"Minutes": 8})
    maker.start_from_classic()
    yield "board"
    maker.choose(87)
    maker.press("Pin")
    maker.give("Choose a picture…", "sea.png", picture("blue"))
    maker.says("Remove the picture")
    yield "square"
    maker.press("Move tail")
    maker.keys("ArrowUp")
    maker.says("On 37:")
    yield "holding"
    maker.keys("Enter")
    maker.says("The snake from 87 to 37")
    yield "untidy"
    maker.press("Fix the length")
    expect(maker.button("Accept the changes")).to_be_visible()
    yield "tuning"
    maker.press("Accept the changes", "Words")
    maker.fill({"Type or paste": "cat\nWhat is 7 × 8?\nHop on one leg\nمرحبا"})
    maker.says("5 items")
    yield "words"
    maker.fill({"Type or paste": ""})
    maker.give_all(
        "Add a file or pictures…", {"red.png": picture("red"), "green.png": picture("green")}
    )
    maker.says("3 items")
    yield "pictures"
    table = "Вопрос;Ответ;Урок\nСколько лап у кота?;4;1\nГде живёт белка?;в лесу;2"
    maker.add_file("quiz.csv", table.encode("cp1251"))
    maker.fill({"Alphabet": "Cyrillic"})
    maker.says("Сколько")
    yield "word-table"
    maker.add_file("quiz.txt", b"7 x 8?\nA. 56\nB. 54\nANSWER: A\n")
    maker.cell("7 x 8?").scroll_into_view_if_needed()
    yield "choices"
    maker.confirm("Use these words")
    maker.says("If only 70")
    yield "quiz"
    maker.press("Title and rules")
    maker.fill({"Dice": "banana"})
    maker.press("Apply")
    maker.says("banana")
    yield "rules-refused"
    maker.press("Cancel", "Watch a game", *["Next roll"] * 9)
    yield "game"
    maker.press("Stop watching", "Full report")
    expect(maker.page.frame_locator("iframe").get_by_role("heading").first).to_be_visible()
    yield "report"
    maker.press("Close", "Share a link")
    maker.says("leaves out the pictures")
    yield "link"
    maker.press("Close")


def troubles(maker, server):
    maker.page.route("**/status", lambda route: route.fulfill(json={"ready": False}))
    maker.page.route("**/design?*", lambda route: None)
    maker.page.reload()
    maker.press("Make my board")
    maker.says("Waiting for the program")
    yield "starting"
    maker.page.unroute("**/status")
    maker.press("Stop", "Your own board…")
    maker.fill({"Or type each": "4 to 14\n4 to 20"})
    maker.press("Open it")
    maker.says("square 4")
    yield "list-refused"
    maker.give("Choose a file…", "board.csv", "3,22,кот\n27,5,дом".encode("cp1251"))
    maker.says("Its words")
    yield "alphabet"
    maker.press("Cancel")
    maker.start_from("size: 6x6\n" + "\n".join(f"{head} to 3" for head in range(20, 26)))
    yield "unwinnable"
    maker.press("New board", "Your own board…")
    maker.fill({"Or type each": "squares: 2000\n4 to 14"})
    maker.press("Open it")
    maker.says("too large to draw")
    yield "too-large-to-draw"
    maker.shelf.last.click()
    maker.settle()
    maker.page.evaluate(FILL_STORAGE)
    maker.page.route("**/api/**", lambda route: route.abort())
    maker.choose(25)
    maker.press("Remove")
    maker.says("is not answering")
    maker.says("storage is full")
    yield "lost-and-full"


@pytest.mark.parametrize(
    ("width", "height", "kind"),
    [(375, 740, LongWinded), (768, 1024, RightToLeft), (1440, 900, Maker)],
)
@pytest.mark.parametrize("tour", [making, changing, troubles])
def test_each_state_fits_and_is_accessible(visit, server, tour, width, height, kind):
    require(AXE.exists(), "the checks of accessibility need `npm install`")
    maker, found = visit(kind=kind, viewport={"width": width, "height": height}), []
    page = maker.page
    for state in tour(maker, server):
        page.evaluate(AXE.read_text("utf-8"))
        if kind is not Maker:
            found += [f"{state}: English in {text!r}" for text in maker.english_left()]
        for scheme in ("dark", "light"):
            page.emulate_media(color_scheme=scheme)
            if folder := os.environ.get("SNL_TEST_SCREENS"):
                whole = not page.locator("dialog[open], #inspector:visible").count()
                file = Path(folder, f"{width}-{scheme}-{state}.png")
                page.screenshot(path=file, full_page=whole, caret="initial")
            faults = page.evaluate(SERIOUS) + page.evaluate(OVERFLOWING)
            found += [f"{state}, {scheme}: {fault}" for fault in faults]
    assert found == []
    page.evaluate("document.querySelector('main').append(document.createElement('button'))")
    assert page.evaluate(SERIOUS), "axe missed a button without a name"
