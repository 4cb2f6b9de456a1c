"""Every button uses all that was chosen, and all that is used is shown."""

import re

import pytest
from playwright.sync_api import expect

import snl
from snl.text import LANGUAGE_BY_CODE
from tests.optimizer.web.page.test_changing import PHONE
from tests.snl.drawing.reading import MM


@pytest.mark.parametrize("way", ["The classic board", "An empty board", "4 to 14\n47 to 26"])
def test_a_board_that_exists_takes_all_of_the_first_screen(maker, way):
    maker.fill({"Minutes": 25, "Players": 5, "Little ones": True})
    maker.unfold("More choices", "Title and words", "Size, snakes")
    maker.press("Add a special square", "Words on the squares…")
    maker.fill({"Type or paste": "cat\ndog"})
    maker.confirm("Use these words")
    maker.fill({"Square\\s*$": 7, "Special squares\\s*Miss": 2, "Title": "Ours"})
    (maker.start_from if way[0].isdigit() else maker.press)(way)
    board = maker.saved_board()
    assert (board.players, board.seconds_per_turn, board.rules.finish) == (5, 20, "over")
    assert (board.name, sorted(board.labels.values())) == ("Ours", ["cat", "dog"])
    assert board.specials[7] == "miss" and len(board.specials) == 3
    maker.shows_figures_of(board)
    maker.says("A game for 5 takes")
    expect(maker.field("Aim for")).to_have_value("25")


def test_a_pasted_board_keeps_what_it_says_itself(maker):
    maker.fill({"Players": 5, "Little ones": True})
    maker.start_from("players: 3\nfinish: bounce\n4 to 14")
    board = maker.saved_board()
    assert (board.players, board.rules.finish, board.seconds_per_turn) == (3, "bounce", 20)


def test_who_is_playing_leaves_a_rule_and_a_pace_that_were_set(maker):
    maker.unfold("More choices", "Rules and pace")
    maker.fill({"Seconds a turn": 7, "Finish": "Bounce back"})
    maker.page.reload()
    maker.fill({"Little ones": True})
    maker.says("A gentle board · 7 seconds a turn · bounce back from the finish")
    maker.unfold("More choices")
    maker.press("Reset these choices")
    maker.says("A gentle board · 20 seconds a turn · no exact roll needed to finish")
    maker.press("Bring back")
    maker.says("A gentle board · 7 seconds a turn")


def test_advice_keeps_the_words_follows_the_language_and_goes_with_its_aim(maker):
    maker.unfold("More choices", "Size, snakes", "For game designers")
    maker.fill({"Minutes": 1.5, "Size": "10x10", "Seed": 1})
    maker.make()
    maker.says("No board was found")
    maker.add_words("cat", "dog")
    maker.fill({"Language": "Español"})
    expect(maker.page.locator("#verdict")).to_contain_text("tablero")
    maker.page.select_option("#page-language", "en")
    maker.fill({"Aim for": 2})
    maker.keys("Enter")
    expect(maker.page.locator("#verdict")).to_be_hidden()
    maker.press("Undo")
    maker.search(maker.page.locator("#advice button").first.inner_text())
    maker.says("On target")
    assert sorted(maker.saved_board().labels.values()) == ["cat", "dog"]


def test_another_keeps_the_jumps_to_include_and_ones_own_special_squares(maker):
    maker.hurry()
    maker.unfold("Size, snakes")
    maker.fill({"Jumps to include": "3-40, 47-26", "Special squares\\s*Miss": 2})
    maker.make()
    first = maker.saved_board()
    used = {*first.specials, *first.jumps, *first.jumps.values()}
    maker.choose(own := min({*range(10, 30)} - used))
    maker.fill({"Landing here": "Roll again"})
    maker.press("Close")
    maker.search()
    board = maker.saved_board()
    assert board.jumps.items() >= {(3, 40), (47, 26)} and board.jumps != first.jumps
    assert board.specials[own] == "again" and len(board.specials) == 3


def test_pins_outweigh_a_count_and_a_short_row_is_made_whole(maker):
    maker.hurry()
    maker.start_from("squares: 34\ncolumns: 6\n3 to 14\n9 to 20\n27 to 16")
    maker.change({"Ladders": 1}, "For “Another”")
    maker.pin(3)
    maker.pin(9)
    maker.search()
    board = maker.saved_board()
    assert (board.squares, board.ladders) == (36, {3: 14, 9: 20})


