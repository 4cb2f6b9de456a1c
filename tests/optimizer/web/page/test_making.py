"""From the first screen to a board on paper."""

import re

import pytest
from playwright.sync_api import expect

import snl
from optimizer.cli._design import design_command
from snl.drawing.options import PAPERS, THEMES
from snl.game import WORLDS
from snl.text import LANGUAGE_BY_CODE
from tests.optimizer.web.page.maker import VALUES, picture
from tests.snl.drawing.reading import MM

NAMES = "all => all.map((each) => each.name)"


def test_a_parent_asks_for_a_board_and_prints_it(maker):
    maker.fill({"Minutes": 12, "Players": 3})
    maker.make()
    board, (page,) = maker.saved_board(), maker.pdf()
    assert board.players == 3 and snl.analyze(board).game.minutes == pytest.approx(12, rel=0.01)
    maker.shows_figures_of(board)
    maker.says("On target")
    printed = page.extract_text()
    assert set(range(1, board.squares + 1)) <= set(map(int, re.findall(r"\d+", printed)))
    assert "12 minutes" in printed and page.mediabox.width == pytest.approx(210 * MM, abs=0.1)


def test_who_is_playing_sets_the_style_the_pace_and_the_finish(maker):
    maker.fill({"Little ones": True})
    maker.says("A gentle board · 20 seconds a turn · no exact roll needed to finish")
    maker.make()
    board = maker.saved_board()
    assert (board.design["style"], board.rules.finish) == ("gentle", "over")
    assert board.seconds_per_turn == 20 and board.squares < 100


def test_further_choices_reach_the_board_and_the_paper(visit):
    maker = visit(locale="en-US")
    maker.hurry()
    maker.unfold("Title and words", "Rules and pace", "Size, snakes", "Paper and printing")
    maker.fill({"Title": "Año 3", "Size": "8x8", "Ladders": 5, "A six rolls again": True})
    maker.press("Add a special square", "Add a special square")
    maker.fill({"Square\\s*$": 7, "Add a page of rules": True})
    maker.fill({"Square\\s*$": 12, "Landing here": "Go forward"}, "#request-specials li + li")
    maker.make()
    board, (sheet, kit) = maker.saved_board(), maker.pdf()
    assert (board.squares, len(board.ladders), board.rules.six_again) == (64, 5, True)
    assert board.specials == {7: "miss", 12: 3} and maker.file_name == "Año-3.pdf"
    assert "Año 3" in sheet.extract_text() and "have another go" in kit.extract_text()
    assert sheet.mediabox.width == 8.5 * 72


def test_the_page_offers_what_the_design_command_does(maker):
    def offered(name):
        return set(maker.page.locator(f"[name={name}] option").evaluate_all(VALUES))

    maker.button("Make my board").wait_for()
    # Asked another way.
    elsewhere = {"labels", "time_limit", "special", "all_within", "logo", "background"}
    elsewhere |= set(
        maker.page.locator("#words-dialog :is(select, [type=checkbox])").evaluate_all(NAMES)
    )
    of_the_machine = {"font", "threads", "out", "force", "json"}
    flags = {param.opts[0][2:].replace("-", "_") for param in design_command.params}
    fields = set(maker.page.locator("#request [name]").evaluate_all(NAMES))
    assert {flag for flag in flags - fields if flag[:3] != "no_"} == elsewhere | of_the_machine
    assert offered("paper") == {*PAPERS, "custom"} and offered("theme") == set(THEMES)
    assert maker.page.locator("#request [name=world]").evaluate_all(VALUES) == list(WORLDS)
    assert offered("language") == {"", *LANGUAGE_BY_CODE}


def test_a_world_and_a_printed_language_are_chosen_before_and_changed_after(maker):
    def look():
        board = maker.saved_board()
        return board.world, board.language

    maker.hurry()
    maker.unfold("Title and words")
    maker.fill({"Minutes": 3, "Space": True, "Printed in": "Deutsch"})
    maker.make()
    assert look() == ("space", "de")
    maker.choose(min(maker.saved_board().snakes))
    maker.says("The comet from")
    maker.press("Close")
    maker.fill({"Playground": True, "Printed in": "Español"})
    assert look() == ("playground", "es")
    maker.says("Drag either end of a slide")
    maker.press("Another")
    expect(maker.shelf).to_have_count(2)
    assert look() == ("playground", "es")
    maker.shelf.last.click()
    maker.press("Undo", "Undo")
    expect(maker.field("Space")).to_be_checked()
    assert look() == ("space", "de")


