"""The page's language: which it takes, and what a change of it keeps."""

import pytest
from playwright.sync_api import expect

import snl
from tests.optimizer.web.page.languages.pseudo import LongWinded, RightToLeft


@pytest.mark.parametrize(
    ("asked", "code", "direction"),
    [(["pt-BR"], "pt", "ltr"), (["fi", "ar-EG", "en"], "ar", "rtl"), (["fi"], "en", "ltr")],
)
def test_the_page_takes_the_first_of_the_browsers_languages_that_it_has(
    maker, asked, code, direction
):
    page = maker.page
    page.add_init_script(f"Object.defineProperty(navigator, 'languages', {{ value: {asked} }})")
    page.reload()
    expect(page.locator(f"html[lang={code}][dir={direction}] #page-language")).to_have_value(code)
    assert {"English", "Deutsch", "中文"} < {
        *page.locator("#page-language option").all_inner_texts()
    }


def test_nothing_shows_before_the_language_has_come(maker):
    held = []
    maker.page.route("**/language?*", lambda route: held.append(route))
    with maker.page.expect_request("**/language?*"):
        maker.page.reload()
    assert not maker.page.locator("#make").is_visible()
    held.pop().fallback()
    expect(maker.button("Make my board")).to_be_visible()


def test_a_switch_keeps_the_work_and_is_remembered(visit):
    maker = visit(kind=LongWinded)
    maker.fill({"Minutes": 7})
    maker.start_from_classic()
    maker.drag(24, 66)
    expect(maker.page.locator("#figure-minutes")).to_contain_text(",")
    assert maker.page.title().startswith("⟦") and maker.english_left() == []
    maker.fill({"Language": "English"})
    expect(maker.page.locator("body")).not_to_contain_text("⟦", use_inner_text=True)
    assert "Download PDF" in maker.english_left()
    maker.page.reload()
    maker.page.get_by_role("button", name="Undo", exact=True).click()
    expect(maker.page.locator("#figure-minutes")).to_have_text("8.75")
    expect(maker.field("Aim for")).to_have_value("7")


def test_right_to_left_the_page_is_mirrored_and_the_board_is_not(visit):
    maker = visit(kind=RightToLeft)
    maker.start_from_classic()
    assert maker.button("Download PDF").bounding_box()["x"] < maker.point(1)[0] < maker.point(2)[0]
    maker.square(2).focus()
    maker.keys("ArrowRight")
    expect(maker.square(3)).to_be_focused()
    maker.drag(24, 66)
    maker.shows_figures_of(board := maker.saved_board())
    assert board.snakes[87] == 66 and snl.analyze(board).winnable


@pytest.mark.parametrize("typed", ["7,5", "٧٫٥", "७.५"])
def test_a_number_is_typed_as_its_writer_would(maker, typed):
    maker.fill({"Minutes": ""})
    maker.field("Minutes").press_sequentially(typed)
    expect(maker.field("Minutes")).to_have_value("7.5")


def test_a_browser_whose_language_is_no_languages_tag_can_make_a_board(maker):
    maker.page.add_init_script("Object.defineProperty(navigator, 'language', { value: 'C' })")
    maker.page.reload()
    maker.start_from_classic()
    maker.says("A4")