def test_a_field_that_is_amiss_stops_a_download_until_it_is_mended(maker):
    downloads = []
    maker.page.on("request", lambda sent: "/download" in sent.url and downloads.append(sent))
    maker.start_from("size: 4x4\n2 to 7")
    maker.unfold("Paper and printing")
    maker.fill({"Poster width": 2, "Paper": "A3", "Add a page of rules": True})
    maker.unfold("Paper and printing")
    maker.press("Download PDF")
    expect(maker.field("Poster width")).to_be_focused()
    complaint = "Give a number from 5 to 500."
    expect(maker.field("Poster width")).to_have_js_property("validationMessage", complaint)
    maker.fill({"Poster width": "", "Footer": "My own words", "Words of the footer": "\U0010fffd"})
    maker.press("Download PDF")
    # The board's own note says so sooner, while the button is still busy and takes no click.
    expect(maker.page.locator("#toast")).to_contain_text("no font", ignore_case=True)
    maker.fill({"Footer": "How to play"})
    del downloads[:]
    sheet, _kit = maker.pdf()
    assert sheet.mediabox.width == pytest.approx(297 * MM, abs=0.1) and len(downloads) == 1


def test_an_aim_that_is_refused_is_never_passed_over_and_a_limit_has_its_field(maker):
    maker.unfold("More choices", "A class set")
    maker.fill({"Minutes": 7, "19 games in 20 end": 9})
    maker.start_from_classic()
    maker.fill({"Aim for": 0})
    maker.press("Fix the length")
    expect(maker.field("Aim for")).to_be_focused()
    maker.fill({"Aim for": 12})
    maker.press("Fix the length")
    expect(maker.page.locator("#aim-error")).to_contain_text("19 games in 20")
    expect(maker.page.locator("dialog[open]")).to_have_count(0)
    maker.fill({"19 games in 20 end": ""})
    maker.press("Fix the length")
    maker.confirm("Accept the changes")
    assert snl.analyze(maker.saved_board()).game.minutes == pytest.approx(12, rel=0.01)


def test_the_minutes_on_a_held_end_follow_the_rules_and_the_aim(maker):
    maker.start_from_classic()
    maker.choose(87)
    maker.press("Move tail")
    expect(maker.square(24)).to_have_accessible_name(re.compile(r"8\.75 min, no change$"))
    maker.change({"Players": 3})
    expect(maker.square(24)).to_have_accessible_name(re.compile(r"10\.8 min, no change$"))
    maker.fill({"Aim for": 10.8})
    maker.keys("Enter")
    expect(maker.square(24)).to_have_accessible_name(re.compile("on target"))


def test_in_space_a_proposal_speaks_of_rockets_and_comets(maker):
    maker.fill({"Minutes": 5, "Space": True})
    maker.start_from_classic()
    maker.press("Fix the length")
    expect(maker.page.locator("#tune-changes")).to_contain_text(re.compile("rocket|comet"))
    expect(maker.page.locator("#tune-changes")).not_to_contain_text(re.compile("ladder|snake"))


def test_a_set_and_its_report_are_in_the_pages_language(visit):
    maker, spanish = visit(locale="es-ES"), LANGUAGE_BY_CODE["es"].gettext
    maker.worded = spanish
    maker.page.fill("#request [name=minutes]", "8")
    maker.page.check("[value=class]")
    maker.page.fill("#request [name=groups]", "2")
    maker.make()
    assert [page.extract_text().splitlines()[0] for page in maker.pdf()] == [
        "Tablero 1",
        "Tablero 2",
    ]
    assert "Letter" not in maker.page.text_content("[name=paper]")
    maker.press("Full report")
    expect(maker.page.frame_locator("iframe").locator("html[lang=es] h1")).to_have_text("Tablero 1")


def test_on_a_phone_a_chosen_or_new_board_comes_into_view(visit):
    maker = visit(**PHONE)
    maker.hurry()
    maker.make()
    for action in (maker.search, maker.shelf.last.click):
        action()
        maker.settle()
        expect(maker.page.locator("#picture")).to_be_in_viewport(ratio=0.85)


def test_the_dialogs_buttons_are_in_view_on_a_small_screen(visit):
    maker = visit(viewport={"width": 1280, "height": 800})
    maker.start_from_classic()
    maker.press("Words")
    maker.fill({"Type or paste": "\n".join(f"word {'x' * n}" for n in range(1, 95))})
    maker.press("Use these words")
    maker.says("has room for")
    for control in (maker.button("Use these words"), maker.field("Put them on cards")):
        expect(control).to_be_in_viewport(ratio=1)