def test_a_size_bleed_a_footer_and_a_logo_reach_the_paper_and_are_remembered(maker):
    maker.start_from("size: 4x4\n2 to 7")
    maker.unfold("Paper and printing", "For a print shop")
    maker.fill({"Paper": "Another size", "Short side": 250, "Bleed": 3, "Footer": "My own words"})
    maker.fill({"Words of the footer": "Class 2b"})
    maker.give("Choose a logo…", "crest.png", picture("red"))
    expect(maker.page.locator("#logo")).to_have_js_property("naturalWidth", 60)
    maker.page.reload()
    (page,) = maker.pdf()
    assert "Class 2b" in page.extract_text() and len(page.images) == 1
    assert sorted([page.trimbox.width, page.trimbox.height]) == pytest.approx([250 * MM, 300 * MM])
    assert page.bleedbox.width - page.trimbox.width == pytest.approx(6 * MM, abs=0.01)
    maker.unfold("Paper and printing")
    maker.fill({"Footer": "No footer"})
    maker.press("Remove the logo")
    (page,) = maker.pdf()
    assert not re.search("Class|minutes", page.extract_text()) and len(page.images) == 0


def test_a_search_shows_a_board_at_once_and_can_be_stopped(maker):
    maker.hurry()
    maker.fill({"Search effort": 10})
    maker.press("Make my board")
    expect(maker.page.locator("#picture")).to_be_visible()
    maker.press("Stop")
    maker.says("stopped early")
    maker.shows_figures_of(maker.saved_board())


def test_another_is_different_and_the_earlier_one_stays(maker):
    maker.hurry()
    maker.make()
    first = maker.saved_board()
    maker.press("Another")
    expect(maker.shelf).to_have_count(2)
    second = maker.saved_board()
    assert second.squares == first.squares and second.jumps != first.jumps
    maker.shelf.last.click()
    assert maker.saved_board() == first


def test_a_missed_target_offers_advice_that_meets_it(maker):
    maker.hurry()
    maker.unfold("Size, snakes")
    maker.fill({"Minutes": 1.5, "Size": "10x10", "Seed": 1, "Search effort": ""})
    maker.make()
    maker.says("No board was found")
    maker.page.locator("#advice button").first.click()
    expect(maker.shelf).to_have_count(2)
    maker.settle()
    maker.says("On target")


def test_a_bad_choice_is_named_and_its_field_shown(maker):
    maker.unfold("More choices", "Size, snakes")
    maker.fill({"Longest snake": 1})
    maker.unfold("More choices")
    maker.press("Make my board")
    expect(maker.page.locator("#request-error")).to_contain_text("Longest snake")
    expect(maker.field("Longest snake")).to_have_attribute("aria-invalid", "true")


def test_a_game_is_played_to_its_end(maker):
    maker.start_from("size: 4x4\n2 to 7\n14 to 5")
    maker.press("Watch a game")
    chances, step = maker.page.locator("#game-chances li"), maker.button("Next roll")
    expect(chances).to_have_count(2)
    seen = set()
    while step.is_enabled():
        seen.add(chances.first.text_content())
        step.dispatch_event("click")
    winner = re.match(r"(Red|Blue) wins!", maker.page.inner_text("#game-text"))[1]
    assert len(seen) > 1 and f"{winner} 100%" in chances.all_text_contents()


def test_the_chart_and_the_report_have_the_familiar_boards(maker):
    maker.start_from_classic()
    expect(maker.page.locator("#chart li").nth(1)).to_contain_text(re.compile("Classic.*8.75 min"))
    maker.press("Full report")
    report = maker.page.frame_locator("iframe")
    expect(report.locator("body")).to_contain_text("trivial")
    expect(report.locator("img").first).not_to_have_js_property("naturalWidth", 0)
    assert b"39.6" in maker.download("Save the report")
